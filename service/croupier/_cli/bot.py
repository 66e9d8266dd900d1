"""`croupier bot`: one Python class as a remote entrant, or at a seat of a session."""

import argparse
import os

import grpc

from croupier._cli.failure import Failure
from croupier.client import Client, ServiceError, run_bot
from croupier.client._bots import choose_one, hello_of, load_bot


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bot", metavar="FILE.py:Class")
    parser.add_argument("--address", help="default: CROUPIER_ADDRESS, or localhost:50051")
    parser.add_argument("--tls", action="store_true", help="reach the server over TLS")
    role = parser.add_mutually_exclusive_group()
    role.add_argument("--token", help="play in a tournament (default: CROUPIER_TOKEN)")
    role.add_argument("--session", metavar="ID", help="take an open seat of this session")


def run(arguments: argparse.Namespace) -> None:
    bot = load_bot(arguments.bot)
    address = arguments.address or os.environ.get("CROUPIER_ADDRESS") or "localhost:50051"
    tls = grpc.ssl_channel_credentials() if arguments.tls else None
    try:
        if not arguments.session:
            run_bot(bot, address, arguments.token, tls=tls)
            return
        with Client(address, tls=tls) as client:
            seat = client.join(arguments.session, name=type(bot).__name__[:64])
            for turn in seat.turns(hello_of(bot).with_observations):
                seat.play(choose_one(bot, turn))
            print(f"seat {seat.number}: scores {list(seat.view().scores)}")
    except ServiceError as error:
        raise Failure(str(error)) from None
