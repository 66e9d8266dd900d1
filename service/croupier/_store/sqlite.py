"""The default store: one file, which several processes of one machine may share."""

import asyncio
import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

from croupier._store import sql
from croupier._store.base import Entry, Filter, Listed, Store, StoreUnavailable, Summary
from croupier._store.sqlite_schema import connect, is_outage, prepare, unavailable
from croupier._store.sqlite_writer import Writer

_POLL_SECONDS = 0.02
# In WAL mode a reader waits only while another process recovers the log after a crash.
_READER_BUSY_SECONDS = 0.25

_READ = """
SELECT n, time_ms, kind, seat, detail, entries.request
FROM sessions LEFT JOIN entries ON session = position AND n > ?2 WHERE id = ?1 ORDER BY n
"""
_CREATE = """
INSERT INTO sessions (id, request, game, private, status, due_ms, head, written_ms)
VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING
"""
_DELETE = "DELETE FROM sessions WHERE id = ?"
_LAST_CHANGE = "SELECT coalesce(max(serial), 0) FROM changes"
_CHANGED = "SELECT DISTINCT session_id FROM changes WHERE serial > ? AND writer IS NOT ?"


def _dialect(query: str) -> str:
    return query.replace("$", "?")


class SqliteStore(Store):
    """Reads run on the event loop: from the page cache they cost less than a change of thread."""

    def __init__(self, path: Path, loop: asyncio.AbstractEventLoop) -> None:
        super().__init__()
        self._loop = loop
        self._closed = False
        self._data_version = None
        self._poller: asyncio.TimerHandle | None = None
        prepare(path)
        with ExitStack() as on_failure:
            self._reader = connect(path, _READER_BUSY_SECONDS)
            on_failure.callback(self._reader.close)
            [(self._last_change,)] = self._select(_LAST_CHANGE)
            writing = connect(path)
            on_failure.callback(writing.close)
            self._writer = Writer(writing, loop)
            on_failure.pop_all()

    @classmethod
    async def open(cls, path: Path) -> Self:
        try:
            store = await asyncio.to_thread(cls, path, asyncio.get_running_loop())
        except sqlite3.DatabaseError as error:
            raise unavailable(error) from error
        store._poll()
        return store

    async def create(self, session_id: str, first: Entry, summary: Summary) -> str:
        def insert(db: sqlite3.Connection) -> str:
            if first.request is not None:
                for (twin,) in db.execute(_dialect(sql.BY_REQUEST), [first.request]).fetchall():
                    return str(twin)
            row = db.execute(_CREATE, (session_id, first.request, *summary, first.n, first.time_ms))
            if not row.rowcount:
                raise ValueError(f"the session id {session_id} is taken")
            db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", (row.lastrowid, *first))
            return session_id

        return await self._writer.run(insert)

    async def append(self, session_id: str, entry: Entry, summary: Summary) -> bool:
        return await self._writer.append(session_id, entry, summary)

    async def read(self, session_id: str, after: int) -> list[Entry] | None:
        rows = self._select(_READ, session_id, min(after, sql.LARGEST_INTEGER))
        if not rows:
            return None
        return [] if rows[0][0] is None else list(map(Entry._make, rows))

    async def delete(self, session_id: str) -> None:
        await self._writer.run(lambda db: db.execute(_DELETE, [session_id]).rowcount)

    async def page(self, wanted: Filter, before: int | None, limit: int) -> list[Listed]:
        query, values = sql.page(wanted, before, limit)
        return list(map(Listed._make, self._select(_dialect(query), *values)))

    async def count_live(self) -> dict[str, int]:
        return dict(self._select(sql.COUNT_LIVE))

    async def due(self, now_ms: int, limit: int) -> list[str]:
        return [session_id for (session_id,) in self._select(_dialect(sql.DUE), now_ms, limit)]

    async def expire(self, finished: bool, before_ms: int, limit: int) -> list[str]:
        query = _dialect(sql.expired(finished))
        if finished:  # Without statistics, SQLite would sort every finished game.
            query = query.replace("FROM sessions", "FROM sessions INDEXED BY finished")

        def delete(db: sqlite3.Connection) -> list[str]:
            rows = db.execute(query, (before_ms, limit)).fetchall()
            db.executemany(_DELETE, rows)
            return [session_id for (session_id,) in rows]

        return await self._writer.run(delete)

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
        self._poller = self._loop.call_later(_POLL_SECONDS, self._poll)
        with suppress(StoreUnavailable):
            [(version,)] = self._select("PRAGMA data_version")
            if version == self._data_version:
                return
            # In this order, a commit between the two queries is told twice and not missed.
            [(last,)] = self._select(_LAST_CHANGE)
            changed = self._select(_CHANGED, self._last_change, self._writer.id)
            self._data_version, self._last_change = version, last
            for (session_id,) in changed:
                self.on_change(session_id)
