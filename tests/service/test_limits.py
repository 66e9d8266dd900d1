import subprocess
import uuid
from contextlib import ExitStack

import grpc
import pytest

import croupier
from croupier.client import Client
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from croupier.v1.site_service_pb2 import WatchChangesRequest
from croupier.v1.site_service_pb2_grpc import SiteServiceStub
from tests.servers import CROUPIER, Server, wait_until
from tests.service.refusals import refused
from tests.service.tables import seated

MAX_SIDE_STEPS = 2000


def test_sessions_and_watchers_are_limited_and_their_places_come_back():
    with (
        Server("--max-sessions", 1, "--max-watchers", 1) as server,
        Client(server.address) as client,
    ):
        session = client.create_session("splendor", 2)
        with refused("LIMIT_REACHED", "1 unfinished sessions"):
            client.create_session("splendor", 2)
        updates = client.watch(session.id)
        next(updates)
        with refused("LIMIT_REACHED", "1 open watches"):
            next(client.watch(session.id))
        client.join(session.id).resign()
        list(updates)
        assert next(client.watch(client.create_session("splendor", 2).id)).sequence == 1


def test_racing_creates_stop_at_the_limit_and_each_can_be_sent_again(store_url):
    requests = [
        pb.CreateSessionRequest(game="splendor", players=2, request_id=uuid.uuid4().hex)
        for _ in range(20)
    ]
    with ExitStack() as stack:
        flags = ("--store", store_url, "--max-sessions", 5)
        servers = [stack.enter_context(Server(*flags)) for _ in range(2)]
        channels = [stack.enter_context(grpc.insecure_channel(each.address)) for each in servers]
        stubs = [SessionServiceStub(channels[at]) for at in (0, -1)]

        def answers(stub):
            calls = [stub.CreateSession.future(request) for request in requests]
            yield
            yield [call.code() if call.exception() else call.result() for call in calls]

        racing = [answers(stub) for stub in stubs]
        [_, (first, second)] = zip(*racing, strict=True)
        created = [answer for answer in first if answer != grpc.StatusCode.RESOURCE_EXHAUSTED]
        assert (len(created), first) == (5, second)
        client = stack.enter_context(Client(servers[0].address))
        client.join(created[0].session.id)
        assert list(answers(stubs[1]))[-1] == first
        assert {each.id for each in client.list_sessions()} == {each.session.id for each in created}


def test_a_session_cannot_grow_without_end(client):
    session = client.create_session("splendor", 2, start="by_owner")
    for _ in range(MAX_SIDE_STEPS):
        client.free_seat(session.id, session.owner_token, 0, bot="random")
    with refused("LIMIT_REACHED", "changes of seat"):
        client.free_seat(session.id, session.owner_token, 0)
    assert client.join(session.id).number == 1


@pytest.mark.parametrize("flag", ["--cached-sessions", "--cache-mb"])
def test_a_small_cache_changes_nothing(flag):
    with Server(flag, 1) as server, Client(server.address) as client:
        bots = dict.fromkeys(range(3), "heuristic")
        sessions = [client.create_session("seven-wonders", 3, bots=bots) for _ in range(4)]
        for target in range(1, 101):  # Each target makes a separate set of rules.
            client.create_session("splendor", 2, target=target)
        for session in sessions:
            last = list(client.watch(session.id, after=0))[-1]
            assert list(last.view.scores) == client.record(session.id).scores


def test_a_watcher_that_stops_reading_is_dropped_and_delays_nobody():
    narrow = [("grpc.http2.lookahead_bytes", 1024), ("grpc.http2.bdp_probe", 0)]
    with (
        Server("--watch-write-timeout", "200ms") as server,
        Client(server.address) as client,
        grpc.insecure_channel(server.address, narrow) as channel,
    ):
        session = client.create_session("seven-wonders", 7, start="by_owner")
        request = pb.WatchSessionRequest(session_id=session.id, after_sequence=0)
        slow = SessionServiceStub(channel).WatchSession(request)
        seen = [next(slow).update.sequence]
        client.start(session.id, session.owner_token, bot="random")
        wait_until(lambda: client.get_session(session.id).HasField("result"))
        wait_until(lambda: server.metric("croupier_rpcs_total", code="UNAVAILABLE"))
        assert server.metric("croupier_watchers") == 0
        with pytest.raises(grpc.RpcError, match="resume") as caught:
            for response in slow:
                seen += [response.update.sequence] * response.HasField("update")
        assert caught.value.code() == grpc.StatusCode.UNAVAILABLE
        seen += [update.sequence for update in client.watch(session.id, after=seen[-1])]
        assert seen == list(range(1, client.get_session(session.id).sequence + 1))


def test_a_stream_whose_first_response_overflows_the_window_ends_with_a_status():
    key = "k" * 16
    with Server("--watch-write-timeout", "200ms", "--site-keys", f"site={key}") as server:
        with Client(server.address, api_key=key) as client:
            ids = [
                client.create_session("seven-wonders", 7, labels={"a": "b"}).id for _ in range(30)
            ]
        moves = pb.MultiplexRequest(moves=[{"session_id": "!", "text": "pass"}] * 1000)
        watch = pb.WatchSessionRequest(session_id=ids[0])
        feed = {"request": WatchChangesRequest(), "metadata": [("authorization", f"Bearer {key}")]}
        streams = [
            (65_535, lambda channel: SessionServiceStub(channel).Multiplex(iter([moves]))),
            (64, lambda channel: SessionServiceStub(channel).WatchSession(watch)),
            (64, lambda channel: SiteServiceStub(channel).WatchChanges(**feed)),
        ]
        for ended, (window, open_stream) in enumerate(streams):
            narrow = [("grpc.http2.lookahead_bytes", window), ("grpc.http2.bdp_probe", 0)]
            with grpc.insecure_channel(server.address, narrow) as channel:
                unread = open_stream(channel)
                wait_until(
                    lambda n=ended: server.metric("croupier_rpcs_total", code="UNAVAILABLE") > n
                )
                assert "traceback" not in server.log()
                with pytest.raises(grpc.RpcError, match="resume") as caught:
                    list(unread)
                assert caught.value.code() == grpc.StatusCode.UNAVAILABLE


@pytest.mark.parametrize(("flag", "gone"), [("--keep-finished", 0), ("--keep-abandoned", 1)])
def test_finished_and_abandoned_games_are_exported_and_expire_apart(tmp_path, flag, gone):
    store = ["--store", f"sqlite:///{tmp_path}/db"]
    with Server(*store) as server, Client(server.address) as client:
        ids = [client.create_session("splendor", 2).id for _ in range(2)]
        client.join(ids[0]).resign()
    subprocess.run([*CROUPIER, "export", *store, "--out", tmp_path / "out"], check=True)
    assert [path.stem for path in (tmp_path / "out").iterdir()] == ids[:1]
    assert croupier.load(tmp_path / "out" / f"{ids[0]}.json").ranks == [2, 1]

    with Server(*store, flag, "100ms") as server, Client(server.address) as client:
        wait_until(lambda: [session.id for session in client.list_sessions()] == [ids[1 - gone]])
        with refused("SESSION_NOT_FOUND"):
            client.get_session(ids[gone])


def test_an_idle_game_is_closed_and_kept_and_a_paused_one_waits(store_url):
    with (
        Server("--store", store_url, "--keep-abandoned", "2s") as server,
        Client(server.address) as client,
    ):
        paused, seats = seated(client, owner_may=["pause"])
        seats[0].play("take WUG")
        client.grant(paused.id, "pause", paused.owner_token)
        idle, seats = seated(client)
        seats[0].play("take WUG")
        last = list(seats[1].watch(after=0))[-1]
        assert last.events[0].HasField("abandoned")
        assert (last.session.abandoned, last.session.aborted) == (True, True)
        assert client.record(idle.id).moves == [(0, "take WUG")]
        assert client.get_session(paused.id).paused
