"""What both stores promise to several processes that share them."""

import asyncio
import itertools
import sqlite3
from contextlib import closing

import pytest

from croupier._store import open_store, postgres_schema, sqlite_schema
from croupier._store.errors import BadStore, StoreUnavailable, ValueRefused
from tests.store.samples import (
    PLAYING,
    append,
    assert_unavailable,
    beat,
    changes_of,
    create,
    entry,
    on_a_loop,
    opened,
    read,
    row,
    writes,
)


def add_migration(monkeypatch, *statements):
    for schema in (sqlite_schema, postgres_schema):
        monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, statements])


async def start_together(url):
    stores = await asyncio.gather(*(open_store(url) for _ in range(6)))
    for store in stores:
        await beat(store)
        await store.close()


@on_a_loop
async def test_replicas_that_start_together_run_each_migration_once(store_url, monkeypatch):
    await start_together(store_url)
    async with opened(store_url, "a"):
        pass
    add_migration(monkeypatch, "UPDATE entries SET time_ms = time_ms + 1")
    await start_together(store_url)
    async with opened(store_url) as store:
        assert await read(store, "a", 0) == [entry(1, time_ms=1001)]


@on_a_loop
async def test_a_migration_that_fails_changes_nothing(store_url, monkeypatch):
    async with opened(store_url, "a"):
        pass
    add_migration(monkeypatch, "DELETE FROM entries", "DROP TABLE missing")
    with pytest.raises((BadStore, StoreUnavailable), match="missing"):
        await open_store(store_url)
    monkeypatch.undo()
    async with opened(store_url) as store:
        assert await read(store, "a", 0) == [entry(1)]


@on_a_loop
async def test_a_newer_schema_is_refused_with_both_versions(store_url, monkeypatch):
    add_migration(monkeypatch, "CREATE TABLE later (n integer)")
    await (await open_store(store_url)).close()
    monkeypatch.undo()
    with pytest.raises(BadStore, match=r"version 4.*version 3"):
        await open_store(store_url)


@on_a_loop
async def test_of_fifty_racers_through_three_replicas_one_wins(store_url):
    async with opened(store_url, "a") as one, opened(store_url) as two, opened(store_url) as three:
        racers = list(zip(map(str, range(50)), itertools.cycle([one, two, three])))
        won = await asyncio.gather(*(append(via, "a", entry(2, by), PLAYING) for by, via in racers))
        [(winner, _)] = itertools.compress(racers, won)
        assert await read(three, "a", 1) == [entry(2, winner)]
        first = entry(1, request=b"digest")
        created = await asyncio.gather(*(create(via, by, first, PLAYING) for by, via in racers))
        assert len(set(created)) == 1


@on_a_loop
async def test_replicas_that_come_back_together_record_one_outage(store_url):
    async with opened(store_url) as store, opened(store_url) as other:
        first = await store.heartbeat(1000, 500, 0)
        beats = await asyncio.gather(*(each.heartbeat(9000, 500, 1) for each in [store, other] * 4))
        assert await other.outages() == [(1000, 9000, False)]
        assert {each.secret for each in beats} == {first.secret}


@on_a_loop
async def test_a_store_that_is_marked_or_lacks_a_heartbeat_was_restored(store_url):
    async with opened(store_url) as store:
        await store.heartbeat(1000, 500, 0)
        await store.mark_restored()
        await store.heartbeat(1100, 500, 1)
        await store.heartbeat(1200, 500, 2)
        latest = await store.heartbeat(1300, 500, 50)
        await store.heartbeat(1400, 500, latest.number)
        assert await store.outages() == [(1000, 1100, True), (1200, 1300, True)]


@on_a_loop
async def test_a_replica_hears_of_what_others_append_delete_and_expire(store_url):
    async with opened(store_url, "own", *"abc") as store, opened(store_url) as other:
        changes = changes_of(store)
        await append(store, "own", entry(2, time_ms=9000), PLAYING)
        await append(other, "a", entry(2, time_ms=9000), PLAYING)
        await other.delete("b")
        await other.expire_idle(["own", "c"], 5000)
        heard = set()
        while not heard >= set("abc"):
            heard.add(await asyncio.wait_for(changes.get(), 60))
        assert "own" not in heard


@on_a_loop
async def test_a_replica_hears_of_every_session_in_a_large_batch(store_url):
    names = [f"{number:024}" for number in range(700)]
    async with opened(store_url, *names) as store, opened(store_url) as other:
        changes = changes_of(other)
        assert await store.append([row(name, entry(2)) for name in names]) == {}
        assert {await asyncio.wait_for(changes.get(), 60) for _ in names} == set(names)


@on_a_loop
async def test_a_value_that_cannot_be_stored_fails_only_its_own_session(store_url):
    async with opened(store_url, *"abcde") as store:
        times = {"a": 1, "b": 1, "c": 1, "d": 2**70, "e": 1}
        left_out = await store.append([row(at, entry(2, time_ms=ms)) for at, ms in times.items()])
        assert {at: type(error) for at, error in left_out.items()} == {"d": ValueRefused}
        assert [len(await read(store, at, 0)) for at in times] == [2, 2, 2, 1, 2]


@on_a_loop
async def test_a_closed_store_is_unavailable_and_may_be_closed_again(store_url):
    async with opened(store_url, "a") as store:
        await store.close()
        await assert_unavailable(read(store, "a", 0), *writes(store))


@on_a_loop
async def test_a_log_that_an_operator_has_cut_goes_on_from_its_new_end(store_url, request):
    cut = "DELETE FROM entries WHERE n = 2; UPDATE sessions SET sequence = 1"
    async with opened(store_url, "a") as store:
        assert await append(store, "a", entry(2, time_ms=2000), PLAYING)
        if store_url.startswith("sqlite"):
            with closing(sqlite3.connect(store_url.removeprefix("sqlite:///"))) as db:
                db.executescript(cut)
        else:
            request.getfixturevalue("postgres").sql(f"SET search_path = croupier; {cut}", store_url)
        assert await append(store, "a", entry(2, "anew"), PLAYING)
        assert await read(store, "a", 0) == [entry(1), entry(2, "anew")]
