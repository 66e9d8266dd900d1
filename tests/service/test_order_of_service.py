"""Who is served first, checked by holding the store or the threads still and not by timing."""

import asyncio
import os
import secrets
import subprocess
import sys
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

from bench import games
from croupier._core import Change, Credentials, Session, create_session, read_move
from croupier._hosting.clock import now_ms
from croupier._hosting.metrics import Metrics
from croupier._hosting.refusal import Reason, Refusal
from croupier._sessions import queues
from croupier._sessions.host import HostLimits, SessionHost
from croupier._sessions.pool import MOST_LARGE_REQUESTS_EACH, FairPool, LargeJobs
from croupier._sessions.queues import ChangePriority, ChangeQueues
from croupier._sessions.searches import (
    MOST_ANALYSES_FOR_A_CALLER,
    MOST_HINTS,
    MOST_HINTS_FOR_A_SEAT,
)
from croupier._sessions.sweeper import Retention, sweep
from croupier._store.sqlite import SqliteStore
from croupier.v1 import session_service_pb2 as pb
from tests.service.unstored import PLAYER, first_entry, session_of
from tests.store.samples import on_a_loop

SEARCHER, RANDOM, HEURISTIC = "mcts:ms=1000", "random", "heuristic"
STAND_IN = {"per_move": {"nanos": 100_000_000}}
FORFEIT = STAND_IN | {"on_expiry": "EXPIRY_FORFEIT"}


class HeldStore(SqliteStore):
    """A store that records each batch and each read, and commits only while its `open` event is
    set."""

    def __init__(self, *parts):
        super().__init__(*parts)
        self.batches, self.page_sizes, self.open = [], [], asyncio.Event()
        self.open.set()

    async def _append(self, rows):
        self.batches.append([(row.id, entry.kind) for row in rows for entry in row.entries])
        await self.open.wait()
        return await super()._append(rows)

    async def read(self, cursors, limit):
        pages = await super().read(cursors, limit)
        self.page_sizes += [len(page.entries) for page in pages if page]
        return pages


@asynccontextmanager
async def hosting(search_threads=1):
    """A session host on a `HeldStore`. With no search threads, bots' searches wait for ever."""
    limits = HostLimits(100_000, 100, 10_000, 10**9, 1000, search_threads=1)
    host = SessionHost(store := HeldStore.in_memory(), LargeJobs(), Metrics(), limits)
    await host.uptime.beat()
    if not search_threads:
        host.searches._pool.submit("hints", "a search that never ends", asyncio.Event().wait)
    try:
        yield host, store
    finally:
        await host.close()


def draft(*seats, seed="1", **fields):
    """A new, unstored session with these seats, with the attributes of a `NewSession`."""
    first = first_entry(seats, seed=seed, **fields)
    session = session_of(first, secrets.token_hex(12))
    return SimpleNamespace(session=session, row=session.row([first]))


async def left_in_the_store(store, *seats, moves=(), age_ms=60_000, **fields):
    """Stores a session as a dead replica leaves it: no timer or queue of this process knows it."""
    new = draft(*seats, age_ms=age_ms, **fields)
    await store.create(new.row)
    if entries := games.log_entries(moves):
        await SqliteStore._append(store, [new.session.after(entries).row(entries, new.session)])
    return new.session


def move(session, action_id=0):
    request = pb.MakeMoveRequest(
        session_id=session.id, token="token", action_id=action_id, decision=0
    )
    return read_move(request.SerializeToString(), now_ms())


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.001)


def ignore(_change, _outcome):
    pass


@on_a_loop
async def test_a_lone_move_is_committed_without_waiting_for_a_timer():
    async with hosting() as (host, store):
        session = await host.create(draft(PLAYER, None))
        host.writer.submit(ChangePriority.CALL, move(session), ignore)
        await asyncio.sleep(0)
        assert store.batches == [[(session.id, "move")]]


@on_a_loop
async def test_sessions_that_are_created_at_once_share_commits_and_a_retry_gets_its_twin():
    async with hosting() as (host, store):
        sizes, create_all = [], store.create_all
        store.create_all = lambda rows, most=None: sizes.append(len(rows)) or create_all(rows, most)
        credentials = Credentials(None, b"one request", bytes(32))
        request = pb.CreateSessionRequest(game="splendor", players=2).SerializeToString()
        twins = [create_session(request, credentials, 1000, now_ms()) for _ in range(2)]
        drafts = [*twins, *(draft(PLAYER, None) for _ in range(58))]
        made = await asyncio.gather(*map(host.create, drafts))
        assert [each.id for each in made] == [
            each.session.id for each in [twins[0], twins[0], *drafts[2:]]
        ]
        assert (sorted(sizes), await store.count_live()) == ([1, 12, 48], {"splendor": 59})


@on_a_loop
async def test_what_arrives_during_a_commit_goes_into_the_next_in_order_of_priority():
    async with hosting() as (host, store):
        store.open.clear()
        first, single, streamed = [await host.create(draft(PLAYER, None)) for _ in range(3)]
        answer = host.writer.write(move(first))
        await until(lambda: store.batches)

        async def created(new):
            """As `host.create`, which would wait for the commit."""
            await store.create(new.row)
            host.autoplay.notice(host.log.cache.keep(new.session))
            return new.session

        alone = [await created(draft(RANDOM, RANDOM)) for _ in range(900)]
        opponent = await created(draft(HEURISTIC, PLAYER))
        host.writer.submit_batch("a stream", [move(streamed)], ignore)
        host.writer.submit(ChangePriority.CALL, move(single), ignore)
        late = await created(draft(PLAYER, None, clock=FORFEIT))
        await until(lambda: host.writer._queues._single[ChangePriority.DEADLINE])
        assert (len(store.batches), answer.done()) == (1, False)

        store.open.set()
        await until(lambda: len(store.batches) > 1)
        served = list(dict.fromkeys(session_id for session_id, _ in store.batches[1]))
        expected = [late, single, streamed, opponent, *alone[: queues.BOTS_SHARE - 1]]
        assert served == [session.id for session in expected]


def test_a_long_backlog_of_one_stream_keeps_nobody_out_of_the_next_batch():
    waiting = ChangeQueues()
    waiting.add_batch("busy", ["busy"] * 10_000, ignore)
    waiting.add_batch("quiet", ["quiet"] * 3, ignore)
    for priority in ChangePriority:
        waiting.add(priority, priority, ignore)
    batch = [change for change, _ in waiting.take()]
    assert batch.count("quiet") == 3
    assert [each for each in batch if isinstance(each, ChangePriority)] == list(ChangePriority)
    assert len(batch) == queues.PLAYERS_SHARE + 3


@on_a_loop
async def test_moves_in_sessions_that_must_be_read_first_leave_the_reader_to_others():
    async with hosting() as (host, _):
        other, outcomes = await host.create(draft(PLAYER, None)), []
        strangers = [move(SimpleNamespace(id=f"{number:024}")) for number in range(10_000)]
        host.writer.submit_batch("a stream", strangers, lambda _, made: outcomes.append(made))
        await until(lambda: outcomes)
        before = len(outcomes)
        await host.log.current(other.id)
        assert len(outcomes) - before <= 1024 + 128
        await until(lambda: len(outcomes) == len(strangers))
        assert {outcome.reason for outcome in outcomes} == {Reason.SESSION_NOT_FOUND}


def test_a_full_queue_refuses_whole_batches_and_leaves_room_for_single_calls():
    waiting = ChangeQueues()
    waiting.add_batch("busy", [None] * queues.MOST_WAITING, ignore)
    with pytest.raises(Refusal, match="too many moves") as caught:
        waiting.add_batch("other", [None], ignore)
    assert (caught.value.reason, waiting.count) == (Reason.OVERLOADED, queues.MOST_WAITING)
    for _ in range(queues.MOST_WAITING):
        waiting.add(ChangePriority.CALL, None, ignore)
    with pytest.raises(Refusal, match="too many moves"):
        waiting.add(ChangePriority.CALL, None, ignore)
    waiting.add(ChangePriority.DEADLINE, None, ignore)


@on_a_loop
async def test_clocks_and_instant_bots_need_no_thread_even_at_a_table_that_searches():
    async with hosting(search_threads=0) as (host, store):
        for _ in range(40):
            await host.create(draft(SEARCHER, SEARCHER))
        mixed = draft(SEARCHER, HEURISTIC, RANDOM, PLAYER, clock=STAND_IN, game="seven-wonders")
        await host.create(mixed)
        await until(lambda: host.log.cache.get(mixed.session.id).moves_made == 3)
        [page] = await store.read([(mixed.session.id, 1)], 10)
        assert sorted(entry[2:4] for entry in page.entries) == [
            ("move", 1),
            ("move", 2),
            ("timeout", 3),
        ]


@on_a_loop
async def test_a_deadline_is_found_behind_any_number_of_sessions_that_wait_for_a_bot():
    async with hosting(search_threads=0) as (host, store):
        for _ in range(700):
            await left_in_the_store(store, SEARCHER, SEARCHER)
        late = await left_in_the_store(store, PLAYER, None, clock=FORFEIT, age_ms=30_000)
        instant = await left_in_the_store(store, RANDOM, PLAYER, age_ms=30_000)
        sweeping = asyncio.create_task(sweep(host, Retention(None, None)))
        await until(lambda: sum(map(len, store.batches)) == 2)
        sweeping.cancel()
        stored = [entry for batch in store.batches for entry in batch]
        assert stored == [(late.id, "timeout"), (instant.id, "move")]


@on_a_loop
async def test_sessions_and_kinds_of_search_take_turns():
    pool, served, gate = FairPool(1, "test"), [], asyncio.Event()

    def job(kind, owner):
        return pool.submit(kind, owner, lambda: pool.in_thread(lambda: served.append(owner)))

    pool.submit("bots", "first", gate.wait)
    jobs = [job("bots", "greedy") for _ in range(3)]
    jobs += [job("bots", "a"), job("bots", "b"), job("hints", "asker"), job("hints", "asker")]
    job("bots", "gone").cancel()
    gate.set()
    await asyncio.gather(*jobs)
    await pool.close()
    assert served == ["greedy", "asker", "a", "asker", "b", "greedy", "greedy"]


@on_a_loop
async def test_hints_wait_in_a_bounded_queue_and_their_places_come_back():
    async with hosting(search_threads=0) as (host, _):

        async def asking(count):
            session = await host.create(draft(PLAYER, None))
            hints = [
                asyncio.create_task(host.searches.hint(session, "token")) for _ in range(count)
            ]
            await asyncio.sleep(0)
            return hints

        hints = await asking(600)
        waiting = [hint for hint in hints if not hint.done()]
        assert len(waiting) == MOST_HINTS_FOR_A_SEAT
        assert {str(hint.exception()) for hint in hints if hint.done()} == {
            "a seat may wait for 4 hints at once"
        }
        while len(waiting) < MOST_HINTS:
            waiting += await asking(1)
        assert not any(hint.done() for hint in waiting)
        [refused] = await asking(1)
        assert refused.exception().reason is Reason.LIMIT_REACHED
        waiting[0].cancel()
        await asyncio.sleep(0)
        [admitted] = await asking(1)
        assert not admitted.done()


@on_a_loop
async def test_a_long_analysis_takes_turns_with_other_callers_and_stops_when_given_up():
    async with hosting() as (host, _):
        served = []

        def analysis(caller, searches):
            work = [lambda: served.append(caller)] * searches
            return asyncio.create_task(host.searches.analyse(caller, work))

        greedy = [analysis("greedy", 10_000) for _ in range(MOST_ANALYSES_FOR_A_CALLER + 1)]
        await analysis("modest", 3)
        for task in greedy:
            task.cancel()
        assert served[:9].count("modest") == 3
        assert str(greedy[-1].exception()) == "a caller may wait for 8 analyses at once"
        await asyncio.wait(greedy)
        await analysis("greedy", 1)
        assert len(served) < 20


@on_a_loop
async def test_a_long_log_is_read_in_pages_between_which_others_are_served():
    async with hosting() as (host, store):
        moves = games.long_game(6000)
        long = await left_in_the_store(store, None, None, moves=moves, seed="0", options=games.LONG)
        other = await host.create(draft(PLAYER, None))
        reading = asyncio.create_task(host.log.current(long.id))
        await asyncio.sleep(0)
        assert isinstance(await host.change(Change.upkeep(other.id)), Session)
        assert isinstance(await host.writer.write(move(other)), bytes)
        assert not reading.done()
        assert (await reading).moves_made == 6000
        assert max(store.page_sizes) <= 256


@on_a_loop
async def test_one_callers_large_requests_are_bounded_and_hold_up_no_small_one():
    jobs, gate = LargeJobs(), asyncio.Event()
    jobs._pool.submit("start", "first", gate.wait)
    served = []

    def start(caller, size):
        return asyncio.create_task(jobs.start(caller, size, lambda: served.append(caller)))

    flood = [start("flood", 10**6) for _ in range(MOST_LARGE_REQUESTS_EACH)]
    excess, other = start("flood", 10**6), start("other", 10**6)
    await start("small", 100)
    assert (served, excess.exception().reason) == (["small"], Reason.OVERLOADED)
    gate.set()
    await asyncio.gather(other, *flood)
    await jobs.close()
    assert served[:4] == ["small", "flood", "other", "flood"]


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs Linux")
def test_the_cores_are_those_that_the_process_may_use():
    script = (
        "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\n"
        "from croupier._core import cores; print(cores())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1\n"
