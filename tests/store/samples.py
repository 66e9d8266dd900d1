"""Entries, summaries and waits for the stores' tests."""

import asyncio
import functools
from contextlib import asynccontextmanager, suppress

import pytest

from croupier._store import open_store
from croupier._store.base import Entry, Status, StoreUnavailable, Summary

PLAYING = Summary("splendor", False, Status.PLAYING, None, None, b"listing", to_move=1)
FINISHED = PLAYING._replace(status=Status.FINISHED)


def entry(n, detail="take WUG", time_ms=1000, request=None):
    return Entry(n, time_ms, "move" if n > 1 else "create", 0, detail, request)


def row(session_id, entry, summary=PLAYING, previous_ms=1000):
    return (session_id, *entry, *summary[2:9], previous_ms)


async def append(store, session_id, entry, summary, previous_ms=1000):
    """Whether a batch of one was stored."""
    left_out = await store.append([row(session_id, entry, summary, previous_ms)])
    if refusal := left_out.get(session_id):
        raise refusal
    return not left_out


async def read(store, session_id, after):
    [tail] = await store.read([(session_id, after)], 100_000)
    return tail and tail.entries


async def due(store, until_ms, limit):
    return [session_id for _, session_id in await store.due((-1, ""), until_ms, limit)]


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
        await asyncio.gather(*(store.create(each, entry(1), PLAYING) for each in session_ids))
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
    """One of each kind, on a store that has the new session `a`."""
    return [
        append(store, "a", entry(2), PLAYING),
        store.create("b", entry(1), PLAYING),
        store.delete("a"),
        store.expire(False, 5000, 10),
        store.check(),
        store.heartbeat(1000, 1000, 0),
    ]


async def assert_untouched_and_writable(store):
    assert await read(store, "a", 0) == [entry(1)]
    assert await read(store, "b", 0) is None
    assert await append(store, "a", entry(2), PLAYING)
    await store.check()
