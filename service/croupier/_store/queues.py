"""The tables of sites' queues and of the players who seek a game in them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from croupier._store.base import Reader, Transaction
from croupier._store.sql import among

_OF_QUEUE = "site = $1 AND queue = $2"
_WAITING = f"seeks WHERE {_OF_QUEUE} AND session_id IS NULL"
# Reads one index entry for each site, however many players wait.
_SITES_WITH_SEEKS = """
SELECT DISTINCT site FROM queues WHERE (
    SELECT 1 FROM seeks WHERE seeks.site = queues.site AND session_id IS NULL LIMIT 1
) IS NOT NULL
"""
_SEEK = """
queue, player_id, name, since_ms, request, session_id,
    (SELECT status FROM sessions WHERE id = session_id)
"""
_PUT_SEEK = """
INSERT INTO seeks VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (site, queue, player_id) DO UPDATE
SET name = $4, since_ms = $5, request = $6, session_id = $7
"""


class StoredQueue(NamedTuple):
    name: str
    created_ms: int
    settings: bytes
    """The encoded `Queue` message without its options, which can be large."""


class Seek(NamedTuple):
    """A player's latest request for a game in one queue."""

    queue: str
    player_id: str
    name: str
    since_ms: int
    request: bytes | None
    """The digest of the request. It stays after a match, so that a retry makes no second seek."""
    session_id: str | None = None
    """The player's game. None while the player waits, and empty after a cancellation."""
    session_status: str | None = None


async def queues(db: Reader, site: str) -> dict[str, StoredQueue]:
    query = "SELECT queue, created_ms, settings FROM queues WHERE site = $1 ORDER BY queue"
    found = (StoredQueue(name.decode(), *rest) for name, *rest in await db.select(query, site))
    return {queue.name: queue for queue in found}


async def definition(db: Reader, site: str, queue: str) -> bytes | None:
    """The whole encoded `Queue` message."""
    query = f"SELECT settings, options FROM queues WHERE {_OF_QUEUE}"
    return next((b"".join(row) for row in await db.select(query, site, queue.encode())), None)


async def exists(db: Reader, site: str, queue: str) -> bool:
    return bool(await db.select(f"SELECT 1 FROM queues WHERE {_OF_QUEUE}", site, queue.encode()))


async def put_queue(db: Transaction, site: str, queue: StoredQueue, options: bytes) -> None:
    """A queue that exists keeps its `created_ms`."""
    statement = """INSERT INTO queues VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (site, queue) DO UPDATE SET settings = $4, options = $5"""
    await db.execute(statement, (site, queue.name.encode(), *queue[1:], options))


async def delete_queue(db: Transaction, site: str, queue: str, most_rows: int) -> bool:
    """Deletes up to `most_rows` of the queue's seeks or ratings or, once it has none, the queue.
    Returns whether the queue is gone."""
    key = (site, queue.encode())
    for table in ("seeks", "ratings"):
        some = f"SELECT player_id FROM {table} WHERE {_OF_QUEUE} ORDER BY player_id LIMIT $3"
        if rows := await db.select(some, *key, most_rows):
            statement = f"DELETE FROM {table} WHERE {_OF_QUEUE} AND player_id <= $3"
            await db.execute(statement, (*key, rows[-1][0]))
            if len(rows) == most_rows:
                return False
    await db.execute(f"DELETE FROM queues WHERE {_OF_QUEUE}", key)
    return True


async def sites_with_seeks(db: Reader) -> list[str]:
    return [site for (site,) in await db.select(_SITES_WITH_SEEKS)]


async def count_waiting(db: Reader, site: str) -> dict[str, int]:
    query = (
        "SELECT queue, count(*) FROM seeks WHERE site = $1 AND session_id IS NULL GROUP BY queue"
    )
    return {queue.decode(): count for queue, count in await db.select(query, site)}


async def waiting(db: Reader, site: str, queue: str, limit: int) -> list[Seek]:
    """The seeks that have waited longest, oldest first."""
    query = f"SELECT {_SEEK} FROM {_WAITING} ORDER BY since_ms LIMIT $3"
    return list(map(_seek, await db.select(query, site, queue.encode(), limit)))


async def seeks(db: Reader, site: str, queue: str, player_ids: Sequence[str]) -> dict[str, Seek]:
    """The latest seek of each of these players who has one."""
    marks, values = among([each.encode() for each in player_ids], 3)
    query = f"SELECT {_SEEK} FROM seeks WHERE {_OF_QUEUE} AND player_id IN {marks}"
    found = map(_seek, await db.select(query, site, queue.encode(), *values))
    return {seek.player_id: seek for seek in found}


async def put_seeks(db: Transaction, site: str, changed: Sequence[Seek]) -> None:
    rows = ((site, *map(str.encode, seek[:3]), *seek[3:6]) for seek in changed)
    await db.execute(_PUT_SEEK, *rows)


async def forget_player(db: Transaction, site: str, player_id: str) -> None:
    """Deletes the player's seeks and ratings in all of the site's queues."""
    keys = [(site, queue.encode(), player_id.encode()) for queue in await queues(db, site)]
    for table in ("seeks", "ratings"):
        await db.execute(f"DELETE FROM {table} WHERE {_OF_QUEUE} AND player_id = $3", *keys)


def _seek(row: Sequence[Any]) -> Seek:
    queue, player_id, name, *rest = row
    return Seek(queue.decode(), player_id.decode(), name.decode(), *rest)
