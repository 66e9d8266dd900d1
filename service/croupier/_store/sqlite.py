"""The default store: one SQLite file, which several processes of one machine may share."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, Self

from croupier._store import sql
from croupier._store.base import (
    Entry,
    FeedRow,
    Filter,
    Heartbeat,
    Listed,
    Mark,
    Outage,
    Place,
    Row,
    SiteFilter,
    Store,
    StoreUnavailable,
    Summary,
    Tail,
)
from croupier._store.sqlite_appends import Appends
from croupier._store.sqlite_schema import connect, empty_database, is_outage, next_serial, prepare, unavailable
from croupier._store.sqlite_writer import GroupCommitter, InlineWriter

_POLL_SECONDS = 0.02
# Polls are much of an idle server's work, so they thin out while no session changes.
_QUIET_AFTER_SECONDS = 5.0
_QUIET_SLOWDOWN = 4
# In WAL mode a reader waits only while another process recovers the log after a crash.
_READER_BUSY_SECONDS = 0.25

_READ = """
SELECT head, n, time_ms, kind, seat, CASE WHEN n > ?2 THEN CAST(detail AS BLOB) END, entries.request
FROM sessions LEFT JOIN entries ON session = position AND n >= ?2 WHERE id = ?1
ORDER BY n LIMIT ?3 + (?2 > 0)
"""
_CREATE = """
INSERT INTO sessions (
    id, request, head, summarised, written_ms,
    game, private, status, due_ms, deadline_ms, listing, to_move, site
) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING
"""
_FILE = "UPDATE sessions SET filing = ? WHERE id = ?"
_ADD_TO_FEED = f"INSERT INTO feed VALUES (?1, {next_serial('?1')}, ?2, ?3, ?4)"
_DELETE = "DELETE FROM sessions WHERE id = ?"
_LAST_CHANGE = "SELECT coalesce(max(serial), 0) FROM changes"
_CHANGED = "SELECT session_id FROM changes WHERE serial > ? AND writer IS NOT ?"
# SQLite counts a file's changes of schema, and its `.backup` starts the copy's count again.
_SCHEMA_CHANGES = "(SELECT schema_version FROM pragma_schema_version)"
_FOUND, _HEARTBEAT = sql.heartbeat(_SCHEMA_CHANGES, f"{_SCHEMA_CHANGES} < origin", timeline="NULL")


def _dialect(query: str) -> str:
    return query.replace("$", "?")


class SqliteStore(Store):
    """Reads run on the event loop: from the page cache they cost less than a change of thread."""

    def __init__(
        self, reader: sqlite3.Connection, writer: GroupCommitter | InlineWriter, appends: Appends
    ) -> None:
        super().__init__()
        self._reader, self._writer, self._appends = reader, writer, appends
        self._closed = False
        self._data_version = None
        self._changed_at = time.monotonic()
        self._poller: asyncio.TimerHandle | None = None
        [(self._last_change,)] = self._select(_LAST_CHANGE)

    @classmethod
    def in_memory(cls) -> Self:
        """A throwaway store, which only this process sees and which ends with the process."""
        db = empty_database()
        return cls(db, InlineWriter(db), Appends(db))

    @classmethod
    async def open(cls, path: Path) -> Self:
        def connected(loop: asyncio.AbstractEventLoop) -> Self:
            prepare(path)
            with ExitStack() as on_failure:
                reader = on_failure.enter_context(closing(connect(path, _READER_BUSY_SECONDS)))
                writing = on_failure.enter_context(closing(connect(path)))
                guard = on_failure.enter_context(closing(connect(path)))
                appends = Appends(writing)
                store = cls(reader, GroupCommitter(writing, guard, loop), appends)
                on_failure.pop_all()
            return store

        try:
            store = await asyncio.to_thread(connected, asyncio.get_running_loop())
        except sqlite3.DatabaseError as error:
            raise unavailable(error) from error
        store._poll()
        return store

    async def create(
        self, session_id: str, first: Entry, summary: Summary, most_live: int | None = None
    ) -> str | None:
        def insert(db: sqlite3.Connection) -> str | None:
            if first.request is not None:
                for (twin,) in db.execute(_dialect(sql.BY_REQUEST), [first.request]).fetchall():
                    return str(twin)
            if most_live is not None and db.execute(sql.LIVE_TOTAL).fetchall()[0][0] >= most_live:
                return None
            values = (session_id, first.request, first.n, first.n, first.time_ms)
            if not (row := db.execute(_CREATE, (*values, *summary[:7], summary.site))).rowcount:
                raise ValueError(f"the session id {session_id} is taken")
            db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", (row.lastrowid, *first))
            if summary.site:
                db.execute(_ADD_TO_FEED, (summary.site, first.time_ms, session_id, summary.change))
            if summary.filing:
                db.execute(_FILE, (summary.filing, session_id))
            return session_id

        return await self._writer.run(insert)

    async def created_by(self, request: bytes) -> str | None:
        return next((twin for (twin,) in self._select(_dialect(sql.BY_REQUEST), request)), None)

    async def _append(self, rows: Sequence[Row]) -> set[str]:
        return await self._writer.run(*self._appends.work_for(rows))

    async def summarise(self, session_id: str, head: int, summary: Summary) -> None:
        values = (session_id, head, summary.deadline_ms, summary.listing, summary.to_move)
        await self._writer.run(lambda db: db.execute(_dialect(sql.SUMMARISE), values).rowcount)

    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[Tail | None]:
        return [
            sql.tail(self._select(_READ, session_id, min(after, sql.LARGEST_INTEGER), limit), after)
            for session_id, after in cursors
        ]

    async def delete(self, session_id: str) -> None:
        await self._writer.run(lambda db: db.execute(_DELETE, [session_id]).rowcount)

    async def page(self, wanted: Filter, before: int | None, limit: int) -> list[Listed]:
        query, values = sql.page(wanted, before, limit)
        return list(map(Listed._make, self._select(_dialect(query), *values)))

    async def site_page(self, wanted: SiteFilter, before: Place | None, limit: int) -> list[Listed]:
        query, values = sql.site_page(wanted, before, limit, key="position")
        return list(map(Listed._make, self._select(_dialect(query), *values)))

    async def feed(self, site: str, first: int, limit: int) -> list[FeedRow]:
        return list(map(FeedRow._make, self._select(_dialect(sql.FEED), site, first, limit)))

    async def next_feed(self, after: str) -> str | None:
        site: str | None = self._select(_dialect(sql.NEXT_FEED), after)[0][0]
        return site

    async def trim_feed(self, site: str, before_ms: int, limit: int) -> int:
        query, values = _dialect(sql.TRIM_FEED), (site, before_ms, limit)
        return await self._writer.run(lambda db: db.execute(query, values).rowcount)

    async def count_live(self) -> dict[str, int]:
        return dict(self._select(sql.COUNT_LIVE))

    async def due(self, after: Mark, until_ms: int, limit: int) -> list[Mark]:
        return self._select(_dialect(sql.DUE), *after, until_ms, limit)

    async def deadlines(self, after: Mark, until_ms: int, limit: int) -> list[Mark]:
        return self._select(_dialect(sql.DEADLINES), *after, until_ms, limit)

    async def expire(self, finished: bool, before_ms: int, limit: int) -> list[str]:
        query = _dialect(sql.expired(finished, key="position"))
        if finished:  # Without statistics, SQLite would sort every finished game.
            query = query.replace("FROM sessions", "FROM sessions INDEXED BY finished")

        def delete(db: sqlite3.Connection) -> list[str]:
            rows = db.execute(query, (before_ms, limit)).fetchall()
            db.executemany(_DELETE, rows)
            return [session_id for (session_id,) in rows]

        return await self._writer.run(delete)

    async def idle_games(self, before_ms: int) -> list[str]:
        query = _dialect(sql.idle_games(key="position"))
        return [session_id for (session_id,) in self._select(query, before_ms)]

    async def heartbeat(self, now_ms: int, longest_gap_ms: int, seen: int) -> Heartbeat:
        values = (now_ms, longest_gap_ms, seen, secrets.token_hex(32))

        def record(db: sqlite3.Connection) -> Heartbeat:
            db.execute(_dialect(f"WITH found AS ({_FOUND}) {sql.ADD_OUTAGE}"), values[:3])
            db.execute(_dialect(f"WITH found AS ({_FOUND}) {_HEARTBEAT}"), values)
            [row] = db.execute("SELECT heartbeat, latest_outage, secret FROM uptime")
            return Heartbeat._make(row)

        return await self._writer.run(record)

    async def outages(self) -> list[Outage]:
        rows = self._select(sql.OUTAGES)
        return [Outage(start_ms, end_ms, bool(is_restore)) for start_ms, end_ms, is_restore in rows]

    async def mark_restored(self) -> None:
        await self._writer.run(lambda db: db.execute(sql.MARK_RESTORED).rowcount)

    async def check(self) -> None:
        await self._writer.run(lambda db: db.execute(sql.PROBE).rowcount)

    async def close(self) -> None:
        self._closed = True
        if self._poller is not None:
            self._poller.cancel()
        self._reader.close()
        await self._writer.close()

    def _select(self, query: str, *values: object) -> list[Any]:
        if self._closed:
            raise StoreUnavailable("the store is closed")
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            if is_outage(error):
                raise unavailable(error) from error
            raise

    def _poll(self) -> None:
        quiet = time.monotonic() - self._changed_at > _QUIET_AFTER_SECONDS
        wait = _POLL_SECONDS * (_QUIET_SLOWDOWN if quiet else 1)
        self._poller = asyncio.get_running_loop().call_later(wait, self._poll)
        with suppress(StoreUnavailable):
            [(version,)] = self._select("PRAGMA data_version")
            if version == self._data_version:
                return
            # In this order, a commit between the two queries is reported twice, never missed.
            [(last,)] = self._select(_LAST_CHANGE)
            changed = self._select(_CHANGED, self._last_change, self._appends.writer_id)
            if last != self._last_change:
                self._changed_at = time.monotonic()
            self._data_version, self._last_change = version, last
            for (session_ids,) in changed:
                self.on_change(session_ids.split())
