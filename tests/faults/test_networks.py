"""The client, blocking and asyncio, over a network that loses answers."""

import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest

from croupier.client import AsyncClient, Client, _connection
from tests.faults.proxy import Proxy
from tests.servers import Server, wait_until


@pytest.fixture(scope="module")
def server():
    """A server for these tests alone, because they count its watchers."""
    with Server() as running:
        yield running


@pytest.fixture
def proxy(server):
    with Proxy(server) as running:
        yield running


@pytest.fixture(params=["several addresses", "one address"])
def addresses(request, proxy, monkeypatch):
    """A client leaves a dead connection by moving to its next address or, with one address, by
    keepalive."""
    monkeypatch.setattr(_connection, "SILENCE_SECONDS", 0.5)
    monkeypatch.setattr(_connection, "CALL_SECONDS", 1)
    several = request.param == "several addresses"
    options = dict(_connection._CHANNEL_OPTIONS)
    for name in ("keepalive_time_ms", "keepalive_timeout_ms", "http2.ping_timeout_ms"):
        # With several addresses, keepalive must not fire first and hide a client that fails to move
        # on.
        options[f"grpc.{name}"] = 3_600_000 if several else options[f"grpc.{name}"] // 10
    monkeypatch.setattr(_connection, "_CHANNEL_OPTIONS", list(options.items()))
    return [proxy.address] * (20 if several else 1)


class Remote:
    """A blocking or asyncio client behind the faulty proxy, which blocking test code can drive."""

    def __init__(self, kind, addresses, runner):
        async def connect():
            return kind(addresses)

        self._runner = runner
        self.client = runner.run(connect())

    def finish(self, result):
        async def wait():
            return await result

        return self._runner.run(wait()) if inspect.isawaitable(result) else result

    def next(self, updates):
        return self.finish(anext(updates) if inspect.isasyncgen(updates) else next(updates))

    def leave(self, updates):
        self.finish(updates.aclose() if inspect.isasyncgen(updates) else updates.close())


@pytest.fixture(params=[Client, AsyncClient])
def remote(request, addresses):
    with asyncio.Runner() as runner:
        connected = Remote(request.param, addresses, runner)
        yield connected
        connected.finish(connected.client.close())


@pytest.fixture
def seats(client):
    session = client.create_session("splendor", 2)
    return client.join(session.id), client.join(session.id)


@pytest.mark.parametrize("fault", [Proxy.go_silent, Proxy.cut])
def test_a_watch_resumes_with_each_update_once(server, proxy, remote, seats, fault):
    updates = remote.client.watch(seats[0].session_id)
    assert remote.next(updates).sequence == 3
    for _ in range(2):
        fault(proxy)
        made = [seat.play("reserve deck 1").sequence for seat in seats]
        assert [remote.next(updates).sequence for _ in made] == made
    assert len(proxy.links) >= 3
    remote.leave(updates)
    wait_until(lambda: server.metric("croupier_watchers") == 0)


@pytest.mark.parametrize("then_cut", [False, True])
def test_a_move_whose_answer_is_lost_is_applied_once(client, proxy, remote, then_cut):
    # The bot answers at once, so a second copy of the move would be in turn and legal.
    session = client.create_session("splendor", 2, bots={1: "heuristic"})
    seat = remote.finish(remote.client.join(session.id))

    def cut_once_stored():
        wait_until(lambda: client.view(session.id).move_count == 2)
        if then_cut:
            proxy.cut()

    proxy.go_silent()
    with ThreadPoolExecutor() as threads:
        stored = threads.submit(cut_once_stored)
        answer = remote.finish(seat.play("reserve deck 1"))
        stored.result()
    assert len(proxy.links) >= 2
    assert answer.view.move_count == 1
    assert client.view(session.id).move_count == 2
