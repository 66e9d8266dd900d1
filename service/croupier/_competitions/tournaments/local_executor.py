"""Plays a tournament's games on this machine."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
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
from croupier._library.child import BotFault
from croupier._library.errors import InvalidSetup
from croupier._library.files import raise_open_file_limit
from croupier.client._loading import STDIO_PREFIX, find_file

_MOST_PENDING_CHUNKS = 48
_IN_COPIES = (EntrantKind.PYTHON, EntrantKind.STDIO)

_Start = Callable[[], Awaitable[BotFault | None]]
"""Starts an entrant's first process, and returns the reason if that fails."""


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
    in_copies = sum(entrant.kind in _IN_COPIES for entrant in plan.entrants)
    copies = max(2 * settings.threads // max(in_copies, 2), 1)
    start_slots = asyncio.Semaphore(2 * cores())

    def add(number: int, entrant: Entrant) -> _Start | None:
        if entrant.kind is EntrantKind.BUILT_IN:
            arena_loop.add_entrant(entrant.bot)
            return None
        token, processes = secrets.entrant_token(number), list[BotProcess]()
        if entrant.kind is not EntrantKind.REMOTE:
            log = logs.enter_context(log_of(settings.logs, number, entrant.name))
            if entrant.kind is EntrantKind.STDIO:
                programs = arena_loop.add_programs(copies)
                for program in programs:
                    program.begin(
                        entrant.bot.removeprefix(STDIO_PREFIX), log, program is programs[0]
                    )
                return partial(asyncio.wrap_future, programs[0].started)
            shared = (entrant.bot, log, plan.conditions.start_seconds, start_slots)
            if entrant.kind is EntrantKind.PYTHON:
                workers = [WorkerProcess(*shared) for _ in range(copies)]
                return partial(
                    _start_worker, entrant, arena_loop.add_entrant(None, workers).queues[0]
                )
            processes.append(CommandProcess(*shared, address, token))
        (queue,) = arena_loop.add_entrant(None, processes).queues
        queue_finders[token_hash(token)] = lambda _hello: queue
        stack.callback(queue_finders.pop, token_hash(token))
        return queue.start_process

    async def start_all() -> list[BotFault | None]:
        return await asyncio.gather(*(start() for start in starts.values()))

    raise_open_file_limit()
    with ExitStack() as logs, ExitStack() as stack:
        arena_loop = stack.enter_context(ArenaLoop(arena, plan.conditions, settings.threads))
        added = ((each.name, add(number, each)) for number, each in enumerate(plan.entrants))
        starts = {name: start for name, start in added if start}
        faults = zip(starts, arena_loop.call(start_all()), strict=True)
        if failed := {name: fault.detail for name, fault in faults if fault}:
            raise BotStartError(failed)
        yield LocalExecutor(plan.players, arena_loop)


async def _start_worker(entrant: Entrant, queue: BotQueue) -> BotFault | None:
    try:
        find_file(entrant.bot)
    except InvalidSetup as error:
        return BotFault("crash", str(error))
    return await queue.start_process()
