"""Keeps many tournaments in one results folder, each on a thread, and resumes them on start."""

import logging
import secrets
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import numpy as np

from croupier._core import Credentials, cores, token_hash
from croupier._hosting.refusal import Reason, Refusal
from croupier._core import Credentials, token_hash
from croupier._competitions.context import HostingContext
from croupier._competitions.tournaments.hosted import STATE_FILE, HostedTournament, CoordinatorState, RunStatus
from croupier._competitions.tournaments.keys import new_secrets
from croupier._competitions.outcomes import FAULTS, GameOutcomes
from croupier._competitions.tournaments.plan import TournamentPlan
from croupier._competitions.tournaments.folder import ResultsFolder, locked
from croupier._competitions.tournaments.parts import ParquetParts
from croupier._competitions.tournaments.reports import write_reports
from croupier._competitions.tournaments.executor import GameExecutor
from croupier._competitions.tournaments.local_executor import ExecutorSettings, assembled
from croupier._competitions.tournaments.tournament import Tournament

_logger = logging.getLogger(__name__)


class Coordinator:
    """Its methods block, so call them off the event loop."""

    def __init__(self, root: Path, most_running: int, context: HostingContext) -> None:
        self.hosted: dict[str, HostedTournament] = {}
        self._root = root
        self._most_running = most_running
        self._context = context
        self._lock = threading.Lock()

    @contextmanager
    def running(self) -> Iterator["Coordinator"]:
        with locked(self._root):
            try:
                for path in self._root.glob(f"*/{STATE_FILE}"):
                    self._load(path)
                yield self
            finally:
                for hosted in list(self.hosted.values()):
                    hosted.halt.set()
                for hosted in list(self.hosted.values()):
                    if hosted.thread:
                        hosted.thread.join()

    def create(self, plan: TournamentPlan, credentials: Credentials) -> tuple[HostedTournament, ResultsFolder, str]:
        """The tournament, its folder and its owner's token."""
        token, digest = credentials.new_token, credentials.digest
        path = self._root / (digest.hex()[:24] if digest else secrets.token_hex(12))
        with self._lock:
            if hosted := self.hosted.get(path.name):
                return hosted, ResultsFolder.read(path), token
            statuses = [each.state.status for each in self.hosted.values()]
            if statuses.count(RunStatus.RUNNING) >= self._most_running:
                cause = f"this server runs {self._most_running} tournaments at once"
                raise Refusal(Reason.LIMIT_REACHED, cause)
            path.mkdir(exist_ok=True)
            folder = ResultsFolder.open(path, plan, new_secrets(plan))
            hosted = HostedTournament(path, CoordinatorState(time.time_ns() // 10**6, token_hash(token), RunStatus.RUNNING))
            hosted.save(RunStatus.RUNNING)
            self._open(hosted, folder)
            self.hosted[hosted.id] = hosted
        return hosted, folder, token

    def cancel(self, hosted: HostedTournament) -> None:
        hosted.cancelled = True
        hosted.halt.set()
        if hosted.thread:
            hosted.thread.join()
        if hosted.state.status is RunStatus.FAILED and (report := hosted.live_report):
            with suppress(OSError):  # It stays failed, and can still be deleted.
                write_reports(hosted.path, report)
                hosted.save(RunStatus.CANCELLED)
                hosted.publish(report)

    def delete(self, hosted: HostedTournament) -> None:
        self.cancel(hosted)
        with self._lock, suppress(FileNotFoundError):
            self.hosted.pop(hosted.id, None)
            for hashed in hosted.token_hashes:
                self._context.archives.pop(hashed, None)
            # First, so that a half-deleted folder is no tournament.
            (hosted.path / STATE_FILE).unlink(missing_ok=True)
            shutil.rmtree(hosted.path)

    def _load(self, state_file: Path) -> None:
        try:
            hosted = HostedTournament(state_file.parent, CoordinatorState.read(state_file))
        except (OSError, ValueError, TypeError, KeyError, AttributeError):
            _logger.exception("a tournament cannot be read", extra={"path": state_file.parent})
            return
        self.hosted[hosted.id] = hosted
        try:
            self._open(hosted, ResultsFolder.read(hosted.path))
        except (OSError, ValueError, LookupError):
            hosted.fail("a tournament cannot be read")

    def _open(self, hosted: HostedTournament, folder: ResultsFolder) -> None:
        """Returns once remote entrants can connect, and read their games."""
        archives = folder.archives(parts := folder.parts())
        self._context.archives.update(archives)
        hosted.token_hashes = list(archives)
        if hosted.state.status is RunStatus.RUNNING:
            self._start(hosted, folder, parts)

    def _start(self, hosted: HostedTournament, folder: ResultsFolder, parts: ParquetParts) -> None:
        tournament, stack = Tournament(folder.plan, folder.secrets.key, parts), ExitStack()
        hosted.publish(tournament.report())
        here = None
        if not (self._context.cluster and folder.plan.is_built_in):
            settings, doors = ExecutorSettings(cores(), keep_records=True), self._context.doors
            here = stack.enter_context(assembled(folder.plan, folder.secrets, settings, doors))

        def run() -> None:
            try:
                with self._context.metrics.running_tournaments.track_inprogress(), stack:
                    self._play(hosted, folder, tournament, here or self._on_cluster(folder, stack))
                if tournament.is_finished or hosted.cancelled:
                    write_reports(hosted.path, report := tournament.report(ended=True))
                    hosted.save(RunStatus.FINISHED if tournament.is_finished else RunStatus.CANCELLED)
                    hosted.publish(report)
            except Exception:
                hosted.fail("a tournament failed")

        hosted.thread = threading.Thread(target=run)
        hosted.thread.start()

    def _on_cluster(self, folder: ResultsFolder, stack: ExitStack) -> GameExecutor:
        from croupier._competitions.tournaments.cluster_executor import ClusterExecutor  # It takes an extra.

        terms = (self._context.cluster, folder.plan, folder.secrets, True, assembled)
        return stack.enter_context(closing(ClusterExecutor(*terms)))

    def _play(
        self, hosted: HostedTournament, folder: ResultsFolder, tournament: Tournament, executor: GameExecutor
    ) -> None:
        next_report, reported = 0.0, tournament.games

        def on_progress(outcomes: GameOutcomes | None) -> None:
            nonlocal next_report, reported
            if outcomes:
                self._count(outcomes, folder.plan.game)
            if (now := time.monotonic()) > next_report and tournament.games > reported:
                hosted.publish(tournament.report())
                # The standings of a large field take a while, and must not slow other calls.
                next_report = now + max(1, 20 * (time.monotonic() - now))
                reported = tournament.games

        tournament.play(executor, folder.begin_play(tournament.games), hosted.halt, on_progress)

    def _count(self, outcomes: GameOutcomes, game: str) -> None:
        self._context.metrics.tournament_games.labels(game).inc(outcomes.games)
        counts = np.bincount(outcomes.faults.ravel(), minlength=len(FAULTS) + 1)
        for cause, count in zip(FAULTS, counts[1:], strict=True):
            self._context.metrics.tournament_faults.labels(cause).inc(int(count))
