"""The store for any number of replicas. Each write is one statement, and so one round trip."""

import secrets
from typing import Self

from croupier._store import sql
from croupier._store.base import Entry, Filter, Listed, Store, Summary
from croupier._store.postgres_connections import CHANNEL, Connections

_ADD_ENTRY = "INSERT INTO entries SELECT id, $2, $3, $4, $5, $6, $7 FROM session"
_CREATE = f"""
WITH session AS (
    INSERT INTO sessions (id, head, written_ms, request, game, private, status, due_ms)
    VALUES ($1, $2, $3, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING RETURNING id
) {_ADD_ENTRY} RETURNING n
"""
# Of two racers, the second waits for the row's lock and then finds that the head has moved.
_APPEND = f"""
WITH session AS (
    UPDATE sessions SET head = $2, written_ms = $3, status = $8, due_ms = $9
    WHERE id = $1 AND head = $2::bigint - 1 RETURNING id
), entry AS ({_ADD_ENTRY})
SELECT pg_notify('{CHANNEL}', $10 || ' ' || id) FROM session
"""
_READ = """
SELECT n, time_ms, kind, seat, detail, entries.request
FROM sessions LEFT JOIN entries ON session = id AND n > $2 WHERE id = $1 ORDER BY n
"""
_DELETE = f"DELETE FROM sessions WHERE id = {{}} RETURNING id, pg_notify('{CHANNEL}', '- ' || id)"


def _columns(entry: Entry) -> tuple[object, ...]:
    return entry.n, entry.time_ms, entry.kind, entry.seat, entry.detail.encode(), entry.request


def _is_storable(text: str | None) -> bool:
    """PostgreSQL refuses even to search for NUL, which a caller can put in an id or a filter."""
    return text is None or "\0" not in text


class PostgresStore(Store):
    def __init__(self, connections: Connections) -> None:
        super().__init__()
        self._writer = secrets.token_hex(8)
        self._connections = connections
        connections.on_notification = self._notified

    @classmethod
    async def open(cls, url: str) -> Self:
        return cls(await Connections.open(url))

    async def create(self, session_id: str, first: Entry, summary: Summary) -> str:
        for _ in range(2):  # The twin may be deleted between the two statements.
            if await self._connections.fetch(_CREATE, session_id, *_columns(first), *summary):
                return session_id
            for (twin,) in await self._connections.fetch(sql.BY_REQUEST, first.request):
                return str(twin)
        raise ValueError(f"the session id {session_id} is taken")

    async def append(self, session_id: str, entry: Entry, summary: Summary) -> bool:
        values = (session_id, *_columns(entry), summary.status, summary.due_ms, self._writer)
        return _is_storable(session_id) and bool(await self._connections.fetch(_APPEND, *values))

    async def read(self, session_id: str, after: int) -> list[Entry] | None:
        if not _is_storable(session_id):
            return None
        rows = await self._connections.fetch(_READ, session_id, min(after, sql.LARGEST_INTEGER))
        if not rows:
            return None
        return [
            Entry(n, time_ms, kind, seat, detail.decode(), request)
            for n, time_ms, kind, seat, detail, request in rows
            if n is not None
        ]

    async def delete(self, session_id: str) -> None:
        if _is_storable(session_id):
            await self._connections.fetch(_DELETE.format("$1"), session_id)

    async def page(self, wanted: Filter, before: int | None, limit: int) -> list[Listed]:
        if not _is_storable(wanted.game):
            return []
        query, values = sql.page(wanted, before, limit)
        return list(map(Listed._make, await self._connections.fetch(query, *values)))

    async def count_live(self) -> dict[str, int]:
        return {row[0]: row[1] for row in await self._connections.fetch(sql.COUNT_LIVE)}

    async def due(self, now_ms: int, limit: int) -> list[str]:
        return [row["id"] for row in await self._connections.fetch(sql.DUE, now_ms, limit)]

    async def expire(self, finished: bool, before_ms: int, limit: int) -> list[str]:
        # The lock spares a session that is being written, and parts replicas that sweep together.
        query = _DELETE.format(f"ANY(ARRAY({sql.expired(finished)} FOR UPDATE SKIP LOCKED))")
        return [row["id"] for row in await self._connections.fetch(query, before_ms, limit)]

    async def check(self) -> None:
        await self._connections.fetch(sql.PROBE)

    async def close(self) -> None:
        await self._connections.close()

    def _notified(self, payload: str) -> None:
        writer, _, session_id = payload.partition(" ")
        if writer != self._writer:
            self.on_change(session_id)
