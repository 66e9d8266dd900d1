"""`croupier replay`"""

import argparse
import json

from croupier._cli.failure import Failure
from croupier._cli.records import add_record_arguments, read_record
from croupier._core import draw
from croupier._library.game import Game
from croupier._library.text import indented, visible


def configure(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)
    parser.add_argument("--save", metavar="FILE", help="write the game's record")
    parser.add_argument(
        "--commitment", metavar="HASH", help="what the session published at its start"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> None:
    game = read_record(arguments)
    if arguments.save:
        game.save(arguments.save)
    # Loading has checked that the record's commitment is its seed's.
    record = json.loads(game.dumps())
    commitment, ending = record.get("commitment"), record.get("result", {}).get("ending")
    if arguments.commitment is not None and arguments.commitment.strip().lower() != commitment:
        raise Failure("the record was not dealt from the seed behind that commitment")
    if arguments.json:
        summary = {
            "game": game.name,
            "players": game.players,
            "moves": len(game.moves),
            "over": game.is_over,
            "ending": game.ending or ending,
            "scores": game.scores,
            "ranks": game.ranks,
            "commitment": commitment,
            **{note: record[note] for note in ("names", "faults") if note in record},
        }
        print(json.dumps(summary))
    else:
        print_replay(game)


def print_replay(game: Game) -> None:
    record = json.loads(game.dumps())
    names = [visible(name) for name in record.get("names", [])]
    print(draw(game._table.view(None), names, False))
    for fault in record.get("faults", []):
        who = dict(enumerate(names)).get(fault["seat"]) or f"seat {fault['seat']}"
        print(f"\n{who} forfeited by a fault: {visible(fault['cause'])}")
        if fault["detail"]:
            print(indented(fault["detail"]))
    print(f"\nAll {len(game.moves)} moves are legal.")
    if record.get("result", {}).get("ending") == "aborted":
        print("The game was aborted.")
    if commitment := record.get("commitment"):
        print(f"The deal comes from the seed whose SHA-256 is {commitment}.")
