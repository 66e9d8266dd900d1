"""Entries, rows and waits for the stores' tests."""

import asyncio
import functools
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace
from typing import NamedTuple

from croupier._store import open_store
from croupier._store.errors import StoreUnavailable
from croupier._store.rows import DueSession, Entry


class Columns(NamedTuple):
    """The values of a `SessionRow` that a test chooses."""

    game: str = "splendor"
    private: bool = False
    status: str = "playing"
    due_ms: int | None = None
    deadline_ms: int | None = None
    listing: bytes | None = b"listing"
    to_move: int = 1
    site: str | None = None
    site_fields: bytes | None = None
    tags: dict[str, int] | None = None
    feed_change: bytes | None = None


PLAYING, FINISHED = Columns(), Columns(status="finished")


def entry(n, detail="take WUG", time_ms=1000, request=None):
    return Entry(n, time_ms, "move" if n > 1 else "create", 0, detail, request)


def row(session_id, *entries, columns=PLAYING, previous_ms=1000):
    """Has the attributes of a `SessionRow`, but may hold values that the engine never would."""
    return SimpleNamespace(
        **columns._asdict(),
        id=session_id,
        sequence=entries[-1].n,
        updated_ms=entries[-1].time_ms,
        entries=[SimpleNamespace(**e._asdict(), feed_change=columns.feed_change) for e in entries],
        previous_n=entries[0].n - 1,
        previous_ms=previous_ms,
    )


def create(store, session_id, entry, columns, most_live=None):
    return store.create(row(session_id, entry, columns=columns), most_live)


async def append(store, session_id, entry, columns, previous_ms=1000):
    """Appends one entry, and returns whether it was stored."""
    left_out = await store.append(
        [row(session_id, entry, columns=columns, previous_ms=previous_ms)]
    )
    if refusal := left_out.get(session_id):
        raise refusal
    return not left_out


def beat(store):
    """The write by which a server finds out whether it is ready."""
    return store.heartbeat(1000, 1000, 0)


async def read(store, session_id, after):
    [tail] = await store.read([(session_id, after)], 100_000)
    return tail and tail.entries


async def due(store, until_ms, limit):
    return [session_id for _, session_id in await store.due(DueSession(-1, ""), until_ms, limit)]


def on_a_loop(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run


@asynccontextmanager
async def opened(url, *session_ids):
    """The store, with these sessions created in it."""
    store = await open_store(url)
    try:
        await asyncio.gather(*(create(store, each, entry(1), PLAYING) for each in session_ids))
        yield store
    finally:
        await store.close()


def changes_of(store):
    changes = asyncio.Queue()
    store.on_change = lambda session_ids: [changes.put_nowait(each) for each in session_ids]
    return changes


async def eventually(attempt):
    """Awaits `attempt()` until the store is available and the result is true."""
    async with asyncio.timeout(60):
        while True:
            with suppress(StoreUnavailable):
                if result := await attempt():
                    return result
            await asyncio.sleep(0.02)


async def assert_unavailable(*calls):
    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {StoreUnavailable}


def writes(store):
    """One write of each kind, for a store that has the newly created session `a`."""
    return [
        append(store, "a", entry(2), PLAYING),
        create(store, "b", entry(1), PLAYING),
        store.delete("a"),
        store.expire_idle(["a"], 5000),
        beat(store),
    ]


async def assert_untouched_and_writable(store):
    assert await read(store, "a", 0) == [entry(1)]
    assert await read(store, "b", 0) is None
    assert await append(store, "a", entry(2), PLAYING)
    await beat(store)
