"""`croupier replay`"""

import argparse
import json

from croupier._cli.failure import Failure
from croupier._game import load


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record")
    parser.add_argument(
        "--commitment", metavar="HASH", help="what the session published at its start"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> None:
    game = load(arguments.file)
    # Loading has checked that the record's commitment is its seed's.
    commitment = json.loads(game.dumps()).get("commitment")
    if arguments.commitment is not None and arguments.commitment.strip().lower() != commitment:
        raise Failure("the record was not dealt from the seed behind that commitment")
    if arguments.json:
        summary = {
            "game": game.name,
            "players": game.players,
            "moves": len(game.moves),
            "over": game.is_over,
            "ending": game.ending,
            "scores": game.scores,
            "ranks": game.ranks,
            "commitment": commitment,
        }
        print(json.dumps(summary))
        return
    print(game)
    print(f"\nAll {len(game.moves)} moves are legal.")
    if commitment:
        print(f"The deal comes from the seed whose SHA-256 is {commitment}.")
