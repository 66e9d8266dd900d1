"""IPv6, and loopback when the environment names a proxy."""

import json
import os
import socket
import subprocess
import sys
import urllib.request

import pytest

from croupier._library.loopback import proxy_exemptions, proxy_option
from croupier._server import ports
from croupier.client import Client
from tests.servers import CROUPIER, Server

BOT_WITH_ITS_OWN_CHANNEL = """
import os, queue, grpc
from croupier.v1 import bot_service_pb2 as pb, bot_service_pb2_grpc as stubs
outbox = queue.SimpleQueue()
outbox.put(pb.PlayRequest(hello={"token": os.environ["CROUPIER_TOKEN"]}))
stub = stubs.BotServiceStub(grpc.insecure_channel(os.environ["CROUPIER_ADDRESS"]))
for response in stub.Play(iter(outbox.get, None)):
    asked = response.decisions
    ids = [each.moves[0].action_id for each in asked.legal_moves]
    outbox.put(pb.PlayRequest(answers={"batch": asked.batch, "action_ids": ids}))
"""


@pytest.fixture
def proxied():
    """An environment with a proxy, which must get no connection."""
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        env = {name: text for name, text in os.environ.items() if "proxy" not in name.lower()}
        yield env | {"http_proxy": f"http://127.0.0.1:{proxy.getsockname()[1]}"}
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()


def test_a_client_reaches_loopback_past_a_proxy(server, proxied):
    script = """import sys; from croupier.client import Client
for host in ("localhost", "127.0.0.1", "dns:///LOCALHOST"):
    print(Client(f"{host}:{sys.argv[1]}").create_session("splendor", 2).info.game)"""
    command = [sys.executable, "-c", script, server.address.partition(":")[2]]
    assert subprocess.check_output(command, env=proxied).split() == [b"splendor"] * 3


def test_a_launched_bot_reaches_its_tournament_past_a_proxy(tmp_path, proxied):
    (tmp_path / "bot.py").write_text(BOT_WITH_ITS_OWN_CHANNEL)
    bots = ["--bot", "random", "--bot", f"cmd:{sys.executable} bot.py"]
    command = [*CROUPIER, "tournament", "--game", "splendor", "--games", "2", "--json", *bots]
    report = json.loads(subprocess.check_output(command, env=proxied, cwd=tmp_path))
    assert [(s["games"], sum(s["faults"].values())) for s in report["standings"]] == [(2, 0)] * 2


@pytest.mark.parametrize(
    ("target", "uses_proxy"),
    [
        ("[::1]:50051", False),
        ("ipv4:127.0.0.2:1", False),
        ("0.0.0.0:1", False),
        ("http://localhost:4317/", False),
        ("games.example:50051", True),
        ("localhost.example:50051", True),
        ("dns://127.0.0.53/games.example:1", True),
    ],
)
def test_only_this_machine_is_exempt_from_the_proxy(target, uses_proxy):
    assert proxy_option(target) == ("grpc.enable_http_proxy", uses_proxy)


def test_a_launched_bot_keeps_the_exemptions_that_it_inherits(monkeypatch):
    for name in ("no_proxy", "no_grpc_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("NO_PROXY", "a.example")
    assert set(proxy_exemptions("127.0.0.1:5").values()) == {"a.example,127.0.0.1"}


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
@pytest.mark.parametrize("workers", [1, 2])
def test_the_charts_host_serves_ipv4_and_ipv6(tmp_path, workers):
    flags = ["--host", "::", "--create-keys", "k" * 16, "--store", f"sqlite:///{tmp_path}/db"]
    with Server(*flags, "--workers", workers) as server:
        for host in ("127.0.0.1", "[::1]"):
            with Client(server.address.replace("[::]", host)) as client:
                assert client.list_games()
            with urllib.request.urlopen(server.http.replace("[::]", host) + "/readyz") as page:
                assert page.read() == b"ready\n"


def test_the_charts_host_is_every_ipv4_address_on_a_machine_without_ipv6(monkeypatch):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: False)
    with ports.listen("::", 0, "--port") as listener:
        assert listener.getsockname()[0] == "0.0.0.0"
