"""Measures the latency of one ordinary game while the server is under each kind of load."""

import asyncio
import math
import multiprocessing
import os
import random
import signal
import time
from collections.abc import Iterator
from contextlib import aclosing, suppress
from typing import Any, NamedTuple

from bench import loads
from bench.rig import BenchmarkError, BenchmarkRig, BenchmarkSizes, ResultRow
from croupier.client import AsyncClient, AsyncSeat, Clock, CreatedSession
from croupier.v1.multiplex_pb2 import Follow
from croupier.v1.session_service_pb2 import MakeMoveRequest, MultiplexRequest, MultiplexResponse
from tests.sockets import open_async_socket

_THINKING_SECONDS = 0.02
_SECONDS_BETWEEN_CLOCKS = 0.1
_CLOCK = Clock(per_move=0.3, forfeit=True)
_SET_UP_SECONDS = 300
# Load processes are spawned, because a process that forks after gRPC has started hangs.
_spawning = multiprocessing.get_context("spawn")


class _Delays(NamedTuple):
    """The measured delays of moves, of a bot's replies and of clock expiries, in seconds."""

    moves: list[float]
    socket_moves: list[float]
    bot_replies: list[float]
    clocks: list[float]


def fairness(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """An ordinary game's p99 for a move, for its bot's reply and for its clock, beside each load"""
    if store == "memory":  # Several loads are put in the store before the server starts.
        return
    for name, load in loads.LOADS.items():
        url = rig.empty_store(store)
        stored = asyncio.run(load.prepare(url, sizes.load))
        with rig.serving(url, **load.settings) as server:
            target = loads.LoadTarget(
                f"127.0.0.1:{server.port}", server.http, url, stored, sizes.load
            )
            empty = server.megabytes()
            delays = asyncio.run(_beside_load(name, target, sizes.seconds))
            yield {
                "load": name,
                "moves": len(delays.moves),
                "move_p99_ms": _p99_ms(delays.moves),
                "socket_move_p99_ms": _p99_ms(delays.socket_moves),
                "bot_reply_p99_ms": _p99_ms(delays.bot_replies),
                "clock_late_p99_ms": _p99_ms(delays.clocks),
                "added_mb": server.megabytes() - empty,
            }


async def _beside_load(name: str, target: loads.LoadTarget, seconds: float) -> _Delays:
    """Plays an ordinary game under one load, and returns its delays. The load runs in a process of
    its own, so that its work does not count as the server's delay."""
    at_full_size = _spawning.Event()
    process = _spawning.Process(target=loads.run, args=(name, target, at_full_size))
    async with AsyncClient(target.address, api_key=loads.KEY) as client:
        # The games are created before the load starts, as one load fills the store to its limit.
        games = [await _against_a_bot(client) for _ in range(math.ceil(seconds))]
        more_games = [await _against_a_bot(client) for _ in range(math.ceil(seconds))]
        clock_count = math.ceil(seconds / _SECONDS_BETWEEN_CLOCKS)
        lobbies = [await _lobby_with_a_clock(client) for _ in range(clock_count)]
        process.start()
        try:
            give_up_at = time.monotonic() + _SET_UP_SECONDS
            while not await asyncio.to_thread(at_full_size.wait, 0.1):
                if not process.is_alive() or time.monotonic() > give_up_at:
                    raise BenchmarkError(f"the load {name} did not start")
            delays = _Delays([], [], [], [])
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(_play(games, time.monotonic() + seconds, delays))
                until = time.monotonic() + seconds
                tasks.create_task(_play_by_socket(target.http, more_games, until, delays))
                for lobby in lobbies:
                    tasks.create_task(_run_out_of_time(client, lobby, delays))
                    await asyncio.sleep(_SECONDS_BETWEEN_CLOCKS)
            if not process.is_alive():
                raise BenchmarkError(f"the load {name} failed")
            return delays
        finally:
            process.terminate()
            assert process.pid
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.join()


async def _against_a_bot(client: AsyncClient) -> AsyncSeat:
    session = await client.create_session("splendor", 2, bots={1: "heuristic"}, target=30)
    return await client.join(session.id)


async def _lobby_with_a_clock(client: AsyncClient) -> CreatedSession:
    lobby = await client.create_session("splendor", 2, clock=_CLOCK, start="by_owner")
    await client.join(lobby.id)
    return lobby


async def _play(games: list[AsyncSeat], until: float, delays: _Delays) -> None:
    """A bot's reply is timed from when the move before it was sent."""
    chooser = random.Random(0)
    for seat in games:
        handed_over = None
        async with aclosing(seat.turns()) as turns:
            async for turn in turns:
                if handed_over:
                    delays.bot_replies.append(time.monotonic() - handed_over)
                if delays.bot_replies and time.monotonic() > until:
                    return
                await asyncio.sleep(_THINKING_SECONDS)
                began = time.monotonic()
                update = await seat.play(chooser.choice(turn.legal_moves))
                delays.moves.append(time.monotonic() - began)
                handed_over = None if update.legal_moves else began


async def _play_by_socket(http: str, games: list[AsyncSeat], until: float, delays: _Delays) -> None:
    chooser, began = random.Random(0), 0.0
    async with open_async_socket(http) as socket:
        for number, seat in enumerate(games):
            held: dict[str, Any] = {"session_id": seat.session_id, "token": seat.token}
            follow = Follow(id=number, turns_only=True, **held)
            await socket.send(MultiplexRequest(follows=[follow]).SerializeToString())
            while not (response := MultiplexResponse.FromString(await socket.recv())).ends:
                if response.results:
                    delays.socket_moves.append(time.monotonic() - began)
                    if time.monotonic() > until:
                        return
                for legal in (each.update.legal_moves for each in response.updates):
                    if legal:
                        await asyncio.sleep(_THINKING_SECONDS)
                        move = MakeMoveRequest(text=chooser.choice(legal).text, **held)
                        began = time.monotonic()
                        await socket.send(MultiplexRequest(moves=[move]).SerializeToString())


async def _run_out_of_time(client: AsyncClient, lobby: CreatedSession, delays: _Delays) -> None:
    """Lets a clock run out, and times from its deadline until a watcher hears of the forfeit."""
    async with aclosing(client.watch(lobby.id)) as updates:
        await anext(updates)
        await client.start(lobby.id, lobby.owner_token, bot="random")
        started = await anext(updates)
        deadline_ms = (
            started.clock_time.ToMilliseconds() + started.clocks[0].remaining.ToMilliseconds()
        )
        if not (await anext(updates)).events[0].HasField("timed_out"):
            raise BenchmarkError("a clock did not fire")
        delays.clocks.append(time.time() - deadline_ms / 1000)


def _p99_ms(seconds: list[float]) -> float:
    return 1000 * sorted(seconds)[math.ceil(0.99 * len(seconds)) - 1]
