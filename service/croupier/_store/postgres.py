"""The store for any number of replicas. A batch of appends is one statement, and one round trip."""

import asyncio
import logging
import secrets
import zlib
from collections import defaultdict
from collections.abc import Sequence
from typing import Self, TypeVar

from asyncpg import Record

from croupier._core import SessionRow
from croupier._store import sql
from croupier._store.base import Work
from croupier._store.errors import BadStore, StoreUnavailable
from croupier._store.postgres_appends import append_statement, create_statement
from croupier._store.postgres_connections import OpenTransaction, PostgresConnections
from croupier._store.postgres_feed import PostgresFeeds
from croupier._store.postgres_url import read_url
from croupier._store.postgres_wake_ups import ChangeNotifier
from croupier._store.rows import Heartbeat, ListedSession, LogPage, SessionFilter

_CREATION_LOCK = int.from_bytes(b"croup.cr")
_SITE_LOCKS = int.from_bytes(b"site") << 32
_T = TypeVar("_T")
_logger = logging.getLogger(__name__)

_READ = """
SELECT slot, sequence, n, time_ms, kind, seat, CASE WHEN n > after THEN detail END, request
FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS wanted (id, after, slot),
LATERAL (SELECT sequence FROM sessions WHERE id = wanted.id LIMIT 1) AS session
LEFT JOIN LATERAL (
    SELECT * FROM entries WHERE session = wanted.id AND n >= after
    ORDER BY n LIMIT $3 + (after > 0)::integer
) AS entries ON true
ORDER BY slot, n
"""
_DELETE = "DELETE FROM sessions WHERE id = {} RETURNING id"
# A row's `xmin` is the transaction that wrote the row. Loading a dump changes `xmin`, which reveals
# a restored copy; a standby keeps it.
_FOUND, _UPDATE_UPTIME = sql.heartbeat(
    "txid_current() % 4294967296", "xmin::text::bigint <> origin", "current_timeline()"
)
_HEARTBEAT = f"""
WITH found AS ({_FOUND} FOR NO KEY UPDATE), noted AS ({sql.ADD_OUTAGE})
{_UPDATE_UPTIME} RETURNING heartbeat, latest_outage, secret
"""


def _is_storable(text: str | None) -> bool:
    """PostgreSQL refuses even to search for NUL, which a caller can put in an id or a filter."""
    return text is None or "\0" not in text


class _Transaction(OpenTransaction):
    async def create_all(self, rows: Sequence[SessionRow], most_live: int | None) -> set[str]:
        if most_live is not None:
            await self.select("SELECT pg_advisory_xact_lock($1)", _CREATION_LOCK)
        query, values = create_statement(rows, most_live)
        return {stored for (stored,) in await self.select(query, *values)}


class PostgresStore(PostgresFeeds):
    SESSION_KEY = "id"
    CONTAINS = "position({1}::bytea IN {0}) > 0"
    DETAIL_AS_BYTES = "detail"
    BYTES_AS_DETAIL = "{0}"

    def __init__(self, connections: PostgresConnections) -> None:
        super().__init__(connections)
        self._wake_ups = ChangeNotifier(connections, self)
        self._site_turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    @classmethod
    async def open(cls, url: str, listen_url: str) -> Self:
        target = read_url(url)
        store = cls(await PostgresConnections.open(target))
        if has_pooler := store._connections.has_pooler:
            _logger.info("the store is behind a pooler")
        try:
            if listen_url or not has_pooler:
                await store._wake_ups.listen(read_url(listen_url) if listen_url else target)
            if listen_url and not await store._wake_ups.check_listening():
                _logger.warning("the listen URL brings no wake-ups, so changes are polled for")
        except (BadStore, StoreUnavailable) as error:
            await store.close()
            which = "listen URL" if listen_url else "store's URL"
            raise type(error)(f"cannot listen on the {which}: {error}") from None
        return store

    async def create_all(
        self, rows: Sequence[SessionRow], most_live: int | None = None
    ) -> set[str]:
        query, values = create_statement(rows, most_live)
        lock = None if most_live is None else _CREATION_LOCK
        return {stored for (stored,) in await self.select(query, *values, lock=lock)}

    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[LogPage | None]:
        ids = [session_id if _is_storable(session_id) else None for session_id, _ in cursors]
        afters = [min(after, sql.LARGEST_INTEGER) for _, after in cursors]
        found: list[list[object]] = [[] for _ in cursors]
        for row in await self._connections.fetch(_READ, ids, afters, limit):
            found[row[0] - 1].append(row[1:])
        return list(map(sql.log_page, found, afters))

    async def delete(self, session_id: str) -> None:
        if _is_storable(session_id):
            await self._delete("$1", session_id)

    async def page(
        self, wanted: SessionFilter, before: int | None, limit: int
    ) -> list[ListedSession]:
        return await super().page(wanted, before, limit) if _is_storable(wanted.game) else []

    async def transact(self, site: str, work: Work[_T]) -> _T:
        lock = _SITE_LOCKS | zlib.crc32(site.encode())

        async def run() -> _T:
            # Only one of a process's connections waits for a site's lock, which leaves the others
            # to moves.
            async with self._site_turns[site], self._connections.transaction(lock) as opened:
                return await work(_Transaction(*opened))

        return await asyncio.shield(run())

    async def heartbeat(self, now_ms: int, longest_gap_ms: int, seen: int) -> Heartbeat:
        values = (now_ms, longest_gap_ms, seen, secrets.token_hex(32))
        [row] = await self._connections.fetch(_HEARTBEAT, *values)
        return Heartbeat._make(row)

    async def close(self) -> None:
        await self._wake_ups.close()
        await self._connections.close()

    async def _append(self, rows: Sequence[SessionRow]) -> set[str]:
        query, values = append_statement(rows)
        [(moved,)] = await self._connections.fetch(query, *values)
        self._wake_ups.send(moved)
        return {row.id for row in rows}.difference(moved)

    async def select(self, query: str, *values: object, lock: int | None = None) -> list[Record]:
        """Finishes even if the caller hangs up, as cancelling a statement closes its connection."""
        return await asyncio.shield(self._connections.fetch(query, *values, lock=lock))

    async def _write(self, statement: str, *values: object) -> None:
        await self.select(statement, *values)

    async def _delete_all(self, query: str, *values: object) -> list[str]:
        # SKIP LOCKED passes over sessions that are being written, or expired by another replica.
        return await self._delete(f"ANY(ARRAY({query} FOR UPDATE SKIP LOCKED))", *values)

    async def _delete(self, chosen: str, *values: object) -> list[str]:
        gone = [row["id"] for row in await self.select(_DELETE.format(chosen), *values)]
        self._wake_ups.send(gone)
        return gone
