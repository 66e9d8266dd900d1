"""`croupier bot`: runs a Python class or a stdio program in a competition, or in a session."""

import argparse
import math
import signal
import sys
from typing import Any

from croupier._cli.errors import CommandError
from croupier._cli.remote import add_server_flags, address_of, tls_of, token_of
from croupier._cli.supervisor import BotSupervisor
from croupier._library.errors import IllegalMove
from croupier.client import Client, ServiceError
from croupier.client._bots import Bot, BotFailure, choose_one, hello_of
from croupier.client._loading import files_in, fingerprint, load_bot
from croupier.client._remote_bot import stay_connected
from croupier.client._stdio import StdioBot
from croupier.client._turn import game_id_of
from croupier.v1.bot_service_pb2 import GameResult


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bot", metavar="BOT", help="FILE.py:Class, or 'stdio:COMMAND'")
    add_server_flags(parser)
    role = parser.add_mutually_exclusive_group()
    role.add_argument("--token", help="play in a tournament or ladder (default: CROUPIER_TOKEN)")
    role.add_argument("--session", metavar="ID", help="take an open seat of this session")
    parser.add_argument("--version", help="on a ladder (default: a hash of the bot's files)")
    parser.add_argument(
        "--retry",
        type=float,
        metavar="SECONDS",
        help="how long to try to reach the server again (default: for ever; in a session, 60)",
    )


def run(arguments: argparse.Namespace) -> None:
    version, bot = arguments.version or fingerprint(arguments.bot), load_bot(arguments.bot)
    try:
        if arguments.session:
            address, tls = address_of(arguments), tls_of(arguments)
            with Client(address, tls=tls, retry_seconds=_retry(arguments, 60)) as client:
                _play_session(bot, client, arguments.session)
        else:
            _compete(bot, version, arguments)
    except (ServiceError, BotFailure, IllegalMove) as error:
        raise CommandError(str(error)) from None
    finally:
        if isinstance(bot, StdioBot):
            bot.close()


def _compete(bot: Bot, version: str, arguments: argparse.Namespace) -> None:
    supervisor = BotSupervisor(bot, token_of(arguments), version)
    if not arguments.version and not files_in(arguments.bot):
        print("The command names no file, so pass --version after an edit.", file=sys.stderr)
    signal.signal(signal.SIGINT, supervisor.on_interrupt)
    server = (address_of(arguments), tls_of(arguments))
    stay_connected(
        *server,
        supervisor.hello,
        supervisor.answers_to,
        _retry(arguments, math.inf),
        supervisor.on_retry,
        supervisor.on_open,
    )


def _retry(arguments: argparse.Namespace, default: float) -> float:
    return default if arguments.retry is None else float(arguments.retry)


def _play_session(bot: Any, client: Client, session_id: str) -> None:
    hello, seat = hello_of(bot), client.join(session_id, name=type(bot).__name__[:64])
    for turn in seat.turns(hello.with_observations):
        seat.play(choose_one(bot, turn))
    view = seat.view()
    if hello.with_results and view.HasField("result"):
        result = GameResult(scores=view.result.scores, ranks=view.result.ranks)
        result.game_id, result.seat = game_id_of(seat.token), seat.number
        bot.game_over(result)
    print(f"seat {seat.number}: scores {list(view.scores)}")
