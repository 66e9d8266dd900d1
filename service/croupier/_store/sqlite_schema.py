"""Opens an SQLite file and brings its schema up to date."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from croupier._store import sql
from croupier._store.base import BadStore, StoreUnavailable

LOCK_PATIENCE_SECONDS = 2.0
# SQLite's waits for a lock grow longer with each try. Short, repeated waits are fairer to
# processes.
_BUSY_SECONDS = 0.02
_KEPT_LOG_BYTES = 64 << 20
_APPLICATION_ID = int.from_bytes(b"Crpr")
_NOW_MS = "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)"


def next_serial(site: str) -> str:
    """SQL for the serial of a site's next change. Writers take turns, so it is in commit order."""
    return f"1 + ifnull((SELECT max(serial) FROM feed WHERE feed.site = {site}), 0)"


# The schema's version is the number of migrations applied. Add new ones at the end, and never edit
# one that a release has shipped.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {_APPLICATION_ID}",
        """CREATE TABLE sessions (
            position INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            request BLOB,
            game TEXT NOT NULL,
            private INTEGER NOT NULL,
            status TEXT NOT NULL,
            due_ms INTEGER,
            head INTEGER NOT NULL,
            written_ms INTEGER NOT NULL
        )""",
        """CREATE TABLE entries (
            session INTEGER NOT NULL,
            n INTEGER NOT NULL,
            time_ms INTEGER NOT NULL,
            kind TEXT NOT NULL,
            seat INTEGER,
            detail TEXT NOT NULL,
            request BLOB,
            PRIMARY KEY (session, n)
        ) WITHOUT ROWID""",
        *sql.FIRST_INDEXES,
        """CREATE TABLE changes (
            serial INTEGER PRIMARY KEY,
            session_id TEXT NOT NULL,
            writer INTEGER
        )""",
        """CREATE TRIGGER trim_changes AFTER INSERT ON changes WHEN NEW.serial % 256 = 0 BEGIN
            DELETE FROM changes WHERE serial <= NEW.serial - 8192;
        END""",
        """CREATE TRIGGER delete_session AFTER DELETE ON sessions BEGIN
            DELETE FROM entries WHERE session = OLD.position;
            INSERT INTO changes (session_id) VALUES (OLD.id);
        END""",
        "CREATE TABLE probe (writes INTEGER NOT NULL)",
        "INSERT INTO probe VALUES (0)",
    ),
    (
        "ALTER TABLE sessions ADD COLUMN summarised INTEGER",
        "ALTER TABLE sessions ADD COLUMN deadline_ms INTEGER",
        "ALTER TABLE sessions ADD COLUMN listing BLOB",
        "ALTER TABLE sessions ADD COLUMN to_move INTEGER",
        "ALTER TABLE sessions ADD COLUMN site TEXT",
        "ALTER TABLE sessions ADD COLUMN filing TEXT",
        # `status`, `written_ms` and `position` are the session's, for the indexes.
        """CREATE TABLE tags (
            session INTEGER NOT NULL,
            tag TEXT NOT NULL,
            seat_bit INTEGER NOT NULL,
            status TEXT NOT NULL,
            written_ms INTEGER NOT NULL,
            position INTEGER NOT NULL,
            PRIMARY KEY (session, tag)
        ) WITHOUT ROWID""",
        """CREATE TABLE feed (
            site TEXT NOT NULL,
            serial INTEGER NOT NULL,
            time_ms INTEGER NOT NULL,
            session TEXT NOT NULL,
            change BLOB,
            PRIMARY KEY (site, serial)
        )""",
        *sql.SECOND_INDEXES,
        """CREATE TRIGGER file_session AFTER UPDATE OF filing ON sessions BEGIN
            DELETE FROM tags WHERE session = NEW.position;
            INSERT INTO tags
            SELECT NEW.position, key, value, NEW.status, NEW.written_ms, NEW.position
            FROM json_each(NEW.filing, '$.tags');
        END""",
        f"""CREATE TRIGGER unfile_session AFTER DELETE ON sessions WHEN OLD.site IS NOT NULL BEGIN
            DELETE FROM tags WHERE session = OLD.position;
            INSERT INTO feed VALUES (OLD.site, {next_serial("OLD.site")}, {_NOW_MS}, OLD.id, NULL);
        END""",
        # A row of `changes` now names a whole batch of sessions, with spaces between their ids.
        "DROP TRIGGER trim_changes",
        """CREATE TRIGGER trim_changes AFTER INSERT ON changes WHEN NEW.serial % 64 = 0 BEGIN
            DELETE FROM changes WHERE serial <= NEW.serial - 1024;
        END""",
    ),
    (
        """CREATE TABLE uptime (
            heartbeat INTEGER NOT NULL,
            alive_ms INTEGER,
            latest_outage INTEGER NOT NULL,
            is_restored INTEGER NOT NULL,
            origin INTEGER,
            timeline TEXT,
            secret TEXT
        )""",
        # The latest write is all that tells when a server of an earlier version last ran.
        "INSERT INTO uptime SELECT 0, max(written_ms), 0, FALSE, NULL, NULL, NULL FROM sessions",
        """CREATE TABLE outages (
            heartbeat INTEGER PRIMARY KEY,
            start_ms INTEGER NOT NULL,
            end_ms INTEGER NOT NULL,
            is_restore INTEGER NOT NULL
        )""",
    ),
]


def connect(path: Path | str, busy_seconds: float = _BUSY_SECONDS) -> sqlite3.Connection:
    """A connection in autocommit mode, for one thread at a time."""
    return sqlite3.connect(
        path, busy_seconds, isolation_level=None, check_same_thread=False, cached_statements=256
    )


def empty_database(version: int | None = None, path: Path | str = ":memory:") -> sqlite3.Connection:
    """A new database with that version of the schema, or with the latest version."""
    db, migrations = connect(path), MIGRATIONS[:version]
    db.executescript(
        ";".join(["BEGIN", *sql.pending(migrations, 0), f"PRAGMA user_version = {len(migrations)}"])
        + "; COMMIT"
    )
    return db


def configure_writes(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the drive's cache.
    db.execute("PRAGMA wal_autocheckpoint = 0")  # sqlite_checkpoints.py says why.
    db.execute(f"PRAGMA journal_size_limit = {_KEPT_LOG_BYTES}")


def is_locked(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_outage(error: Exception) -> bool:
    """Whether the file is at fault, and not the values given."""
    return type(error) in (sqlite3.OperationalError, sqlite3.DatabaseError)


def unavailable(error: Exception) -> StoreUnavailable:
    return StoreUnavailable(f"SQLite: {error}")


def prepare(path: Path) -> None:
    """Creates or migrates the database at `path`. Several processes may do so at once."""
    _create(path)
    deadline = time.monotonic() + LOCK_PATIENCE_SECONDS
    while True:
        try:
            with closing(connect(path)) as db:
                return _migrate(db, path)
        except sqlite3.DatabaseError as error:
            if _code(error) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                raise BadStore(f"{path} is not a Croupier database: {error}") from error
            if not is_locked(error) or time.monotonic() > deadline:
                raise unavailable(error) from error
            time.sleep(_BUSY_SECONDS)  # A change of journal mode does not wait by itself.


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _create(path: Path) -> None:
    """Creates the file for its owner only, as it holds secret seeds. Side files copy the mode."""
    try:
        if not path.parent.is_dir():
            raise BadStore(f"the folder {path.parent} does not exist")
        if path.is_dir():
            raise BadStore(f"{path} is a folder, not a database file")
        # Never open an existing file: closing it would drop this process's SQLite locks.
        os.close(os.open(os.path.realpath(path), os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    except FileExistsError:
        # SQLite would open it read-only, and stay read-only after the permissions were fixed.
        if not os.access(path, os.R_OK | os.W_OK):
            raise StoreUnavailable(f"{path} cannot be written") from None
    except OSError as error:
        raise StoreUnavailable(f"{path} cannot be created: {error.strerror}") from error


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    behind = _pending(db, path)  # Refuses another program's database before changing it.
    if db.execute("PRAGMA journal_mode = WAL").fetchone() != ("wal",):
        raise BadStore(f"the file system of {path} cannot keep a write-ahead log")
    if behind:
        configure_writes(db)
        db.execute("BEGIN IMMEDIATE")
        for statement in _pending(db, path):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        db.execute("COMMIT")


def _pending(db: sqlite3.Connection, path: Path) -> list[str]:
    return sql.pending(MIGRATIONS, stored_version(db, path))


def stored_version(db: sqlite3.Connection, path: Path) -> int:
    """0 for an empty database. Another program's is refused."""
    [(owner, version, objects)] = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    )
    if owner != _APPLICATION_ID and (owner or version or objects):
        raise BadStore(f"{path} is not a Croupier database")
    return int(version)
