"""The interface through which a tournament has its games played, locally or on a cluster."""

from typing import Protocol

from croupier._competitions.outcomes import GameChunk, PlayedGames

MOST_GAMES_PER_CHUNK = 2048


class GameExecutor(Protocol):
    """Plays the chunks of games that a tournament submits."""

    def groups_wanted(self, pending_chunks: int, groups_left: int, /) -> int:
        """How many groups of games the next chunk should have, or 0 if enough are pending."""

    def submit(self, chunk: GameChunk, /) -> None: ...

    def collect(self, first: int, games: int, seconds: float, /) -> PlayedGames | None:
        """Waits up to `seconds` for the rest of a chunk, which is `games` games from game `first`.
        Returns the whole groups of games that have been played from `first` on, if any."""
