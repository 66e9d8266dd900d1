"""The code that authors have submitted to a ladder, and how each submission has fared."""

import threading
from collections.abc import Iterable
from typing import Any, NamedTuple

from croupier._competitions.ladders.file import MOST_VERSIONS_PER_DAY, LadderFile
from croupier._hosting.clock import now_ms
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.errors import InvalidSetup
from croupier._library.submission import SubmissionChecker
from croupier.v1.runner_service_pb2 import DownloadSubmissionResponse
from croupier.v1.submission_pb2 import FilePiece, Submission, SubmissionStatus

_MOST_WAITING = 3
"""With the accepted version, this bounds the code that is stored for one bot."""
_DETAILS_PER_BOT = 20


class StoredSubmission(NamedTuple):
    """A whole upload, whose files runners can fetch."""

    id: int
    name: str
    label: str
    digest: str


class TrialReport(NamedTuple):
    """What building a submission and playing its trial game gave. No `problem` means success."""

    problem: str
    build_output: str
    trial_record: str = ""
    trial_log: str = ""


class Submissions:
    """A ladder's submissions. Any thread may call its methods, which block."""

    def __init__(self, file: LadderFile) -> None:
        self.has_runner = False
        self._file, self._database = file, file.database
        self._lock = threading.Lock()
        with self._database.writing() as connection:
            connection.execute("DELETE FROM submissions WHERE status = 'uploading'")
            connection.execute(
                "DELETE FROM files WHERE submission NOT IN (SELECT id FROM submissions)"
            )
        self.waiting = self._stored("status = 'waiting'")
        """The submissions that have not been tried, oldest first. A change replaces the list."""

    def accepted(self, name: str) -> StoredSubmission | None:
        return next(reversed(self._stored("name = ? AND status = 'accepted'", name)), None)

    def begin_upload(self, name: str) -> "Upload":
        self._file.rulings.check_open("submission")
        with self._database.writing() as connection:
            today, unfinished = connection.execute(
                "SELECT total(time_ms > ?), total(status IN ('uploading', 'waiting'))"
                " FROM submissions WHERE name = ?",
                (now_ms() - 86_400_000, name),
            ).fetchone()
            if today >= MOST_VERSIONS_PER_DAY:
                cause = f"a bot has at most {MOST_VERSIONS_PER_DAY} submissions a day"
                raise Refusal(Reason.LIMIT_REACHED, cause)
            if unfinished >= _MOST_WAITING:
                cause = f"{_MOST_WAITING} of this bot's submissions still wait to be tried"
                raise Refusal(Reason.LIMIT_REACHED, cause)
            statement = "INSERT INTO submissions (name, status) VALUES (?, 'uploading')"
            return Upload(self, connection.execute(statement, [name]).lastrowid or 0, name)

    def add_part(self, submission: int, part: int, pieces: Iterable[FilePiece]) -> None:
        encoded = DownloadSubmissionResponse(pieces=pieces).SerializeToString()
        with self._database.writing() as connection:
            connection.execute(
                "INSERT INTO files SELECT id, ?, ? FROM submissions WHERE id = ?",
                (part, encoded, submission),
            )

    def finish_upload(self, submission: int, name: str, digest: str) -> Submission:
        self._file.rulings.check_open("submission")
        with self._lock:
            with self._database.writing() as connection:
                statement = "SELECT count(label) + 1 FROM submissions WHERE name = ?"
                label = str(connection.execute(statement, [name]).fetchone()[0])
                connection.execute(
                    "UPDATE submissions SET status = 'waiting', label = ?, time_ms = ?, digest = ?"
                    " WHERE id = ?",
                    (label, now_ms(), digest, submission),
                )
            self.waiting = [*self.waiting, StoredSubmission(submission, name, label, digest)]
        return self.message(name, label)

    def discard_upload(self, submission: int) -> None:
        with self._database.writing() as connection:
            statement = "DELETE FROM submissions WHERE id = ? AND status = 'uploading'"
            if connection.execute(statement, [submission]).rowcount:
                connection.execute("DELETE FROM files WHERE submission = ?", [submission])

    def part(self, submission: int, part: int) -> bytes | None:
        """An encoded part of a submission's files, or None after the last."""
        statement = "SELECT pieces FROM files WHERE submission = ? AND part = ?"
        return next(
            (row["pieces"] for row in self._database.rows(statement, submission, part)), None
        )

    def judge(self, submission: StoredSubmission, report: TrialReport) -> None:
        """Stores a trial's report, and deletes the code that will not be played again."""
        with self._lock:
            with self._database.writing() as connection:
                connection.execute(
                    "UPDATE submissions SET status = ?, problem = ?, build_output = ?,"
                    " trial_record = ?, trial_log = ? WHERE id = ?",
                    ("failed" if report.problem else "accepted", *report, submission.id),
                )
                connection.execute(
                    "DELETE FROM files WHERE submission IN (SELECT id FROM submissions"
                    " WHERE name = ?1 AND (status = 'failed' OR status = 'accepted' AND id <"
                    " (SELECT max(id) FROM submissions WHERE name = ?1 AND status = 'accepted')))",
                    [submission.name],
                )
                connection.execute(
                    "UPDATE submissions SET build_output = '', trial_record = '', trial_log = ''"
                    " WHERE id = (SELECT id FROM submissions WHERE name = ? AND id < ?"
                    f" ORDER BY id DESC LIMIT 1 OFFSET {_DETAILS_PER_BOT})",
                    (submission.name, submission.id),
                )
            self.waiting = [each for each in self.waiting if each != submission]

    def note_failed_rebuild(self, submission: int, report: TrialReport) -> None:
        with self._database.writing() as connection:
            connection.execute(
                "UPDATE submissions SET problem = ?, build_output = ? WHERE id = ?",
                (
                    f"a runner could not build it again: {report.problem}",
                    report.build_output,
                    submission,
                ),
            )

    def message(self, name: str, label: str) -> Submission:
        """The bot's submission with this label, or with an empty label its latest."""
        rows = self._database.rows(
            "SELECT * FROM submissions WHERE name = ?1 AND label IS NOT NULL AND ?2 IN ('', label)"
            " ORDER BY time_ms DESC, id DESC LIMIT 1",
            name,
            label,
        )
        if not rows:
            raise InvalidSetup(f"this bot has no submission {label[:20]}".rstrip())
        row: dict[str, Any] = rows[0]
        message = Submission(
            version=row["label"],
            status=SubmissionStatus.Value(f"SUBMISSION_STATUS_{row['status'].upper()}"),
            **{field: row[field] for field in TrialReport._fields},
        )
        message.create_time.FromMilliseconds(row["time_ms"])
        if row["status"] == "waiting" and not self.has_runner:
            message.problem = "no runner is connected"
        return message

    def _stored(self, condition: str, *values: object) -> list[StoredSubmission]:
        statement = f"SELECT id, name, label, digest FROM submissions WHERE {condition} ORDER BY id"
        return [StoredSubmission(**row) for row in self._database.rows(statement, *values)]


class Upload:
    """A submission that is arriving. Its parts go straight to the file, so it takes little
    memory."""

    def __init__(self, submissions: Submissions, submission: int, name: str) -> None:
        self._submissions, self._id, self._name = submissions, submission, name
        self._checker = SubmissionChecker()
        self._parts = 0

    def add(self, pieces: list[FilePiece]) -> None:
        for piece in pieces:
            self._checker.add(piece.path, piece.data)
        if pieces:
            self._submissions.add_part(self._id, self._parts, pieces)
            self._parts += 1

    def finish(self) -> Submission:
        self._checker.manifest()
        return self._submissions.finish_upload(self._id, self._name, self._checker.digest)

    def discard(self) -> None:
        """Deletes the upload, unless it was finished."""
        self._submissions.discard_upload(self._id)
