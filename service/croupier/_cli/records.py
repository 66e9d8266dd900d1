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
    path = Path(arguments.file)
    if arguments.game is None:
        if Path(path, "tournament.json").is_file():
            raise Failure(f"{path} holds a tournament; choose one of its games with --game")
        return load(arguments.file)
    if path.is_file():
        raise Failure(f"--game goes with a tournament's results folder, and {path} is a file")
    from croupier._tournaments.results.folder import Folder  # Slow to import, and seldom needed.
    from croupier._tournaments.results.games import record_of

    folder = Folder.read(path)
    return loads(record_of(folder.plan.conditions, folder.parts().seats(arguments.game)))
