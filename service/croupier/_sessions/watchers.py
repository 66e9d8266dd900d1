"""Watchers. Each is a cursor into a log, so a slow one holds no queue and delays nobody."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager

from croupier._metrics import Metrics
from croupier._refusal import Reason, Refusal
from croupier._sessions.log import SessionLog
from croupier._sessions.session import Session

HEARTBEAT_SECONDS = 5.0


class Bell(asyncio.Event):
    """Wakes one watcher."""

    def __init__(self) -> None:
        super().__init__()
        self.ask_store = True
        """Whether the log may have grown in a way that this process's cache has not seen."""

    async def rung_in_time(self) -> bool:
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                return await self.wait()
        except TimeoutError:
            # This is also what makes up for a notification that was missed.
            self.ask_store = True
            return False


class Watchers:
    def __init__(self, log: SessionLog, metrics: Metrics, most: int) -> None:
        self._log = log
        self._metrics = metrics
        self._most = most
        self._open = 0
        self._bells: dict[str, set[Bell]] = {}
        self._closing = False
        log.listeners.append(lambda _before, after: self.wake(after.id, ask_store=False))
        log.store.on_change = self.wake

    def wake(self, session_id: str, ask_store: bool = True) -> None:
        for bell in self._bells.get(session_id, ()):
            bell.ask_store |= ask_store
            bell.set()

    def close(self) -> None:
        """Ends every watch with a status that tells it to resume."""
        self._closing = True
        for session_id in self._bells:
            self.wake(session_id)

    def check_open(self) -> None:
        if self._closing:
            raise Refusal(Reason.SHUTTING_DOWN, "the server is stopping; resume the watch")

    @contextmanager
    def watching(self, session_id: str) -> Iterator[Bell]:
        if self._open >= self._most:
            raise Refusal(Reason.LIMIT_REACHED, f"this server allows {self._most} open watches")
        bell, bells = Bell(), self._bells.setdefault(session_id, set())
        bells.add(bell)
        self._open += 1
        self._metrics.watchers.inc()
        try:
            yield bell
        finally:
            self._open -= 1
            self._metrics.watchers.dec()
            bells.discard(bell)
            if not bells:
                del self._bells[session_id]

    async def follow(self, session: Session, bell: Bell) -> AsyncGenerator[Session | None]:
        """Yields the session after each later entry until the game ends; None when idle."""
        while not session.table.is_over:
            self.check_open()
            bell.clear()
            cached = self._log.cached(session.id)
            if not bell.ask_store and cached and cached.sequence == session.sequence + 1:
                session = cached
                yield session
            else:
                bell.ask_store = False
                for entry in await self._log.entries(session.id, session.sequence):
                    session = session.after((entry,))
                    self._log.keep(session)
                    yield session
                    if session.table.is_over:
                        return
            if not session.table.is_over and not await bell.rung_in_time():
                yield None
