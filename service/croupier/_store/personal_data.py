"""Finds and rewrites the log entries and feed changes that may name a player.

The searches compare bytes, so they can find more than was meant. Their callers read what they find.
"""

from collections.abc import AsyncIterator, Sequence

from croupier._store.base import Reader, Store, Transaction
from croupier._store.feed_readers import number_changes
from croupier._store.rows import Entry, FeedRow
from croupier._store.sql import among

_SEARCHED_AT_ONCE = 10_000
_FOUND_AT_ONCE = 100
_CHANGES = "SELECT serial, time_ms, session, change FROM feed WHERE site = $1"
_FEED_BOUNDS = """
SELECT (SELECT min(serial) FROM feed WHERE site = $1),
    (SELECT max(serial) FROM feed WHERE site = $1)
"""


async def sessions_with(
    store: Store, session_ids: Sequence[str], one: bytes, other: bytes
) -> list[str]:
    """Those of the sessions in which an entry that seats somebody holds either of two texts."""
    marks, values = among(session_ids, 3)
    holds = " OR ".join(store.CONTAINS.format("detail", mark) for mark in ("$1", "$2"))
    query = f"""SELECT id FROM sessions WHERE id IN {marks} AND (
        SELECT 1 FROM entries WHERE session = sessions.{store.SESSION_KEY}
        AND kind IN ('create', 'join') AND ({holds}) LIMIT 1
    ) IS NOT NULL"""
    return [found for (found,) in await store.scan(query, one, other, *values)]


async def seat_entries(store: Store, db: Reader, session_id: str) -> list[Entry]:
    """The entries of a session's log that say who sits where."""
    query = f"""SELECT n, time_ms, kind, seat, {store.DETAIL_AS_BYTES} FROM entries
        WHERE {_of_session(store)} AND kind IN ('create', 'join', 'arrive', 'leave') ORDER BY n"""
    return [
        Entry(n, time_ms, kind, seat, detail.decode(errors="replace"))
        for n, time_ms, kind, seat, detail in await db.select(query, session_id)
    ]


async def rewrite_entries(
    store: Store, db: Transaction, session_id: str, details: Sequence[tuple[int, str]]
) -> None:
    statement = f"""UPDATE entries SET detail = {store.BYTES_AS_DETAIL.format("$3")}
        WHERE {_of_session(store)} AND n = $2"""
    await db.execute(statement, *((session_id, n, detail.encode()) for n, detail in details))


async def changes_with(store: Store, site: str, text: bytes) -> AsyncIterator[list[FeedRow]]:
    """Yields pages, some of them empty, of the site's changes that hold `text`."""
    await number_changes(store, site)
    [(first, last)] = await store.select(_FEED_BOUNDS, site)
    query = f"""{_CHANGES} AND serial >= $2 AND serial < $3
        AND {store.CONTAINS.format("change", "$4")} ORDER BY serial LIMIT {_FOUND_AT_ONCE}"""
    while last is not None and first <= last:
        end = first + _SEARCHED_AT_ONCE
        found = list(map(FeedRow._make, await store.scan(query, site, first, end, text)))
        yield found
        first = found[-1].serial + 1 if len(found) == _FOUND_AT_ONCE else end


async def changes(db: Reader, site: str, serials: Sequence[int]) -> list[FeedRow]:
    marks, values = among(serials, 2)
    query = f"{_CHANGES} AND serial IN {marks} ORDER BY serial"
    return list(map(FeedRow._make, await db.select(query, site, *values)))


async def rewrite_changes(db: Transaction, site: str, rows: Sequence[FeedRow]) -> None:
    statement = "UPDATE feed SET change = $3 WHERE site = $1 AND serial = $2"
    await db.execute(statement, *((site, row.serial, row.change) for row in rows))


def _of_session(store: Store) -> str:
    return f"session = (SELECT {store.SESSION_KEY} FROM sessions WHERE id = $1)"
