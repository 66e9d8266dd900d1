"""Any replica answers for any session, and the service acts as one."""

import asyncio
import time
import uuid
from contextlib import AsyncExitStack, ExitStack, contextmanager

import grpc
import pytest

import croupier
from croupier.client import AsyncClient, Client, Clock
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.faults.replicas import running, start_together
from tests.servers import wait_until

RACERS = 50
SETUP = {"players": 4, "seed": 35, "take_fewer": True}


@pytest.fixture(scope="module")
def database(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def replicas(database):
    with running(3, database) as started:
        yield started


@pytest.fixture
def stubs(replicas):
    with ExitStack() as stack:
        channels = [stack.enter_context(grpc.insecure_channel(r.address)) for r in replicas]
        yield [SessionServiceStub(channel) for channel in channels]


@pytest.fixture
def holding_back(postgres, database):
    """Makes the database refuse some entries, so that they are still due after a kill."""

    @contextmanager
    def hold(condition):
        alter = "ALTER TABLE croupier.entries"
        postgres.sql(f"{alter} ADD CONSTRAINT held CHECK (NOT ({condition})) NOT VALID", database)
        try:
            yield
        finally:
            postgres.sql(f"{alter} DROP CONSTRAINT held", database)

    return hold


def position_with_a_move_for_each_racer():
    game = croupier.new_game("splendor", **SETUP)
    while len(moves := game.legal_moves(game.to_move[0])) < RACERS:
        buys = [move for move in moves if str(move).startswith("buy")]
        takes = [move for move in moves if str(move).startswith("take")]
        game.play(game.to_move[0], max(buys or takes or moves, key=lambda move: len(str(move))))
    return game


@pytest.mark.parametrize("race", range(3))
def test_of_fifty_clients_racing_different_moves_exactly_one_wins(replicas, race):
    game = position_with_a_move_for_each_racer()
    [mover] = game.to_move
    with Client(replicas[race].address) as client:
        session = client.create_session("splendor", **SETUP)
        seats = [client.join(session.id) for _ in range(game.players)]
        for seat, move in game.moves:
            seats[seat].play(move)

        async def run():
            async with AsyncExitStack() as stack:
                plays = []
                for number in range(RACERS):
                    racer = AsyncClient(replicas[number % len(replicas)].address)
                    await stack.enter_async_context(racer)
                    seat = await racer.resume(session.id, seats[mover].token)
                    plays.append(seat.play((await seat.legal_moves())[number]))
                return await asyncio.gather(*plays, return_exceptions=True)

        outcomes = asyncio.run(run())
        [winner] = [n for n, outcome in enumerate(outcomes) if not isinstance(outcome, Exception)]
        del outcomes[winner]
        assert {loser.reason for loser in outcomes} == {"STALE_DECISION"}
        game.play(mover, game.legal_moves(mover)[winner])
        for seat in seats[1:]:
            seat.resign()
        assert client.record(session.id).moves[: -len(seats[1:])] == game.moves


def test_copies_of_a_request_get_one_answer_from_every_replica(stubs):
    def everywhere(method, request):
        request.request_id = uuid.uuid4().hex
        at_once = [getattr(stub, method).future(request) for stub in stubs * 3]
        answers = [call.result() for call in at_once]
        answers += [getattr(stub, method)(request) for stub in stubs]
        assert answers == [answers[0]] * len(answers)
        return answers[0]

    created = everywhere("CreateSession", pb.CreateSessionRequest(game="splendor", players=2))
    session = {"session_id": created.session.id}
    seats = [everywhere("JoinSession", pb.JoinSessionRequest(**session)) for _ in range(2)]
    assert [seat.seat for seat in seats] == [0, 1]
    for seat in seats:
        everywhere("MakeMove", pb.MakeMoveRequest(**session, token=seat.token, text="take WUG"))
    for stub in stubs:
        update = stub.GetView(pb.GetViewRequest(**session)).update
        assert (update.sequence, update.view.move_count) == (5, 2)


def test_a_move_on_one_replica_wakes_a_watcher_on_another(replicas, stubs):
    with Client(replicas[0].address) as client:
        session = client.create_session("splendor", 2)
        seats = [client.join(session.id), client.join(session.id)]
        watch = stubs[1].WatchSession(pb.WatchSessionRequest(session_id=session.id))
        next(watch)
        heartbeats = 0
        for seat in seats * 3:
            made = seat.play("reserve deck 1")
            while not (response := next(watch)).HasField("update"):
                heartbeats += 1
            assert response.update.sequence == made.sequence
        watch.cancel()
    # A watcher that nothing wakes finds each move only after a heartbeat.
    assert heartbeats < 3


def test_a_bot_left_due_by_a_killed_replica_is_played_by_another(replicas, holding_back):
    doomed, *others = replicas

    def moves_by_others():
        return sum(other.server.metric("croupier_moves_total") for other in others)

    before = moves_by_others()
    with Client(doomed.address) as client, holding_back("kind = 'move' AND seat = 1"):
        session = client.create_session("splendor", 2, bots={1: "heuristic"})
        client.join(session.id).play("take WUG")
        doomed.kill()
    try:
        # No call to the other replicas names this session, so only their sweep can find the bot's
        # turn.
        wait_until(lambda: moves_by_others() > before)
        with Client(others[0].address) as client:
            view = client.view(session.id)
        assert (view.move_count, view.to_move, moves_by_others()) == (2, [0], before + 1)
    finally:
        doomed.start()


def deadline_ms(update):
    return update.clock_time.ToMilliseconds() + update.clocks[0].remaining.ToMilliseconds()


def test_a_deadline_survives_a_restart_and_fires_once_across_replicas(replicas, holding_back):
    with Client([replica.address for replica in replicas]) as client:

        def started(clock):
            session = client.create_session("splendor", 2, clock=clock)
            client.join(session.id)
            client.join(session.id)
            return session.id, deadline_ms(next(client.watch(session.id, after=2)))

        with holding_back("kind = 'timeout'"):
            distant_id, distant = started(Clock(per_move=3600))
            near = dict(started(Clock(per_move=1, forfeit=True)) for _ in range(10))
            for replica in replicas:
                replica.kill()
            time.sleep(1)  # A restart that takes under 0.75 seconds is not counted as an outage.
            start_together(replicas)

        def fired():
            return sum(r.server.metric("croupier_finished_games_total") for r in replicas)

        wait_until(lambda: fired() >= len(near))
        for session_id, deadline in near.items():
            *earlier, last = client.watch(session_id, after=3)
            assert all(update.events[0].HasField("outage") for update in earlier)
            assert last.events[0].HasField("timed_out")
            assert last.clock_time.ToMilliseconds() >= deadline
            assert client.get_session(session_id).sequence == last.sequence
            assert client.record(session_id).moves == [(0, "forfeit")]
        assert fired() == len(near)
        assert distant < deadline_ms(next(client.watch(distant_id))) < distant + 200_000
