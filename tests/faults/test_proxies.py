"""Clients behind real nginx and Envoy, which are set up as the chart's examples say."""

import os
import re
import shutil
import subprocess
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import grpc
import pytest

from croupier.client import Client, ServiceError, run_bot
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.deploy.chart import render
from tests.faults.replicas import running
from tests.middleboxes import Envoy, Nginx
from tests.servers import ROOT, needs, wait_until
from tests.sockets import open_socket
from tests.tournaments.organiser import Organiser
from tests.web.test_http import ask
from tests.web.tools import example

OPEN = ["--allow-open-access"]
PROXIES = [pytest.param(Nginx, marks=needs("nginx")), pytest.param(Envoy, marks=needs("envoy"))]


@pytest.fixture
def stack():
    with ExitStack() as empty:
        yield empty


def coordinator_in(folder, stack):
    [replica] = stack.enter_context(running(1, "memory", flags=[*OPEN, "--tournaments", folder]))
    channel = stack.enter_context(grpc.insecure_channel(replica.address))
    return replica, Organiser(replica.server, channel)


def faults_in(tournament):
    return sum(sum(each.faults.values()) for each in tournament.report.standings)


@pytest.mark.parametrize("proxy", PROXIES)
def test_turns_and_follows_go_on_when_their_replica_is_killed(proxy, tmp_path, stack):
    replicas = stack.enter_context(running(2, f"sqlite:///{tmp_path}/games.db", flags=OPEN))
    client = stack.enter_context(Client(stack.enter_context(proxy(replicas)).address))
    session = client.create_session("splendor", 2, max_rounds=10)
    first, second = client.join(session.id), client.join(session.id)
    with client.multiplex() as stream:
        stream.follow(session.id, second.token, turns_only=True)
        news, played = iter(stream), []
        assert next(news).turn is None
        for turn in first.turns():
            if len(played) in (2, 4):
                for replica in replicas:
                    replica.kill()
                    replica.start()
            played.append((0, str(turn.legal_moves[0])))
            if first.play(turn.legal_moves[0]).view.to_move == [1]:
                while (each := next(news)).turn:
                    played.append((1, str(each.turn.legal_moves[0])))
                    if second.play(each.turn.legal_moves[0]).view.to_move != [1]:
                        break
    assert client.record(session.id).moves == played
    assert [len(replica.lives) for replica in replicas] == [3, 3]


def manuals_nginx(replicas):
    block = example("nginx", "croupier_http", doc="operators/deployment").partition("listen 8000;")
    return Nginx(replicas, http_settings=block[2].partition("location")[0])


def nginx_without_upgrades(replicas):
    return Nginx(replicas, http_settings="proxy_http_version 1.1;")


@pytest.mark.parametrize(
    ("proxy", "has_socket"),
    [
        pytest.param(Nginx, True, marks=needs("nginx")),
        pytest.param(manuals_nginx, True, marks=needs("nginx")),
        pytest.param(Envoy, True, marks=needs("envoy")),
        pytest.param(nginx_without_upgrades, False, marks=needs("nginx")),
    ],
)
def test_a_pages_games_share_one_socket_unless_the_proxy_refuses_it(
    proxy, has_socket, stack, installed
):
    [replica] = stack.enter_context(running(1, "memory", flags=OPEN))
    url = stack.enter_context(proxy([replica])).http
    script = shutil.copy(ROOT / "clients/typescript/test/tables.js", installed)
    moves = int(subprocess.check_output(["node", script, url], timeout=100))
    wait_until(lambda: replica.server.metric("croupier_watchers") == 0)
    assert replica.server.metric("croupier_moves_total") == moves
    page = ask(replica.server, "/metrics")[2].decode()
    counts = Counter()
    for method, count in re.findall(r'croupier_rpcs_total{.*method="(\w+)"} (\d+)', page):
        counts[method] += int(count)
    used = [counts[method] for method in ("Multiplex", "WatchSession", "MakeMove")]
    assert used == ([1, 0, 0] if has_socket else [0, 6, moves])
    if has_socket:
        with open_socket(url, origin=url):  # As a page of the server would open it.
            pass


@needs("nginx")
def test_a_client_with_more_watches_than_a_connection_has_streams_can_still_move(stack):
    replicas = stack.enter_context(running(1, "memory", flags=OPEN))
    client = stack.enter_context(Client(stack.enter_context(Nginx(replicas)).address))
    seat = client.join(client.create_session("splendor", 2).id)
    watches = [client.watch(seat.session_id) for _ in range(200)]
    assert {next(watch).sequence for watch in watches} == {2}
    seat.play("take WUG")
    assert {next(watch).sequence for watch in watches} == {3}


class WaitingBot:
    """A bot that makes no move until the test releases it."""

    needs = ()

    def __init__(self):
        self.is_asked, self.may_play = threading.Event(), threading.Event()

    def choose(self, turn):
        self.is_asked.set()
        self.may_play.wait()
        return turn.action_ids[0]


@needs("go")
@pytest.mark.parametrize("proxy", PROXIES)
def test_python_and_go_bots_outlive_a_killed_coordinator(proxy, tmp_path, stack, go_programs):
    replica, organiser = coordinator_in(tmp_path, stack)
    address = stack.enter_context(proxy([replica])).address
    created = organiser.create("remote", "remote", games=10)
    go_token, python_token = created.entrant_tokens.values()
    env = os.environ | {"CROUPIER_ADDRESS": address, "CROUPIER_TOKEN": go_token}
    gopher = stack.enter_context(subprocess.Popen(go_programs / "bot", env=env))
    stack.callback(gopher.kill)
    threads, bot = stack.enter_context(ThreadPoolExecutor()), WaitingBot()
    stack.callback(bot.may_play.set)
    playing = threads.submit(run_bot, bot, address, python_token)
    assert bot.is_asked.wait(60)
    replica.kill()
    bot.may_play.set()
    replica.start()
    playing.result(120)
    assert gopher.wait(60) == 0
    ended = organiser.finish(created.tournament.id)
    assert (ended.report.games, faults_in(ended)) == (10, 0)


class PaddingBot:
    """A bot that pads its moves with spaces, so that a few games send many bytes on its stream."""

    needs = ("legal_moves",)

    def choose(self, turn):
        return str(turn.legal_moves[0]).ljust(190)


@needs("nginx", "helm")
def test_a_bots_stream_is_cut_at_the_default_body_limit_but_not_at_the_examples(tmp_path, stack):
    replica, organiser = coordinator_in(tmp_path, stack)
    example = render("postgresql")["Ingress/croupier-grpc"]["metadata"]["annotations"]
    outcomes = []
    for annotations in ({}, example):
        nginx = stack.enter_context(Nginx([replica], annotations))
        created = organiser.create("random", "remote", games=80, seed="1", trust_remote=True)
        run_bot(PaddingBot(), nginx.address, created.entrant_tokens["remote"])
        ended = organiser.finish(created.tournament.id)
        outcomes.append(("too large" in nginx.log(), faults_in(ended) > 0))
    # A bot that is back at once after a cut is asked again, and forfeits nothing.
    assert outcomes == [(True, False), (False, False)]


@needs("nginx")
def test_a_proxy_with_no_server_behind_it_is_given_up_on(stack):
    [replica] = stack.enter_context(running(1, "memory", flags=OPEN))
    nginx = stack.enter_context(Nginx([replica]))
    replica.kill()
    with pytest.raises(ServiceError) as failure:
        run_bot(PaddingBot(), nginx.address, "token", retry_seconds=1)
    assert str(failure.value).startswith(f"cannot reach a server at {nginx.address}: ")
    assert failure.value.is_passing
    assert nginx.log().count("Connection refused) while connecting to upstream") > 1


@needs("envoy", "helm")
def test_a_watch_ends_at_envoys_default_time_out_but_outlasts_it_at_the_examples(stack):
    policy = render("gateway")["BackendTrafficPolicy/croupier"]["spec"]
    assert [(each["kind"], each["name"]) for each in policy["targetRefs"]] == [
        ("GRPCRoute", "croupier")
    ]
    replicas = stack.enter_context(running(1, "memory", flags=OPEN))
    client = stack.enter_context(Client(replicas[0].address))
    seat, watches = client.join(client.create_session("splendor", 2).id), []
    for timeout in (policy["timeout"]["http"]["requestTimeout"], None):
        envoy = stack.enter_context(Envoy(replicas, timeout))
        stub = SessionServiceStub(stack.enter_context(grpc.insecure_channel(envoy.address)))
        watches.append(stub.WatchSession(pb.WatchSessionRequest(session_id=seat.session_id)))
        next(watches[-1])
    lifted, usual = watches
    with pytest.raises(grpc.RpcError):
        list(usual)
    wait_until(lambda: replicas[0].server.metric("croupier_watchers") == 1)
    seat.resign()
    assert list(lifted)[-1].update.session.HasField("result")
