"""Plays a tournament's games on this machine."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from croupier._core import cores, token_hash
from croupier._library.errors import InvalidSetup
from croupier._competitions.entrants.connection import Door, Doors
from croupier._competitions.entrants.logs import log_of
from croupier._competitions.entrants.programs import BotProcess, CommandProcess, WorkerProcess
from croupier._competitions.tournaments.keys import TournamentSecrets
from croupier._competitions.outcomes import PlayedGames, played_of
from croupier._competitions.tournaments.plan import EntrantKind, TournamentPlan
from croupier._competitions.tournaments.executor import MOST_GAMES_PER_RUN, GameChunk
from croupier._competitions.arena_loop import ArenaLoop
from croupier.client._loading import find_file

_MOST_RUNS_AHEAD = 48
_IN_WORKERS = (EntrantKind.PYTHON, EntrantKind.STDIO)


class ExecutorSettings(NamedTuple):
    """How one machine plays."""

    workers: int
    keep_records: bool
    logs: Path | None = None


class BotStartError(InvalidSetup):
    def __init__(self, causes: dict[str, str]) -> None:
        """`causes` are by name."""
        super().__init__("\n".join(f"{name} cannot start: {why}" for name, why in causes.items()))
        self.causes = causes

    def __reduce__(self) -> tuple[type, tuple[dict[str, str]]]:
        return BotStartError, (self.causes,)


class LocalExecutor:
    def __init__(self, plan: TournamentPlan, arena_loop: ArenaLoop) -> None:
        self._plan = plan
        self._arena_loop = arena_loop

    def groups_wanted(self, pending_runs: int, groups_left: int) -> int:
        # The arena deals these games only as the bots need them.
        most = MOST_GAMES_PER_RUN // self._plan.players
        return min(most, groups_left) if pending_runs < _MOST_RUNS_AHEAD else 0

    def submit(self, run: GameChunk) -> "LocalRun":
        self._arena_loop.arena.submit(*run)
        self._arena_loop.nudge()
        return LocalRun(self._plan.players, self._arena_loop, run)


class LocalRun:
    def __init__(self, players: int, arena_loop: ArenaLoop, run: GameChunk) -> None:
        self._players = players
        self._arena_loop = arena_loop
        self._next, self._end = run.first, run.first + run.games

    def next_games(self, seconds: float) -> PlayedGames | None:
        left, until = self._end - self._next, time.monotonic() + seconds
        while (count := self._arena_loop.arena.finished_from(self._next, left)) < left:
            self._arena_loop.check()
            if time.monotonic() >= until:
                count -= count % self._players
                break
            time.sleep(0.01)
        if not count:
            return None
        self._next += count
        return played_of(self._arena_loop.arena.collect(self._next - count, count), self._players)


@contextmanager
def assembled(
    plan: TournamentPlan, secrets: TournamentSecrets, settings: ExecutorSettings, doors: Doors | None = None, address: str = ""
) -> Iterator[LocalExecutor]:
    """Seats every entrant, or raises `CannotStart`. Bots that we launch connect to `address`."""
    doors = {} if doors is None else doors
    kinds = [entrant.kind for entrant in plan.entrants]
    is_paced = any(kind is not EntrantKind.BUILT_IN for kind in kinds)
    arena = plan.conditions.arena(keep_records=settings.keep_records, is_paced=is_paced)
    arena_loop = ArenaLoop(arena, plan.conditions, settings.workers)
    # Any two bots can fill the workers, and a large field has one process a bot.
    in_workers = sum(kind in _IN_WORKERS for kind in kinds)
    copies = max(2 * settings.workers // max(in_workers, 2), 1)

    async def seat_all() -> None:
        turns = asyncio.Semaphore(2 * cores())
        for number, entrant in enumerate(plan.entrants):
            if entrant.kind is EntrantKind.BUILT_IN:
                arena.add_entrant(entrant.bot, 0)
                continue
            arena.add_entrant(None, copies if entrant.kind in _IN_WORKERS else 1)
            token = secrets.entrant_token(number)
            if entrant.kind is not EntrantKind.REMOTE:
                log = logs.enter_context(log_of(settings.logs, number, entrant.name))
            if entrant.kind in _IN_WORKERS:
                for queue in arena.queues_of(number):
                    worker = WorkerProcess(entrant.bot, log, plan.connect_timeout, turns)
                    arena_loop.open_desk(queue, worker)
                continue
            program: BotProcess | None = None
            if entrant.kind is EntrantKind.LAUNCHED:
                terms = (log, plan.connect_timeout, turns)
                program = CommandProcess(entrant.command, address, token, *terms)
            doors[token_hash(token)] = Door(arena_loop.loop, arena_loop.open_desk(arena.queues_of(number)[0], program).admit)
            stack.callback(doors.pop, token_hash(token))
        causes = await asyncio.gather(*map(start, range(len(kinds))))
        if failed := {e.name: why for e, why in zip(plan.entrants, causes, strict=True) if why}:
            raise BotStartError(failed)
        for queue in arena_loop.queues.values():
            arena_loop.spawn(queue.serve())

    async def start(number: int) -> str | None:
        try:
            if kinds[number] is EntrantKind.PYTHON:
                find_file(plan.entrants[number].bot)
        except InvalidSetup as error:
            return str(error)
        queues = arena.queues_of(number)
        failure = await arena_loop.queues[queues[0]].start() if queues else None
        return failure.detail if failure else None

    with ExitStack() as logs, ExitStack() as stack:
        stack.enter_context(arena_loop.running()).call(seat_all())
        yield LocalExecutor(plan, arena_loop)
