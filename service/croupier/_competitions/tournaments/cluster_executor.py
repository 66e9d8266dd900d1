"""Plays games on a Dask cluster. Importing this takes the `cluster` extra.

A run is a pure function of its arguments, so Dask can simply repeat one that a worker lost.
"""

import atexit
import dataclasses
import functools
import tempfile
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple

import distributed

from croupier._library.errors import InvalidSetup
from croupier._competitions.conditions import GameConditions
from croupier._competitions.tournaments.keys import TournamentSecrets
from croupier._competitions.outcomes import PlayedGames, played_of
from croupier._competitions.tournaments.plan import EntrantKind, TournamentPlan
from croupier._competitions.tournaments.executor import MOST_GAMES_PER_RUN, GameChunk
from croupier._competitions.tournaments.local_executor import LocalExecutor, ExecutorSettings
from croupier.client._loading import find_file, split_spec

Assemble = Callable[[TournamentPlan, TournamentSecrets, ExecutorSettings], AbstractContextManager[LocalExecutor]]

_A_YEAR = 365 * 86_400


class DaskCluster:
    def __init__(self, address: str) -> None:
        try:
            self.client: Any = distributed.Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise InvalidSetup(f"cannot reach a Dask scheduler at {address}: {error}") from None
        self._threads, self._counted = 0, -1e9

    def width(self) -> int:
        """How many tasks it runs at once."""
        if time.monotonic() - self._counted > 2:
            self._threads, self._counted = sum(self.client.nthreads().values()), time.monotonic()
        return max(self._threads, 1)

    def submit(self, task: Callable[..., object], *arguments: object) -> Any:
        # Wrapped, because Dask would look into tuples and dicts for tasks of its own.
        wrapped = functools.partial(task, *arguments)
        return self.client.submit(wrapped, key=f"games-{uuid.uuid4().hex}")

    def submit_built_in(self, conditions: GameConditions, bots: list[str], run: GameChunk) -> Any:
        """A future of the run's games, whose line-ups are places in `bots`."""
        return self.submit(_play_built_in, conditions, bots, run)

    def close(self) -> None:
        self.client.close()


class _ClusterJob(NamedTuple):
    id: str
    plan: TournamentPlan
    secrets: TournamentSecrets
    keep_records: bool
    assemble: Assemble
    sources: dict[int, bytes]
    """The source of each Python entrant's file, which workers may not have."""


class _Pending(NamedTuple):
    future: Any
    on_played: Callable[[int, float], None]

    def next_games(self, seconds: float, /) -> PlayedGames | None:
        try:
            result: tuple[PlayedGames, float] = self.future.result(seconds)
        except TimeoutError:
            return None
        except (distributed.KilledWorker, distributed.CancelledError) as error:
            raise OSError(f"the cluster gave up on some games: {error}") from None
        played, took = result
        self.on_played(played.outcomes.games, took)
        return played


class ClusterExecutor:
    """Plays one tournament."""

    def __init__(
        self, address: str, plan: TournamentPlan, secrets: TournamentSecrets, keep_records: bool, assemble: Assemble
    ) -> None:
        if any(entrant.kind is EntrantKind.REMOTE for entrant in plan.entrants):
            raise InvalidSetup("a cluster's workers take no connections; launch the bot with cmd:")
        sources = {
            number: find_file(entrant.bot).read_bytes()
            for number, entrant in enumerate(plan.entrants)
            if entrant.kind is EntrantKind.PYTHON
        }
        self._job = _ClusterJob(uuid.uuid4().hex, plan, secrets, keep_records, assemble, sources)
        self._cluster = DaskCluster(address)
        self._groups_per_run = 1
        # Longer runs give outside bots larger batches of decisions.
        self._seconds_per_run = 0.25 if plan.is_built_in else 2.0

    def groups_wanted(self, pending_runs: int, groups_left: int) -> int:
        width = self._cluster.width()
        return min(self._groups_per_run, -(-groups_left // width)) * (pending_runs < 3 * width)

    def submit(self, run: GameChunk) -> _Pending:
        return _Pending(self._cluster.submit(_play, self._job, run), self._fit_runs)

    def close(self) -> None:
        with suppress(OSError):
            self._cluster.client.run(_close_entrants, self._job.id, on_error="ignore")
        self._cluster.close()

    def _fit_runs(self, games: int, seconds: float) -> None:
        fitting = min(games * min(self._seconds_per_run / seconds, 8), MOST_GAMES_PER_RUN)
        self._groups_per_run = max(int(fitting) // self._job.plan.players, 1)


# On a worker: the entrants of each tournament that it is playing.
_local_by_job: dict[str, tuple[LocalExecutor, ExitStack]] = {}
_lock = threading.Lock()


def _play(job: _ClusterJob, run: GameChunk) -> tuple[PlayedGames, float]:
    with _lock:
        if job.id not in _local_by_job:
            settings = ExecutorSettings(distributed.get_worker().state.nthreads, job.keep_records)
            with ExitStack() as stack:
                plan = _unpacked(job, Path(stack.enter_context(tempfile.TemporaryDirectory())))
                local = stack.enter_context(job.assemble(plan, job.secrets, settings))
                _local_by_job[job.id] = local, stack.pop_all()
            atexit.register(_close_entrants, job.id)
        local = _local_by_job[job.id][0]
    began = time.perf_counter()
    played = local.submit(run).next_games(_A_YEAR)
    assert played
    return played, time.perf_counter() - began


def _play_built_in(conditions: GameConditions, bots: list[str], run: GameChunk) -> PlayedGames:
    arena = conditions.arena(keep_records=True, is_paced=False)
    for bot in bots:
        arena.add_entrant(bot, 0)
    arena.submit(*run)
    arena.advance(_A_YEAR, True)
    return played_of(arena.collect(run.first, run.games), conditions.players)


def _unpacked(job: _ClusterJob, folder: Path) -> TournamentPlan:
    """The plan, with a copy in place of each Python file that this machine lacks."""
    entrants = list(job.plan.entrants)
    for number, source in job.sources.items():
        path, name = split_spec(entrants[number].bot)
        if not (path.is_file() and path.read_bytes() == source):
            copy = folder / str(number) / path.name
            copy.parent.mkdir()
            copy.write_bytes(source)
            entrants[number] = entrants[number]._replace(bot=f"{copy}:{name}")
    return dataclasses.replace(job.plan, entrants=tuple(entrants))


def _close_entrants(job_id: str) -> None:
    with _lock:
        if entry := _local_by_job.pop(job_id, None):
            entry[1].close()
