"""Finished games as people fetch them, from a tournament or a ladder alike."""

import json
from collections.abc import Callable, Container
from typing import Any, NamedTuple

from croupier._competitions.conditions import GameConditions

GameRows = list[dict[str, Any]]
"""One game's rows by seat, with the columns of a results folder."""


class GameQuery(NamedTuple):
    before: int
    size: int
    faults_only: bool


class GamePage(NamedTuple):
    games: list[GameRows]
    """Newest first."""
    next_before: int
    """0 on the last page."""


class EntrantArchive(NamedTuple):
    """The games of one remote entrant. Its functions block."""

    name: str
    conditions: GameConditions
    games: Callable[[GameQuery], GamePage]
    seats: Callable[[int], GameRows]


Archives = dict[str, EntrantArchive]
"""By the hashes of the entrants' tokens."""


def record_of(conditions: GameConditions, seats: GameRows, *, details_of: Container[str]) -> str:
    """With who sat where and any faults. A fault's traceback, output or answer shows a bot's
    source, so only those of the entrants named in `details_of` are given."""
    moves = [move.split(":") for move in seats[0]["moves"].split(";")]
    names = [row["name"] for row in seats]
    record = {
        "format": 1,
        "game": conditions.game,
        "players": conditions.players,
        "options": conditions.options,
        "seed": seats[0]["seed"],
        "moves": [{"seat": int(seat), "move": move} for seat, move in moves],
        "names": names,
        "entrants": names,
        "faults": [
            {
                "seat": row["seat"],
                "cause": row["fault"],
                "detail": row["fault_detail"] if row["name"] in details_of else "",
            }
            for row in seats
            if row["fault"]
        ],
    }
    return json.dumps(record)
