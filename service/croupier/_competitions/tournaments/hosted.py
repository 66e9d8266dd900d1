"""A tournament on a server: its stored status, and its standings as callers get them."""

import errno
import json
import logging
import shutil
import sys
import threading
from contextlib import ExitStack, closing, suppress
from enum import StrEnum
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from croupier._competitions.driver import PeriodicTask
from croupier._competitions.game_files import parts_in
from croupier._competitions.hosted import HostedCompetition, HostingContext, StoredIdentity
from croupier._competitions.outcomes import FAULTS, GameOutcomes
from croupier._competitions.tournaments.executor import GameExecutor
from croupier._competitions.tournaments.folder import STATE_FILE, ResultsFolder
from croupier._competitions.tournaments.keys import new_secrets
from croupier._competitions.tournaments.local_executor import ExecutorSettings, local_executor
from croupier._competitions.tournaments.parts import RESULTS_FORMAT
from croupier._competitions.tournaments.plan import TournamentPlan
from croupier._competitions.tournaments.reports import ReportFields, write_reports
from croupier._competitions.tournaments.tournament import Tournament
from croupier._core import cores
from croupier._hosting.clock import now_ms
from croupier._hosting.refusal import Reason
from croupier._library.files import write_text
from croupier.v1 import tournament_pb2 as pb
from croupier.v1.tournament_service_pb2 import GetTournamentResponse

if TYPE_CHECKING:
    from croupier._competitions.tournaments.cluster_executor import ClusterExecutor

HEAD_TO_HEAD_ROWS = 1000

_logger = logging.getLogger(__name__)


class RunStatus(StrEnum):
    """Whether a hosted tournament is being played, or how it ended."""

    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    FAILED = "failed"


class TournamentMessages(NamedTuple):
    """A tournament's standings as protocol messages, which are built once for all callers."""

    whole: pb.Tournament
    brief: pb.Tournament
    """The tournament without its head-to-head results, for lists."""
    response: bytes
    """The encoded response of GetTournament, which also serves for WatchTournament."""


class HostedTournament(HostedCompetition):
    """A tournament that a server plays, or has played, in one results folder."""

    NOUN = "tournament"
    MAIN_FILE = "{}/" + STATE_FILE
    NOT_FOUND = Reason.TOURNAMENT_NOT_FOUND
    AT_LIMIT = "this server runs {} tournaments at once"

    def __init__(self, main_file: Path, context: HostingContext) -> None:
        super().__init__(main_file, context)
        state = json.loads(main_file.read_bytes())
        if state["format"] != RESULTS_FORMAT:
            raise ValueError(
                f"it has format {state['format']}; this release reads {RESULTS_FORMAT}"
            )
        self.path = main_file.parent
        self.id, self.owner_hash = self.id_of(main_file), state["owner_hash"]
        self.name: str = state.get("name", "")
        self.created_ms: int = state["created_ms"]
        self.status = RunStatus(state["status"])
        self.messages: TournamentMessages | None = None
        """None for a tournament that ended before the server started, until `load_messages`."""
        self._live_report: ReportFields | None = None
        self._is_cancelled = False
        self._lacks_room = False
        self._on_cluster: ClusterExecutor | None = None
        self._token_hashes: list[str] = []
        self._loading, self._restarting = threading.Lock(), threading.Lock()

    @staticmethod
    def id_of(main_file: Path) -> str:
        return main_file.parent.name

    @staticmethod
    def identity(main_file: Path) -> StoredIdentity:
        state, parts = json.loads(main_file.read_bytes()), parts_in(main_file.parent / "games")
        return StoredIdentity(state.get("id", ""), state["owner_hash"], len(parts))

    @staticmethod
    def write_new(plan: TournamentPlan, name: str, main_file: Path, owner_hash: str) -> None:
        main_file.parent.mkdir(exist_ok=True)
        ResultsFolder.open(main_file.parent, plan, new_secrets(plan))
        _write_state(main_file, name, now_ms(), owner_hash, RunStatus.RUNNING)

    @property
    def is_running(self) -> bool:
        return self.status is RunStatus.RUNNING

    @property
    def is_held_up(self) -> bool:
        is_waiting = self.is_running and bool(self._on_cluster and self._on_cluster.is_waiting)
        return is_waiting or self.status is RunStatus.FAILED

    def start(self) -> None:
        try:
            folder = ResultsFolder.read(self.path)
            archives = folder.archives(parts := folder.parts())
            self._context.archives.update(archives)
            self._token_hashes = list(archives)
            if self.is_running:
                self._resume(folder, Tournament(folder.plan, folder.secrets.key, parts))
        except (OSError, ValueError, LookupError):
            self._fail("a tournament cannot be read")

    def awaits(self, hashed_token: str) -> bool:
        is_unfinished = (
            self.status in (RunStatus.RUNNING, RunStatus.FAILED) and not self._is_cancelled
        )
        return is_unfinished and hashed_token in self._token_hashes

    def try_again(self) -> None:
        with self._restarting:
            if self._lacks_room and self.status is RunStatus.FAILED and not self.stopping.is_set():
                self.status = RunStatus.RUNNING
                self.start()

    def cancel(self) -> None:
        with self._restarting:
            self._is_cancelled = True
            self.stopping.set()
        self.stop()
        if self.status is RunStatus.FAILED and self._live_report:
            with suppress(OSError):  # The tournament then stays failed, and can still be deleted.
                self._end(RunStatus.CANCELLED, self._live_report)

    def load_messages(self) -> TournamentMessages:
        with self._loading:
            try:
                return self.messages or self._publish(_stored_report(self))
            except (OSError, ValueError, TypeError, AttributeError):
                return self._fail("a tournament cannot be read")

    def head_to_head(self) -> list[Any]:
        self.load_messages()
        report = self._live_report
        return list((_stored_report(self) if report is None else report).get("head_to_head", []))

    def _delete_other_files(self) -> None:
        for hashed in self._token_hashes:
            self._context.archives.pop(hashed, None)
        with suppress(FileNotFoundError):
            shutil.rmtree(self.path)

    def _resume(self, folder: ResultsFolder, tournament: Tournament) -> None:
        self._publish(tournament.report())
        resources, executor = ExitStack(), None
        if not (self._context.cluster and folder.plan.is_built_in):
            threads = self._context.search_threads if folder.plan.has_searching_bots else cores()
            settings, finders = ExecutorSettings(threads, True), self._context.queue_finders
            opening = local_executor(folder.plan, folder.secrets, settings, finders)
            executor = resources.enter_context(opening)
        self._play_in_background(self._play, folder, tournament, executor, resources)

    def _play(
        self,
        folder: ResultsFolder,
        tournament: Tournament,
        executor: GameExecutor | None,
        resources: ExitStack,
    ) -> None:
        """Plays the tournament on `executor`, or on the server's cluster if that is None."""

        def publish_new_games() -> None:
            if self._live_report and self._live_report["games"] < tournament.games:
                self._publish(tournament.report())

        try:
            with self._context.metrics.running_tournaments.track_inprogress(), resources:
                tournament.play(
                    executor or self._join_cluster(folder, resources),
                    folder.begin_play(tournament.games),
                    self.stopping,
                    PeriodicTask(1, publish_new_games),
                    partial(self._update_metrics, folder.plan.game),
                )
            if tournament.is_finished or self._is_cancelled:
                status = RunStatus.FINISHED if tournament.is_finished else RunStatus.CANCELLED
                self._end(status, tournament.report(ended=True))
        except Exception:
            self._fail("a tournament failed")

    def _join_cluster(self, folder: ResultsFolder, resources: ExitStack) -> GameExecutor:
        # This import needs the `cluster` extra.
        from croupier._competitions.tournaments.cluster_executor import ClusterExecutor

        on_worker = partial(local_executor, queue_finders={})
        warn = partial(_logger.warning, extra={"tournament": self.id})
        self._on_cluster = ClusterExecutor(
            self._context.cluster, folder.plan, folder.secrets, True, on_worker, warn
        )
        return resources.enter_context(closing(self._on_cluster))

    def _update_metrics(self, game: str, outcomes: GameOutcomes) -> None:
        self._context.metrics.tournament_games.labels(game).inc(outcomes.games)
        counts = np.bincount(outcomes.faults.ravel(), minlength=len(FAULTS) + 1)
        for cause, count in zip(FAULTS, counts[1:], strict=True):
            self._context.metrics.tournament_faults.labels(cause).inc(int(count))

    def _end(self, status: RunStatus, report: ReportFields) -> None:
        write_reports(self.path, report)
        _write_state(self._main_file, self.name, self.created_ms, self.owner_hash, status)
        self.status = status
        self._publish(report)

    def _fail(self, what_happened: str) -> TournamentMessages:
        """Marks the tournament as failed in memory only, so that the next server tries again. After
        a full disk, this server does too."""
        lacks_room = getattr(sys.exception(), "errno", 0) in (
            errno.ENOSPC,
            errno.EDQUOT,
            errno.EFBIG,
        )
        if not (lacks_room and self._lacks_room):
            _logger.exception(what_happened, extra={"tournament": self.id})
        self._lacks_room = lacks_room
        self.status = RunStatus.FAILED
        return self._publish(self._live_report or {})

    def _publish(self, report: ReportFields) -> TournamentMessages:
        pairs = report.get("head_to_head", [])
        brief = pb.Tournament(
            id=self.id,
            name=self.name,
            status=pb.TournamentStatus.Value(f"TOURNAMENT_STATUS_{self.status.name}"),
            report=pb.TournamentReport(**{k: v for k, v in report.items() if k != "head_to_head"}),
            head_to_head_count=len(pairs),
        )
        brief.create_time.FromMilliseconds(self.created_ms)
        response = GetTournamentResponse(tournament=brief)
        first_pairs = pb.TournamentReport(head_to_head=pairs[:HEAD_TO_HEAD_ROWS])
        response.tournament.report.MergeFrom(first_pairs)
        self._live_report = report if self.status in (RunStatus.RUNNING, RunStatus.FAILED) else None
        self.messages = TournamentMessages(response.tournament, brief, response.SerializeToString())
        return self.messages


def _write_state(
    path: Path, name: str, created_ms: int, owner_hash: str, status: RunStatus
) -> None:
    state = {"created_ms": created_ms, "owner_hash": owner_hash, "status": status}
    write_text(
        path, json.dumps({"format": RESULTS_FORMAT, "id": path.parent.name, "name": name, **state})
    )


@lru_cache(maxsize=4)
def _stored_report(tournament: HostedTournament) -> ReportFields:
    return dict(json.loads((tournament.path / "standings.json").read_bytes()))
