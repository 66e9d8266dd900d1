"""The clients, by their own processor time. An idle call is `GetServerInfo` with no client around
it: by grpcio, or by connect-web."""

import asyncio
import json
import subprocess
from collections.abc import Iterator
from typing import Any

from bench.rig import BenchmarkError, ServerProcess
from bench.survey.requests import KEY, ServiceFixture
from bench.survey.timing import SurveyRow, Work, seconds_for
from croupier.client import AsyncClient, CreatedSession
from tests.servers import ROOT

_NODE_MODULES = ROOT / "clients/node_modules"
_SCRIPT = _NODE_MODULES / ".cache/survey.mjs"


def python_clients(
    server: ServerProcess, fixture: ServiceFixture, seconds: float
) -> Iterator[SurveyRow]:
    table, client, over, live = fixture.table, fixture.client, fixture.over, fixture.live
    turns = len(table.moves) / table.players
    seat = client.resume(live.id, live.seat_tokens[table.seat])
    turn = next(seat.turns())

    def against_bots() -> CreatedSession:
        bots = dict.fromkeys(range(1, table.players), "random")
        return client.create_session(table.game, table.players, seed=table.seed, bots=bots)

    def play(session: CreatedSession) -> None:
        own = client.join(session.id)
        for turn in own.turns():
            own.play(table.chooser.choice(turn.legal_moves))

    async def play_on_a_loop(session: CreatedSession) -> None:
        async with AsyncClient(f"127.0.0.1:{server.port}") as other:
            own = await other.join(session.id)
            async for turn in own.turns():
                await own.play(table.chooser.choice(turn.legal_moves))

    def multiplex(sessions: list[CreatedSession]) -> None:
        with client.multiplex() as stream:
            for session in sessions:
                for token in session.seat_tokens.values():
                    stream.follow(session.id, token, turns_only=True)
            for news in stream:
                if news.turn:
                    stream.answer(news, table.chooser.choice(news.turn.legal_moves))

    tables = 1 + table.count // 10
    streamed = len(table.moves) / 10
    idle = seconds_for(Work("", lambda _: fixture.send("GetServerInfo")), seconds)
    for work in (
        Work("create_session", lambda _: client.create_session(table.game, table.players)),
        Work("a game by turns and play", play, 0, against_bots, idle_calls=turns + streamed),
        Work(
            "the same with asyncio",
            lambda it: asyncio.run(play_on_a_loop(it)),
            0,
            against_bots,
            idle_calls=turns + streamed,
        ),
        Work(
            "games by multiplex",
            multiplex,
            0,
            lambda: [fixture.session() for _ in range(tables)],
            idle_calls=3 * tables * streamed,
        ),
        Work("watch", lambda _: list(client.watch(over.id, after=0)), idle_calls=1 + streamed),
        Work("record", lambda _: client.record(over.id), table.game_seconds),
        Work("legal_moves", lambda _: seat.legal_moves()),
        Work("view and sample", lambda _: (seat.view(), turn.sample()), 10 * table.move_seconds),
    ):
        yield SurveyRow.of("Python client", work, table.name, seconds_for(work, seconds), idle)


def build_typescript() -> None:
    if not (esbuild := _NODE_MODULES / ".bin/esbuild").exists():
        raise BenchmarkError("the TypeScript client needs Node, and `npm --prefix clients ci`")
    flags = ["--bundle", "--format=esm", "--packages=external", "--log-level=warning"]
    source = ROOT / "clients/typescript/test/survey.js"
    subprocess.run([esbuild, source, *flags, f"--outfile={_SCRIPT}"], check=True)


def typescript_client(
    server: ServerProcess, fixture: ServiceFixture, seconds: float
) -> Iterator[SurveyRow]:
    table = fixture.table
    script = [_SCRIPT, server.http, KEY, seconds]
    arguments = [*script, table.game, table.players, fixture.over.id]
    times: dict[str, Any] = json.loads(subprocess.check_output(["node", *map(str, arguments)]))
    idle, streamed = times.pop("idle"), len(table.moves) / 10
    calls = {
        "a game by turns and play": len(table.moves) / table.players + streamed,
        "watch": 1 + streamed,
    }
    for feature, spent in times.items():
        work = Work(feature, id, idle_calls=calls.get(feature, 1))
        yield SurveyRow.of("TypeScript client", work, table.name, spent, idle)
