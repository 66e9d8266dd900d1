"""How a run of games came out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

MAX_ENTRANTS = 256
FAULTS = ("timeout", "crash", "illegal_move", "disconnect")
"""The causes, numbered from 1 in this order as the engine numbers them. 0 is no fault."""


class Outcomes(NamedTuple):
    """Consecutive games of the schedule. Each array has a row a game and a column a seat.

    Game `g` belongs to group `g // players`. A group is one line-up in each rotation of the
    seats, usually on one deal, so its games are not independent. A run starts with a group and
    holds whole groups, except that the tournament's last group may be cut short.
    """

    first: int
    entrants: NDArray[np.uint16]
    """An entrant may hold several seats."""
    points: NDArray[np.int32]
    ranks: NDArray[np.uint8]
    faults: NDArray[np.uint8]

    @property
    def games(self) -> int:
        return len(self.entrants)

    def head(self, games: int) -> "Outcomes":
        return Outcomes(
            self.first,
            self.entrants[:games],
            self.points[:games],
            self.ranks[:games],
            self.faults[:games],
        )


class Played(NamedTuple):
    outcomes: Outcomes
    fault_details: dict[int, str]
    """By position in the flattened arrays of `outcomes`."""
    records: list[tuple[bytes, bytes]]
    """The columns of `_core.Arena.records`, if they were asked for."""
    seconds: float
