"""Plays a tournament's games on a Dask cluster. Importing this module needs the `cluster` extra."""

import asyncio
import dataclasses
import tempfile
import threading
import time
import uuid
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

import distributed

from croupier._competitions.cluster import NO_TIME_LIMIT, DaskCluster
from croupier._competitions.outcomes import GameChunk, PlayedGames
from croupier._competitions.roster import EntrantKind
from croupier._competitions.tournaments.executor import MOST_GAMES_PER_CHUNK
from croupier._competitions.tournaments.keys import TournamentSecrets
from croupier._competitions.tournaments.local_executor import ExecutorSettings, LocalExecutor
from croupier._competitions.tournaments.plan import TournamentPlan
from croupier._library.errors import InvalidSetup
from croupier.client._loading import find_file, split_spec

_SECONDS_BETWEEN_ATTEMPTS = 1

OpenLocalExecutor = Callable[
    [TournamentPlan, TournamentSecrets, ExecutorSettings], AbstractContextManager[LocalExecutor]
]


class _ClusterJob(NamedTuple):
    """What a Dask worker needs to start the entrants of one tournament."""

    id: str
    plan: TournamentPlan
    secrets: TournamentSecrets
    keep_records: bool
    open_executor: OpenLocalExecutor
    sources: dict[int, bytes]
    """The source file of each Python entrant by entrant number, as workers may lack the files."""


class ClusterExecutor:
    """Plays one tournament's games on a Dask cluster, with one task for each chunk of games.
    While the scheduler is away it waits, and then submits the unfinished chunks again."""

    def __init__(
        self,
        address: str,
        plan: TournamentPlan,
        secrets: TournamentSecrets,
        keep_records: bool,
        open_executor: OpenLocalExecutor,
        warn: Callable[[str], None],
    ) -> None:
        if any(entrant.kind is EntrantKind.REMOTE for entrant in plan.entrants):
            raise InvalidSetup("a cluster's workers take no connections; launch the bot with cmd:")
        sources = {
            number: find_file(entrant.bot).read_bytes()
            for number, entrant in enumerate(plan.entrants)
            if entrant.kind is EntrantKind.PYTHON
        }
        job_id = uuid.uuid4().hex
        self._job = _ClusterJob(job_id, plan, secrets, keep_records, open_executor, sources)
        self._address, self._warn = address, warn
        self._cluster: DaskCluster | None = None
        self._next_attempt = 0.0
        self._obstacle = ""
        """Why no game can be played now, or empty if games can be."""
        self._chunks: dict[int, GameChunk] = {}
        """The pending chunks, by the number of their first game."""
        self._futures: dict[int, Future[tuple[PlayedGames, float]]] = {}
        """The future of each pending chunk, likewise."""
        self._threads, self._threads_counted = 1, -1e9
        self._groups_per_chunk = 1
        # Longer chunks give outside bots larger batches of decisions.
        self._seconds_per_chunk = 0.25 if plan.is_built_in else 2.0

    @property
    def is_waiting(self) -> bool:
        """Whether the scheduler cannot be reached, or has no worker."""
        return bool(self._obstacle)

    def connect(self) -> None:
        """Connects now, or raises `InvalidSetup`. Without this call, `groups_wanted` connects."""
        self._cluster, self._threads_counted = DaskCluster(self._address), -1e9
        for chunk in list(self._chunks.values()):
            self.submit(chunk)

    def groups_wanted(self, pending_chunks: int, groups_left: int) -> int:
        if not self._cluster and time.monotonic() >= self._next_attempt:
            try:
                self.connect()
            except InvalidSetup as error:
                self._disconnect(str(error))
        cluster = self._cluster
        if cluster and cluster.is_connected and time.monotonic() - self._threads_counted > 2:
            self._threads_counted = time.monotonic()
            with suppress(OSError):  # `collect` finds out whether the scheduler is gone or slow.
                threads = sum(cluster.client.nthreads().values())
                self._threads = max(threads, 1)
                self._report("" if threads else f"the cluster at {self._address} has no worker")
        groups = min(self._groups_per_chunk, -(-groups_left // self._threads))
        return groups if pending_chunks < 3 * self._threads else 0

    def submit(self, chunk: GameChunk) -> None:
        self._chunks[chunk.first] = chunk
        if self._cluster:
            self._futures[chunk.first] = self._cluster.submit(_play, self._job, chunk)

    def collect(self, first: int, games: int, seconds: float) -> PlayedGames | None:
        if not (future := self._futures.get(first)):
            time.sleep(seconds)
            return None
        try:
            played, took = future.result(seconds)
        except distributed.KilledWorker as error:
            raise OSError(f"the cluster gave up on some games: {error}") from None
        except CancelledError:
            self._disconnect(f"the Dask scheduler at {self._address} has gone")
            return None
        except TimeoutError:
            return None
        del self._futures[first], self._chunks[first]
        fitting = min(games * min(self._seconds_per_chunk / took, 8), MOST_GAMES_PER_CHUNK)
        self._groups_per_chunk = max(int(fitting) // self._job.plan.players, 1)
        return played

    def close(self) -> None:
        if self._cluster:
            if self._cluster.is_connected:
                with suppress(OSError):
                    self._cluster.client.run(_close_entrants, self._job.id, on_error="ignore")
            self._cluster.close()

    def _disconnect(self, why: str) -> None:
        self._report(why)
        self._futures.clear()
        cluster, self._cluster = self._cluster, None
        if cluster:
            cluster.close()
        self._next_attempt = time.monotonic() + _SECONDS_BETWEEN_ATTEMPTS

    def _report(self, obstacle: str) -> None:
        if obstacle and obstacle != self._obstacle:
            self._warn(f"the tournament waits: {obstacle}")
        self._obstacle = obstacle


# A Dask worker keeps each tournament's entrants running between chunks, by the id of the job.
_executors: dict[str, tuple[LocalExecutor, ExitStack]] = {}
_lock = threading.Lock()


def _play(job: _ClusterJob, chunk: GameChunk) -> tuple[PlayedGames, float]:
    """Runs on a Dask worker. Returns the chunk's games, and the seconds that they took."""
    with _lock:
        if job.id not in _executors:
            settings = ExecutorSettings(distributed.get_worker().state.nthreads, job.keep_records)
            with ExitStack() as stack:
                plan = _with_sources(job, Path(stack.enter_context(tempfile.TemporaryDirectory())))
                executor = stack.enter_context(job.open_executor(plan, job.secrets, settings))
                _executors[job.id] = executor, stack.pop_all()
            distributed.get_worker().plugins[_EntrantCloser.name] = _EntrantCloser()
        executor = _executors[job.id][0]
    began = time.perf_counter()
    executor.submit(chunk)
    played = executor.collect(chunk.first, chunk.games, NO_TIME_LIMIT)
    assert played
    return played, time.perf_counter() - began


def _with_sources(job: _ClusterJob, folder: Path) -> TournamentPlan:
    """Writes the Python files that this machine lacks to `folder`, and points the plan at them."""
    entrants = list(job.plan.entrants)
    for number, source in job.sources.items():
        path, name = split_spec(entrants[number].bot)
        if not (path.is_file() and path.read_bytes() == source):
            copy = folder / str(number) / path.name
            copy.parent.mkdir()
            copy.write_bytes(source)
            entrants[number] = entrants[number]._replace(bot=f"{copy}:{name}")
    return dataclasses.replace(job.plan, entrants=tuple(entrants))


class _EntrantCloser(distributed.WorkerPlugin):
    """Ends the entrants when their worker closes. That takes threads, which `atexit` lacks."""

    name = "croupier-entrants"

    async def teardown(self, worker: distributed.Worker) -> None:
        for job_id in list(_executors):
            await asyncio.to_thread(_close_entrants, job_id)


def _close_entrants(job_id: str) -> None:
    with _lock:
        if entry := _executors.pop(job_id, None):
            entry[1].close()
