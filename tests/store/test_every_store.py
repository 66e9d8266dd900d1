import asyncio
import itertools
import random
from collections import Counter

import pytest

from bench import games
from croupier._core import SiteKey
from croupier._store import sql
from croupier._store.rows import STATUSES, Entry, SessionFilter, SiteFilter
from tests.store.samples import (
    FINISHED,
    PLAYING,
    Columns,
    append,
    create,
    due,
    entry,
    on_a_loop,
    opened,
    read,
    row,
)


@on_a_loop
async def test_entries_come_back_as_they_were_given(store_url):
    log = [
        Entry(1, 2**41, "create", None, "", b"\0\xff"),
        Entry(2, 2**41 + 1, "join", 6, "Zoë 🎲 '); DROP TABLE entries; -- \0 $1 ?", b""),
        Entry(3, 0, "move", 0, "007"),
    ]
    async with opened(store_url) as store:
        assert await create(store, "a", log[0], PLAYING) == "a"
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
        assert await store.page(SessionFilter(game=unknown), None, 10) == []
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
        rows = [row(at, entry(2, "batch"), entry(3, "batch")) for at in "abcd"]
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
            assert await store.append([row("a", *entries)]) == {}
            assert await read(store, "a", head) == entries
            head += size


@on_a_loop
async def test_a_batch_that_takes_several_statements_loses_its_race_as_a_whole(store_url):
    async with opened(store_url, "a") as store:
        assert await store.append([row("a", *(entry(n, "winner") for n in range(2, 1025)))]) == {}
        assert await store.append([row("a", *map(entry, range(2, 2000)))]) == {"a": None}
        assert await read(store, "a", 1023) == [entry(1024, "winner")]


@on_a_loop
async def test_tags_follow_their_session_until_it_is_deleted(store_url):
    of_site = PLAYING._replace(site="site", feed_change=b"change")

    async def found(tag, **wanted):
        page = await store.site_page(SiteFilter("site", ["splendor"], [[tag]], **wanted), None, 10)
        return [(each.id, each.site_fields) for each in page]

    async with opened(store_url) as store:
        for name in "ab":
            first = of_site._replace(
                site_fields=b"first", tags={"ann splendor": 1, "bob splendor": 2}
            )
            await create(store, name, entry(1), first)
        changed = of_site._replace(
            site_fields=b"changed", tags={"bob splendor": 1, "cy splendor": 2}
        )
        assert await append(store, "a", entry(2, time_ms=2000), changed)
        assert not await append(store, "b", entry(3), changed)
        assert await found("ann") == [("b", b"first")]
        assert await found("cy") == await found("bob", to_move=True) == [("a", b"changed")]
        assert [name for name, _ in await found("bob", by_latest_change=True)] == ["a", "b"]

        assert await append(store, "b", entry(2, time_ms=3000), of_site._replace(status="finished"))
        assert [name for name, _ in await found("bob", by_latest_change=True)] == ["b", "a"]
        assert await found("bob", status="finished") == [("b", b"first")]

        untagged = of_site._replace(site_fields=b"", tags={})
        assert await append(store, "a", entry(3), untagged, previous_ms=2000)
        await store.delete("b")
        await create(store, "b", entry(1), of_site)
        assert await found("bob") == []


@on_a_loop
async def test_a_row_with_no_listing_keeps_the_one_before(store_url):
    async with opened(store_url, "a") as store:
        await append(store, "a", entry(2, time_ms=7), PLAYING._replace(listing=None))
        [listed] = await store.page(SessionFilter(), None, 10)
        assert listed[2:] == ("splendor", "playing", 2, 7, PLAYING.listing, 1, None, None, None)


@on_a_loop
async def test_one_read_gives_a_page_of_each_log_with_its_head(store_url):
    async with opened(store_url, *"ab") as store:
        await store.append([row("a", *map(entry, range(2, 9)))])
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
            row("a", entry(2, time_ms=2000), entry(3), previous_ms=999),
            row("b", entry(2, time_ms=2000), entry(3)),
        ]
        assert await store.append(rows) == {"a": None}
        assert await store.read([("a", 1), ("b", 2)], 5) == [(1, 1000, []), (3, 2000, [entry(3)])]


@on_a_loop
async def test_racing_creates_stop_at_the_limit_and_a_repeat_still_finds_its_session(store_url):
    def create_limited(name):
        return create(store, name, entry(1, request=name.encode()), PLAYING, most_live=3)

    async with opened(store_url) as store:
        created = list(filter(None, await asyncio.gather(*map(create_limited, "abcdefgh"))))
        assert len(created) == len(await store.page(SessionFilter(), None, 10)) == 3
        assert (
            await create_limited(created[0])
            == await store.created_by(created[0].encode())
            == created[0]
        )
        await append(store, created[0], entry(2), FINISHED)
        assert await create_limited("z") == "z"


@on_a_loop
async def test_a_repeated_create_finds_the_first_session_while_that_exists(store_url):
    first = entry(1, request=b"digest")
    async with opened(store_url) as store:
        [winner] = set(await asyncio.gather(*(create(store, at, first, PLAYING) for at in "abcde")))
        assert await create(store, winner, first, PLAYING) == winner
        assert await store.count_live() == {"splendor": 1}
        await store.delete(winner)
        assert await create(store, "f", first, PLAYING) == "f"


@on_a_loop
async def test_a_taken_id_is_refused_and_fails_nobody_else(store_url):
    async with opened(store_url, "a") as store:
        appended, taken, created = await asyncio.gather(
            append(store, "a", entry(2), PLAYING),
            create(store, "a", entry(1, "other"), PLAYING),
            create(store, "b", entry(1), PLAYING),
            return_exceptions=True,
        )
        assert (appended, type(taken), created) == (True, ValueError, "b")
        assert await read(store, "a", 0) == [entry(1), entry(2)]


@on_a_loop
async def test_a_deleted_session_leaves_neither_entries_nor_its_position(store_url):
    async with opened(store_url, "a") as store:
        await append(store, "a", entry(2), PLAYING._replace(due_ms=5))
        [old] = await store.page(SessionFilter(), None, 10)
        await store.delete("a")
        assert await read(store, "a", 0) is None
        assert (await store.count_live(), await due(store, 10, 10)) == ({}, [])
        await create(store, "a", entry(1, "new"), PLAYING)
        assert await read(store, "a", 0) == [entry(1, "new")]
        [new] = await store.page(SessionFilter(), 2**64, 10)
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
    """Creates varied sessions. Gives each one's last columns and time, oldest session first."""
    chance = random.Random(4)
    times = iter(chance.sample(range(1000), 400))
    sessions = {}
    for name in map(str, chance.sample(range(1000), 60)):
        game, private = chance.choice(["splendor", "seven-wonders"]), chance.random() < 0.3
        for n in range(1, chance.randint(2, 4)):
            due_ms = chance.choice([None, next(times)])
            status, listing = chance.choice(list(STATUSES)), f"{name} at {n}".encode()
            columns = Columns(game, private, status, due_ms, due_ms and due_ms + 1000, listing, 0)
            written = entry(n, time_ms=next(times))
            if n == 1:
                assert await create(store, name, written, columns)
            else:
                assert await append(store, name, written, columns, sessions[name][1])
            sessions[name] = columns, written.time_ms
    return sessions


@on_a_loop
async def test_pages_hold_every_match_once_and_newest_first(store_url):
    async with opened(store_url) as store:
        sessions = await fill(store)
        for wanted in itertools.product([None, "splendor"], [None, *STATUSES], [False, True]):
            game, status, with_private = wanted
            expected = [
                name
                for name, (columns, _) in reversed(sessions.items())
                if game in (None, columns.game)
                and status in (None, columns.status)
                and (with_private or not columns.private)
            ]
            before = None
            for start in range(0, len(expected) + 1, 4):
                page = await store.page(SessionFilter(*wanted), before, 4)
                assert [each.id for each in page] == expected[start : start + 4]
                for each in page:
                    columns, updated_ms = sessions[each.id]
                    assert (each.listing, each.updated_ms) == (columns.listing, updated_ms)
                before = page[-1].position if page else None


@on_a_loop
async def test_counts_and_deadlines_follow_the_last_append(store_url):
    async with opened(store_url) as store:
        last = {name: columns for name, (columns, _) in (await fill(store)).items()}
        live = Counter(each.game for each in last.values() if each.status != "finished")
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
            for name, (columns, time_ms) in sessions.items()
            if columns.status == "finished"
        )
        old = [name for _, name in aged[:8]]
        assert set(await store.expire_finished(aged[8][0], 3)) == set(old[:3])
        assert set(await store.expire_finished(aged[8][0], 100)) == set(old[3:])
        assert {name for name in sessions if await read(store, name, 0) is None} == set(old)


@on_a_loop
async def test_an_idle_session_expires_only_if_no_move_was_made_in_it(store_url):
    all_columns = {
        "lobby": PLAYING._replace(status="lobby", to_move=0),
        "playing": PLAYING,
        "paused": PLAYING._replace(to_move=0),
        "timed": PLAYING._replace(deadline_ms=10**9),
        "finished": FINISHED,
    }
    async with opened(store_url) as store:
        for name, columns in all_columns.items():
            for kind in ("join", "move", "timeout"):
                await create(store, f"{name} {kind}", entry(1), columns)
                await append(store, f"{name} {kind}", entry(2)._replace(kind=kind), columns)
        everyone = [each.id for each in await store.page(SessionFilter(), None, 100)]
        assert (await store.idle(1000), await store.expire_idle(everyone, 1000)) == ({}, [])
        unplayed = {"lobby join", "playing join"}
        played = {f"{name} {kind}" for name in ("lobby", "playing") for kind in ("move", "timeout")}
        assert await store.idle(1001) == {each: each in played for each in played | unplayed}
        assert set(await store.expire_idle(everyone, 1001)) == unplayed
        assert set(await store.idle(1001)) == played


@on_a_loop
async def test_a_long_gap_between_heartbeats_is_an_outage(store_url):
    async with opened(store_url) as store:
        beats = [await store.heartbeat(1000, 500, 0)]
        for now_ms in (1500, 2001, 2100, 9000):
            beats.append(await store.heartbeat(now_ms, 500, beats[-1].number))
        assert await store.outages() == [(1500, 2001, False), (2100, 9000, False)]
        changes = [a.latest_outage != b.latest_outage for a, b in itertools.pairwise(beats)]
        assert changes == [False, True, False, True]
        assert len({each.secret for each in beats}) == 1


@on_a_loop
async def test_the_migration_gives_stored_sessions_the_tags_of_new_ones(store_url):
    key = SiteKey("key", "a site", is_admin=False)
    async with opened(store_url) as store:
        for count in range(7):
            labels = dict.fromkeys("abcdef"[:count], "value")
            await store.create(games.created(key, labels=labels, player_ids={0: "ann"}).row)
        everything = "SELECT * FROM tags ORDER BY position, tag"
        wanted = await store.select(everything)
        await store._write("DELETE FROM tags WHERE length(tag) <> length(' splendor') + 32")
        await store._write("UPDATE tags SET tag = substr(tag, 1, 32)")
        assert len(await store.select(everything)) == 7 + 21 < len(wanted)
        for statement in sql.retagging(store.SESSION_KEY):
            await store._write(statement)
        assert await store.select(everything) == wanted
