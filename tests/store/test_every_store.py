import asyncio
import itertools
import random
from collections import Counter

import pytest

from croupier._store.base import Entry, Filter, Status, Summary
from tests.store.samples import FINISHED, PLAYING, append, due, entry, on_a_loop, opened, read, row


@on_a_loop
async def test_entries_come_back_as_they_were_given(store_url):
    log = [
        Entry(1, 2**41, "create", None, "", b"\0\xff"),
        Entry(2, 2**41 + 1, "join", 6, "Zoë 🎲 '); DROP TABLE entries; -- \0 $1 ?", b""),
        Entry(3, 0, "move", 0, "007"),
    ]
    async with opened(store_url) as store:
        assert await store.create("a", log[0], PLAYING) == "a"
        for before, each in itertools.pairwise(log):
            assert await append(store, "a", each, PLAYING, before.time_ms) is True
        for after in (0, 1, 2, 3, 4, 2**64 - 1):
            assert await read(store, "a", after) == log[after:]


@pytest.mark.parametrize("unknown", ["b", "A", "", "a\0", "' OR ''='"])
@on_a_loop
async def test_an_unknown_name_matches_nothing(store_url, unknown):
    async with opened(store_url, "a") as store:
        assert await read(store, unknown, 0) is None
        assert unknown in await store.append([row(unknown, entry(2))])
        assert await store.page(Filter(game=unknown), None, 10) == []
        await store.delete(unknown)
        assert await read(store, "a", 0) == [entry(1)]


@on_a_loop
async def test_an_append_that_repeats_or_skips_a_number_changes_nothing(store_url):
    async with opened(store_url, "a") as store:
        for n in (0, 1, 3):
            assert not await append(store, "a", entry(n, "late"), FINISHED._replace(due_ms=1))
        assert await read(store, "a", 0) == [entry(1)]
        assert await store.count_live() == {"splendor": 1}
        assert await due(store, 10, 10) == []


@on_a_loop
async def test_each_race_has_one_winner_and_spoils_no_other(store_url):
    racers = list(itertools.product("12345", map(str, range(50))))
    async with opened(store_url, *map(str, range(50))) as store:
        won = await asyncio.gather(*(append(store, at, entry(2, by), PLAYING) for by, at in racers))
        assert sum(won) == 50
        for by, at in itertools.compress(racers, won):
            assert await read(store, at, 1) == [entry(2, by)]


@on_a_loop
async def test_a_sessions_rows_in_a_batch_are_stored_all_or_none(store_url):
    async with opened(store_url, *"abc") as store:
        await append(store, "b", entry(2, "winner"), PLAYING)
        rows = [row(at, entry(n, "batch")) for at in "abcd" for n in (2, 3)]
        assert await store.append(rows) == {"b": None, "d": None}
        assert await read(store, "b", 1) == [entry(2, "winner")]
        for at in "ac":
            assert await read(store, at, 1) == [entry(2, "batch"), entry(3, "batch")]
        assert await append(store, "b", entry(3), PLAYING)


@on_a_loop
async def test_a_batch_of_any_size_is_stored_whole(store_url):
    async with opened(store_url, "a") as store:
        head = 1
        for size in (1, 15, 16, 17, 1023, 1024, 2500):
            entries = [entry(head + n) for n in range(1, size + 1)]
            assert await store.append([row("a", each) for each in entries]) == {}
            assert await read(store, "a", head) == entries
            head += size


@on_a_loop
async def test_a_row_with_no_listing_keeps_the_one_before(store_url):
    async with opened(store_url, "a") as store:
        await append(store, "a", entry(2, time_ms=7), PLAYING._replace(listing=None))
        [listed] = await store.page(Filter(), None, 10)
        assert listed[2:] == ("splendor", "playing", 2, 7, PLAYING.listing, 1, None, None, None)


@on_a_loop
async def test_one_read_gives_a_page_of_each_log_with_its_head(store_url):
    async with opened(store_url, *"ab") as store:
        await store.append([row("a", entry(n)) for n in range(2, 9)])
        tails = await store.read([("a", 1), ("missing", 0), ("b", 1), ("a", 7)], 2)
        assert tails == [
            (8, 1000, [entry(2), entry(3)]),
            None,
            (1, 1000, []),
            (8, 1000, [entry(8)]),
        ]
        tails = await store.read([("a", 0), ("a", 9)], 2)
        assert tails == [(8, None, [entry(1), entry(2)]), (8, None, [])]


@on_a_loop
async def test_an_append_after_an_entry_that_the_store_lacks_is_left_out(store_url):
    async with opened(store_url, *"ab") as store:
        rows = [
            row("a", entry(2, time_ms=2000), previous_ms=999),
            row("a", entry(3), previous_ms=2000),
            row("b", entry(2, time_ms=2000)),
            row("b", entry(3), previous_ms=2000),
        ]
        assert await store.append(rows) == {"a": None}
        assert await store.read([("a", 1), ("b", 2)], 5) == [(1, 1000, []), (3, 2000, [entry(3)])]


@on_a_loop
async def test_racing_creates_stop_at_the_limit_and_a_repeat_still_finds_its_session(store_url):
    def create(name):
        return store.create(name, entry(1, request=name.encode()), PLAYING, most_live=3)

    async with opened(store_url) as store:
        created = list(filter(None, await asyncio.gather(*map(create, "abcdefgh"))))
        assert len(created) == len(await store.page(Filter(), None, 10)) == 3
        assert await create(created[0]) == await store.created_by(created[0].encode()) == created[0]
        await append(store, created[0], entry(2), FINISHED)
        assert await create("z") == "z"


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
            append(store, "a", entry(2), PLAYING),
            store.create("a", entry(1, "other"), PLAYING),
            store.create("b", entry(1), PLAYING),
            return_exceptions=True,
        )
        assert (appended, type(taken), created) == (True, ValueError, "b")
        assert await read(store, "a", 0) == [entry(1), entry(2)]


@on_a_loop
async def test_a_deleted_session_leaves_neither_entries_nor_its_position(store_url):
    async with opened(store_url, "a") as store:
        await append(store, "a", entry(2), PLAYING._replace(due_ms=5))
        [old] = await store.page(Filter(), None, 10)
        await store.delete("a")
        assert await read(store, "a", 0) is None
        assert (await store.count_live(), await due(store, 10, 10)) == ({}, [])
        await store.create("a", entry(1, "new"), PLAYING)
        assert await read(store, "a", 0) == [entry(1, "new")]
        [new] = await store.page(Filter(), 2**64, 10)
        assert new.position > old.position


@on_a_loop
async def test_a_cancelled_append_lands_whole_or_not_at_all(store_url):
    names = [str(number) for number in range(40)]
    async with opened(store_url, *names) as store:
        calls = [asyncio.create_task(append(store, at, entry(2), FINISHED)) for at in names]
        for call in calls[::2]:
            await asyncio.sleep(0)
            call.cancel()
        assert all(await asyncio.gather(*calls[1::2]))
        await asyncio.wait(calls)
        for at in names:
            await append(store, at, entry(2), FINISHED)
            assert await read(store, at, 0) == [entry(1), entry(2)]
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
            status, listing = chance.choice(list(Status)), f"{name} at {n}".encode()
            summary = Summary(game, private, status, due_ms, due_ms and due_ms + 1000, listing)
            written = entry(n, time_ms=next(times))
            if n == 1:
                assert await store.create(name, written, summary)
            else:
                assert await append(store, name, written, summary, sessions[name][1])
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
                for each in page:
                    summary, written_ms = sessions[each.session_id]
                    assert (each.listing, each.written_ms) == (summary.listing, written_ms)
                before = page[-1].position if page else None


@on_a_loop
async def test_counts_and_deadlines_follow_the_last_append(store_url):
    async with opened(store_url) as store:
        last = {name: summary for name, (summary, _) in (await fill(store)).items()}
        live = Counter(each.game for each in last.values() if each.status != Status.FINISHED)
        assert await store.count_live() == live
        for column, marks in (("due_ms", store.due), ("deadline_ms", store.deadlines)):
            times = ((getattr(each, column), name) for name, each in last.items())
            expected = sorted(mark for mark in times if mark[0] is not None)
            assert await marks((-1, ""), expected[9][0], 100) == expected[:10]
            assert await marks((-1, ""), expected[9][0] - 1, 100) == expected[:9]
            assert await marks(expected[2], 2000, 3) == expected[3:6]


@on_a_loop
async def test_expiry_takes_the_oldest_finished_sessions(store_url):
    async with opened(store_url) as store:
        sessions = await fill(store)
        aged = sorted(
            (time_ms, name)
            for name, (summary, time_ms) in sessions.items()
            if summary.status == Status.FINISHED
        )
        old = [name for _, name in aged[:8]]
        assert set(await store.expire(True, aged[8][0], 3)) == set(old[:3])
        assert set(await store.expire(True, aged[8][0], 100)) == set(old[3:])
        assert {name for name in sessions if await read(store, name, 0) is None} == set(old)


@on_a_loop
async def test_an_idle_session_expires_only_if_no_move_was_made_in_it(store_url):
    summaries = {
        "lobby": PLAYING._replace(status=Status.LOBBY, to_move=0),
        "playing": PLAYING,
        "paused": PLAYING._replace(to_move=0),
        "timed": PLAYING._replace(deadline_ms=10**9),
        "finished": FINISHED,
    }
    async with opened(store_url) as store:
        for name, summary in summaries.items():
            for kind in ("join", "move", "timeout"):
                await store.create(f"{name} {kind}", entry(1), summary)
                await append(store, f"{name} {kind}", entry(2)._replace(kind=kind), summary)
        assert await store.idle_games(1000) == await store.expire(False, 1000, 100) == []
        assert set(await store.expire(False, 1001, 100)) == {"lobby join", "playing join"}
        played = {f"{name} {kind}" for name in ("lobby", "playing") for kind in ("move", "timeout")}
        assert set(await store.idle_games(1001)) == played


@on_a_loop
async def test_a_long_gap_between_heartbeats_is_an_outage(store_url):
    async with opened(store_url) as store:
        beats = [await store.heartbeat(1000, 500, 0)]
        for now_ms in (1500, 2001, 2100, 9000):
            beats.append(await store.heartbeat(now_ms, 500, beats[-1].number))
        assert await store.outages() == [(1500, 2001, False), (2100, 9000, False)]
        changes = [a.latest_outage != b.latest_outage for a, b in itertools.pairwise(beats)]
        assert changes == [False, True, False, True]
        assert len({beat.secret for beat in beats}) == 1
