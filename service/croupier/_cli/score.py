"""`croupier score`: prints the score sheet of a position."""

import argparse
import dataclasses
import json
from pathlib import Path

from croupier._cli.tables import printable, show, table
from croupier._library.scoring import Score, score


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a position; for 7 Wonders, only the cities")
    parser.add_argument("--json", action="store_true", help="print the score sheet as JSON")


def run(arguments: argparse.Namespace) -> None:
    seats = score(Path(arguments.file))
    if arguments.json:
        print(json.dumps({"seats": [dataclasses.asdict(seat) for seat in seats]}))
    else:
        _print_sheet(seats)


def _print_sheet(seats: list[Score]) -> None:
    names = [printable(seat.name) or f"seat {number}" for number, seat in enumerate(seats)]
    rows = [[name, *(str(s.categories[name]) for s in seats)] for name in seats[0].categories]
    rows.append(["total", *(str(seat.total) for seat in seats)])
    rows.append(["rank", *(str(seat.rank) for seat in seats)])
    show(table(["", *names], rows, left=[""]))
    for name, seat in zip(names, seats, strict=True):
        if seat.note:
            print(f"{name} {seat.note}.")
