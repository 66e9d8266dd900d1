"""How a run of games came out."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from croupier import _core

MAX_ENTRANTS = 256
FAULTS = _core.FAULT_CAUSES
"""The causes, numbered from 1 in this order as the engine numbers them. 0 is no fault."""
_COLUMN_TYPES = {"entrants": "u4", "points": "i4", "ranks": "u1", "faults": "u1", "seconds": "f8"}


class GameOutcomes(NamedTuple):
    """Consecutive games of the schedule. Each array has a row a game and a column a seat.

    Game `g` belongs to group `g // players`. A group is one line-up in each rotation of the
    seats, usually on one deal, so its games are not independent. A run starts with a group and
    holds whole groups, except that the tournament's last group may be cut short.
    """

    first: int
    entrants: NDArray[np.uint32]
    """An entrant may hold several seats."""
    points: NDArray[np.int32]
    ranks: NDArray[np.uint8]
    faults: NDArray[np.uint8]
    seconds: NDArray[np.float64] | None = None
    """Thinking time, if it is recorded."""

    @property
    def games(self) -> int:
        return len(self.entrants)

    def head(self, games: int) -> "GameOutcomes":
        return GameOutcomes(
            self.first,
            self.entrants[:games],
            self.points[:games],
            self.ranks[:games],
            self.faults[:games],
            None if self.seconds is None else self.seconds[:games],
        )


class PlayedGames(NamedTuple):
    """Finished games with their records. The fields are described in `_core.FinishedGames`."""

    outcomes: GameOutcomes
    fault_details: dict[int, str]
    records: list[tuple[str, dict[str, bytes]]]
    categories: list[tuple[str, bytes]]
    labels: list[tuple[str, dict[str, bytes]]]


def played_of(finished: _core.FinishedGames, players: int) -> PlayedGames:
    columns: dict[str, Any] = {
        name: np.frombuffer(data, _COLUMN_TYPES[name]).reshape(-1, players)
        for name, data in finished.outcomes().items()
    }
    outcomes, details = GameOutcomes(finished.numbers()[0], **columns), finished.fault_details()
    return PlayedGames(outcomes, details, finished.records(), finished.categories(), finished.labels())
