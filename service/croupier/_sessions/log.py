"""Reads and extends sessions' logs, through a bounded cache of their latest states."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

from croupier._errors import IllegalMove
from croupier._refusal import Reason, Refusal
from croupier._sessions.session import Session
from croupier._store.base import Entry, Store

Decide = Callable[[Session], Entry | None]
"""Gives the entry to append to a session, or None if there is nothing to do; or refuses."""

Listener = Callable[[Session, Session], None]
"""Hears of each append by this process: the session before it, and after."""


@dataclass(slots=True)
class _Cached:
    session: Session
    # Not needed for safety, which the store gives. It saves local writers from conflicts.
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)


class SessionLog:
    def __init__(self, store: Store, cache_size: int) -> None:
        self.store = store
        self.listeners: list[Listener] = []
        self._cache: OrderedDict[str, _Cached] = OrderedDict()
        self._cache_size = cache_size

    def cached(self, session_id: str) -> Session | None:
        """The latest state that this process has seen, which may be stale."""
        cached = self._cache.get(session_id)
        return cached.session if cached else None

    async def create(self, session: Session) -> Session:
        """Stores a new session; if its request made one before, gives that one instead."""
        stored_id = await self.store.create(session.id, session.latest, session.summary())
        if stored_id != session.id:
            return await self.current(stored_id)
        self.keep(session)
        return session

    async def current(self, session_id: str) -> Session:
        """The session at the head of its log."""
        session = await self.peek(session_id)
        self.keep(session)
        return session

    async def peek(self, session_id: str) -> Session:
        """As `current`, but a listing must not push live games out of the cache."""
        known = self.cached(session_id)
        entries = await self.entries(session_id, known.sequence if known else 0)
        if known is None:
            return _fold(session_id, entries)
        return known.after(entries) if entries else known

    async def at(self, session_id: str, sequence: int) -> Session:
        """The session as it was after that many entries."""
        return _fold(session_id, (await self.entries(session_id, 0))[:sequence])

    async def entries(self, session_id: str, after: int) -> list[Entry]:
        entries = await self.store.read(session_id, after)
        if entries is None:
            self.forget(session_id)
            raise Refusal(Reason.SESSION_NOT_FOUND, f"there is no session {session_id}")
        return entries

    async def change(
        self, session_id: str, decide: Decide, request: bytes | None = None, token: str = ""
    ) -> Session:
        """Appends what `decide` gives for the head of the log, and returns the session then.

        If the same `request` made an entry before, returns the session as of that entry. What it
        shows belongs to `token`, so that token must still be alive.
        """
        cached = self._cache.get(session_id) or self.keep(await self.peek(session_id))
        async with cached.writing:
            session = cached.session
            while True:
                if made := session.entry_made_by(request):
                    (await self.current(session_id)).viewer_of(token)
                    return await self.at(session_id, made)
                try:
                    entry, refusal = decide(session), None
                except (Refusal, IllegalMove) as error:
                    entry, refusal = None, error
                if entry is not None:
                    entry = entry._replace(request=request)
                    after = session.after((entry,))
                    if await self.store.append(session_id, entry, after.summary()):
                        break
                # A stale cache can cause a refusal as well as a conflict: only the head counts.
                head = await self.current(session_id)
                if entry is None and head.sequence == session.sequence:
                    if refusal:
                        raise refusal
                    return head
                session = head
            self.keep(after)
        for listener in self.listeners:
            listener(session, after)
        return after

    async def delete(self, session_id: str) -> None:
        await self.store.delete(session_id)
        self.forget(session_id)

    def forget(self, session_id: str) -> None:
        self._cache.pop(session_id, None)

    def keep(self, session: Session) -> _Cached:
        """Caches a state, unless a later one is cached."""
        cached = self._cache.get(session.id)
        if cached is None:
            cached = self._cache[session.id] = _Cached(session)
            if len(self._cache) > self._cache_size:
                self._cache.popitem(last=False)
        else:
            self._cache.move_to_end(session.id)
            if session.sequence > cached.session.sequence:
                cached.session = session
        return cached


def _fold(session_id: str, entries: list[Entry]) -> Session:
    return Session.open(session_id, entries[0]).after(entries[1:])
