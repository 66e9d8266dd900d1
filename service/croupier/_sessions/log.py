"""Loads sessions' states from the cache and the store."""

import logging
import math
import time
from collections import OrderedDict
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

from croupier._core import Session
from croupier._hosting.metrics import Metrics
from croupier._hosting.refusal import Reason, Refusal
from croupier._sessions.cache import SessionCache
from croupier._sessions.pool import LargeJobs
from croupier._sessions.reader import LogReader
from croupier._sessions.uptime import Uptime
from croupier._store.base import Store
from croupier._store.errors import StoreUnavailable
from croupier._store.rows import Entry, LogPage

_MOST_REMEMBERED = 10_000
_SECONDS_BEFORE_REREADING = 60
_SECONDS_FOR_ONE_LOSS = 10
"""Each call and watcher detects lost log entries separately, so the error is logged at most once in
this time for a session."""
_logger = logging.getLogger(__name__)


class HistoryLost(Refusal):
    """The store has lost log entries that a caller or this process had already seen."""

    def __init__(self) -> None:
        cause = "the store has lost steps of this session; start again from a snapshot"
        super().__init__(Reason.HISTORY_LOST, cause)


class SessionLog:
    """Replays sessions' logs. A log that does not replay fails only its own session, as damaged.

    After a failover or a restore, the store may lack entries that this process has seen, or hold
    others in their place. The store is the authority, so every read checks the cache against it.
    """

    def __init__(
        self, store: Store, cache: SessionCache, large_jobs: LargeJobs, metrics: Metrics
    ) -> None:
        self.store = store
        self.cache = cache
        self.uptime = Uptime(store)
        self.on_lost_history: Callable[[str], None] = lambda _session_id: None
        self._large_jobs = large_jobs
        self._metrics = metrics
        self._reader = LogReader(store)
        self._damaged = _RecentEvents()
        self._rewound = _RecentEvents()

    async def current(self, session_id: str) -> Session:
        """The session's latest state, which includes every entry stored before this call."""
        return self.cache.keep(await self.peek(session_id))

    async def peek(self, session_id: str) -> Session:
        """As `current`, but caches nothing, so that listings do not evict live games."""
        if session := self.cache.get(session_id):
            with suppress(HistoryLost):
                page = await self._read_after(session)
                return await self._replay(session_id, session, page, page.head)
        page = await self.read(session_id, 0)
        return await self._replay(session_id, None, page, page.head)

    async def at(self, session_id: str, sequence: int) -> Session:
        """The session's state after log entry number `sequence`."""
        known = self.cache.get(session_id)
        if known and known.sequence == sequence:
            return known
        return await self._replay(session_id, None, await self.read(session_id, 0), sequence)

    async def steps(self, session: Session) -> AsyncGenerator[Session]:
        """Yields the session after each later entry of its log. May raise `HistoryLost`."""
        while True:
            page = await self._read_after(session)
            if page.head <= session.sequence:
                return
            for entry in self._entries(session.id, page):
                yield (session := self._after(session.id, session, [entry]))
            if session.sequence >= page.head:
                return

    async def read(self, session_id: str, after: int) -> LogPage:
        page = await self._reader.read(session_id, after)
        if page is None:
            self.cache.forget(session_id)
            raise Refusal.of(Reason.SESSION_NOT_FOUND, "no_such_session", session=session_id)
        return page

    async def check_stamp(self, session_id: str, stamp: int) -> None:
        """Raises `HistoryLost` unless the log has the entry that a `Session.stamp` stands for."""
        if not _matches_stamp(await self.read(session_id, stamp >> 32), stamp):
            raise HistoryLost

    def was_just_found_damaged(self, session_id: str) -> bool:
        return self._damaged.seconds_since(session_id) < _SECONDS_BEFORE_REREADING

    async def _read_after(self, session: Session) -> LogPage:
        page = await self.read(session.id, session.sequence)
        if _matches_stamp(page, session.stamp) and page.head >= session.sequence:
            return page
        self.cache.forget(session.id)
        if self._rewound.seconds_since(session.id) > _SECONDS_FOR_ONE_LOSS:
            self._rewound.note(session.id)
            details = {"session": session.id, "seen": session.sequence, "stored": page.head}
            _logger.error("the store has lost steps of a session", extra=details)
            self._metrics.lost_histories.inc()
        self.uptime.note_lost_step(session.updated_ms)
        self.on_lost_history(session.id)
        raise HistoryLost

    async def _replay(
        self, session_id: str, session: Session | None, page: LogPage, sequence: int
    ) -> Session:
        """Replays `page`, and as many further pages of the log as it takes to reach `sequence`."""
        while not session or session.sequence < sequence:
            done = session.sequence if session else 0
            entries = self._entries(session_id, page)[: sequence - done]
            if session is None:
                session = await self._opened(session_id, entries)
            else:
                session = self._after(session_id, session, entries)
            if session.sequence < sequence:
                try:
                    page = await self._read_after(session)
                except HistoryLost:
                    raise StoreUnavailable("the log changed while it was read") from None
        return session

    async def _opened(self, session_id: str, entries: list[Entry]) -> Session:
        size = len(entries[0].detail) if entries else 0
        try:
            return await self._large_jobs.finish("logs", size, lambda: Session(session_id, entries))
        except Exception as error:
            raise self._unreadable(session_id, error) from None

    def _after(self, session_id: str, session: Session, entries: list[Entry]) -> Session:
        try:
            return session.after(entries)
        except Exception as error:
            raise self._unreadable(session_id, error) from None

    def _entries(self, session_id: str, page: LogPage) -> list[Entry]:
        if not page.entries:
            raise self._unreadable(session_id, LookupError(f"entry {page.head} is missing"))
        return page.entries

    def _unreadable(self, session_id: str, cause: Exception) -> Refusal:
        is_newer = isinstance(cause, Refusal) and cause.reason is Reason.STORE_UNAVAILABLE
        if session_id not in self._damaged:
            details = {"session": session_id, "cause": str(cause)}
            if is_newer:
                _logger.warning("a session needs a newer server", extra=details)
            else:
                _logger.error("a session is damaged", extra=details)
                self._metrics.damaged_sessions.inc()
        self._damaged.note(session_id)
        if is_newer:
            return Refusal(Reason.STORE_UNAVAILABLE, str(cause))
        # The cause may quote a hidden card, so it goes to the server's log and not to the caller.
        message = f"the stored log of session {session_id} does not replay; its owner can delete it"
        return Refusal(Reason.SESSION_DAMAGED, message)


def _matches_stamp(page: LogPage, stamp: int) -> bool:
    """Whether the log entry just before `page` has the time that the stamp's low 32 bits hold."""
    return isinstance(page.previous_ms, int) and (page.previous_ms - stamp) % 2**32 == 0


class _RecentEvents(OrderedDict[str, float]):
    """Maps session ids to the time of a recent event, and forgets the oldest beyond a limit."""

    def note(self, session_id: str) -> None:
        self[session_id] = time.monotonic()
        self.move_to_end(session_id)
        if len(self) > _MOST_REMEMBERED:
            self.popitem(last=False)

    def seconds_since(self, session_id: str) -> float:
        return time.monotonic() - self.get(session_id, -math.inf)
