"""The arguments that name a record."""

import argparse
from pathlib import Path

from croupier._cli.failure import Failure
from croupier._library.game import Game, load, loads


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a game record, or a tournament's results folder"
    )
    parser.add_argument(
        "--game", type=int, metavar="N", help="which of a tournament's games, from 0"
    )


def read_record(arguments: argparse.Namespace) -> Game:
    if arguments.game is not None:
        from croupier._tournaments.results.folder import Folder  # Slow to import.

        return loads(Folder.read(Path(arguments.file)).parts().record(arguments.game))
    if Path(arguments.file, "tournament.json").is_file():
        raise Failure(f"{arguments.file} holds a tournament; choose one of its games with --game")
    return load(arguments.file)
