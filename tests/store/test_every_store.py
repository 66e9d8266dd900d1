import asyncio
import itertools
import random
from collections import Counter

import pytest

from croupier._store.base import Entry, Filter, Status, Summary
from tests.store.samples import FINISHED, PLAYING, entry, on_a_loop, opened


@on_a_loop
async def test_entries_come_back_as_they_were_given(store_url):
    log = [
        Entry(1, 2**41, "create", None, "", b"\0\xff"),
        Entry(2, 2**41 + 1, "join", 6, "Zoë 🎲 '); DROP TABLE entries; -- \0 $1 ?", b""),
        Entry(3, 0, "move", 0, "007"),
    ]
    async with opened(store_url) as store:
        assert await store.create("a", log[0], PLAYING) == "a"
        for each in log[1:]:
            assert await store.append("a", each, PLAYING) is True
        for after in (0, 1, 2, 3, 4, 2**64 - 1):
            assert await store.read("a", after) == log[after:]


@pytest.mark.parametrize("unknown", ["b", "A", "", "a\0", "' OR ''='"])
@on_a_loop
async def test_an_unknown_name_matches_nothing(store_url, unknown):
    async with opened(store_url, "a") as store:
        assert await store.read(unknown, 0) is None
        assert await store.append(unknown, entry(2), PLAYING) is False
        assert await store.page(Filter(game=unknown), None, 10) == []
        await store.delete(unknown)
        assert await store.read("a", 0) == [entry(1)]


@on_a_loop
async def test_an_append_that_repeats_or_skips_a_number_changes_nothing(store_url):
    async with opened(store_url, "a") as store:
        for n in (0, 1, 3):
            assert not await store.append("a", entry(n, "late"), FINISHED._replace(due_ms=1))
        assert await store.read("a", 0) == [entry(1)]
        assert await store.count_live() == {"splendor": 1}
        assert await store.due(10, 10) == []


@on_a_loop
async def test_each_race_has_one_winner_and_spoils_no_other(store_url):
    racers = list(itertools.product("12345", map(str, range(50))))
    async with opened(store_url, *map(str, range(50))) as store:
        won = await asyncio.gather(*(store.append(at, entry(2, by), PLAYING) for by, at in racers))
        assert sum(won) == 50
        for by, at in itertools.compress(racers, won):
            assert await store.read(at, 1) == [entry(2, by)]


@on_a_loop
async def test_a_repeated_create_finds_the_first_session_while_that_exists(store_url):
    first = entry(1, request=b"digest")
    async with opened(store_url) as store:
        [winner] = set(await asyncio.gather(*(store.create(at, first, PLAYING) for at in "abcde")))
        assert await store.create(winner, first, PLAYING) == winner
        assert await store.count_live() == {"splendor": 1}
        await store.delete(winner)
        assert await store.create("f", first, PLAYING) == "f"


@on_a_loop
async def test_a_taken_id_is_refused_and_fails_nobody_else(store_url):
    async with opened(store_url, "a") as store:
        appended, taken, created = await asyncio.gather(
            store.append("a", entry(2), PLAYING),
            store.create("a", entry(1, "other"), PLAYING),
            store.create("b", entry(1), PLAYING),
            return_exceptions=True,
        )
        assert (appended, type(taken), created) == (True, ValueError, "b")
        assert await store.read("a", 0) == [entry(1), entry(2)]


@on_a_loop
async def test_a_deleted_session_leaves_neither_entries_nor_its_position(store_url):
    async with opened(store_url, "a") as store:
        await store.append("a", entry(2), PLAYING._replace(due_ms=5))
        [old] = await store.page(Filter(), None, 10)
        await store.delete("a")
        assert await store.read("a", 0) is None
        assert (await store.count_live(), await store.due(10, 10)) == ({}, [])
        await store.create("a", entry(1, "new"), PLAYING)
        assert await store.read("a", 0) == [entry(1, "new")]
        [new] = await store.page(Filter(), 2**64, 10)
        assert new.position > old.position


@on_a_loop
async def test_a_cancelled_append_lands_whole_or_not_at_all(store_url):
    names = [str(number) for number in range(40)]
    async with opened(store_url, *names) as store:
        calls = [asyncio.create_task(store.append(at, entry(2), FINISHED)) for at in names]
        for call in calls[::2]:
            await asyncio.sleep(0)
            call.cancel()
        assert all(await asyncio.gather(*calls[1::2]))
        await asyncio.wait(calls)
        for at in names:
            await store.append(at, entry(2), FINISHED)
            assert await store.read(at, 0) == [entry(1), entry(2)]
        assert await store.count_live() == {}


async def fill(store):
    """Creates varied sessions. Gives each one's last summary and time, oldest session first."""
    chance = random.Random(4)
    times = iter(chance.sample(range(1000), 400))
    sessions = {}
    for name in map(str, chance.sample(range(1000), 60)):
        game, private = chance.choice(["splendor", "seven-wonders"]), chance.random() < 0.3
        for n in range(1, chance.randint(2, 4)):
            due_ms = chance.choice([None, next(times)])
            summary = Summary(game, private, chance.choice(list(Status)), due_ms)
            written = entry(n, time_ms=next(times))
            assert await (store.create if n == 1 else store.append)(name, written, summary)
            sessions[name] = summary, written.time_ms
    return sessions


@on_a_loop
async def test_pages_hold_every_match_once_and_newest_first(store_url):
    async with opened(store_url) as store:
        sessions = await fill(store)
        for wanted in itertools.product([None, "splendor"], [None, *Status], [False, True]):
            game, status, with_private = wanted
            expected = [
                name
                for name, (summary, _) in reversed(sessions.items())
                if game in (None, summary.game)
                and status in (None, summary.status)
                and (with_private or not summary.private)
            ]
            before = None
            for start in range(0, len(expected) + 1, 4):
                page = await store.page(Filter(*wanted), before, 4)
                assert [each.session_id for each in page] == expected[start : start + 4]
                before = page[-1].position if page else None


@on_a_loop
async def test_counts_and_deadlines_follow_the_last_append(store_url):
    async with opened(store_url) as store:
        last = {name: summary for name, (summary, _) in (await fill(store)).items()}
        live = Counter(each.game for each in last.values() if each.status != Status.FINISHED)
        assert await store.count_live() == live
        due = sorted((each.due_ms, name) for name, each in last.items() if each.due_ms is not None)
        names = [name for _, name in due]
        assert await store.due(due[9][0], 100) == names[:10]
        assert await store.due(due[9][0] - 1, 100) == names[:9]
        assert await store.due(1000, 3) == names[:3]


@pytest.mark.parametrize("finished", [True, False])
@on_a_loop
async def test_expiry_takes_only_old_sessions_of_the_kind_asked_for(store_url, finished):
    async with opened(store_url) as store:
        sessions = await fill(store)
        aged = sorted(
            (time_ms, name)
            for name, (summary, time_ms) in sessions.items()
            if (summary.status == Status.FINISHED) == finished
        )
        old = [name for _, name in aged[:8]]
        assert set(await store.expire(finished, aged[8][0], 3)) == set(old[:3])
        assert set(await store.expire(finished, aged[8][0], 100)) == set(old[3:])
        assert {name for name in sessions if await store.read(name, 0) is None} == set(old)
