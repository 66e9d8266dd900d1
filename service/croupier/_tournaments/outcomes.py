"""How a run of games came out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from croupier import _core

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

    def head(self, games: int) -> "Outcomes":
        return Outcomes(
            self.first,
            self.entrants[:games],
            self.points[:games],
            self.ranks[:games],
            self.faults[:games],
            None if self.seconds is None else self.seconds[:games],
        )


Texts = tuple[bytes, bytes]
"""Texts end to end, and where each ends."""


class Played(NamedTuple):
    outcomes: Outcomes
    fault_details: dict[int, str]
    """By position in the flattened arrays of `outcomes`."""
    records: list[Texts]
    """This and the next two are the columns of `_core.Finished`."""
    categories: list[tuple[str, bytes]]
    labels: list[tuple[str, Texts]]


def played_of(finished: _core.Finished, players: int) -> Played:
    entrants, points, ranks, seconds = finished.outcomes()
    shape = (len(ranks) // players, players)
    faults, details = np.zeros(shape, np.uint8), {}
    for game, seat, cause, detail in finished.faults():
        faults[game, seat] = cause
        details[game * players + seat] = detail
    outcomes = Outcomes(
        finished.numbers()[0],
        np.frombuffer(entrants, np.uint32).reshape(shape),
        np.frombuffer(points, np.int32).reshape(shape),
        np.frombuffer(ranks, np.uint8).reshape(shape),
        faults,
        np.frombuffer(seconds, np.float64).reshape(shape),
    )
    return Played(outcomes, details, finished.records(), finished.categories(), finished.labels())
