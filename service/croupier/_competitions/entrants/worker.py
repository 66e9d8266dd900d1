"""The process of a Python entrant. It exchanges a remote bot's messages on a socket."""

import faulthandler
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection

from croupier._library.errors import InvalidSetup
from croupier.client._bots import answers_to, hello_of
from croupier.client._loading import load_bot
from croupier.v1.bot_service_pb2 import PlayResponse

TRACEBACK_SIGNAL = signal.SIGUSR1
CANNOT_LOAD = 78
"""The exit status of a worker that could not load its bot, and has printed the reason."""


def _serve(spec: str, parent: Connection) -> None:
    faulthandler.enable(all_threads=False)
    faulthandler.register(TRACEBACK_SIGNAL, all_threads=False)
    bot = load_bot(spec)
    parent.send_bytes(hello_of(bot).SerializeToString())
    with suppress(EOFError, ConnectionError):
        while True:
            for answers in answers_to(bot, PlayResponse.FromString(parent.recv_bytes())):
                parent.send_bytes(answers.SerializeToString())


if __name__ == "__main__":
    try:
        _serve(sys.argv[1], Connection(int(sys.argv[2])))
    except InvalidSetup as error:
        print(error, file=sys.stderr)
        sys.exit(CANNOT_LOAD)
