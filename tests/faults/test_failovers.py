"""Failovers to a real standby. If the standby was behind, games go on from what it holds."""

import json
import sqlite3
import uuid
from contextlib import ExitStack, closing
from functools import partial

import grpc
import pytest

from croupier.client import Client
from croupier.client._errors import service_error
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.faults.replicas import running
from tests.middleboxes import PgBouncer
from tests.postgres import Postgres
from tests.servers import Server, needs, wait_until
from tests.service.refusals import refused
from tests.sockets import multiplex_over_sockets

LOST, KEPT = ["take WW", "take UU"], ["take GG", "take RR"]


class Cluster:
    def __init__(self, stack):
        self.primary = stack.enter_context(Postgres())
        self.standby = stack.enter_context(Postgres(self.primary))
        both = f"{self.primary.port},127.0.0.1:{self.standby.port}"
        url = self.primary.url().replace(f":{self.primary.port}/", f":{both}/")
        self.url, self.replicas = url, stack.enter_context(running(2, url))
        self.clients = [stack.enter_context(Client(each.address)) for each in self.replicas]
        channels = [stack.enter_context(grpc.insecure_channel(r.address)) for r in self.replicas]
        self.stubs = list(map(SessionServiceStub, channels))

    def table(self):
        """A session's id, and its two seats at each replica."""
        session = self.clients[0].create_session("splendor", 2, seed=1)
        tokens = [self.clients[0].join(session.id).token for _ in range(2)]
        return session.id, [[c.resume(session.id, t) for t in tokens] for c in self.clients]

    def fall_behind(self):
        self.primary.wait_for_standbys()
        self.standby.fall_behind()

    def fail_over(self):
        self.primary.stop("immediate")
        self.standby.promote()


@pytest.fixture
def cluster():
    with ExitStack() as stack:
        yield Cluster(stack)


def play(seats, moves):
    for seat, move in zip(seats, moves, strict=False):
        seat.play(move)


def losses(replica):
    lines = map(json.loads, replica.server.log().splitlines())
    logged = [line["session"] for line in lines if "has lost steps" in line["message"]]
    assert replica.server.metric("croupier_lost_histories_total") == len(logged)
    return logged


def test_a_replica_that_is_ahead_of_the_store_or_beside_it_follows_the_store(cluster):
    (ahead_id, (ahead, _)), (beside_id, (beside, elsewhere)) = cluster.table(), cluster.table()
    read_id, (read, read_elsewhere) = cluster.table()
    cluster.fall_behind()
    for seats in (ahead, beside, read):
        play(seats, LOST)
    cluster.fail_over()
    play(elsewhere, KEPT)
    play(read_elsewhere, KEPT)

    # Each of these moves comes after a log entry that reshuffles the cards.
    assert ahead[0].play("take KK").sequence == 5
    # This move is legal in the lost history, but not in the stored one of the same length.
    with refused("ILLEGAL_MOVE"):
        beside[0].play("take GG")
    assert beside[0].play("take WW").sequence == 7
    assert read[0].view() == read_elsewhere[0].view()
    assert losses(cluster.replicas[0]) == [ahead_id, beside_id, read_id]
    assert losses(cluster.replicas[1]) == []
    beside[1].resign()
    moves = [text for _, text in cluster.clients[1].record(beside_id).moves]
    assert moves == [*KEPT, "take WW", "resign"]


def test_after_a_lost_history_even_a_game_that_no_replica_has_cached_is_shuffled(cluster):
    session_id, (seats, _) = cluster.table()
    cluster.fall_behind()
    with Server("--store", cluster.url) as gone, Client(gone.address) as client:
        seen = client.resume(session_id, seats[0].token).play("reserve deck 1")
        assert seen.view.splendor.players[0].reserved
    heartbeat = "SELECT heartbeat FROM croupier.uptime"
    lost_from = int(cluster.primary.sql(heartbeat))
    wait_until(lambda: int(cluster.primary.sql(heartbeat)) > lost_from + 2)
    cluster.fail_over()
    wait_until(lambda: cluster.clients[0].get_session(session_id).cards_exposed)
    assert seats[0].play("take WUG").sequence == 5
    seats[1].resign()
    assert json.loads(cluster.clients[0].record(session_id).dumps())["shuffles"][0]["fresh"]


def test_replicas_run_and_start_on_the_standby_when_the_primary_goes_silent(cluster):
    session_id, (seats, _) = cluster.table()
    cluster.primary.wait_for_standbys()
    with cluster.primary.frozen():
        cluster.standby.promote()
        assert seats[0].play("take WUG").sequence == 4
        with Server("--store", f"{cluster.url}?connect_timeout=2") as late:
            assert Client(late.address).view(session_id).move_count == 1


def test_only_those_who_saw_lost_steps_are_told_to_start_again(tmp_path):
    with Server("--store", f"sqlite:///{tmp_path}/db") as server, Client(server.address) as client:
        session_id = client.create_session("splendor", 2).id
        seats = [client.join(session_id), client.join(session_id)]
        play(seats, LOST)
        with grpc.insecure_channel(server.address) as channel:
            watch = partial(
                SessionServiceStub(channel).WatchSession,
                pb.WatchSessionRequest(session_id=session_id),
            )
            earlier = watch()
            assert next(earlier).update.sequence == 5
            with closing(sqlite3.connect(tmp_path / "db")) as db:
                db.executescript(
                    "BEGIN; DELETE FROM entries WHERE n > 3;"
                    " UPDATE sessions SET sequence = 3; COMMIT"
                )
            newcomer = watch()
            snapshot = next(newcomer).update
            assert (snapshot.sequence, snapshot.view.move_count) == (4, 0)
            assert snapshot.session.cards_exposed
            with pytest.raises(grpc.RpcError, match="start again from a snapshot"):
                list(earlier)
            seats[0].resign()
            assert [each.update.sequence for each in newcomer if each.HasField("update")] == [5]


def test_a_watch_that_resumes_on_another_history_is_told_to_start_again(cluster):
    session_id, (seats, elsewhere) = cluster.table()
    watch = cluster.clients[0].watch(session_id)
    assert next(watch).sequence == 3
    cluster.fall_behind()
    play(seats, LOST)
    assert [next(watch).sequence for _ in LOST] == [4, 5]
    raw = cluster.stubs[0].WatchSession(pb.WatchSessionRequest(session_id=session_id))
    request = pb.WatchSessionRequest(
        session_id=session_id, after_sequence=5, stamps=[next(raw).stamp]
    )
    for replica in cluster.replicas:
        replica.kill()
    cluster.fail_over()
    cluster.replicas[1].start()
    play(elsewhere, KEPT)
    elsewhere[0].play("take KK")
    cluster.replicas[0].start()

    with pytest.raises(grpc.RpcError) as ended:
        next(cluster.stubs[1].WatchSession(request))
    assert ended.value.code() is grpc.StatusCode.ABORTED
    assert service_error(ended.value, "").reason == "HISTORY_LOST"
    snapshot = next(watch)
    assert (snapshot.sequence, list(snapshot.events)) == (7, [])
    assert snapshot.view == cluster.clients[1].view(session_id)
    elsewhere[1].play("take WW")
    assert next(watch).events[0].moved.text == "take WW"


@pytest.mark.parametrize("by_socket", [False, True])
def test_seats_are_offered_again_the_turns_whose_moves_were_lost(cluster, by_socket):
    if by_socket:
        multiplex_over_sockets(cluster.clients[0], cluster.replicas)
    (_, (seats, _)), (session_id, (carried, _)) = cluster.table(), cluster.table()
    turns = seats[0].turns()
    with cluster.clients[0].multiplex() as stream:
        stream.follow(session_id, carried[0].token, turns_only=True)
        news = iter(stream)
        first_news, first_turn = next(news), next(turns)
        cluster.fall_behind()
        stream.answer(first_news, LOST[0])
        assert next(news).update.sequence == 4
        play(seats, LOST)
        assert next(turns).view.move_count == 2
        # Only the clients know of the lost moves now.
        for replica in cluster.replicas:
            replica.kill()
        cluster.fail_over()
        cluster.replicas[0].start()

        with refused("STALE_DECISION", "the store may have lost steps"):
            [result] = cluster.clients[0].make_moves(
                [(seats[0].session_id, seats[0].token, KEPT[0], 1)]
            )
            raise result
        assert not seats[0].play(KEPT[0]).events
        assert next(news).turn.view == first_news.turn.view
        assert next(turns).view == first_turn.view
        assert seats[0].play(KEPT[0]).sequence == 5


def test_a_turn_is_offered_again_though_its_watch_never_saw_the_lost_move(cluster):
    session_id, (seats, _) = cluster.table()
    watched, other = cluster.replicas
    other.kill()
    with Client([watched.address, other.address]) as client:
        seat = client.resume(session_id, seats[0].token)
        first = next(turns := seat.turns())
        other.start()
        watched.kill()
        cluster.fall_behind()
        seat.play(LOST[0])
        cluster.fail_over()
        assert next(turns).view == first.view


@pytest.mark.parametrize("pooled", [False, pytest.param(True, marks=needs("pgbouncer"))])
def test_no_copy_of_a_move_is_acknowledged_before_a_synchronous_standby_has_it(pooled):
    with ExitStack() as stack:
        primary = stack.enter_context(Postgres())
        standby = stack.enter_context(Postgres(primary))
        primary.wait_for_standbys(synchronous=True)
        store = stack.enter_context(PgBouncer(primary, "transaction")) if pooled else primary
        [replica] = stack.enter_context(running(1, store.url()))
        client = stack.enter_context(Client(replica.address, retry_seconds=0))
        stub = SessionServiceStub(stack.enter_context(grpc.insecure_channel(replica.address)))
        seat = client.join(client.create_session("splendor", 2).id)
        move = pb.MakeMoveRequest(
            session_id=seat.session_id,
            token=seat.token,
            text="take WUG",
            request_id=uuid.uuid4().hex,
        )
        standby.stop()
        for _ in range(2):
            with pytest.raises(grpc.RpcError, match="the store is unavailable"):
                stub.MakeMove(move)
        assert seat.view().move_count == 0
        standby.start()

        def answer():
            try:
                return stub.MakeMove(move).update.view.move_count
            except grpc.RpcError as error:
                assert error.code() is grpc.StatusCode.UNAVAILABLE

        assert wait_until(answer) == 1
