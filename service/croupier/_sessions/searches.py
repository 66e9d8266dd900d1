"""Runs searching bots and hints on the process's cores, shared fairly among sessions."""

from collections import Counter

from croupier._core import Change, Session
from croupier._hosting.refusal import Reason, Refusal
from croupier._sessions.log import SessionLog
from croupier._sessions.pool import FairPool

MOST_HINTS, MOST_HINTS_FOR_A_SEAT = 256, 4
_HINT_MS = 50


class Searches:
    """Hints, bots at tables with people and bots at all-bot tables take turns at the threads."""

    def __init__(self, log: SessionLog, threads: int, bot_ms: int) -> None:
        self._log = log
        self._bot_ms = bot_ms
        self._pool = FairPool(threads, "search")
        self._hints: Counter[tuple[str, int]] = Counter()
        """The number of hints waiting or running, by session and seat."""
        self.close = self._pool.close

    async def bot_move(self, session_id: str, has_players: bool) -> tuple[Session, Change | None]:
        """The session when the search began, and the bot's move; None if no bot was to move."""

        async def search() -> tuple[Session, Change | None]:
            session = await self._log.current(session_id)  # Another replica may have been quicker.
            return session, await self._pool.in_thread(lambda: session.search(self._bot_ms))

        kind = "bots with players" if has_players else "bots alone"
        return await self._pool.submit(kind, session_id, search)

    async def hint(self, session: Session, token: str) -> bytes:
        """An encoded `Hint`."""
        asker, hints = (session.id, session.seat_for_hint(token)), self._hints
        if hints[asker] >= MOST_HINTS_FOR_A_SEAT:
            cause = f"a seat may wait for {MOST_HINTS_FOR_A_SEAT} hints at once"
            raise Refusal(Reason.LIMIT_REACHED, cause)
        if hints.total() >= MOST_HINTS:
            raise Refusal(Reason.LIMIT_REACHED, f"this server lets {MOST_HINTS} hints wait at once")
        bot = f"mcts:ms={min(_HINT_MS, self._bot_ms)}"
        hints[asker] += 1
        try:
            return await self._pool.submit(
                "hints", session.id, lambda: self._pool.in_thread(lambda: session.hint(token, bot))
            )
        finally:
            hints -= Counter([asker])
