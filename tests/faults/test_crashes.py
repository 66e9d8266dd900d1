"""Games go on while servers and the database crash.

For a long run: CROUPIER_FAULT_GAMES=200 pytest -s tests/faults/test_crashes.py
"""

import asyncio
import itertools
import os
import random
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from functools import partial

import pytest

from croupier.client import AsyncClient, Client
from croupier.client._retries import RetryPolicy
from tests.faults.games import LEAST_MOVES, PLANS, MoveAllowance, PlayedGame, until
from tests.faults.mirror import Mirror
from tests.faults.replicas import running
from tests.faults.transports import Batches, Stream
from tests.sites.keys import FLAGS, KEY
from tests.sockets import multiplex_over_sockets

GAMES = max(int(os.environ.get("CROUPIER_FAULT_GAMES") or 0), 4 * len(PLANS))
ROUNDS = 1 + min(GAMES // 100, 3)

pytestmark = pytest.mark.timeout(180 + 3 * GAMES)


@pytest.fixture
def failures(monkeypatch):
    """Counts the failed calls of clients by cause, which shows that a fault was felt."""
    counts, pause_after = Counter(), RetryPolicy.pause_after

    def counting(policy, failure, failing_for):
        counts[failure.reason or failure.code.name] += 1
        return pause_after(policy, failure, failing_for)

    monkeypatch.setattr(RetryPolicy, "pause_after", counting)
    return counts


def test_postgresql_loses_nothing_while_replicas_and_the_database_crash(
    postgres, tmp_path, failures
):
    def outage(mode):
        return lambda: (partial(postgres.stop, mode), postgres.start, "STORE_UNAVAILABLE")

    with running(3, postgres.new_database(), flags=FLAGS) as replicas:
        kill = partial(kill_of_the_busiest, replicas)
        faults = [kill, outage("immediate"), kill, outage("fast"), kill]
        play_beside_a_feed_reader(faults * ROUNDS, replicas, tmp_path, failures)


def test_sqlite_loses_nothing_while_its_process_crashes(tmp_path, failures):
    with running(1, f"sqlite:///{tmp_path}/games.db", flags=FLAGS) as replicas:
        faults = [partial(kill_of_the_busiest, replicas)] * 4
        play_beside_a_feed_reader(faults * ROUNDS, replicas, tmp_path, failures)


@pytest.mark.parametrize("by_socket", [False, True])
def test_a_stream_at_full_speed_loses_and_doubles_nothing_when_its_server_is_killed(
    store_url, by_socket
):
    with running(1, store_url) as [replica], Client(replica.address) as client:
        if by_socket:
            multiplex_over_sockets(client, [replica])
        chooser, seen, made = random.Random(0), defaultdict(list), defaultdict(list)
        ids = [client.create_session("splendor", 2, max_rounds=15).id for _ in range(200)]
        with client.multiplex() as stream:
            for session_id in ids:
                for _ in range(2):
                    stream.follow(session_id, client.join(session_id).token, needs=["legal_moves"])
                stream.follow(session_id, after=0, needs=["events"])
            for count, news in enumerate(stream, 1):
                assert news.error is None
                if news.move:
                    made[news.session_id].append((news.update.sequence, str(news.move)))
                elif not news.token:
                    seen[news.session_id].append(news.update)
                elif news.turn:
                    stream.answer(news, chooser.choice(news.turn.legal_moves))
                if count in (3000, 9000, 15_000):
                    replica.kill()
                    replica.start()
        assert len(replica.lives) == 4
        for session_id in ids:
            recorded = list(enumerate((text for _, text in client.record(session_id).moves), 4))
            assert made[session_id] == recorded
            watched = [(each.sequence, each.events[0].moved.text) for each in seen[session_id][3:]]
            assert watched == recorded


def kill_of_the_busiest(replicas):
    """One injected fault: how to cause it, how to end it, and which error clients get from it."""
    victim = max(replicas, key=lambda replica: replica.server.metric("croupier_watchers"))
    return victim.kill, victim.start, "UNAVAILABLE"


def play_beside_a_feed_reader(faults, replicas, folder, failures):
    """The site's feed reader is killed before each fault, and must keep reading through the
    fault."""
    addresses = [replica.address for replica in replicas]
    with (
        Mirror(folder / "mirror.db", addresses) as mirror,
        Client(addresses, api_key=KEY, retry_seconds=300) as site,
    ):

        def come_and_go():
            site.delete_session(site.create_session("splendor", 2, player_ids={0: "u1"}).id)

        def after_a_kill(fault):
            mirror.kill_once_it_has_read_more(come_and_go)
            return fault()

        mirror.start()
        asyncio.run(
            play_through([partial(after_a_kill, each) for each in faults], replicas, failures)
        )
        mirror.assert_equal_to_the_store(site)
        assert mirror.lives == 1 + len(faults)


async def play_through(faults, replicas, failures):
    addresses, pace = [replica.address for replica in replicas], MoveAllowance()
    async with AsyncExitStack() as stack:
        # Each plan is played by single calls, over a shared stream and socket, and in batches.
        transports = [
            None,
            await Stream.open(replicas, stack),
            await Stream.open(replicas, stack, by_socket=True),
            await Batches.open(replicas, stack),
        ]
        games = [
            PlayedGame(number, addresses, pace, transports[number // len(PLANS) % 4])
            for number in range(GAMES)
        ]
        for game in games:
            await game.connect(stack)
        async with asyncio.TaskGroup() as tasks:
            for game in games:
                tasks.create_task(game.play())
            await strike(faults, games, pace, failures)
        for game in games:
            await game.check()
        client = await stack.enter_async_context(AsyncClient(addresses))
        stored = [session.id async for session in client.list_sessions()]
        assert sorted(stored) == sorted(game.id for game in games)

    acknowledged = sum(len(moves) for game in games for moves in game.acknowledged.values())
    print(
        f"\n{GAMES} games, {len(faults)} faults,",
        f"{sum(len(game.record.moves) for game in games)} moves ({acknowledged} acknowledged,",
        f"{sum(game.timeouts for game in games)} by a clock),",
        f"{sum(len(seen) for game in games for seen in game.seen.values())} updates watched;",
        f"failed calls: {dict(failures)}",
    )


async def strike(faults, games, pace, failures):
    """Each fault is injected halfway through an allowance of moves, so that other moves are in
    flight."""
    pacers = [game for game in games if game.plan.sets_the_pace]
    ration = sum(LEAST_MOVES * len(game.plan.people) for game in pacers) // len(faults)
    latecomers = [game for game in games if game.plan.late]
    await until(lambda: all(game.seen[None] for game in pacers))
    for number, fault in enumerate(faults):
        cause, mend, symptom = await asyncio.to_thread(fault)
        pace.allow(ration)
        await until(lambda goal=(number + 0.5) * ration: pace.acknowledged >= goal)
        for game in itertools.islice(latecomers, number, None, len(faults)):
            game.may_start.set()
        before = failures[symptom]
        await asyncio.to_thread(cause)
        try:
            await until(lambda symptom=symptom, before=before: failures[symptom] > before)
        finally:
            await asyncio.to_thread(mend)
    pace.allow(1000 * len(games))
