"""Opens an SQLite file and brings its schema up to date."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from croupier._store import sql
from croupier._store.errors import BadStore, StoreUnavailable

LOCK_PATIENCE_SECONDS = 2.0
# SQLite's own waits for a lock grow longer with each try, which can starve one process. So the busy
# time-out is short, and the writer retries.
_BUSY_SECONDS = 0.02
_KEPT_LOG_BYTES = 64 << 20
_APPLICATION_ID = int.from_bytes(b"Crpr")
_NOW_MS = "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)"


def next_serial(site: str) -> str:
    """SQL for the next serial in a site's feed. SQLite has one writer, so serials follow
    commits."""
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
        # `status`, `written_ms` and `position` are copies of the session's columns, for indexing.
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
        sql.CLEAR_STALE_LISTINGS,
        # The table is copied to drop `summarised` and `filing`, as DROP COLUMN needs SQLite 3.35.
        """CREATE TABLE new_sessions (
            position INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            request BLOB,
            game TEXT NOT NULL,
            private INTEGER NOT NULL,
            status TEXT NOT NULL,
            due_ms INTEGER,
            head INTEGER NOT NULL,
            written_ms INTEGER NOT NULL,
            deadline_ms INTEGER,
            listing BLOB,
            to_move INTEGER,
            site TEXT,
            site_fields BLOB
        )""",
        "UPDATE sqlite_sequence SET name = 'new_sessions' WHERE name = 'sessions'",
        """INSERT INTO new_sessions SELECT
            position, id, request, game, private, status, due_ms, head, written_ms,
            deadline_ms, listing, to_move, site, unhex(json_extract(filing, '$.fields'))
        FROM sessions""",
        "DROP TABLE sessions",
        "ALTER TABLE new_sessions RENAME TO sessions",
        *sql.FIRST_INDEXES,
        *(statement for statement in sql.SECOND_INDEXES if "INDEX by_" not in statement),
        f"""CREATE TRIGGER delete_session AFTER DELETE ON sessions BEGIN
            DELETE FROM entries WHERE session = OLD.position;
            DELETE FROM tags WHERE session = OLD.position;
            INSERT INTO changes (session_id) VALUES (OLD.id);
            INSERT INTO feed SELECT OLD.site, {next_serial("OLD.site")}, {_NOW_MS}, OLD.id, NULL
            WHERE OLD.site IS NOT NULL;
        END""",
        *sql.RENAMES,
        *sql.SITE_INDEXES_BY_GAME,
        *sql.retagging("position"),
        *sql.site_tables("position", text="TEXT", blob="BLOB"),
        """CREATE TABLE uptime (
            heartbeat INTEGER NOT NULL,
            alive_ms INTEGER,
            latest_outage INTEGER NOT NULL,
            is_restored INTEGER NOT NULL,
            origin INTEGER,
            timeline TEXT,
            secret TEXT
        )""",
        # Earlier schemas have no heartbeats, so the latest write stands for when a server last ran.
        "INSERT INTO uptime SELECT 0, max(updated_ms), 0, FALSE, NULL, NULL, NULL FROM sessions",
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
    db = sqlite3.connect(
        path, busy_seconds, isolation_level=None, check_same_thread=False, cached_statements=256
    )
    # The third migration calls this function, which SQLite itself has only from version 3.41.
    db.create_function("unhex", 1, lambda text: None if text is None else bytes.fromhex(text))
    return db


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
    db.execute("PRAGMA secure_delete = ON")  # An erased name must not stay in a free page.
    db.execute("PRAGMA wal_autocheckpoint = 0")  # Checkpoints are run by sqlite_checkpoints.py.
    db.execute(f"PRAGMA journal_size_limit = {_KEPT_LOG_BYTES}")


def is_locked(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_outage(error: Exception) -> bool:
    """Whether the error comes from the database file, and not from the values given."""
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
            time.sleep(_BUSY_SECONDS)  # SQLite does not wait for a lock to change journal mode.


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _create(path: Path) -> None:
    """Creates the file readable only by its owner, as it holds secret seeds. SQLite gives its -wal
    and -shm files the same mode."""
    try:
        if not path.parent.is_dir():
            raise BadStore(f"the folder {path.parent} does not exist")
        if path.is_dir():
            raise BadStore(f"{path} is a folder, not a database file")
        # Never open an existing file: closing it would drop this process's SQLite locks.
        os.close(os.open(os.path.realpath(path), os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    except FileExistsError:
        # SQLite would open such a file read-only, and stay so after its permissions were fixed.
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
    """The schema's version, or 0 for an empty database. Refuses another program's database."""
    [(owner, version, objects)] = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    )
    if owner != _APPLICATION_ID and (owner or version or objects):
        raise BadStore(f"{path} is not a Croupier database")
    return int(version)
