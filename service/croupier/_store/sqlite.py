"""The default store: one SQLite file, which several processes of one machine may share."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from croupier._core import SessionRow
from croupier._library.coroutines import finish
from croupier._store import sql
from croupier._store.base import Store, Work
from croupier._store.errors import StoreUnavailable
from croupier._store.rows import FeedRow, Heartbeat, LogPage
from croupier._store.sqlite_appends import Appender
from croupier._store.sqlite_schema import (
    connect,
    empty_database,
    is_outage,
    prepare,
    unavailable,
)
from croupier._store.sqlite_writer import GroupCommitter, InlineWriter

_T = TypeVar("_T")
_POLL_SECONDS = 0.02
# Polling for other processes' changes is much of an idle server's work, so it slows down while no
# session changes.
_QUIET_AFTER_SECONDS = 5.0
_QUIET_SLOWDOWN = 4
# In WAL mode a reader waits only while another process recovers the log after a crash.
_READER_BUSY_SECONDS = 0.25

_READ = """
SELECT sequence, n, time_ms, kind, seat, CASE WHEN n > ?2 THEN CAST(detail AS BLOB) END,
    entries.request
FROM sessions LEFT JOIN entries ON session = position AND n >= ?2 WHERE id = ?1
ORDER BY n LIMIT ?3 + (?2 > 0)
"""
_DELETE = "DELETE FROM sessions WHERE id = ?"
_LAST_CHANGE = "SELECT coalesce(max(serial), 0) FROM changes"
_CHANGED = "SELECT session_id FROM changes WHERE serial > ? AND writer IS NOT ?"
# SQLite counts a file's schema changes, and `.backup` resets that count, which reveals a copy.
_SCHEMA_CHANGES = "(SELECT schema_version FROM pragma_schema_version)"
_FOUND, _HEARTBEAT = sql.heartbeat(_SCHEMA_CHANGES, f"{_SCHEMA_CHANGES} < origin", timeline="NULL")


def _dialect(query: str) -> str:
    return query.replace("$", "?")


class _Transaction:
    """A transaction on the writer's connection. Its coroutines never suspend."""

    def __init__(self, db: sqlite3.Connection, appender: Appender) -> None:
        self._db, self._appender = db, appender

    async def select(self, query: str, *values: object) -> list[Any]:
        return self._db.execute(_dialect(query), values).fetchall()

    async def execute(self, statement: str, *rows: Sequence[object]) -> None:
        self._db.executemany(_dialect(statement), rows)

    async def create_all(self, rows: Sequence[SessionRow], most_live: int | None) -> set[str]:
        job, _ = self._appender.creation_for(rows, most_live)
        return job(self._db)


class SqliteStore(Store):
    """The store in SQLite. Reads run on the event loop, as they cost less than a thread switch.
    Only scans have a thread."""

    SESSION_KEY = "position"
    CONTAINS = "instr(CAST({0} AS BLOB), {1}) > 0"
    DETAIL_AS_BYTES = "CAST(detail AS BLOB)"
    BYTES_AS_DETAIL = "CAST({0} AS TEXT)"

    def __init__(
        self,
        reader: sqlite3.Connection,
        writer: GroupCommitter | InlineWriter,
        appender: Appender,
        scanner: sqlite3.Connection | None = None,
    ) -> None:
        super().__init__()
        self._scanner, self._scanning = scanner, ThreadPoolExecutor(1, "sqlite-scanner")
        self._reader, self._writer, self._appender = reader, writer, appender
        self._closed = False
        self._data_version = None
        self._changed_at = time.monotonic()
        self._poller: asyncio.TimerHandle | None = None
        [(self._last_change,)] = self._fetch(_LAST_CHANGE)

    @classmethod
    def in_memory(cls) -> Self:
        """A throwaway store, which only this process sees and which ends with the process."""
        db = empty_database()
        return cls(db, InlineWriter(db), Appender(db))

    @classmethod
    async def open(cls, path: Path) -> "SqliteStore":
        def connected(loop: asyncio.AbstractEventLoop) -> SqliteStore:
            prepare(path)
            with ExitStack() as on_failure:
                reader = on_failure.enter_context(closing(connect(path, _READER_BUSY_SECONDS)))
                writing = on_failure.enter_context(closing(connect(path)))
                guard = on_failure.enter_context(closing(connect(path)))
                scanner = on_failure.enter_context(closing(connect(path, _READER_BUSY_SECONDS)))
                appender = Appender(writing)
                store = cls(reader, GroupCommitter(writing, guard, loop), appender, scanner)
                on_failure.pop_all()
            return store

        try:
            store = await asyncio.to_thread(connected, asyncio.get_running_loop())
        except sqlite3.DatabaseError as error:
            raise unavailable(error) from error
        store._poll()
        return store

    async def create_all(
        self, rows: Sequence[SessionRow], most_live: int | None = None
    ) -> set[str]:
        return await self._writer.run(*self._appender.creation_for(rows, most_live))

    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[LogPage | None]:
        return [
            sql.log_page(self._fetch(_READ, each, min(after, sql.LARGEST_INTEGER), limit), after)
            for each, after in cursors
        ]

    async def delete(self, session_id: str) -> None:
        await self._write(_DELETE, session_id)

    async def feed(self, site: str, first: int, limit: int) -> list[FeedRow]:
        return list(map(FeedRow._make, await self.select(sql.FEED, site, first, limit)))

    async def next_feed(self, after: str) -> str | None:
        site: str | None = (await self.select(sql.NEXT_FEED, after))[0][0]
        return site

    async def trim_feed(self, site: str, before_ms: int, limit: int) -> int:
        return await self._write(sql.TRIM_FEED, site, before_ms, limit)

    async def transact(self, site: str, work: Work[_T]) -> _T:
        return await self._writer.run(lambda db: finish(work(_Transaction(db, self._appender))))

    async def heartbeat(self, now_ms: int, longest_gap_ms: int, seen: int) -> Heartbeat:
        values = (now_ms, longest_gap_ms, seen, secrets.token_hex(32))

        def record(db: sqlite3.Connection) -> Heartbeat:
            db.execute(_dialect(f"WITH found AS ({_FOUND}) {sql.ADD_OUTAGE}"), values[:3])
            db.execute(_dialect(f"WITH found AS ({_FOUND}) {_HEARTBEAT}"), values)
            [row] = db.execute("SELECT heartbeat, latest_outage, secret FROM uptime")
            return Heartbeat._make(row)

        return await self._writer.run(record)

    async def close(self) -> None:
        self._closed = True
        if self._poller is not None:
            self._poller.cancel()
        self._reader.close()
        scanner, self._scanner = self._scanner, None
        if scanner:
            scanner.interrupt()
            await asyncio.to_thread(self._scanning.shutdown)
            scanner.close()
        await self._writer.close()

    async def _append(self, rows: Sequence[SessionRow]) -> set[str]:
        return await self._writer.run(*self._appender.job_for(rows))

    async def _write(self, statement: str, *values: object) -> int:
        return await self._writer.run(lambda db: db.execute(_dialect(statement), values).rowcount)

    async def select(self, query: str, *values: object) -> list[Any]:
        return self._fetch(_dialect(query), *values)

    async def scan(self, query: str, *values: object) -> list[Any]:
        if self._scanner is None:
            return await self.select(query, *values)
        fetch = partial(self._fetch, _dialect(query), *values, db=self._scanner)
        return await asyncio.get_running_loop().run_in_executor(self._scanning, fetch)

    async def _delete_all(self, query: str, *values: object) -> list[str]:
        if query == sql.EXPIRED:  # Without statistics, SQLite would sort every finished game.
            query = query.replace("FROM sessions", "FROM sessions INDEXED BY finished")

        def delete(db: sqlite3.Connection) -> list[str]:
            rows = db.execute(_dialect(query), values).fetchall()
            db.executemany(_DELETE, rows)
            return [session_id for (session_id,) in rows]

        return await self._writer.run(delete)

    def _fetch(
        self, query: str, *values: object, db: sqlite3.Connection | None = None
    ) -> list[Any]:
        if self._closed:
            raise StoreUnavailable("the store is closed")
        try:
            return (db or self._reader).execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            if is_outage(error):
                raise unavailable(error) from error
            raise

    def _poll(self) -> None:
        quiet = time.monotonic() - self._changed_at > _QUIET_AFTER_SECONDS
        wait = _POLL_SECONDS * (_QUIET_SLOWDOWN if quiet else 1)
        self._poller = asyncio.get_running_loop().call_later(wait, self._poll)
        with suppress(StoreUnavailable):
            [(version,)] = self._fetch("PRAGMA data_version")
            if version == self._data_version:
                return
            # In this order, a commit between the two queries is reported twice, never missed.
            [(last,)] = self._fetch(_LAST_CHANGE)
            changed = self._fetch(_CHANGED, self._last_change, self._appender.writer_id)
            if last != self._last_change:
                self._changed_at = time.monotonic()
            self._data_version, self._last_change = version, last
            for (session_ids,) in changed:
                self.on_change(session_ids.split())
