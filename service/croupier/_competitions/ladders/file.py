"""A ladder's plan, roster, versions and rating history, as its file stores them."""

import json
import secrets
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from croupier._competitions.conditions import GameConditions
from croupier._competitions.ladders.database import LadderDatabase
from croupier._core import token_hash
from croupier._hosting.clock import now_ms
from croupier._hosting.refusal import Reason, Refusal

ANCHOR_NAME = "anchor"
SUBMITTED = "submitted"
"""Stands in the place of a built-in bot's name, for a bot whose author submits its code."""
MOST_VERSIONS_PER_DAY = 200
_SECONDS_ABSENT = 60
"""A remote bot that is away for this long forfeits the games that it has begun."""


class LadderPlan(NamedTuple):
    """The settings with which a ladder was created."""

    conditions: GameConditions
    games_per_hour: int
    keep_games: int
    """How many of the newest games are kept, or 0 for all."""
    submissions: bool = False
    memory_mb: int = 0


class LadderRulings(NamedTuple):
    """What the organiser has decided since the ladder was created."""

    deadline_ms: int = 0
    is_frozen: bool = False
    kept_apart: Sequence[Sequence[str]] = ()
    struck: Sequence[str] = ()

    @property
    def is_closed(self) -> bool:
        return self.is_frozen or 0 < self.deadline_ms <= now_ms()

    def check_open(self, what_is_refused: str) -> None:
        if self.is_closed:
            why = "is frozen" if self.is_frozen else "is past its deadline"
            raise Refusal(Reason.WRONG_STATUS, f"the ladder {why}, and takes no {what_is_refused}")

    def forbidden_rivals(self) -> dict[str, set[str]]:
        """By name, the bots that a bot may not meet."""
        forbidden: dict[str, set[str]] = {}
        for group in self.kept_apart:
            for name in group:
                forbidden.setdefault(name, set()).update(group)
        return forbidden


class LadderBot(NamedTuple):
    """A bot on a ladder's roster. The token hash is empty for a built-in bot."""

    name: str
    bot: str
    token_hash: str


class StoredVersion(NamedTuple):
    """One version of a ladder's bot: its row id, and the label that its author gave it."""

    id: int
    label: str


class CodeKind(StrEnum):
    """What a secret that the organiser hands out allows."""

    SHARED_INVITATION = "shared"
    SINGLE_INVITATION = "single"
    RUNNER = "runner"


class LadderFile:
    """A ladder's stored state, apart from its games. Any thread may call its methods, which
    block."""

    def __init__(self, database: LadderDatabase) -> None:
        self.database = database
        (ladder,) = database.rows("SELECT * FROM ladder")
        plan = json.loads(ladder["plan"])
        conditions = GameConditions(**plan["conditions"], connect_timeout=_SECONDS_ABSENT)
        self.plan = LadderPlan(**plan | {"conditions": conditions})
        self.rulings = LadderRulings(**json.loads(ladder.get("rulings", "{}")))
        self.owner_hash: str = ladder["owner_hash"]

    @staticmethod
    def create(plan: LadderPlan, path: Path, owner_hash: str) -> None:
        conditions = plan.conditions._asdict()
        del conditions["connect_timeout"]
        fields = json.dumps(plan._asdict() | {"conditions": conditions})
        LadderDatabase.create(path, fields, owner_hash)

    def rule(self, **changes: Any) -> None:
        rulings = self.rulings._replace(**changes)
        with self.database.writing() as connection:
            connection.execute("UPDATE ladder SET rulings = ?", [json.dumps(rulings._asdict())])
        self.rulings = rulings

    def roster(self) -> list[LadderBot]:
        return [LadderBot(**row) for row in self.database.rows("SELECT * FROM bots")]

    def put_bots(self, bots: Sequence[LadderBot], invitation: str = "") -> None:
        """Adds or replaces bots, and uses up the invitation if it works only once."""
        with self.database.writing() as connection:
            connection.executemany("REPLACE INTO bots VALUES (?, ?, ?)", bots)
            used = (token_hash(invitation), CodeKind.SINGLE_INVITATION)
            connection.execute("DELETE FROM codes WHERE hash = ? AND kind = ?", used)

    def remove_bot(self, name: str) -> None:
        with self.database.writing() as connection:
            connection.execute("DELETE FROM bots WHERE name = ?", [name])

    def new_codes(self, kind: CodeKind, count: int) -> list[str]:
        codes = [secrets.token_hex(20 if kind is CodeKind.RUNNER else 10) for _ in range(count)]
        with self.database.writing() as connection:
            if kind is not CodeKind.SINGLE_INVITATION:
                connection.execute("DELETE FROM codes WHERE kind = ?", [kind])
            rows = [(token_hash(code), kind) for code in codes]
            connection.executemany("INSERT INTO codes VALUES (?, ?)", rows)
        return codes

    def kind_of_code(self, code: str) -> CodeKind | None:
        rows = self.database.rows("SELECT kind FROM codes WHERE hash = ?", token_hash(code))
        return CodeKind(rows[0]["kind"]) if rows else None

    def latest_version(self, name: str) -> StoredVersion | None:
        rows = self.database.rows(
            "SELECT id, label FROM versions WHERE name = ? AND final = 0 ORDER BY id DESC LIMIT 1",
            name,
        )
        return StoredVersion(**rows[0]) if rows else None

    def has_known(self, name: str) -> bool:
        """Whether a bot of this name has ever had a version or a submission."""
        statement = (
            "SELECT 1 FROM versions WHERE name = ?1 UNION SELECT 1 FROM submissions WHERE name = ?1"
        )
        return bool(self.database.rows(statement, name))

    def versions_today(self, name: str) -> int:
        statement = "SELECT id FROM versions WHERE name = ? AND final = 0 AND time_ms > ?"
        return len(self.database.rows(statement, name, now_ms() - 86_400_000))

    def version(self, name: str, label: str) -> StoredVersion:
        """Returns a bot's latest version, or adds a version if the label differs from the
        latest."""
        latest = self.latest_version(name)
        if latest and label in ("", latest.label):
            return latest
        with self.database.writing() as connection:
            added = connection.execute(
                "INSERT INTO versions (name, label, parent, time_ms) VALUES (?, ?, ?, ?)",
                (name, label or "1", latest.id if latest else 0, now_ms()),
            )
        return StoredVersion(added.lastrowid or 0, label or "1")

    def latest_history(self) -> dict[int, dict[str, Any]]:
        """By version id, the games and the time of the version's last point of history."""
        rows = self.database.rows(
            "SELECT version_id, max(games) AS games, max(time_ms) AS time_ms FROM history"
            " GROUP BY version_id"
        )
        return {row["version_id"]: row for row in rows}

    def add_history(self, points: list[dict[str, Any]]) -> None:
        with self.database.writing() as connection:
            connection.executemany(
                "REPLACE INTO history VALUES"
                " (:version_id, :games, :time_ms, :rating, :rating_low, :rating_high)",
                points,
            )

    def history(self, name: str, most: int) -> list[dict[str, Any]]:
        return self.database.rows(
            "SELECT label AS version, history.games, history.time_ms, rating, rating_low,"
            " rating_high FROM versions JOIN history ON version_id = id WHERE name = ?"
            " ORDER BY id DESC, history.games DESC LIMIT ?",
            name,
            most,
        )[::-1]
