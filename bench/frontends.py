"""The server's processor time and memory for what pages do, through each transport."""

import asyncio
import resource
from collections.abc import Iterator
from statistics import median

from bench.rig import BenchmarkRig, BenchmarkSizes, ResultRow, expect, wait_until
from croupier.client import Client
from croupier.v1.multiplex_pb2 import Follow
from croupier.v1.session_service_pb2 import MultiplexRequest
from tests.sockets import open_async_socket

_TRANSPORTS = ("websocket", "connect", "connect-json", "grpc")


def pages(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """A move whose update both seats get, each on its own connections"""
    flags = {"clients": sizes.clients, "sessions": sizes.games, "duration": f"{sizes.seconds:f}s"}
    for transport in _TRANSPORTS:
        rounds = []
        for _ in range(sizes.rounds):
            with rig.serving(rig.empty_store(store)) as server:
                rounds.append(played := rig.drive(server, "pages", transport=transport, **flags))
                expect("moves stored", server.metric("croupier_moves_total"), played.calls)
        middle = sorted(rounds, key=lambda each: each.server_us)[(len(rounds) - 1) // 2]
        yield {"transport": transport, "server_us": middle.server_us, **middle.speed()}


def spectators(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """An update to one of a game's many spectators"""
    watchers = max(sizes.watchers // 2, 1)
    flags = {"clients": sizes.clients, "sessions": sizes.clients, "watchers": watchers}

    def measure(transport: str) -> float:
        with rig.serving(rig.empty_store(store)) as server:
            duration = f"{sizes.seconds:f}s"
            shown = rig.drive(server, "spectators", transport=transport, duration=duration, **flags)
            return shown.server_seconds / shown.received * 1e6

    for transport in _TRANSPORTS:
        each = median(measure(transport) for _ in range(sizes.rounds))
        yield {"transport": transport, "spectators": watchers, "server_us": each}


def creation(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """Creating a session and seating two players, which is three calls"""

    def measure(transport: str, clients: int) -> float:
        with rig.serving(rig.empty_store(store)) as server:
            flags = {"transport": transport, "clients": clients, "sessions": 3 * sizes.games}
            made = rig.drive(server, "create", **flags)
            expect("sessions stored", server.metric("croupier_live_sessions"), made.calls)
            return made.server_us

    for transport in ("connect", "grpc"):
        for clients in (1, sizes.clients):
            each = median(measure(transport, clients) for _ in range(sizes.rounds))
            yield {"transport": transport, "callers": clients, "server_us": each}


def sockets(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """Idle WebSockets, each of which follows a session"""
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 1 << 20), hard))
    with (
        rig.serving(rig.empty_store(store), max_watchers=sizes.sessions) as server,
        Client(f"127.0.0.1:{server.port}") as client,
    ):
        ids = [client.create_session("splendor", 2).id for _ in range(sizes.clients)]

        async def hold() -> ResultRow:
            before, held = server.megabytes(), []
            for number in range(sizes.sessions):
                held.append(socket := await open_async_socket(server.http))
                follow = Follow(session_id=ids[number % len(ids)])
                await socket.send(MultiplexRequest(follows=[follow]).SerializeToString())
                await socket.recv()
            wait_until(lambda: server.metric("croupier_watchers") == len(held), "the follows")
            began = server.cpu_seconds()
            await asyncio.sleep(sizes.seconds)
            percent = 100 * (server.cpu_seconds() - began) / sizes.seconds
            each_kb = 1000 * (server.megabytes() - before) / len(held)
            for socket in held:
                socket.transport.abort()
            return {"sockets": len(held), "kb_each": each_kb, "percent_of_a_core": percent}

        yield asyncio.run(hold())
