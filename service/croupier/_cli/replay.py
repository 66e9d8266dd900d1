"""`croupier replay`: checks a game record move by move, and shows how the game ended."""

import argparse
import json
import sys
from itertools import chain, islice
from typing import Any

from croupier._cli.errors import CommandError
from croupier._cli.records import NumberedRecords, add_record_arguments, only_game, read_records
from croupier._core import draw
from croupier._library.errors import InvalidRecord
from croupier._library.game import Game, loads
from croupier._library.text import indented, visible


def configure(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)
    parser.add_argument("--save", metavar="FILE", help="write the game's record")
    parser.add_argument(
        "--commitment", metavar="HASH", help="what the session published at its start"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> None:
    rest = read_records(arguments)
    records = chain(first := list(islice(rest, 2)), rest)
    if len(first) > 1 and not arguments.save and arguments.commitment is None:
        _check_each(records, arguments.json)
        return
    game = only_game(records)
    if arguments.save:
        game.save(arguments.save)
    # Loading the record has already checked that its commitment is the hash of its seed.
    summary, commitment = _summary(game), arguments.commitment
    if commitment is not None and commitment.strip().lower() != summary["commitment"]:
        raise CommandError("the record was not dealt from the seed behind that commitment")
    if arguments.json:
        print(json.dumps(summary))
    else:
        print_replay(game)


def _check_each(records: NumberedRecords, as_json: bool) -> None:
    refused = count = 0
    for number, (line, record) in enumerate(records):
        count += 1
        try:
            summary = _summary(loads(record))
        except InvalidRecord as error:
            refused += 1
            print(f"game {number} (line {line}): {error}", file=sys.stderr)
            continue
        if as_json:
            print(json.dumps({"number": number, **summary}))
        else:
            scores, ending = " ".join(map(str, summary["scores"])), summary["ending"] or "not over"
            print(f"game {number}: {summary['game']}, {summary['moves']} moves, {ending}: {scores}")
    if refused:
        raise CommandError(f"{refused} of {count} games cannot be replayed")
    if not as_json:
        print(f"\nAll moves of the {count} games are legal.")


def _summary(game: Game) -> dict[str, Any]:
    record = json.loads(game.dumps())
    return {
        "game": game.name,
        "players": game.players,
        "moves": len(game.moves),
        "over": game.is_over,
        "ending": game.ending or record.get("result", {}).get("ending"),
        "scores": game.scores,
        "ranks": game.ranks,
        "commitment": record.get("commitment"),
        **{note: record[note] for note in ("names", "faults") if note in record},
        **({} if (moves := _committed_moves(record)) is None else {"committed_moves": moves}),
    }


def _committed_moves(record: dict[str, Any]) -> int | None:
    """How many moves the seed commitment covers, if a restore from a backup then reshuffled the
    undealt cards. None if the commitment covers the whole game."""
    return next((each["after"] for each in record.get("shuffles", ()) if each.get("fresh")), None)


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
        if (moves := _committed_moves(record)) is not None:
            print(f"It does not cover the cards dealt after move {moves}: a restore shuffled them.")
