"""A server behind a proxy is a public one, and tells the proxy's callers apart."""

import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

import croupier
from croupier._sessions.searches import MOST_ANALYSES_FOR_A_CALLER
from croupier.v1.analysis_pb2 import AnalyseRecordRequest
from croupier.v1.game_service_pb2_grpc import GameServiceStub
from croupier.v1.session_service_pb2 import CreateSessionRequest
from tests.servers import Server, serve_in_vain

CREATE = "/croupier.v1.SessionService/CreateSession"


def status_of(url, headers, body=None):
    request = urllib.request.Request(url, body, {"content-type": "application/json", **headers})
    try:
        return urllib.request.urlopen(request).status
    except urllib.error.HTTPError as error:
        return error.code


@pytest.mark.parametrize("header", ["x-forwarded-for", "forwarded", "x-real-ip"])
def test_a_server_with_no_keys_refuses_what_comes_through_a_proxy(server, stub, header):
    request, body = (
        CreateSessionRequest(game="splendor", players=2),
        b'{"game":"splendor","players":2}',
    )
    with pytest.raises(grpc.RpcError, match="--allow-open-access"):
        stub.CreateSession(request, metadata=[(header, "192.0.2.1")])
    for headers, statuses in (({header: "192.0.2.1"}, [401, 404, 200]), ({}, [200] * 3)):
        calls = [(CREATE, body), ("/metrics", None), ("/readyz", None)]
        assert [status_of(server.http + path, headers, sent) for path, sent in calls] == statuses


def test_naming_a_proxy_takes_keys_or_open_access():
    assert "--allow-open-access" in serve_in_vain("--trusted-proxies", "127.0.0.1")


def test_people_behind_one_proxy_each_have_their_own_analyses():
    game = croupier.new_game("splendor", 2, seed=1)
    for move in ("take WUG", "take URK", "take WGR"):
        game.play(game.to_move[0], move)
    request = AnalyseRecordRequest(record=game.dumps(), bot="mcts:ms=20")
    people = [f"192.0.2.{number}" for number in range(2 * MOST_ANALYSES_FOR_A_CALLER)]
    with (
        Server("--trusted-proxies", "127.0.0.1", "--allow-open-access") as server,
        grpc.insecure_channel(server.address) as channel,
        ThreadPoolExecutor(len(people)) as threads,
    ):
        analyse = GameServiceStub(channel).AnalyseRecord
        reviews = threads.map(
            lambda who: analyse(request, metadata=[("x-forwarded-for", who)]), people
        )
        assert [len(review.moves) for review in reviews] == [3] * len(people)
        assert status_of(f"{server.http}/metrics", {"x-forwarded-for": people[0]}) == 404
