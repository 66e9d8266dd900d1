"""Watchers. Each is a cursor into a log, so a slow one holds no queue and delays nobody."""

import asyncio
from collections.abc import AsyncGenerator

from croupier._metrics import Metrics
from croupier._refusal import Reason, Refusal
from croupier._sessions.log import SessionLog
from croupier._sessions.session import Session

HEARTBEAT_SECONDS = 5.0


class Watchers:
    def __init__(self, log: SessionLog, metrics: Metrics) -> None:
        self._log = log
        self._metrics = metrics
        self._bells: dict[str, set[asyncio.Event]] = {}
        self._closing = False
        log.listeners.append(lambda _before, after: self.wake(after.id))

    def wake(self, session_id: str) -> None:
        for bell in self._bells.get(session_id, ()):
            bell.set()

    def close(self) -> None:
        """Ends every watch with a status that tells it to resume."""
        self._closing = True
        for session_id in self._bells:
            self.wake(session_id)

    async def follow(self, session: Session) -> AsyncGenerator[Session | None]:
        """Yields the session after each later entry until the game ends; None when idle."""
        bell = asyncio.Event()
        bells = self._bells.setdefault(session.id, set())
        bells.add(bell)
        self._metrics.watchers.inc()
        try:
            while not session.table.is_over:
                if self._closing:
                    raise Refusal(Reason.SHUTTING_DOWN, "the server is stopping; resume the watch")
                bell.clear()
                cached = self._log.cached(session.id)
                if cached and cached.sequence == session.sequence + 1:
                    session = cached
                    yield session
                else:
                    for entry in await self._log.entries(session.id, session.sequence):
                        session = session.after((entry,))
                        yield session
                if not session.table.is_over and not await _rung(bell):
                    yield None
        finally:
            self._metrics.watchers.dec()
            bells.discard(bell)
            if not bells:
                del self._bells[session.id]


async def _rung(bell: asyncio.Event) -> bool:
    try:
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            return await bell.wait()
    except TimeoutError:
        return False
