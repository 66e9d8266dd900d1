"""Python, TypeScript and Go share every table, through nginx, three replicas and PgBouncer.

For a long run: CROUPIER_FAULT_GAMES=200 pytest -s tests/faults/test_whole_stack.py
"""

import asyncio
import os
import random
import shutil
import subprocess
from collections import defaultdict
from contextlib import ExitStack

import pytest

from croupier.client import AsyncClient, Client
from tests.faults.games import LEAST_MOVES, MoveAllowance, until
from tests.faults.replicas import running
from tests.middleboxes import Nginx, PgBouncer
from tests.postgres import Postgres
from tests.servers import ROOT, needs

GAMES = max(int(os.environ.get("CROUPIER_FAULT_GAMES") or 0), 8)
ROUNDS = 1 + min(GAMES // 50, 2)

pytestmark = [needs("nginx", "pgbouncer", "go", "node"), pytest.mark.timeout(240 + 5 * GAMES)]


class Stack(ExitStack):
    """The deployment under test. Each method injects one fault, and has ended it when it
    returns."""

    def start(self, is_synchronous):
        self.is_synchronous = is_synchronous
        self.primary = self.enter_context(Postgres())
        self._add_standby()
        self.pooler = self.enter_context(PgBouncer(self.primary, "transaction"))
        self.replicas = self.enter_context(running(3, self.pooler.url()))
        self.nginx = self.enter_context(Nginx(self.replicas))

    def _add_standby(self):
        self.standby = self.enter_context(Postgres(self.primary))
        self.primary.wait_for_standbys(self.is_synchronous)

    def kill_the_busiest(self):
        victim = max(self.replicas, key=lambda each: each.server.metric("croupier_watchers"))
        victim.kill()
        victim.start()

    def fall_behind(self):
        self.primary.wait_for_standbys()
        self.standby.fall_behind()

    def fail_over(self):
        self.primary.stop("immediate")
        self.standby.promote()
        self.pooler.lead_to(self.standby)
        self.primary = self.standby
        self._add_standby()

    def logged(self, words):
        return sum(life.log().count(words) for each in self.replicas for life in each.lives)


class Players:
    """Plays all seats and records the updates they get. The Python seats set the pace of every
    game."""

    def __init__(self, stack, commands, folder):
        self.acknowledged = defaultdict(list)
        """By session, each move with its sequence number."""
        self.refusals = []
        self._stack, self._commands, self._folder = stack, commands, folder
        self._pace = MoveAllowance()

    async def play_through(self, faults):
        async with AsyncClient(self._stack.nginx.address) as client:
            setups = [("splendor", {"max_rounds": 20}), ("seven-wonders", {})] * GAMES
            made = [await client.create_session(game, 3, **terms) for game, terms in setups[:GAMES]]
            ids = [session.id for session in made]
            seats = [await client.join(session_id, name="Python") for session_id in ids]
            async with asyncio.TaskGroup() as tasks:
                for command in self._commands:
                    tasks.create_task(self._run(*command, *ids))
                for seat in seats:
                    tasks.create_task(self._decide(seat))
                await self._strike(faults)
        return ids

    async def _strike(self, faults):
        """Each fault is injected halfway through an allowance of moves, so that other moves are in
        flight."""
        pace, ration = self._pace, LEAST_MOVES * GAMES // (len(faults) + 1)
        pace.allow(GAMES)
        await until(lambda: sum(len(moves) >= 3 for moves in self.acknowledged.values()) == GAMES)
        for fault in faults:
            goal = pace.acknowledged + ration // 2
            pace.allow(ration)
            await until(lambda goal=goal: pace.acknowledged >= goal)
            await asyncio.to_thread(fault)
        pace.allow(1000 * GAMES)

    async def _decide(self, seat):
        chooser = random.Random(seat.session_id)
        async for turn in seat.turns():
            await self._pace.ration.acquire()
            move = chooser.choice(turn.legal_moves)
            update = await seat.play(move)
            if not update.events:
                self.refusals.append(f"{move} was overtaken in {seat.session_id}")
                self._pace.allow(1)
            else:
                self.acknowledged[seat.session_id].append((update.sequence, str(move)))
                self._pace.acknowledged += 1

    async def _run(self, *command):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = await asyncio.create_subprocess_exec(*command, cwd=self._folder, **pipes)
        errors = asyncio.create_task(process.stderr.read())
        try:
            async for line in process.stdout:
                session_id, sequence, text = line.decode().strip().split(" ", 2)
                self.acknowledged[session_id].append((int(sequence), text))
            assert await process.wait() == 0, await errors
            self.refusals += (await errors).decode().splitlines()
        finally:
            if process.returncode is None:
                process.kill()


@pytest.fixture
def stack():
    with Stack() as empty:
        yield empty


@pytest.fixture
def players(stack, installed, go_programs):
    def seated():
        script = shutil.copy(ROOT / "clients/typescript/test/seats.js", installed)
        commands = [["node", script, stack.nginx.http], [go_programs / "seat", stack.nginx.address]]
        return Players(stack, commands, installed)

    return seated


def moves_that_all_replicas_hold(stack, session_id):
    """A game's recorded moves with their sequence numbers. Loading the record also replays it."""
    held = []
    for replica in stack.replicas:
        with Client(replica.address) as client:
            record, updates = client.record(session_id), list(client.watch(session_id, after=0))
            held.append((record.moves, client.view(session_id), updates))
    assert held == [held[0]] * 3
    assert record.is_over
    assert {seat.name for seat in updates[-1].session.seats} == {"Python", "TypeScript", "Go"}
    moved = [each for each in updates if any(event.HasField("moved") for event in each.events)]
    return [(each.sequence, text) for each, (_, text) in zip(moved, record.moves, strict=True)]


def test_with_a_synchronous_standby_no_caller_sees_an_error_and_no_move_is_lost(stack, players):
    stack.start(is_synchronous=True)
    seated, faults = players(), [stack.kill_the_busiest, stack.fail_over, stack.kill_the_busiest]
    ids = asyncio.run(seated.play_through(faults * ROUNDS))
    assert seated.refusals == []
    for session_id in ids:
        stored = moves_that_all_replicas_hold(stack, session_id)
        assert stored == sorted(seated.acknowledged[session_id])
    assert stack.logged("has lost steps") == stack.logged("damaged") == 0
    # Clients must have seen errors from both kinds of fault, or the test proves nothing.
    assert "while reading upstream" in stack.nginx.log()
    assert "server conn crashed" in stack.pooler.log()
    moves = sum(map(len, seated.acknowledged.values()))
    print(f"\n{GAMES} games, {len(faults) * ROUNDS} faults, {moves} moves acknowledged and stored")


def test_with_a_lagging_standby_every_game_replays_and_all_replicas_agree(stack, players):
    stack.start(is_synchronous=False)
    seated, faults = players(), [stack.fall_behind, stack.fail_over, stack.kill_the_busiest]
    ids, lost = asyncio.run(seated.play_through(faults * ROUNDS)), 0
    for session_id in ids:
        stored = moves_that_all_replicas_hold(stack, session_id)
        assert set(stored) <= set(seated.acknowledged[session_id])
        lost += len(seated.acknowledged[session_id]) - len(stored)
    assert lost > 0
    assert stack.logged("damaged") == 0
    print(f"\n{GAMES} games, {len(faults) * ROUNDS} faults, {lost} acknowledged moves lost")
