"""Feeds skip nothing, whatever the order in which writers commit."""

import asyncio

import asyncpg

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
