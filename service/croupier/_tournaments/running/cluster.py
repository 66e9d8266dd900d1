"""Plays runs on a Dask cluster. Importing this takes the `cluster` extra.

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
from croupier._tournaments.keys import Secrets
from croupier._tournaments.outcomes import Played
from croupier._tournaments.plan import Kind, Plan
from croupier._tournaments.running.local import LocalEntrants
from croupier._tournaments.running.runs import Run
from croupier.client._bots import split_spec

Assemble = Callable[[Plan, Secrets], AbstractContextManager[LocalEntrants]]


class _Job(NamedTuple):
    id: str
    plan: Plan
    secrets: Secrets
    assemble: Assemble
    sources: dict[int, bytes]
    """The source of each Python entrant's file, which workers may not have."""


class _Pending(NamedTuple):
    future: Any

    def result(self, timeout: float, /) -> Played:
        try:
            played: Played = self.future.result(timeout)
        except (distributed.KilledWorker, distributed.CancelledError) as error:
            raise OSError(f"the cluster gave up on some games: {error}") from None
        return played


class Cluster:
    def __init__(self, address: str, plan: Plan, secrets: Secrets, assemble: Assemble) -> None:
        if any(entrant.kind is Kind.REMOTE for entrant in plan.entrants):
            raise InvalidSetup("a cluster's workers take no connections; launch the bot with cmd:")
        sources = {
            number: split_spec(entrant.bot)[0].read_bytes()
            for number, entrant in enumerate(plan.entrants)
            if entrant.kind is Kind.PYTHON
        }
        self._job = _Job(uuid.uuid4().hex, plan, secrets, assemble, sources)
        try:
            self._client: Any = distributed.Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise InvalidSetup(f"cannot reach a Dask scheduler at {address}: {error}") from None
        self._threads, self._counted = 0, -1e9

    def width(self) -> int:
        if time.monotonic() - self._counted > 2:
            self._threads, self._counted = sum(self._client.nthreads().values()), time.monotonic()
        return max(self._threads, 1)

    def submit(self, run: Run) -> _Pending:
        # Wrapped, because Dask would look into tuples and dicts for tasks of its own.
        task = functools.partial(_play, self._job, run)
        return _Pending(self._client.submit(task, key=f"games-{self._job.id}-{run.first}"))

    def close(self) -> None:
        with suppress(OSError):
            self._client.run(_close_entrants, self._job.id, on_error="ignore")
        self._client.close()


# On a worker: the entrants of each tournament that it is playing.
_local_by_job: dict[str, tuple[LocalEntrants, ExitStack]] = {}
_lock = threading.Lock()


def _play(job: _Job, run: Run) -> Played:
    with _lock:
        if job.id not in _local_by_job:
            with ExitStack() as stack:
                folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                local = stack.enter_context(job.assemble(_unpacked(job, folder), job.secrets))
                _local_by_job[job.id] = local, stack.pop_all()
            atexit.register(_close_entrants, job.id)
        local = _local_by_job[job.id][0]
    return local.play(run)


def _unpacked(job: _Job, folder: Path) -> Plan:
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
