"""Gives sessions' states, from the cache and the store."""

import logging
import time
from collections import OrderedDict
from collections.abc import AsyncGenerator, Callable

from croupier._core import Session
from croupier._refusal import Reason, Refusal
from croupier._sessions.cache import SessionCache
from croupier._sessions.pool import LargeJobs
from croupier._sessions.reader import Reader
from croupier._store.base import Entry, Store, Tail

_MOST_DAMAGED = 10_000
_SECONDS_BEFORE_REREADING = 60
_logger = logging.getLogger(__name__)


class SessionLog:
    """A session that does not replay is refused as damaged, and harms no other."""

    def __init__(
        self,
        store: Store,
        cache: SessionCache,
        large_jobs: LargeJobs,
        on_damage: Callable[[], None] = lambda: None,
    ) -> None:
        self.store = store
        self.cache = cache
        self._large_jobs = large_jobs
        self._on_damage = on_damage
        self._reader = Reader(store)
        self._damaged: OrderedDict[str, float] = OrderedDict()
        """When each was last found so."""

    async def current(self, session_id: str) -> Session:
        """The session at the head of its log, or later."""
        return self.cache.keep(await self.peek(session_id))

    async def peek(self, session_id: str) -> Session:
        """As `current`, but a listing must not push live games out of the cache."""
        session = self.cache.get(session_id)
        tail = await self.read(session_id, session.sequence if session else 0)
        if session and tail.head < session.sequence:
            # The store has lost entries, as after a restore. What it holds is what counts.
            self.cache.forget(session_id)
            session, tail = None, await self.read(session_id, 0)
        return await self._fold(session_id, session, tail, tail.head)

    async def at(self, session_id: str, sequence: int) -> Session:
        """The session as it was after that many entries."""
        known = self.cache.get(session_id)
        if known and known.sequence == sequence:
            return known
        return await self._fold(session_id, None, await self.read(session_id, 0), sequence)

    async def steps(self, session: Session) -> AsyncGenerator[Session]:
        """The session after each later entry, up to the head of its log."""
        while True:
            tail = await self.read(session.id, session.sequence)
            if tail.head <= session.sequence:
                return
            for entry in self._entries(session.id, tail):
                yield (session := self._after(session.id, session, [entry]))
            if session.sequence >= tail.head:
                return

    async def read(self, session_id: str, after: int) -> Tail:
        tail = await self._reader.read(session_id, after)
        if tail is None:
            self.cache.forget(session_id)
            raise Refusal(Reason.SESSION_NOT_FOUND, f"there is no session {session_id}")
        return tail

    def was_just_found_damaged(self, session_id: str) -> bool:
        found = self._damaged.get(session_id)
        return found is not None and time.monotonic() - found < _SECONDS_BEFORE_REREADING

    async def _fold(
        self, session_id: str, session: Session | None, tail: Tail, sequence: int
    ) -> Session:
        """Replays `tail`, and as many further pages as it takes to reach `sequence`."""
        while not session or session.sequence < sequence:
            done = session.sequence if session else 0
            entries = self._entries(session_id, tail)[: sequence - done]
            if session is None:
                session = await self._opened(session_id, entries)
            else:
                session = self._after(session_id, session, entries)
            if session.sequence < sequence:
                tail = await self.read(session_id, session.sequence)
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

    def _entries(self, session_id: str, tail: Tail) -> list[Entry]:
        if not tail.entries:
            raise self._unreadable(session_id, LookupError(f"entry {tail.head} is missing"))
        return tail.entries

    def _unreadable(self, session_id: str, cause: Exception) -> Refusal:
        is_newer = isinstance(cause, Refusal) and cause.reason is Reason.STORE_UNAVAILABLE
        if self._damaged.pop(session_id, None) is None:
            details = {"session": session_id, "cause": str(cause)}
            if is_newer:
                _logger.warning("a session needs a newer server", extra=details)
            else:
                _logger.error("a session is damaged", extra=details)
                self._on_damage()
        self._damaged[session_id] = time.monotonic()
        if len(self._damaged) > _MOST_DAMAGED:
            self._damaged.popitem(last=False)
        if is_newer:
            return Refusal(Reason.STORE_UNAVAILABLE, str(cause))
        # The cause may quote a hidden card, so only the log gets it.
        message = f"the stored log of session {session_id} does not replay; its owner can delete it"
        return Refusal(Reason.SESSION_DAMAGED, message)
