"""A ladder's SQLite file. Ratings are fitted from sums of results, so old games can expire."""

import json
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from croupier._competitions.archive import GamePage, GameQuery, GameRows
from croupier._competitions.conditions import GameConditions
from croupier._competitions.ladders.ratings import VersionResults
from croupier._competitions.outcomes import FAULTS
from croupier._hosting.clock import now_ms
from croupier._library.errors import InvalidSetup

LADDERS_FOLDER = "ladders"
_FORMAT = 1
_SCHEMA = f"""
CREATE TABLE ladder (plan TEXT NOT NULL, owner_hash TEXT NOT NULL, games INTEGER NOT NULL);
CREATE TABLE bots (name TEXT PRIMARY KEY, bot TEXT NOT NULL, token_hash TEXT NOT NULL);
CREATE TABLE versions (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, label TEXT NOT NULL, parent INTEGER NOT NULL,
    time_ms INTEGER NOT NULL, games INTEGER NOT NULL DEFAULT 0, seconds REAL NOT NULL DEFAULT 0,
    {", ".join(f"{cause} INTEGER NOT NULL DEFAULT 0" for cause in FAULTS)}
);
CREATE INDEX versions_by_name ON versions (name, id);
CREATE TABLE pairs (
    first INTEGER, second INTEGER, half_points INTEGER NOT NULL, conceded INTEGER NOT NULL,
    PRIMARY KEY (first, second)
) WITHOUT ROWID;
CREATE TABLE seats (
    game INTEGER, seat INTEGER, name TEXT NOT NULL, version TEXT NOT NULL, points INTEGER NOT NULL,
    rank INTEGER NOT NULL, fault TEXT, fault_detail TEXT, seconds REAL NOT NULL, seed TEXT,
    moves TEXT, PRIMARY KEY (game, seat)
);
CREATE INDEX seats_by_name ON seats (name, game);
CREATE INDEX faults_by_name ON seats (name, game) WHERE fault IS NOT NULL;
CREATE TABLE history (
    version_id INTEGER, games INTEGER, time_ms INTEGER NOT NULL, rating REAL NOT NULL,
    rating_low REAL NOT NULL, rating_high REAL NOT NULL, PRIMARY KEY (version_id, games)
) WITHOUT ROWID;
PRAGMA user_version = {_FORMAT};
"""
_LATEST_VERSION = "SELECT max(id) FROM versions WHERE name = {}"


class LadderPlan(NamedTuple):
    """The settings with which a ladder was created."""

    conditions: GameConditions
    games_per_hour: int
    keep_games: int


class LadderBot(NamedTuple):
    """A bot on a ladder's roster. The token hash is empty for a built-in bot."""

    name: str
    bot: str
    token_hash: str


class StoredVersion(NamedTuple):
    """One version of a ladder's bot: its row id, and the label that its author gave it."""

    id: int
    label: str


class LadderFile:
    """The SQLite file that holds one ladder. Its methods block, and any thread may call them."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        uri = f"{path.resolve().as_uri()}?mode=rw"
        self._database = sqlite3.connect(uri, uri=True, check_same_thread=False)
        self._database.row_factory = sqlite3.Row
        if (found := self._rows("PRAGMA user_version")[0]["user_version"]) != _FORMAT:
            raise InvalidSetup(f"{path} has format {found}; this release reads {_FORMAT}")
        self._database.execute("PRAGMA journal_mode = WAL")
        (ladder,) = self._rows("SELECT * FROM ladder")
        plan = json.loads(ladder["plan"])
        self.plan = LadderPlan(**plan | {"conditions": GameConditions(**plan["conditions"])})
        self.owner_hash: str = ladder["owner_hash"]
        self.games: int = ladder["games"]

    @staticmethod
    def create(plan: LadderPlan, path: Path, owner_hash: str) -> None:
        """Writes a new ladder's file atomically."""
        path.parent.mkdir(0o700, exist_ok=True)  # Ladder files hold deals and bots' tracebacks.
        (draft := path.with_suffix(".draft")).unlink(missing_ok=True)
        conditions = plan.conditions._asdict()
        del conditions["connect_timeout"]
        fields = json.dumps(plan._asdict() | {"conditions": conditions})
        with closing(sqlite3.connect(draft)) as database, database:
            database.executescript(_SCHEMA)
            database.execute("INSERT INTO ladder VALUES (?, ?, 0)", (fields, owner_hash))
        draft.replace(path)

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def bots(self) -> list[dict[str, Any]]:
        """Every bot with the columns of its latest version, which are null if it has no version."""
        return self._rows(
            "SELECT bots.name, bot, token_hash, id, label, games, seconds,"
            f" {', '.join(FAULTS)},"
            " (SELECT max(games) FROM history WHERE version_id = id) AS history_games,"
            " (SELECT max(time_ms) FROM history WHERE version_id = id) AS history_ms"
            f" FROM bots LEFT JOIN versions ON id = ({_LATEST_VERSION.format('bots.name')})"
        )

    def put_bots(self, bots: Sequence[LadderBot]) -> None:
        with self._writing() as database:
            database.executemany("REPLACE INTO bots VALUES (?, ?, ?)", bots)

    def remove_bot(self, name: str) -> None:
        with self._writing() as database:
            database.execute("DELETE FROM bots WHERE name = ?", [name])

    def version(self, name: str, label: str, most_per_day: int) -> StoredVersion | None:
        """Returns a bot's latest version, or adds a version if the label differs from the latest.
        Returns None if the bot has already added `most_per_day` versions in the last day."""
        now = now_ms()
        with self._writing() as database:
            recent = database.execute(
                "SELECT id, label, time_ms FROM versions WHERE name = ? ORDER BY id DESC LIMIT ?",
                (name, most_per_day),
            ).fetchall()
            if recent and label in ("", recent[0]["label"]):
                return StoredVersion(recent[0]["id"], recent[0]["label"])
            if len(recent) == most_per_day and recent[-1]["time_ms"] > now - 86_400_000:
                return None
            added = database.execute(
                "INSERT INTO versions (name, label, parent, time_ms) VALUES (?, ?, ?, ?)",
                (name, label or "1", recent[0]["id"] if recent else 0, now),
            )
            return StoredVersion(added.lastrowid or 0, label or "1")

    def add_games(self, games: list[GameRows]) -> None:
        """Numbers and stores games, and deletes expired games. Each row needs a `version_id`."""
        rows = [row | {"game": n} for n, seats in enumerate(games, self.games) for row in seats]
        counts = ", ".join(f"{cause} = {cause} + (:fault IS '{cause}')" for cause in FAULTS)
        with self._writing() as database:
            database.executemany(
                "INSERT INTO seats VALUES (:game, :seat, :name, :version, :points, :rank, :fault,"
                " :fault_detail, :seconds, :seed, :moves)",
                rows,
            )
            database.executemany(
                f"UPDATE versions SET games = games + 1, seconds = seconds + :seconds, {counts}"
                " WHERE id = :version_id",
                rows,
            )
            database.executemany(
                "INSERT INTO pairs VALUES (?1, ?2, ?3, 2 - ?3) ON CONFLICT (first, second)"
                " DO UPDATE SET half_points = half_points + ?3, conceded = conceded + 2 - ?3",
                (pair for seats in games for pair in _comparisons(seats)),
            )
            total = self.games + len(games)
            database.execute("UPDATE ladder SET games = ?", [total])
            database.execute("DELETE FROM seats WHERE game < ?", [total - self.plan.keep_games])
        self.games = total

    def results(self) -> VersionResults:
        with self._lock:
            plain = self._database.cursor()
            plain.row_factory = None
            parents = plain.execute("SELECT parent FROM versions ORDER BY id").fetchall()
            pairs = plain.execute("SELECT * FROM pairs").fetchall()
        players = self.plan.conditions.players
        return VersionResults(players, np.ravel(parents), np.array(pairs, np.int64).reshape(-1, 4))

    def add_history(self, points: list[dict[str, Any]]) -> None:
        with self._writing() as database:
            database.executemany(
                "REPLACE INTO history VALUES"
                " (:version_id, :games, :time_ms, :rating, :rating_low, :rating_high)",
                points,
            )

    def history(self, name: str, most: int) -> list[dict[str, Any]]:
        return self._rows(
            "SELECT label AS version, history.games, history.time_ms, rating, rating_low,"
            " rating_high FROM versions JOIN history ON version_id = id WHERE name = ?"
            " ORDER BY id DESC, history.games DESC LIMIT ?",
            name,
            most,
        )[::-1]

    def seats(self, game: int) -> GameRows:
        if rows := self._rows("SELECT * FROM seats WHERE game = ? ORDER BY seat", game):
            return rows
        has_expired = game < self.games
        raise InvalidSetup(
            f"game {game} has expired" if has_expired else f"there is no game {game}"
        )

    def games_of(self, name: str, query: GameQuery) -> GamePage:
        faults = "AND fault IS NOT NULL" if query.faults_only else ""
        rows = self._rows(
            "SELECT * FROM seats WHERE game IN (SELECT DISTINCT game FROM seats"
            f" WHERE name = ? AND game < ? {faults} ORDER BY game DESC LIMIT ?)"
            " ORDER BY game DESC, seat",
            name,
            query.before,
            query.size,
        )
        players = self.plan.conditions.players
        games = [rows[start : start + players] for start in range(0, len(rows), players)]
        return GamePage(games, rows[-1]["game"] if len(games) == query.size else 0)

    def _rows(self, statement: str, *values: object) -> list[dict[str, Any]]:
        with self._lock:
            return list(map(dict, self._database.execute(statement, values)))

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._database:
            yield self._database


def _comparisons(seats: GameRows) -> Iterator[tuple[int, int, int]]:
    """For each pair of versions in a game: the lower id, the higher id, and the half points that
    the version with the lower id scored against the other."""
    ranks = sorted((row["version_id"], row["rank"]) for row in seats)
    for (first, own), (second, other) in combinations(ranks, 2):
        if first != second:
            yield first, second, (own < other) + (own <= other)
