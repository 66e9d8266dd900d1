"""`croupier play`: plays a game in the terminal, as an ordinary client of a server."""

import argparse
import os
import sys
from contextlib import ExitStack

import grpc

from croupier._cli.errors import CommandError
from croupier._cli.game_options import add_option_flag, with_files
from croupier._cli.terminal import TerminalTable
from croupier._server.running import serving_in_background
from croupier._server.settings import Settings
from croupier.client import Client, ServiceError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="such as splendor")
    parser.add_argument("--players", type=int, help="default: the game's smallest table")
    parser.add_argument("--seat", type=int, default=0, help="your seat (default: 0)")
    parser.add_argument("--bot", default="heuristic", help="your rivals (default: heuristic)")
    parser.add_argument("--seed", help="fixes the deal")
    add_option_flag(parser)
    parser.add_argument("--address", help="a server's HOST:PORT; by default one is started")
    parser.add_argument("--tls", action="store_true", help="reach that server over TLS")
    parser.epilog = "If the server needs an API key, set CROUPIER_API_KEY."
    parser.add_argument("--save", metavar="FILE", help="write the finished game's record")


def run(arguments: argparse.Namespace) -> None:
    with ExitStack() as stack:
        own_server = serving_in_background(Settings(port=0, http_port=0, store="memory"))
        api_key = os.environ.get("CROUPIER_API_KEY")
        tls = grpc.ssl_channel_credentials() if arguments.tls else None
        client = stack.enter_context(
            Client(
                arguments.address or stack.enter_context(own_server).grpc, api_key=api_key, tls=tls
            )
        )
        try:
            _play(client, arguments)
        except ServiceError as error:
            raise CommandError(str(error)) from None


def _play(client: Client, arguments: argparse.Namespace) -> None:
    smallest = {game.name: game.min_players for game in client.list_games()}
    game = arguments.game.lower()
    if game not in smallest:
        raise CommandError(f"unknown game {arguments.game!r}; the games are {', '.join(smallest)}")
    players = smallest[game] if arguments.players is None else arguments.players
    # The server refuses too many players. The cap of 100 only keeps that request small.
    bots = {seat: arguments.bot for seat in range(min(players, 100)) if seat != arguments.seat}
    session = client.create_session(
        game,
        players,
        seed=arguments.seed,
        bots=bots,
        private=True,
        options=with_files(dict(arguments.option)),
    )
    seat = client.join(session.id, seat=arguments.seat, name="you")
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    if not TerminalTable(seat, coloured).play():
        client.delete_session(session.id, session.owner_token)
    elif arguments.save:
        client.record(session.id).save(arguments.save)
