"""Feeds skip nothing, whatever the order in which writers commit."""

import asyncio
import json

import asyncpg

from croupier._store import postgres_feed
from tests.store.samples import PLAYING, append, create, entry, on_a_loop, opened, row

OF_A_SITE = PLAYING._replace(site="site", feed_change=b"change")


async def sessions_in(store, first=0):
    return [(each.serial, each.session_id) for each in await store.feed("site", first, 1000)]


@on_a_loop
async def test_a_transaction_that_commits_late_is_neither_skipped_nor_waited_for(postgres):
    url = postgres.new_database()
    async with opened(url) as store:
        await create(store, "slow", entry(1), OF_A_SITE)
        slow = await asyncpg.connect(url)
        await slow.execute("BEGIN; DELETE FROM croupier.sessions WHERE id = 'slow'")
        await create(store, "quick", entry(1), OF_A_SITE)
        assert await sessions_in(store) == [(1, "slow"), (2, "quick")]
        await slow.execute("COMMIT")
        await slow.close()
        assert await sessions_in(store, 3) == [(3, "slow")]


@on_a_loop
async def test_readers_on_racing_replicas_all_see_one_order(store_url):
    async def write(store, session_id):
        await create(store, session_id, entry(1), OF_A_SITE._replace(feed_change=bytes([1])))
        for n in range(2, 21):
            assert await append(
                store, session_id, entry(n), OF_A_SITE._replace(feed_change=bytes([n]))
            )

    async def read(store):
        rows = []
        while len(rows) < 12 * 20:
            rows += await store.feed("site", len(rows) + 1, 7)
            await asyncio.sleep(0)
        return rows

    async with opened(store_url) as one, opened(store_url) as two, opened(store_url) as three:
        stores = [one, two, three]
        writers = [write(stores[number % 3], f"s{number}") for number in range(12)]
        first, second, third, *_ = await asyncio.gather(*map(read, stores), *writers)
    assert first == second == third
    assert [row.serial for row in first] == list(range(1, 241))
    for number in range(12):
        assert [row.change[0] for row in first if row.session_id == f"s{number}"] == [*range(1, 21)]


@on_a_loop
async def test_an_append_that_loses_its_race_leaves_no_change(store_url):
    async with opened(store_url) as store:
        await create(store, "a", entry(1), OF_A_SITE)
        assert not await append(store, "a", entry(3), OF_A_SITE)
        assert await sessions_in(store) == [(1, "a")]


@on_a_loop
async def test_a_large_batch_numbers_each_sites_changes_in_order_and_with_no_gap(store_url):
    sites = {name: OF_A_SITE._replace(site=name) for name in ("north", "south")}
    async with opened(store_url) as store:
        for name, columns in sites.items():
            await create(store, name, entry(1, time_ms=1), columns)
        entries = [entry(n, time_ms=n) for n in range(2, 701)]
        rows = [row(name, *entries, columns=each, previous_ms=1) for name, each in sites.items()]
        assert await store.append(rows) == {}
        for name in sites:
            changes = [each[:3] for each in await store.feed(name, 0, 1000)]
            assert changes == [(n, n, name) for n in range(1, 701)]


@on_a_loop
async def test_trimming_keeps_the_last_old_change_and_all_after_the_first_new_one(store_url):
    async with opened(store_url) as store:
        for name, time_ms in zip("abcde", [1, 2, 3, 9, 1], strict=True):
            await create(store, name, entry(1, time_ms=time_ms), OF_A_SITE)
        await create(store, "z", entry(1), OF_A_SITE._replace(site="tother"))
        sites = [await store.next_feed(after) for after in ("", "site", "tother")]
        assert sites == ["site", "tother", None]
        assert [await store.trim_feed("site", 5, limit=1) for _ in range(3)] == [1, 1, 0]
        assert await sessions_in(store) == [(3, "c"), (4, "d"), (5, "e")]
        assert await store.trim_feed("site", 100, limit=100) == 2
        await create(store, "f", entry(1), OF_A_SITE)
        assert await sessions_in(store) == [(5, "e"), (6, "f")]


async def add_and_read(store, connection, batches):
    """Adds changes in batches, reads each batch, and gives the sessions of the changes read."""
    add = """INSERT INTO croupier.feed_inbox (site, time_ms, session)
        SELECT 'site', 0, 'bulk' FROM generate_series(1, 500)"""
    first = 1 + await connection.fetchval("SELECT count(*) FROM croupier.feed")
    read = []
    for _ in range(batches):
        await connection.execute(add)
        read += await store.feed("site", first + len(read), 1000)
    return [each.session_id for each in read]


@on_a_loop
async def test_an_old_snapshot_does_not_make_each_read_dearer(postgres):
    url, pages = postgres.new_database(), []
    async with opened(url) as store:
        backup, other = await asyncpg.connect(url), await asyncpg.connect(url)
        await backup.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT txid_current()")
        await other.execute("SET search_path = croupier")
        for batches in (10, 90):
            assert len(await add_and_read(store, other, batches)) == 500 * batches
            explain = f"EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) {postgres_feed._READ}"
            [plan] = json.loads(await other.fetchval(explain, "site", 10**9, 100))
            pages.append(plan["Plan"]["Shared Hit Blocks"] + plan["Plan"]["Shared Read Blocks"])
        await asyncio.gather(backup.close(), other.close())
    assert pages[1] < 2 * pages[0]


@on_a_loop
async def test_a_change_is_not_skipped_however_many_commit_before_it(postgres):
    url = postgres.new_database()
    async with opened(url) as store:
        slow, other = await asyncpg.connect(url), await asyncpg.connect(url)
        await create(store, "slow", entry(1), OF_A_SITE)
        await add_and_read(store, other, 5)
        await slow.execute("BEGIN; DELETE FROM croupier.sessions WHERE id = 'slow'")
        assert set(await add_and_read(store, other, 8)) == {"bulk"}
        await slow.execute("COMMIT")
        assert (await add_and_read(store, other, 1)).count("slow") == 1
        await asyncio.gather(slow.close(), other.close())


@on_a_loop
async def test_a_copy_whose_inbox_counts_from_the_start_again_skips_nothing(postgres):
    url = postgres.new_database()
    async with opened(url) as store:
        other = await asyncpg.connect(url)
        await add_and_read(store, other, 5)
        await other.execute(
            "UPDATE croupier.feed_marks SET site = site;"  # A copied row has a new `xmin` too.
            "ALTER TABLE croupier.feed_inbox ALTER arrival RESTART 1"
        )
        assert len(await add_and_read(store, other, 8)) == 4000
        await other.close()
