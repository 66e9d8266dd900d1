"""Keeps many tournaments in one results folder, each on a thread, and resumes them on start."""

import json
import logging
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from croupier._core import cores
from croupier._hosting.metrics import Metrics
from croupier._hosting.refusal import Reason, Refusal
from croupier._hosting.tokens import Attempt, token_hash
from croupier._library.files import write_text
from croupier._tournaments.entrants.remote_link import RemoteEntrants
from croupier._tournaments.keys import new_secrets
from croupier._tournaments.outcomes import FAULTS, Outcomes
from croupier._tournaments.plan import Plan
from croupier._tournaments.results.folder import Folder, locked
from croupier._tournaments.results.parts import RESULTS_FORMAT
from croupier._tournaments.results.reports import write_reports
from croupier._tournaments.running.executor import ThreadExecutor
from croupier._tournaments.running.local import assembled
from croupier._tournaments.tournament import Tournament

_STATE = "coordinator.json"
_logger = logging.getLogger(__name__)


class Status(StrEnum):
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    FAILED = "failed"


class State(NamedTuple):
    """What the coordinator keeps beside a tournament's results."""

    created_ms: int
    owner_hash: str
    status: Status


class Hosted:
    def __init__(self, path: Path, state: State) -> None:
        self.id = path.name
        self.path = path
        self.state = state
        self.halt = threading.Event()
        self.cancelled = False
        self.live_report: dict[str, Any] | None = None
        self.thread: threading.Thread | None = None

    def report(self) -> dict[str, Any]:
        return self.live_report or dict(json.loads((self.path / "standings.json").read_bytes()))

    def save(self, status: Status) -> None:
        state = self.state._replace(status=status)
        write_text(self.path / _STATE, json.dumps({"format": RESULTS_FORMAT, **state._asdict()}))
        self.state = state


class Coordinator:
    """Its methods block, so call them off the event loop."""

    def __init__(self, root: Path, most_running: int, metrics: Metrics) -> None:
        self.remote_entrants: RemoteEntrants = {}
        self.hosted: dict[str, Hosted] = {}
        self._root = root
        self._most_running = most_running
        self._metrics = metrics
        self._lock = threading.Lock()

    @contextmanager
    def running(self) -> Iterator["Coordinator"]:
        with locked(self._root):
            try:
                for path in self._root.glob(f"*/{_STATE}"):
                    self._load(path)
                yield self
            finally:
                for hosted in list(self.hosted.values()):
                    hosted.halt.set()
                for hosted in list(self.hosted.values()):
                    if hosted.thread:
                        hosted.thread.join()

    def create(self, plan: Plan, attempt: Attempt) -> tuple[Hosted, Folder, str]:
        """The tournament, its folder and its owner's token."""
        token, digest = attempt.token(), attempt.digest()
        path = self._root / (digest.hex()[:24] if digest else secrets.token_hex(12))
        with self._lock:
            if hosted := self.hosted.get(path.name):
                return hosted, Folder.read(path), token
            if (
                sum(h.state.status is Status.RUNNING for h in self.hosted.values())
                >= self._most_running
            ):
                cause = f"this server runs {self._most_running} tournaments at once"
                raise Refusal(Reason.LIMIT_REACHED, cause)
            path.mkdir(exist_ok=True)
            folder = Folder.open(path, plan, new_secrets(plan))
            hosted = Hosted(path, State(time.time_ns() // 10**6, token_hash(token), Status.RUNNING))
            hosted.save(Status.RUNNING)
            self._start(hosted, folder)
        return hosted, folder, token

    def cancel(self, hosted: Hosted) -> None:
        hosted.cancelled = True
        hosted.halt.set()
        if hosted.thread:
            hosted.thread.join()
        if hosted.state.status is Status.FAILED:
            write_reports(hosted.path, hosted.report())
            hosted.save(Status.CANCELLED)

    def _load(self, state_file: Path) -> None:
        try:
            fields = json.loads(state_file.read_bytes())
            if (version := fields.pop("format")) != RESULTS_FORMAT:
                raise ValueError(f"it has format {version}; this release reads {RESULTS_FORMAT}")
            hosted = Hosted(
                state_file.parent, State(**fields | {"status": Status(fields["status"])})
            )
            if hosted.state.status is Status.RUNNING:
                self._start(hosted, Folder.read(hosted.path))
            self.hosted[hosted.id] = hosted
        except (OSError, ValueError, TypeError, KeyError):
            _logger.exception("a tournament cannot be read", extra={"path": state_file.parent})

    def _start(self, hosted: Hosted, folder: Folder) -> None:
        """Returns once remote entrants can connect."""
        tournament = Tournament(folder.plan, folder.secrets.key, folder.parts())
        hosted.live_report = tournament.report()
        stack = ExitStack()
        field = stack.enter_context(
            assembled(folder.plan, folder.secrets, self.remote_entrants, "")
        )
        executor = stack.enter_context(closing(ThreadExecutor(field, cores())))
        hosted.thread = threading.Thread(
            target=self._run, args=(hosted, tournament, executor, stack)
        )
        self.hosted[hosted.id] = hosted
        hosted.thread.start()

    def _run(
        self, hosted: Hosted, tournament: Tournament, executor: ThreadExecutor, stack: ExitStack
    ) -> None:
        next_report = 0.0

        def on_progress(outcomes: Outcomes | None) -> None:
            nonlocal next_report
            if outcomes:
                self._count(outcomes, hosted.report()["game"])
            if time.monotonic() > next_report and tournament.games > hosted.report()["games"]:
                hosted.live_report = tournament.report()
                next_report = time.monotonic() + 1

        try:
            with self._metrics.running_tournaments.track_inprogress(), stack:
                tournament.play(executor, hosted.halt, on_progress)
            if tournament.is_finished or hosted.cancelled:
                write_reports(hosted.path, tournament.report(ended=True))
                hosted.live_report = None
                hosted.save(Status.FINISHED if tournament.is_finished else Status.CANCELLED)
        except Exception:
            _logger.exception("a tournament failed", extra={"tournament": hosted.id})
            hosted.state = hosted.state._replace(status=Status.FAILED)

    def _count(self, outcomes: Outcomes, game: str) -> None:
        self._metrics.tournament_games.labels(game).inc(outcomes.games)
        counts = np.bincount(outcomes.faults.ravel(), minlength=len(FAULTS) + 1)
        for cause, count in zip(FAULTS, counts[1:], strict=True):
            self._metrics.tournament_faults.labels(cause).inc(int(count))
