"""A ladder's SQLite file: its tables, their migration, and a connection that any thread may use."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from croupier._competitions.hosted import StoredIdentity
from croupier._competitions.outcomes import FAULTS
from croupier._library.errors import InvalidSetup

LADDERS_FOLDER = "ladders"
_FORMAT = 2
_FORMAT_1 = f"""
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
"""
# A column `final` has the number of a final, or 0 for the ladder itself. A final has rows of its
# own in `versions`, so its results are summed as the ladder's are.
_TO_FORMAT_2 = """
ALTER TABLE ladder ADD COLUMN id TEXT NOT NULL DEFAULT '';
ALTER TABLE ladder ADD COLUMN rulings TEXT NOT NULL DEFAULT '{}';
ALTER TABLE versions ADD COLUMN final INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN final INTEGER NOT NULL DEFAULT 0;
CREATE TABLE draws (
    final INTEGER, name TEXT, rival TEXT, games INTEGER NOT NULL, PRIMARY KEY (final, name, rival)
) WITHOUT ROWID;
INSERT INTO draws SELECT 0, one.name, other.name, count(*) FROM seats AS one JOIN seats AS other
    ON other.game = one.game AND other.rank = one.rank AND other.name > one.name GROUP BY 2, 3;
CREATE TABLE codes (hash TEXT PRIMARY KEY, kind TEXT NOT NULL);
CREATE TABLE final_games (id INTEGER PRIMARY KEY AUTOINCREMENT, names TEXT NOT NULL);
CREATE TABLE submissions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, status TEXT NOT NULL, label TEXT,
    time_ms INTEGER, digest TEXT, problem TEXT, build_output TEXT, trial_record TEXT, trial_log TEXT
);
CREATE INDEX submissions_by_name ON submissions (name, id);
CREATE TABLE files (submission INTEGER, part INTEGER, pieces BLOB, PRIMARY KEY (submission, part));
CREATE TABLE logs (name TEXT, game INTEGER, text TEXT NOT NULL, PRIMARY KEY (name, game));
"""


class LadderDatabase:
    """A connection to a ladder's file. Its methods block, and any thread may call them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._connection = _connect(path)
        self._connection.row_factory = sqlite3.Row
        self.format: int = self.rows("PRAGMA user_version")[0]["user_version"]
        if not 1 <= self.format <= _FORMAT:
            raise InvalidSetup(
                f"{path.name} has format {self.format}; this release reads {_FORMAT}"
            )

    @staticmethod
    def create(path: Path, plan: str, owner_hash: str) -> None:
        """Writes a new ladder's file atomically."""
        path.parent.mkdir(0o700, exist_ok=True)  # Ladder files hold deals, code and tracebacks.
        (draft := path.with_suffix(".draft")).unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as connection, connection:
            connection.executescript(
                f"BEGIN; {_FORMAT_1} {_TO_FORMAT_2} PRAGMA user_version = {_FORMAT};"
            )
            connection.execute(
                "INSERT INTO ladder VALUES (?, ?, 0, ?, '{}')", (plan, owner_hash, path.stem)
            )
        draft.replace(path)

    @staticmethod
    def identity(path: Path) -> StoredIdentity:
        """Reads what tells a ladder from a copy of it, and changes nothing."""
        with closing(LadderDatabase(path)) as database:
            (ladder,) = database.rows("SELECT * FROM ladder")
        return StoredIdentity(ladder.get("id", ""), ladder["owner_hash"], ladder["games"])

    def prepare_for_writing(self) -> None:
        """Brings a file of an earlier release to the current format, in one transaction."""
        self._connection.execute("PRAGMA journal_mode = WAL")
        if self.format == 1:
            with self.writing() as connection:
                connection.executescript(f"BEGIN; {_TO_FORMAT_2} PRAGMA user_version = 2;")
                # Format 1 stored its default limit on games, and the default is now to keep all.
                plan = "replace(plan, '\"keep_games\": 200000}', '\"keep_games\": 0}')"
                connection.execute(f"UPDATE ladder SET id = ?, plan = {plan}", [self.path.stem])
            self.format = 2

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def rows(self, statement: str, *values: object) -> list[dict[str, Any]]:
        with self._lock:
            return list(map(dict, self._connection.execute(statement, values)))

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._connection:
            yield self._connection

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        """A connection for a long read, which sees one state of the file and holds up no other."""
        with closing(_connect(self.path)) as connection:
            connection.execute("BEGIN")
            yield connection


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, check_same_thread=False)
