"""The interface through which a bot's author reads finished games of a tournament or a ladder."""

import json
from collections.abc import Callable, Container
from typing import TYPE_CHECKING, Any, NamedTuple

from croupier._competitions.conditions import GameConditions

if TYPE_CHECKING:
    from croupier._competitions.ladders.submissions import Submissions

GameRows = list[dict[str, Any]]
"""One game as a row for each seat, with the columns of a tournament's Parquet files."""


class GameQuery(NamedTuple):
    """Asks for a page of up to `size` of a bot's games, with numbers below `before`."""

    before: int
    size: int
    faults_only: bool


class GamePage(NamedTuple):
    """One page of a bot's finished games, newest first."""

    games: list[GameRows]
    next_before: int
    """The `before` of the query for the next page, or 0 on the last page."""


class EntrantArchive(NamedTuple):
    """Reads the stored games of one author's entrant. Its functions block."""

    name: str
    conditions: GameConditions
    games: Callable[[GameQuery], GamePage]
    seats: Callable[[int], GameRows]
    log: Callable[[int], str] = lambda _game: ""
    submissions: "Submissions | None" = None
    """Takes the entrant's code, if its ladder runs its bots itself."""


ArchivesByToken = dict[str, EntrantArchive]
"""Each remote entrant's archive, by the hash of the entrant's token."""


def record_of(conditions: GameConditions, seats: GameRows, *, details_of: Container[str]) -> str:
    """A game's JSON record, with the entrants' names and faults. The detail of a fault can reveal
    a bot's source code, so it is included only for the entrants named in `details_of`."""
    moves = [move.split(":") for move in seats[0]["moves"].split(";")]
    names = [row["name"] for row in seats]
    record = {
        "format": 4,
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
