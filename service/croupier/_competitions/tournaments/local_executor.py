"""Plays a tournament's games on this machine."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from croupier._competitions.arena_loop import ArenaLoop
from croupier._competitions.entrants.logs import log_of
from croupier._competitions.entrants.processes import BotProcess, CommandProcess, WorkerProcess
from croupier._competitions.entrants.queue import BotQueue, QueueFindersByToken
from croupier._competitions.outcomes import GameChunk, PlayedGames, played_of
from croupier._competitions.roster import Entrant, EntrantKind
from croupier._competitions.tournaments.executor import MOST_GAMES_PER_CHUNK
from croupier._competitions.tournaments.keys import TournamentSecrets
from croupier._competitions.tournaments.plan import TournamentPlan
from croupier._core import cores, token_hash
from croupier._library.errors import InvalidSetup
from croupier.client._loading import find_file

_MOST_PENDING_CHUNKS = 48
_IN_WORKERS = (EntrantKind.PYTHON, EntrantKind.STDIO)


class ExecutorSettings(NamedTuple):
    """How one machine plays a tournament's games."""

    threads: int
    keep_records: bool
    logs: Path | None = None
    """The folder that gets the output of the bots that we start, or None to discard it."""


class BotStartError(InvalidSetup):
    """Some of a tournament's bots cannot start. `causes` has the reason for each, by name."""

    def __init__(self, causes: dict[str, str]) -> None:
        super().__init__("\n".join(f"{name} cannot start: {why}" for name, why in causes.items()))
        self.causes = causes

    def __reduce__(self) -> tuple[type, tuple[dict[str, str]]]:
        return BotStartError, (self.causes,)


class LocalExecutor:
    """Plays a tournament's games in an arena of this process."""

    def __init__(self, players: int, arena_loop: ArenaLoop) -> None:
        self._players = players
        self._arena_loop = arena_loop

    def groups_wanted(self, pending_chunks: int, groups_left: int) -> int:
        # Pending games cost little, because the arena deals them only as the bots need work.
        most = MOST_GAMES_PER_CHUNK // self._players
        return min(most, groups_left) if pending_chunks < _MOST_PENDING_CHUNKS else 0

    def submit(self, chunk: GameChunk) -> None:
        self._arena_loop.submit(chunk)

    def collect(self, first: int, games: int, seconds: float) -> PlayedGames | None:
        arena, until = self._arena_loop.arena, time.monotonic() + seconds
        while (count := arena.finished_from(first, games)) < games:
            self._arena_loop.check()
            if time.monotonic() >= until:
                count -= count % self._players
                break
            time.sleep(0.01)
        return played_of(arena.collect(first, count), self._players) if count else None


@contextmanager
def local_executor(
    plan: TournamentPlan,
    secrets: TournamentSecrets,
    settings: ExecutorSettings,
    queue_finders: QueueFindersByToken,
    address: str = "",
) -> Iterator[LocalExecutor]:
    """Starts every entrant, or raises `BotStartError`. Bots that connect over gRPC are listed in
    `queue_finders` during the block, and `cmd:` bots are told to connect to `address`."""
    arena = plan.conditions.arena(keep_records=settings.keep_records, is_paced=not plan.is_built_in)
    # Any two bots together can keep all threads busy, and a large field has one process a bot.
    in_workers = sum(entrant.kind in _IN_WORKERS for entrant in plan.entrants)
    copies = max(2 * settings.threads // max(in_workers, 2), 1)
    start_slots = asyncio.Semaphore(2 * cores())

    def add(number: int, entrant: Entrant) -> list[BotQueue]:
        if entrant.kind is EntrantKind.BUILT_IN:
            return arena_loop.add_entrant(entrant.bot).queues
        token, processes = secrets.entrant_token(number), list[BotProcess]()
        if entrant.kind is not EntrantKind.REMOTE:
            log = logs.enter_context(log_of(settings.logs, number, entrant.name))
            shared = (entrant.bot, log, plan.connect_timeout, start_slots)
            if entrant.kind in _IN_WORKERS:
                workers = [WorkerProcess(*shared) for _ in range(copies)]
                return arena_loop.add_entrant(None, workers).queues
            processes.append(CommandProcess(*shared, address, token))
        (queue,) = arena_loop.add_entrant(None, processes).queues
        queue_finders[token_hash(token)] = lambda _hello: queue
        stack.callback(queue_finders.pop, token_hash(token))
        return [queue]

    async def start_all() -> list[str | None]:
        return await asyncio.gather(*map(_start, plan.entrants, queues))

    with ExitStack() as logs, ExitStack() as stack:
        arena_loop = stack.enter_context(ArenaLoop(arena, plan.conditions, settings.threads))
        queues = [add(number, entrant) for number, entrant in enumerate(plan.entrants)]
        causes = zip(plan.entrants, arena_loop.call(start_all()), strict=True)
        if failed := {entrant.name: cause for entrant, cause in causes if cause}:
            raise BotStartError(failed)
        yield LocalExecutor(plan.players, arena_loop)


async def _start(entrant: Entrant, queues: list[BotQueue]) -> str | None:
    """Starts an entrant's first process, if it has any. Returns the reason if that fails."""
    try:
        if entrant.kind is EntrantKind.PYTHON:
            find_file(entrant.bot)
    except InvalidSetup as error:
        return str(error)
    fault = await queues[0].start_process() if queues else None
    return fault.detail if fault else None
