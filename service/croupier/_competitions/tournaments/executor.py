"""Where a tournament's games are played: here, or on a cluster."""

from typing import NamedTuple, Protocol

from croupier._competitions.outcomes import PlayedGames

MOST_GAMES_PER_RUN = 2048


class GameChunk(NamedTuple):
    """Consecutive games of the schedule, in the order of `_core.Arena.submit`'s arguments."""

    key: bytes
    shared_deals: bool
    first: int
    games: int
    line_ups: list[int]


class Pending(Protocol):
    def next_games(self, seconds: float, /) -> PlayedGames | None:
        """The run's next whole groups, if any are played within that time."""


class GameExecutor(Protocol):
    def groups_wanted(self, pending_runs: int, groups_left: int, /) -> int:
        """For the next run; 0 if it has enough."""

    def submit(self, run: GameChunk, /) -> Pending: ...
