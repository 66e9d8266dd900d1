"""Reads the logs of a store's finished sessions, from any version of the schema, and never writes.

Each page of sessions is read in its own transaction. One long transaction would make SQLite's
write-ahead log grow, and would be cancelled on a PostgreSQL standby.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

from croupier._store import sql
from croupier._store.backups import check_readable
from croupier._store.rows import LogPage
from croupier._store.sqlite_reading import reading

Fetch = Callable[[bool, int], Awaitable[Sequence[Any]]]
Logs = AsyncIterator[tuple[str, LogPage]]

_PAGE = """
SELECT position, id, head, n, time_ms, kind, seat, {detail}, entries.request
FROM (
    SELECT position, id, {head} AS head FROM sessions
    WHERE status = 'finished' AND private = $1 AND position > $2 ORDER BY position LIMIT 200
) AS page LEFT JOIN entries ON session = page.{key}
ORDER BY position, n
"""


@asynccontextmanager
async def finished_logs(store: Path | str) -> AsyncIterator[Logs]:
    """Yields each finished session's id and whole log. An unreadable store is refused on entry."""
    if isinstance(store, Path):
        query = _query(check_readable(store), "CAST(detail AS BLOB)", "position").replace("$", "?")
        with reading(store) as db:

            async def from_sqlite(private: bool, after: int) -> Sequence[Any]:
                return db.execute(query, (private, after)).fetchall()

            yield _logs(from_sqlite)
        return
    from croupier._store.postgres_reading import ANSWER_SECONDS, connected, snapshot

    async with connected(store) as connection:

        async def from_postgres(private: bool, after: int) -> Sequence[Any]:
            async with snapshot(connection) as version:
                query = _query(version, "detail", "id")
                return await connection.fetch(query, private, after, timeout=ANSWER_SECONDS)

        await from_postgres(False, sql.LARGEST_INTEGER)
        yield _logs(from_postgres)


def _query(version: int, detail: str, key: str) -> str:
    return _PAGE.format(head="sequence" if version >= 3 else "head", detail=detail, key=key)


async def _logs(fetch: Fetch) -> Logs:
    for private in (False, True):
        after = 0
        while rows := await fetch(private, after):
            for session_id, own in groupby(rows, key=lambda row: row[1]):
                if log := sql.log_page([row[2:] for row in own], 0):
                    yield session_id, log
            after = rows[-1][0]
