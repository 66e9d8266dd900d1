"""Runs searching bots, hints and analyses on the process's cores, shared fairly."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from croupier._core import Change, Session
from croupier._hosting.refusal import Reason, Refusal
from croupier._sessions.log import SessionLog
from croupier._sessions.pool import FairPool

MOST_HINTS, MOST_HINTS_FOR_A_SEAT = 256, 4
MOST_ANALYSES, MOST_ANALYSES_FOR_A_CALLER = 256, 8
_HINT_MS = 50

_T = TypeVar("_T")


class SearchPool:
    """Runs tree searches on threads. Hints, analyses, bots that play people and bots that play only
    bots take turns."""

    def __init__(self, log: SessionLog, threads: int, bot_ms: int) -> None:
        self._log = log
        self.bot_ms = bot_ms
        self._pool = FairPool(threads, "search")
        self._hints: Counter[tuple[str, int]] = Counter()
        """The number of hints waiting or running, by session and seat."""
        self._analyses: Counter[str] = Counter()
        self.close = self._pool.close

    async def bot_move(self, session_id: str, has_players: bool) -> tuple[Session, Change | None]:
        """Searches for a bot's move. Returns the session searched, and the move, or None if no
        bot was to move."""

        async def search() -> tuple[Session, Change | None]:
            session = await self._log.current(session_id)  # Another replica may have moved already.
            return session, await self._pool.in_thread(lambda: session.search(self.bot_ms))

        kind = "bots with players" if has_players else "bots alone"
        return await self._pool.submit(kind, session_id, search)

    async def hint(self, session: Session, token: str) -> bytes:
        """Searches for a move for the token's seat, and returns an encoded `Hint`."""
        asker, hints = (session.id, session.seat_for_hint(token)), self._hints
        if hints[asker] >= MOST_HINTS_FOR_A_SEAT:
            cause = f"a seat may wait for {MOST_HINTS_FOR_A_SEAT} hints at once"
            raise Refusal(Reason.LIMIT_REACHED, cause)
        if hints.total() >= MOST_HINTS:
            raise Refusal(Reason.LIMIT_REACHED, f"this server lets {MOST_HINTS} hints wait at once")
        bot = f"mcts:ms={min(_HINT_MS, self.bot_ms)}"
        hints[asker] += 1
        try:
            return await self._pool.submit(
                "hints", session.id, lambda: self._pool.in_thread(lambda: session.hint(token, bot))
            )
        finally:
            hints -= Counter([asker])

    async def analyse(self, caller: str, searches: Sequence[Callable[[], _T]]) -> list[_T]:
        """Runs the searches one by one. Each search queues anew, so a long review holds up no other
        caller."""
        analyses = self._analyses
        if analyses[caller] >= MOST_ANALYSES_FOR_A_CALLER:
            cause = f"a caller may wait for {MOST_ANALYSES_FOR_A_CALLER} analyses at once"
            raise Refusal(Reason.LIMIT_REACHED, cause)
        if analyses.total() >= MOST_ANALYSES:
            cause = f"this server lets {MOST_ANALYSES} analyses wait at once"
            raise Refusal(Reason.LIMIT_REACHED, cause)
        analyses[caller] += 1
        try:
            return [
                await self._pool.submit("analyses", caller, partial(self._pool.in_thread, search))
                for search in searches
            ]
        finally:
            analyses -= Counter([caller])
