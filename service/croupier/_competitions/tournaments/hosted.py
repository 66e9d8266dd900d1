"""One tournament on a coordinator: its state, and its standings as callers get them."""

import json
import logging
import threading
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from croupier._library.files import write_text
from croupier._competitions.tournaments.parts import RESULTS_FORMAT
from croupier._competitions.tournaments.reports import ReportFields
from croupier.v1.tournament_pb2 import Tournament, TournamentReport, TournamentStatus
from croupier.v1.tournament_service_pb2 import GetTournamentResponse

STATE_FILE = "coordinator.json"
HEAD_TO_HEAD_ROWS = 1000

_logger = logging.getLogger(__name__)


class RunStatus(StrEnum):
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    FAILED = "failed"


class CoordinatorState(NamedTuple):
    """What the coordinator keeps beside a tournament's results."""

    created_ms: int
    owner_hash: str
    status: RunStatus

    @staticmethod
    def read(path: Path) -> "CoordinatorState":
        fields = json.loads(path.read_bytes())
        if (version := fields.pop("format")) != RESULTS_FORMAT:
            raise ValueError(f"it has format {version}; this release reads {RESULTS_FORMAT}")
        return CoordinatorState(**fields | {"status": RunStatus(fields["status"])})


class TournamentMessages(NamedTuple):
    """Built once for all callers."""

    message: Tournament
    brief: Tournament
    response: bytes
    """Of GetTournament, and of WatchTournament, which has the same field."""


class HostedTournament:
    def __init__(self, path: Path, state: CoordinatorState) -> None:
        self.id = path.name
        self.path = path
        self.state = state
        self.halt = threading.Event()
        self.cancelled = False
        self.thread: threading.Thread | None = None
        self.token_hashes: list[str] = []
        self.summary: TournamentMessages | None = None
        """Of a tournament that had ended before this start, it is read when first asked for."""
        self.live_report: ReportFields | None = None
        self._reading = threading.Lock()

    def save(self, status: RunStatus) -> None:
        state = self.state._replace(status=status)
        fields = {"format": RESULTS_FORMAT, **state._asdict()}
        write_text(self.path / STATE_FILE, json.dumps(fields))
        self.state = state

    def publish(self, report: ReportFields) -> TournamentMessages:
        status = TournamentStatus.Value(f"TOURNAMENT_STATUS_{self.state.status.name}")
        pairs = report.get("head_to_head", [])
        brief = Tournament(
            id=self.id,
            status=status,
            report=TournamentReport(**{k: v for k, v in report.items() if k != "head_to_head"}),
            head_to_head_count=len(pairs),
        )
        brief.create_time.FromMilliseconds(self.state.created_ms)
        whole = GetTournamentResponse(tournament=brief)
        whole.tournament.report.MergeFrom(TournamentReport(head_to_head=pairs[:HEAD_TO_HEAD_ROWS]))
        self.live_report = report if self.state.status in (RunStatus.RUNNING, RunStatus.FAILED) else None
        self.summary = TournamentMessages(whole.tournament, brief, whole.SerializeToString())
        return self.summary

    def fail(self, what_happened: str) -> TournamentMessages:
        """Only until the next start, which tries again."""
        _logger.exception(what_happened, extra={"tournament": self.id})
        self.state = self.state._replace(status=RunStatus.FAILED)
        return self.publish(self.live_report or {})

    def summarise(self) -> TournamentMessages:
        with self._reading:
            try:
                return self.summary or self.publish(_stored_report(self))
            except (OSError, ValueError, TypeError, AttributeError):
                return self.fail("a tournament cannot be read")

    def head_to_head(self) -> list[Any]:
        self.summarise()
        report = self.live_report
        return list((_stored_report(self) if report is None else report).get("head_to_head", []))


@lru_cache(maxsize=4)
def _stored_report(hosted: HostedTournament) -> ReportFields:
    return dict(json.loads((hosted.path / "standings.json").read_bytes()))
