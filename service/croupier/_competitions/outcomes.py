"""Chunks of games on their way to the arena, and their results as NumPy arrays."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from croupier import _core

FAULTS = _core.FAULT_CAUSES
"""The causes of a forfeit. The engine numbers them from 1 in this order, and 0 means no fault."""
_COLUMN_TYPES = {"entrants": "u4", "points": "i4", "ranks": "u1", "faults": "u1", "seconds": "f8"}


class GameChunk(NamedTuple):
    """Games with consecutive numbers that are submitted to an arena together."""

    key: bytes
    """The secret from which the games' deals and seatings derive."""
    shared_deals: bool
    first: int
    games: int
    line_ups: list[int]
    """The entrant numbers of each group of games, concatenated."""
    is_seated: bool = False
    """Whether each line-up is in the order of the seats already, and is not to be shuffled."""


class GameOutcomes(NamedTuple):
    """The results of consecutive games. Each array has a row a game and a column a seat.

    Game `g` belongs to group `g // players`. A group is one line-up in each rotation of the
    seats, usually on one deal, so its games are not independent. The games start with a group
    and are whole groups, except that the tournament's last group may be cut short.
    """

    first: int
    entrants: NDArray[np.uint32]
    """The number of the entrant at each seat. One entrant may hold several seats of a game."""
    points: NDArray[np.int32]
    ranks: NDArray[np.uint8]
    faults: NDArray[np.uint8]
    seconds: NDArray[np.float64] | None = None
    """Each seat's thinking time, or None if times are not recorded."""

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
    return PlayedGames(
        outcomes, details, finished.records(), finished.categories(), finished.labels()
    )
