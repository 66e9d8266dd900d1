"""Work that one caller can give a server, and that must not hold up anybody else."""

import asyncio
import json
import math
import os
import struct
import sys
import tempfile
import urllib.error
import urllib.request
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from multiprocessing.synchronize import Event
from typing import Any, NamedTuple

from bench import games
from bench.rig import BenchmarkError
from croupier import OutOfTurn
from croupier._store import open_store
from croupier.client import AsyncClient, Clock, ServiceError
from croupier.v1.multiplex_pb2 import Follow
from croupier.v1.session_service_pb2 import MakeMoveRequest, MultiplexRequest
from tests.sockets import open_async_socket

KEY = "the-key-of-the-benchmark"
_SLOW_BOT = "mcts:ms=1000"
_LONG_GAME_MOVES = 6000
_CALLERS = 8
_BINARY, _PING = 0x2, 0x9


class LoadTarget(NamedTuple):
    address: str
    http: str
    store: str
    stored: list[str]
    """The sessions that `prepare` made."""
    scale: float

    def count(self, usual: int) -> int:
        return math.ceil(usual * self.scale)


LoadRound = Callable[[], Awaitable[object]]


async def _nothing_stored(_url: str, _scale: float) -> list[str]:
    return []


class Load(NamedTuple):
    start: Callable[[AsyncClient, LoadTarget], Coroutine[Any, Any, LoadRound | None]]
    """Brings the load to its full size, and returns the work to repeat, if there is any."""
    prepare: Callable[[str, float], Coroutine[Any, Any, list[str]]] = _nothing_stored
    settings: Mapping[str, Any] = {}


def run(name: str, target: LoadTarget, at_full_size: Event) -> None:
    async def keep_up() -> None:
        async with AsyncClient(target.address, api_key=KEY) as client:
            one_round = await LOADS[name].start(client, target)
            at_full_size.set()
            while True:
                await (one_round() if one_round else asyncio.sleep(60))

    os.setpgid(0, 0)  # A process group lets the load's child processes be killed with it.
    asyncio.run(keep_up())


def _at_once(count: int, call: LoadRound) -> Awaitable[list[Any]]:
    return asyncio.gather(*(call() for _ in range(count)))


def _bots_alone(tables: int, bot: str, **options: Any) -> Load:
    async def start(client: AsyncClient, target: LoadTarget) -> LoadRound:
        def table() -> Awaitable[object]:
            bots = dict.fromkeys(range(4), bot)
            return client.create_session("splendor", 4, bots=bots, **options)

        async def replace_finished() -> None:
            live = await asyncio.to_thread(_playing, target)
            await _at_once(max(wanted - live, 0), table)
            await asyncio.sleep(0.25)

        wanted = await asyncio.to_thread(_playing, target) + target.count(tables)
        await _at_once(target.count(tables), table)
        return replace_finished

    return Load(start)


async def _hints(client: AsyncClient, target: LoadTarget) -> LoadRound:
    seat = await client.join((await client.create_session("splendor", 2)).id)
    in_flight = asyncio.Semaphore(64)

    async def ask() -> None:
        async with in_flight:
            with suppress(ServiceError):
                await seat.hint()

    return lambda: _at_once(target.count(600), ask)


async def _late_moves(client: AsyncClient, _target: LoadTarget) -> LoadRound:
    async def move_late() -> None:
        bots, clock = dict.fromkeys(range(1, 7), _SLOW_BOT), Clock(per_move=1, forfeit=True)
        session = await client.create_session("seven-wonders", 7, bots=bots, clock=clock)
        seat = await client.join(session.id)
        moves = await seat.legal_moves()
        await asyncio.sleep(1.01)
        with suppress(OutOfTurn):
            await seat.play(moves[0] if moves else "resign")
            raise BenchmarkError("a move counted after its deadline")

    return move_late


async def _store_damaged(url: str, _scale: float) -> list[str]:
    """Stores two damaged sessions: a game in which a bot is always due, and a finished game."""
    moves = [(move["seat"], move["text"]) for move in games.script(0)["moves"]]
    bots = dict.fromkeys(range(games.PLAYERS), "random")
    return [
        *await _store(url, moves[:10], 1, spoil=True, bots=bots),
        *await _store(url, moves, 1, spoil=True, bots=bots),
    ]


async def _read_damaged(client: AsyncClient, target: LoadTarget) -> LoadRound:
    async def read() -> None:
        with suppress(ServiceError):
            await client.view(target.stored[0])
            raise BenchmarkError("a damaged session was served")

    return lambda: _at_once(_CALLERS, read)


async def _exports(_client: AsyncClient, target: LoadTarget) -> LoadRound:
    async def export() -> None:
        with tempfile.TemporaryDirectory() as folder:
            command = ["-m", "croupier", "export", "--store", target.store, "--out", folder]
            quiet = asyncio.subprocess.DEVNULL
            done = await asyncio.create_subprocess_exec(
                sys.executable, *command, stdout=quiet, stderr=quiet
            )
            if await done.wait() == 0:
                raise BenchmarkError("an export hid a game that it could not read")

    return export


async def _store_long_games(url: str, scale: float) -> list[str]:
    moves = games.long_game(math.ceil(_LONG_GAME_MOVES * min(scale, 1)))
    return await _store(url, moves, math.ceil(100 * scale), options=games.LONG)


async def _catch_up(_client: AsyncClient, target: LoadTarget) -> LoadRound:
    body = json.dumps({"session_id": target.stored[0], "after_sequence": 0}).encode()
    last = b'"sequence":%d,' % math.ceil(_LONG_GAME_MOVES * min(target.scale, 1))

    def watch() -> None:
        framed = struct.pack(">BI", 0, len(body)) + body
        with _post(target, "WatchSession", framed, "application/connect+json") as stream:
            while last not in stream.read(struct.unpack(">BI", stream.read(5))[1]):
                pass

    return lambda: asyncio.to_thread(watch)


async def _lists(_client: AsyncClient, target: LoadTarget) -> LoadRound:
    def read_page() -> None:
        request = {"page_size": 100, "page_token": str(len(target.stored) + 1)}
        with _post(target, "ListSessions", json.dumps(request).encode()) as page:
            if len(json.load(page)["sessions"]) != min(len(target.stored), 100):
                raise BenchmarkError("the list lacks some of the long games")

    return lambda: _at_once(_CALLERS, lambda: asyncio.to_thread(read_page))


async def _large_json(_client: AsyncClient, target: LoadTarget) -> LoadRound:
    body = json.dumps({"options": {"cards": ["a card of mine..."] * 49_000}}).encode()

    def post() -> None:
        try:
            _post(target, "CreateSession", body)
        except urllib.error.HTTPError as refusal:
            refusal.close()

    return lambda: _at_once(_CALLERS, lambda: asyncio.to_thread(post))


async def _own_cards(client: AsyncClient, target: LoadTarget) -> LoadRound:
    costs = dict.fromkeys(("white", "blue", "green", "red", "black"), 1)
    cards = [
        {"level": 1 + n % 3, "bonus": "red", "points": 1, "name": f"Card {n}", **costs}
        for n in range(90)
    ]
    return lambda: _at_once(
        target.count(_CALLERS), lambda: client.create_session("splendor", 2, cards=cards)
    )


async def _creates_at_the_limit(client: AsyncClient, _target: LoadTarget) -> LoadRound:
    async def create() -> bool:
        try:
            return bool(await client.create_session("splendor", 2))
        except ServiceError:
            return False

    while all(await _at_once(_CALLERS, create)):
        pass
    return lambda: _at_once(64, create)


def _socket_flood(frames: Callable[[str], bytes]) -> Load:
    """One socket sends frames as fast as it can, and reads what comes back."""

    async def start(client: AsyncClient, target: LoadTarget) -> LoadRound:
        socket = await open_async_socket(target.http)
        data = frames((await client.create_session("splendor", 2)).id)

        async def read() -> None:
            async for _ in socket:
                pass

        reading = asyncio.create_task(read())

        async def write() -> None:
            if reading.done():
                raise BenchmarkError("the server closed the socket")
            socket.transport.write(data)
            await socket.drain()
            await asyncio.sleep(0)

        return write

    return Load(start)


def _frames(opcode: int, payload: bytes, count: int) -> bytes:
    """WebSocket frames with a mask of zeros, which are quicker to make than a library's."""
    length = (
        bytes([0x80 | len(payload)])
        if len(payload) < 126
        else struct.pack(">BH", 0xFE, len(payload))
    )
    return (bytes([0x80 | opcode]) + length + bytes(4) + payload) * count


def _wrong_moves(session_id: str) -> bytes:
    move = MakeMoveRequest(session_id=session_id, token="a guess", text="take WUG")
    return _frames(_BINARY, MultiplexRequest(moves=[move] * 1000).SerializeToString(), 1)


def _follows(session_id: str) -> bytes:
    follows = [Follow(id=number, session_id=session_id) for number in range(1000)]
    return _frames(_BINARY, MultiplexRequest(follows=follows).SerializeToString(), 1)


async def _no_load(_client: AsyncClient, _target: LoadTarget) -> None:
    return None


async def _store(
    url: str, moves: list[tuple[int, str]], copies: int, spoil: bool = False, **fields: Any
) -> list[str]:
    """Writes sessions with these moves straight to the store. `spoil` damages the last move."""
    sessions, entries = [games.created(**fields) for _ in range(copies)], games.log_entries(moves)
    stored = [*entries[:-1], entries[-1]._replace(detail="noble 1")] if spoil else entries
    store = await open_store(url)
    try:
        for new in sessions:
            await store.create(new.row)
            assert not await store.append([new.session.after(entries).row(stored, new.session)])
    finally:
        await store.close()
    return [new.session.id for new in sessions]


def _open(request: urllib.request.Request) -> Any:
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60)


def _post(target: LoadTarget, method: str, body: bytes, kind: str = "application/json") -> Any:
    url = f"{target.http}/croupier.v1.SessionService/{method}"
    return _open(urllib.request.Request(url, body, {"content-type": kind}))


def _playing(target: LoadTarget) -> int:
    with _open(urllib.request.Request(f"{target.http}/metrics")) as page:
        gauges = (line for line in page if line.startswith(b"croupier_live_sessions"))
        return int(sum(float(line.split()[-1]) for line in gauges))


LOADS = {
    "none": Load(_no_load),
    "40 tables that search": _bots_alone(40, _SLOW_BOT),
    "600 hints from one seat": Load(_hints),
    "late moves beside 6 searches": Load(_late_moves),
    "700 tables that wait for a bot": _bots_alone(700, _SLOW_BOT),
    "900 tables of random": _bots_alone(900, "random", target=100),
    "a damaged session": Load(_read_damaged, _store_damaged),
    "a long game watched in JSON": Load(_catch_up, _store_long_games),
    "lists of 100 long games": Load(_lists, _store_long_games),
    "1 MB of JSON with no key": Load(_large_json, settings={"create_keys": KEY}),
    "1 MB of JSON that is parsed": Load(_large_json),
    "sessions with 90 own cards": Load(_own_cards),
    "creates at the limit": Load(_creates_at_the_limit, settings={"max_sessions": 4000}),
    "empty frames on a socket": _socket_flood(lambda _: _frames(_BINARY, b"", 10_000)),
    "pings on a socket": _socket_flood(lambda _: _frames(_PING, b"", 10_000)),
    "wrong moves on a socket": _socket_flood(_wrong_moves),
    "follows on a socket": _socket_flood(_follows),
    "exports with a damaged game": Load(_exports, _store_damaged),
}
