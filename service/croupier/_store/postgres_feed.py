"""Sites' feeds in PostgreSQL, whose transactions commit in any order.

If changes were numbered before their commit, a reader could pass a number whose transaction commits
later, and miss that change. So a writer puts its changes in the table `feed_inbox`, without a lock.
The next reader of the site's feed moves the committed changes to `feed` under a lock, and numbers
them.

While any transaction holds an old snapshot, as a backup does, the rows that were moved cannot be
vacuumed, and every read of the inbox would pass over them all. So `feed_marks` keeps an `arrival`
up to which the site's inbox is empty for good. A value gets there in three steps:

1. `seen`: a change with that arrival has committed. Lower ones may still be uncommitted, but only
   in the transactions that then had the inbox locked, which are noted as `writers`.
2. `settled`: those transactions have ended.
3. `numbered`: a later statement, which so saw all those changes, has moved them.
"""

import asyncio
import zlib

from croupier._store import sql
from croupier._store.base import Store
from croupier._store.postgres_connections import PostgresConnections
from croupier._store.rows import FeedRow

_LOCKS = int.from_bytes(b"feed") << 32
_MOVED_AT_ONCE = 2000
_ARRIVALS_PER_MARK = 200

# A row that a dump or logical replication has copied has another `xmin`, and may be ahead of the
# inbox's sequence, so it is ignored.
_MARKS = "feed_marks WHERE site = $1 AND xmin::text::bigint = origin"
_WAITING = f"""
FROM feed_inbox WHERE site = $1 AND arrival > coalesce((SELECT numbered FROM {_MARKS}), 0)
ORDER BY arrival
"""
# A session's entry is written once the one before has committed, so `arrival` keeps their order.
_NUMBER = f"""
WITH taken AS (
    DELETE FROM feed_inbox WHERE site = $1 AND arrival = ANY(ARRAY(
        SELECT arrival {_WAITING} LIMIT {_MOVED_AT_ONCE}
    )) RETURNING *
), numbered AS (
    INSERT INTO feed SELECT
        site,
        (SELECT coalesce(max(serial), 0) FROM feed WHERE site = $1)
            + row_number() OVER (ORDER BY arrival),
        time_ms, session, change
    FROM taken
), marks AS (
    SELECT * FROM {_MARKS}
), next_marks AS MATERIALIZED (
    SELECT max(arrival) AS seen, ARRAY(
        SELECT virtualtransaction FROM pg_locks
        WHERE relation = 'feed_inbox'::regclass AND mode = 'RowExclusiveLock'
    ) AS writers
    FROM taken HAVING max(arrival) > coalesce((SELECT seen FROM marks), 0) + {_ARRIVALS_PER_MARK}
), marked AS (
    INSERT INTO feed_marks SELECT
        $1, coalesce(marks.settled, 0), coalesce(marks.seen, 0), next_marks.seen,
        next_marks.writers, txid_current() % 4294967296
    FROM next_marks LEFT JOIN marks ON TRUE WHERE (marks.writers && next_marks.writers) IS NOT TRUE
    ON CONFLICT (site) DO UPDATE SET (numbered, settled, seen, writers, origin) = (
        excluded.numbered, excluded.settled, excluded.seen, excluded.writers, excluded.origin
    )
) SELECT count(*) FROM taken
"""
# Reads the feed and, in the same snapshot, adds a row of nulls if `feed_inbox` holds more changes.
_READ = f"""
({sql.FEED}) UNION ALL
(SELECT NULL, NULL, NULL, NULL {_WAITING} LIMIT 1)
ORDER BY serial
"""
# The inbox is searched only for sites that have no feed yet, and so no rows that were moved.
_NEXT = f"""
SELECT coalesce(CASE WHEN next IS NULL THEN (SELECT min(site) FROM feed_inbox WHERE site > $1)
    ELSE (SELECT min(site) FROM feed_inbox WHERE site > $1 AND site < next) END, next)
FROM ({sql.NEXT_FEED}) AS feeds (next)
"""
_TRIM = f"WITH gone AS ({sql.TRIM_FEED} RETURNING 1) SELECT count(*) FROM gone"


class PostgresFeeds(Store):
    """The part of the PostgreSQL store that reads, numbers and trims sites' change feeds."""

    def __init__(self, connections: PostgresConnections) -> None:
        super().__init__()
        self._connections = connections

    async def feed(self, site: str, first: int, limit: int) -> list[FeedRow]:
        is_drained = False
        while True:
            rows = await asyncio.shield(self._connections.fetch(_READ, site, first, limit))
            found = [FeedRow._make(row) for row in rows if row[0] is not None]
            if len(found) in (limit, len(rows)) or is_drained:
                return found
            is_drained = await asyncio.shield(self._number(site)) < _MOVED_AT_ONCE

    async def next_feed(self, after: str) -> str | None:
        site: str | None = (await self._connections.fetch(_NEXT, after))[0][0]
        return site

    async def trim_feed(self, site: str, before_ms: int, limit: int) -> int:
        # The inbox of a site that never reads its feed must not grow for ever.
        while await self._number(site) == _MOVED_AT_ONCE:
            pass
        [(gone,)] = await self._connections.fetch(_TRIM, site, before_ms, limit, lock=_lock(site))
        return int(gone)

    async def _number(self, site: str) -> int:
        return int((await self._connections.fetch(_NUMBER, site, lock=_lock(site)))[0][0])


def _lock(site: str) -> int:
    return _LOCKS | zlib.crc32(site.encode())
