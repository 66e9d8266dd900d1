import json
import subprocess
import sys

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from croupier.client import Client
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.servers import ROOT, Server, serve_in_vain


def test_example_bots_in_their_own_processes_play_and_are_counted():
    moves = 0
    with Server() as server, Client(server.address) as client:
        for players in (2, 3, 4):
            session = client.create_session("splendor", players)
            assert server.metric("croupier_live_sessions", game="splendor") == 1
            scripts = ["splendor_bot.py", "random_bot.py"] * 2
            bots = [
                subprocess.Popen(
                    [sys.executable, ROOT / "clients/python" / script, server.address, session.id]
                )
                for script in scripts[:players]
            ]
            assert [bot.wait() for bot in bots] == [0] * players
            moves += len(client.record(session.id).moves)
        assert server.metric("croupier_finished_games_total", game="splendor") == 3
        assert server.metric("croupier_moves_total", game="splendor") == moves
        assert server.metric("croupier_rpcs_total", method="MakeMove", code="OK") == moves
        assert server.metric("croupier_rpc_duration_seconds_count", method="MakeMove") == moves
        assert server.metric("croupier_live_sessions") == 0


@pytest.mark.parametrize("service", ["", "croupier.v1.SessionService"])
def test_health_is_serving(channel, service):
    request = health_pb2.HealthCheckRequest(service=service)
    response = health_pb2_grpc.HealthStub(channel).Check(request)
    assert response.status == response.SERVING


def test_it_listens_on_loopback_by_default(server):
    assert server.address.startswith("127.0.0.1:")
    assert server.http.startswith("http://127.0.0.1:")


@pytest.mark.parametrize(("taken", "free"), [("--port", "--http-port"), ("--http-port", "--port")])
def test_a_taken_port_is_a_clear_error(server, taken, free):
    message = serve_in_vain(taken, server.address.rpartition(":")[2], free, "0")
    assert f"cannot listen on {server.address}: Address already in use" in message
    assert taken in message


def test_a_bad_variable_is_named():
    assert "CROUPIER_PORT takes a whole number" in serve_in_vain(env={"CROUPIER_PORT": "many"})


def test_sigterm_ends_watches_and_exits_cleanly_with_json_logs():
    with Server() as server, grpc.insecure_channel(server.address) as channel:
        stub = SessionServiceStub(channel)
        created = stub.CreateSession(pb.CreateSessionRequest(game="splendor", players=2))
        watch = stub.WatchSession(pb.WatchSessionRequest(session_id=created.session.id))
        next(watch)
        assert server.stop() == 0
        with pytest.raises(grpc.RpcError) as ended:
            list(watch)
        assert ended.value.code() == grpc.StatusCode.UNAVAILABLE
        assert "resume" in ended.value.details()
        lines = [json.loads(line) for line in server.log().splitlines()]
        assert [line["message"] for line in lines] == ["listening", "stopping"]
