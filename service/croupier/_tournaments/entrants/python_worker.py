"""The process in which a Python entrant runs. It speaks the remote bots' messages on a socket."""

import faulthandler
import mmap
import os
import signal
import struct
import sys
import threading
import time
from multiprocessing.connection import Connection

from croupier._library.errors import InvalidSetup
from croupier.client._bots import answers_to, hello_of, load_bot
from croupier.v1.bot_service_pb2 import PlayResponse

PROGRESS = struct.Struct("=IId")
"""In memory shared with the parent: the range of decisions being answered, and its start time."""
TRACEBACK_SIGNAL = signal.SIGUSR1


def _serve(bot_spec: str, socket_fd: int, progress_fd: int) -> None:
    faulthandler.enable(all_threads=False)
    faulthandler.register(TRACEBACK_SIGNAL, all_threads=False)
    threading.Thread(target=_end_with_parent, args=[os.getppid()], daemon=True).start()
    parent, progress = Connection(socket_fd), mmap.mmap(progress_fd, PROGRESS.size)

    def begin(start: int, stop: int) -> None:
        PROGRESS.pack_into(progress, 0, start, stop, time.monotonic())

    bot = load_bot(bot_spec)
    parent.send_bytes(hello_of(bot).SerializeToString())
    while True:
        decisions = PlayResponse.FromString(parent.recv_bytes()).decisions
        for answers in answers_to(bot, decisions, begin):
            parent.send_bytes(answers.SerializeToString())


def _end_with_parent(parent: int) -> None:
    """Exits when the parent dies, since a hung bot would never notice its socket closing."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


if __name__ == "__main__":
    try:
        _serve(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
    except InvalidSetup as error:
        sys.exit(str(error))
    except (EOFError, ConnectionError):
        pass
