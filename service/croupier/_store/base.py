"""What a store does, and the part of that work which is the same on SQLite and PostgreSQL.

For each session a store keeps an append-only log and one indexed row. For each site it keeps a
feed of changes, which is written in the same transactions as the logs.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Iterable, Sequence
from typing import Any, ClassVar, Protocol, TypeVar

from croupier._core import SessionRow
from croupier._store import sql
from croupier._store.errors import ValueRefused
from croupier._store.rows import (
    DueSession,
    FeedRow,
    Heartbeat,
    ListedSession,
    LogPage,
    Outage,
    PageBoundary,
    SessionFilter,
    SiteFilter,
)

MOST_CREATIONS = 48
"""How many sessions `create_all` takes. Older SQLite binds at most 999 values to a statement."""
_FEW, _ENOUGH_TO_COMPARE = 100, 1000
_T = TypeVar("_T")


class Reader(Protocol):
    """A store, or one of its transactions."""

    async def select(self, query: str, *values: object) -> Sequence[Any]: ...


class Transaction(Reader, Protocol):
    """Statements that are committed together."""

    async def execute(self, statement: str, *rows: Sequence[object]) -> None:
        """Runs the statement once for each row of values."""

    async def create_all(self, rows: Sequence[SessionRow], most_live: int | None) -> set[str]: ...


Work = Callable[[Transaction], Coroutine[Any, Any, _T]]


class Store(ABC):
    """Any method but `close` may raise `StoreUnavailable`, and works again when the database
    does."""

    SESSION_KEY: ClassVar[str]
    """The column of the table `sessions` by which entries and tags refer to their session."""
    CONTAINS: ClassVar[str]
    """SQL for whether the column {0} holds the bytes {1}."""
    DETAIL_AS_BYTES: ClassVar[str]
    BYTES_AS_DETAIL: ClassVar[str]
    """SQL that makes the bytes {0} a value for the column `entries.detail`."""

    def __init__(self) -> None:
        self.on_change: Callable[[Iterable[str]], None] = lambda _session_ids: None
        """Called on the event loop after another process appended to sessions or deleted them.

        It may be called for this process's own changes too. A missed call only delays watchers.
        """
        self.followed: Callable[[], Iterable[tuple[str, int]]] = lambda: ()
        """Returns the sessions that this process watches, each with its last known entry number."""

    async def create(self, row: SessionRow, most_live: int | None = None) -> str | None:
        """Stores a new session and its first entry durably, and returns the session's id.

        If the same request has already created a session, returns that session's id instead.
        Otherwise, if `most_live` sessions are unfinished, stores nothing and returns None.
        """
        request = row.entries[0].request
        # Retry once: a session made by the same request may be deleted between the two queries.
        for _ in range(2):
            if await self.create_all([row], most_live):
                return row.id
            earlier = request and await self.created_by(request)
            if earlier or most_live is not None:
                return earlier or None
        raise ValueError(f"the session id {row.id} is taken")

    @abstractmethod
    async def create_all(
        self, rows: Sequence[SessionRow], most_live: int | None = None
    ) -> set[str]:
        """Stores new sessions in one commit, and returns the ids of those stored. It leaves out any
        whose id or request is taken. `most_live` is exact only for one row."""

    async def created_by(self, request: bytes) -> str | None:
        """The id of the session that the request with this digest created, if there is one."""
        return next((found for (found,) in await self.select(sql.BY_REQUEST, request)), None)

    async def append(self, rows: Sequence[SessionRow]) -> dict[str, ValueRefused | None]:
        """Stores each session's row and new entries durably. Returns the sessions left unstored.

        A session's new entries are stored only if its log ends just before them, with an entry made
        at `previous_ms`. Otherwise another writer won a race, and the session maps to None. No
        other lock guards a session. The time is compared because after a failover a different entry
        may have the same number.
        """
        try:
            return dict.fromkeys(await self._append(rows))
        except ValueRefused as refusal:
            if len(rows) == 1:
                return {rows[0].id: refusal}
        # One session's bad value must not fail the others, so bisect the batch to find that
        # session.
        middle = len(rows) // 2
        return await self.append(rows[:middle]) | await self.append(rows[middle:])

    async def add_listing(self, row: SessionRow) -> None:
        """Fills in the listing of a session that was stored without one, unless it has moved on."""
        values = (row.id, row.sequence, row.deadline_ms, row.listing, row.to_move)
        await self._write(sql.ADD_LISTING, *values)

    @abstractmethod
    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[LogPage | None]:
        """For each pair of a session's id and an entry's number, up to `limit` later entries.

        A session that does not exist gets None.
        """

    @abstractmethod
    async def delete(self, session_id: str) -> None: ...

    async def page(
        self, wanted: SessionFilter, before: int | None, limit: int
    ) -> list[ListedSession]:
        """The matching sessions below position `before`, newest first."""
        query, values = sql.page(wanted, before, limit)
        return list(map(ListedSession._make, await self.select(query, *values)))

    async def site_page(
        self, wanted: SiteFilter, before: PageBoundary | None, limit: int
    ) -> list[ListedSession]:
        """A site's matching sessions below `before`, newest or latest changed first."""
        if not wanted.to_move:
            wanted = wanted._replace(
                tags=[await self._rarest_first(tags, wanted.games) for tags in wanted.tags]
            )
        query, values = sql.site_page(wanted, before, limit, self.SESSION_KEY)
        select = self.scan if any(len(tags) > 1 for tags in wanted.tags) else self.select
        return list(map(ListedSession._make, await select(query, *values)))

    async def _rarest_first(self, tags: Sequence[str], games: Sequence[str]) -> list[str]:
        """A list reads the sessions that have its first tag, and tests them for the others."""
        rarest, least = 0, _ENOUGH_TO_COMPARE
        suffix = f" {games[0]}" if len(games) == 1 else ""
        for index, tag in enumerate(tags if len(tags) > 1 else ()):
            [(count,)] = await self.select(sql.COUNT_TAGGED, tag + suffix, f"{tag}{suffix}!", least)
            if count < least:
                rarest, least = index, count
            if least < _FEW:
                break
        return [*tags[rarest:], *tags[:rarest]]

    @abstractmethod
    async def feed(self, site: str, first: int, limit: int) -> list[FeedRow]:
        """The site's stored changes from serial `first` on. If fewer than `limit` come back, they
        include every change that was committed before this call."""

    @abstractmethod
    async def next_feed(self, after: str) -> str | None:
        """The first site, in the order of names, that has a feed and comes after site `after`."""

    @abstractmethod
    async def trim_feed(self, site: str, before_ms: int, limit: int) -> int:
        """Deletes the site's changes from before `before_ms`, and returns how many. The newest of
        the old changes stays, so that a reader whose cursor names that change can still go on."""

    @abstractmethod
    async def transact(self, site: str, work: Work[_T]) -> _T:
        """Runs `work` in one transaction. A site's transactions take turns across all processes.

        `work` awaits nothing but the transaction, and has no other effect, as it may run on another
        thread and more than once. It must be short: on SQLite every other write waits for it.
        """

    async def count_live(self) -> dict[str, int]:
        """How many sessions of each game are not finished."""
        return dict(await self.select(sql.COUNT_LIVE))

    async def due(self, after: DueSession, until_ms: int, limit: int) -> list[DueSession]:
        """The sessions in which a clock or a bot needs attention by `until_ms`, earliest first."""
        return list(map(DueSession._make, await self.select(sql.DUE, *after, until_ms, limit)))

    async def deadlines(self, after: DueSession, until_ms: int, limit: int) -> list[DueSession]:
        """The sessions in which a clock runs out by `until_ms`, earliest first."""
        rows = await self.select(sql.DEADLINES, *after, until_ms, limit)
        return list(map(DueSession._make, rows))

    async def expire_finished(self, before_ms: int, limit: int) -> list[str]:
        """Deletes the oldest finished sessions from before `before_ms`, and returns their ids."""
        return await self._delete_all(sql.EXPIRED, before_ms, limit)

    async def idle(self, before_ms: int) -> dict[str, bool]:
        """Maps each unfinished session last written before `before_ms` to whether it has a move. A
        paused session, or one on the clock, is not idle."""
        return dict(await self.scan(sql.idle(self.SESSION_KEY), before_ms))

    async def expire_idle(self, session_ids: Sequence[str], before_ms: int) -> list[str]:
        """Deletes those of the sessions that are still idle and have no move. Returns their ids."""
        query = sql.still_idle(self.SESSION_KEY, len(session_ids))
        return await self._delete_all(query, before_ms, *session_ids)

    @abstractmethod
    async def heartbeat(self, now_ms: int, longest_gap_ms: int, seen: int) -> Heartbeat:
        """Records that this process can take moves. Also records an outage if no process has sent a
        heartbeat for `longest_gap_ms`, or if the store has been restored.

        `seen` is the number of the caller's previous heartbeat. A store that lacks it was restored.
        """

    async def outages(self) -> list[Outage]:
        """The latest thousand outages and the latest restore, oldest first."""
        rows = await self.select(sql.OUTAGES)
        return [Outage(start_ms, end_ms, bool(is_restore)) for start_ms, end_ms, is_restore in rows]

    async def mark_restored(self) -> None:
        """Makes the next heartbeat record a restore."""
        await self._write(sql.MARK_RESTORED)

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def _append(self, rows: Sequence[SessionRow]) -> Iterable[str]:
        """Returns the ids of the sessions that lost a race, or raises `ValueRefused`."""

    @abstractmethod
    async def select(self, query: str, *values: object) -> Sequence[Any]:
        """Runs one query that both stores understand, and returns its rows."""

    async def scan(self, query: str, *values: object) -> Sequence[Any]:
        """As `select`, for a query that may read far more rows than it returns."""
        return await self.select(query, *values)

    @abstractmethod
    async def _delete_all(self, query: str, *values: object) -> list[str]:
        """Deletes the sessions whose ids a query from `sql.py` gives, and returns those ids."""

    @abstractmethod
    async def _write(self, statement: str, *values: object) -> object:
        """Runs one statement from `sql.py`, and commits it durably."""
