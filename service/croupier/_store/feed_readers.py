"""How far the server's own readers have come in a site's feed: its ratings, and its webhooks.

A reader's place is the serial of the last change that it has dealt with. The place is stored beside
the feed, so a failover or a restore takes both back together.
"""

from croupier._store.base import Reader, Store, Transaction
from croupier._store.rows import FeedRow
from croupier._store.sql import LARGEST_INTEGER

_OWN = "site = $1 AND reader = $2"
_ADD = """
INSERT INTO feed_readers
VALUES ($1, $2, coalesce((SELECT max(serial) FROM feed WHERE site = $1), 0), NULL, 0)
ON CONFLICT (site, reader) DO NOTHING
"""
_MOVE = f"""
UPDATE feed_readers SET serial = $3 WHERE {_OWN}
AND EXISTS (SELECT 1 FROM feed WHERE feed.site = $1 AND feed.serial = $3 AND time_ms = $4)
"""


async def number_changes(store: Store, site: str) -> None:
    """Makes sure that every committed change is in the table `feed`, and so has its serial."""
    await store.feed(site, LARGEST_INTEGER, 1)


async def add(db: Transaction, site: str, reader: str) -> None:
    """Puts a new reader at the end of the feed. A known reader keeps its place."""
    await db.execute(_ADD, (site, reader))


async def remove(db: Transaction, site: str, reader: str) -> None:
    await db.execute(f"DELETE FROM feed_readers WHERE {_OWN}", (site, reader))


async def sites_of(db: Reader, reader: str) -> list[str]:
    rows = await db.select("SELECT site FROM feed_readers WHERE reader = $1", reader)
    return [site for (site,) in rows]


async def place(db: Reader, site: str, reader: str) -> int | None:
    rows = await db.select(f"SELECT serial FROM feed_readers WHERE {_OWN}", site, reader)
    return rows[0][0] if rows else None


async def move(db: Transaction, site: str, reader: str, last: FeedRow) -> None:
    """Stores the reader's place, unless the feed has lost the change `last`."""
    await db.execute(_MOVE, (site, reader, last.serial, last.time_ms))


async def is_free_for(db: Reader, site: str, reader: str, holder: str, now_ms: int) -> bool:
    """Whether no process but `holder` has the lease on the reader."""
    query = f"SELECT 1 FROM feed_readers WHERE {_OWN} AND holder <> $3 AND held_until_ms > $4"
    return not await db.select(query, site, reader, holder, now_ms)


async def lease(db: Transaction, site: str, reader: str, holder: str, until_ms: int) -> None:
    statement = f"UPDATE feed_readers SET holder = $3, held_until_ms = $4 WHERE {_OWN}"
    await db.execute(statement, (site, reader, holder, until_ms))
