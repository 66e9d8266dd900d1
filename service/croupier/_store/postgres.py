"""The store for any number of replicas. A batch of appends is one statement, and one round trip."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Sequence
from typing import Self

from asyncpg import Record

from croupier._store import sql
from croupier._store.base import (
    BadStore,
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
from croupier._store.postgres_connections import Connections
from croupier._store.postgres_feed import Feeds
from croupier._store.postgres_url import read_url
from croupier._store.postgres_wake_ups import WakeUps

_CREATION_LOCK = int.from_bytes(b"croup.cr")
_logger = logging.getLogger(__name__)

_CREATE = f"""
WITH session AS (
    INSERT INTO sessions (
        id, head, summarised, written_ms, request,
        game, private, status, due_ms, deadline_ms, listing, to_move, filing, site
    )
    SELECT $1, $2, $2, $3, $7, $8, $9, $10, $11, $12, $13, $14, $16, $17
    WHERE $18::bigint IS NULL OR ({sql.LIVE_TOTAL}) < $18
    ON CONFLICT DO NOTHING RETURNING id, site
), announced AS (
    INSERT INTO feed_inbox (site, time_ms, session, change)
    SELECT site, $3, id, $15 FROM session WHERE site IS NOT NULL
) INSERT INTO entries SELECT id, $2, $3, $4, $5, $6, $7 FROM session RETURNING n
"""
# A row that another transaction has locked is skipped, and counts as a lost race. So no batch waits
# for another, and two cannot deadlock. Each row is found by key and then updated by `ctid`, because
# with a plain join the planner might scan the whole table.
_APPEND = """
WITH moved AS (
    UPDATE sessions SET
        head = new.n, summarised = new.n, written_ms = new.time_ms, status = new.status,
        due_ms = new.due_ms, deadline_ms = new.deadline_ms, to_move = new.to_move,
        listing = coalesce(new.listing, sessions.listing),
        filing = coalesce(new.filing, sessions.filing)
    FROM unnest(
        $1::text[], $2::bigint[], $3::bigint[], $4::bigint[],
        $5::text[], $6::bigint[], $7::bigint[], $8::bytea[],
        $9::integer[], $10::text[], $18::bigint[]
    ) AS new (
        id, first_n, n, time_ms, status, due_ms, deadline_ms, listing, to_move, filing, previous_ms
    ),
    LATERAL (
        SELECT ctid FROM sessions WHERE id = new.id AND head = new.first_n - 1
        -- `written_ms` is the last entry's time, unless an operator has cut the log.
        AND (new.previous_ms = written_ms OR new.previous_ms = (
            SELECT time_ms FROM entries WHERE session = new.id AND n = new.first_n - 1
        ))
        FOR NO KEY UPDATE SKIP LOCKED
    ) AS locked
    WHERE sessions.ctid = locked.ctid RETURNING sessions.id, sessions.site
), added AS (
    INSERT INTO entries SELECT * FROM unnest(
        $11::text[], $12::bigint[], $13::bigint[], $14::text[],
        $15::integer[], $16::bytea[], $17::bytea[]
    ) AS new (id)
    WHERE (id IN (SELECT id FROM moved)) IS TRUE
){} SELECT ARRAY(SELECT id FROM moved)
"""
_PLAIN_APPEND = _APPEND.format("")
_APPEND_WITH_CHANGES = _APPEND.format(""", announced AS (
    INSERT INTO feed_inbox (site, time_ms, session, change)
    SELECT site, time_ms, id, change
    FROM unnest($11, $13, $19::bytea[]) WITH ORDINALITY AS new (id, time_ms, change, place)
    JOIN moved USING (id) WHERE site IS NOT NULL ORDER BY place
)""")
_READ = """
SELECT slot, head, n, time_ms, kind, seat, CASE WHEN n > after THEN detail END, request
FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS wanted (id, after, slot),
LATERAL (SELECT head FROM sessions WHERE id = wanted.id LIMIT 1) AS session
LEFT JOIN LATERAL (
    SELECT * FROM entries WHERE session = wanted.id AND n >= after
    ORDER BY n LIMIT $3 + (after > 0)::integer
) AS entries ON true
ORDER BY slot, n
"""
_DELETE = "DELETE FROM sessions WHERE id = {} RETURNING id"
# A row's `xmin` is the transaction that wrote it. Loading a dump changes it; a standby keeps it.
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


class PostgresStore(Store):
    def __init__(self, connections: Connections) -> None:
        super().__init__()
        self._connections = connections
        self._wake_ups = WakeUps(connections, self)
        self._feeds = Feeds(connections)

    @classmethod
    async def open(cls, url: str, listen_url: str) -> Self:
        target = read_url(url)
        store = cls(await Connections.open(target))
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

    async def create(
        self, session_id: str, first: Entry, summary: Summary, most_live: int | None = None
    ) -> str | None:
        values = (session_id, *first[:4], first.detail.encode(), first.request, *summary, most_live)
        lock = None if most_live is None else _CREATION_LOCK
        # Retry once: a session made by the same request may be deleted between the two queries.
        for _ in range(2):
            if await self._fetch_for_caller(_CREATE, *values, lock=lock):
                return session_id
            twin = first.request and await self.created_by(first.request)
            if twin or most_live is not None:
                return twin or None
        raise ValueError(f"the session id {session_id} is taken")

    async def created_by(self, request: bytes) -> str | None:
        return next(
            (twin for (twin,) in await self._fetch_for_caller(sql.BY_REQUEST, request)), None
        )

    async def _append(self, rows: Sequence[Row]) -> set[str]:
        firsts, lasts = {row[0]: row for row in reversed(rows)}, {row[0]: row for row in rows}
        ids, heads, times, _, _, _, _, *summaries, _, filings, _ = zip(*lasts.values(), strict=True)
        *entries, details, requests, _, _, _, _, _, changes, _, _ = zip(*rows, strict=True)
        more = [changes] if any(changes) else []
        starts = [firsts[each] for each in ids]
        [(moved,)] = await self._connections.fetch(
            _APPEND_WITH_CHANGES if more else _PLAIN_APPEND,
            *(ids, [row[1] for row in starts], heads, times, *summaries, filings),
            *(*entries, [detail.encode() for detail in details], requests),
            [row[-1] for row in starts],
            *more,
        )
        self._wake_ups.send(moved)
        return set(lasts).difference(moved)

    async def summarise(self, session_id: str, head: int, summary: Summary) -> None:
        values = (session_id, head, summary.deadline_ms, summary.listing, summary.to_move)
        await self._fetch_for_caller(sql.SUMMARISE, *values)

    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[Tail | None]:
        ids = [session_id if _is_storable(session_id) else None for session_id, _ in cursors]
        afters = [min(after, sql.LARGEST_INTEGER) for _, after in cursors]
        found: list[list[object]] = [[] for _ in cursors]
        for row in await self._connections.fetch(_READ, ids, afters, limit):
            found[row[0] - 1].append(row[1:])
        return list(map(sql.tail, found, afters))

    async def delete(self, session_id: str) -> None:
        if _is_storable(session_id):
            await self._delete("$1", session_id)

    async def page(self, wanted: Filter, before: int | None, limit: int) -> list[Listed]:
        if not _is_storable(wanted.game):
            return []
        query, values = sql.page(wanted, before, limit)
        return list(map(Listed._make, await self._fetch_for_caller(query, *values)))

    async def site_page(self, wanted: SiteFilter, before: Place | None, limit: int) -> list[Listed]:
        query, values = sql.site_page(wanted, before, limit, key="id")
        return list(map(Listed._make, await self._fetch_for_caller(query, *values)))

    async def feed(self, site: str, first: int, limit: int) -> list[FeedRow]:
        return await self._feeds.read(site, first, limit)

    async def next_feed(self, after: str) -> str | None:
        return await self._feeds.next_site(after)

    async def trim_feed(self, site: str, before_ms: int, limit: int) -> int:
        return await self._feeds.trim(site, before_ms, limit)

    async def count_live(self) -> dict[str, int]:
        return {row[0]: row[1] for row in await self._connections.fetch(sql.COUNT_LIVE)}

    async def due(self, after: Mark, until_ms: int, limit: int) -> list[Mark]:
        return await self._marks(sql.DUE, *after, until_ms, limit)

    async def deadlines(self, after: Mark, until_ms: int, limit: int) -> list[Mark]:
        return await self._marks(sql.DEADLINES, *after, until_ms, limit)

    async def expire(self, finished: bool, before_ms: int, limit: int) -> list[str]:
        # SKIP LOCKED passes over sessions that are being written, or expired by another replica.
        chosen = f"ANY(ARRAY({sql.expired(finished, key='id')} FOR UPDATE SKIP LOCKED))"
        return await self._delete(chosen, before_ms, limit)

    async def idle_games(self, before_ms: int) -> list[str]:
        return [row[0] for row in await self._connections.fetch(sql.idle_games("id"), before_ms)]

    async def heartbeat(self, now_ms: int, longest_gap_ms: int, seen: int) -> Heartbeat:
        values = (now_ms, longest_gap_ms, seen, secrets.token_hex(32))
        [row] = await self._connections.fetch(_HEARTBEAT, *values)
        return Heartbeat._make(row)

    async def outages(self) -> list[Outage]:
        return list(map(Outage._make, await self._connections.fetch(sql.OUTAGES)))

    async def mark_restored(self) -> None:
        await self._connections.fetch(sql.MARK_RESTORED)

    async def check(self) -> None:
        await self._connections.fetch(sql.PROBE)

    async def close(self) -> None:
        await self._wake_ups.close()
        await self._connections.close()

    def _fetch_for_caller(
        self, query: str, *values: object, lock: int | None = None
    ) -> Awaitable[list[Record]]:
        """Finishes even if the caller hangs up: cancelling a statement closes its connection."""
        return asyncio.shield(self._connections.fetch(query, *values, lock=lock))

    async def _marks(self, query: str, *values: object) -> list[Mark]:
        return [(row[0], row[1]) for row in await self._connections.fetch(query, *values)]

    async def _delete(self, chosen: str, *values: object) -> list[str]:
        gone = [row["id"] for row in await self._fetch_for_caller(_DELETE.format(chosen), *values)]
        self._wake_ups.send(gone)
        return gone
