"""Restores a backup into an SQLite store that no server is using."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from croupier._library.files import flush_to_disk
from croupier._store import sql
from croupier._store.errors import BadStore, DamagedFile
from croupier._store.sqlite_reading import LOGS, naming_errors
from croupier._store.sqlite_schema import connect, is_locked, prepare, stored_version


def check_free(path: Path) -> None:
    """Refuses a path for a new database if a file, or another database's journal, is already
    there."""
    if not path.parent.is_dir():
        raise BadStore(f"the folder {path.parent} does not exist")
    if os.path.lexists(path):
        raise BadStore(f"{path} already exists, and is never overwritten")
    for ending in LOGS:
        if os.path.lexists(log := f"{path}{ending}"):
            raise BadStore(f"{log} is left from another database, and would damage this one")


def publish(draft: Path, path: Path) -> None:
    """Gives the finished file `draft` the name `path`, atomically and durably. Never overwrites."""
    flush_to_disk(draft)
    check_free(path)
    try:
        os.link(draft, path)  # Unlike a rename, a link fails if the name has just been taken.
    except OSError as error:
        if error.errno not in (errno.EPERM, errno.ENOTSUP, errno.ENOSYS):
            raise
        draft.rename(path)  # The file system has no hard links.
    flush_to_disk(path.parent)


def load(copy: Path, path: Path, replace: bool) -> None:
    if not path.exists():
        publish(copy, path.resolve() if path.is_symlink() else path)
        return
    try:
        _overwrite(copy, path, replace)
    except DamagedFile as error:
        # The file may be another program's, or hold the only copy of the latest moves.
        advice = "move it away, with its -wal and -shm files, and restore again"
        raise BadStore(f"{error}; {advice}") from None


def _overwrite(copy: Path, path: Path, replace: bool) -> None:
    with _alone(path) as db, closing(connect(copy)) as source:
        if stored_version(db, path) and not replace:
            sql.require_no_sessions(db.execute("SELECT count(*) FROM sessions").fetchone()[0])
        # The copy is one transaction, so a crash leaves the old store. A rollback journal needs
        # less disk for that than a write-ahead log.
        db.execute("PRAGMA journal_mode = DELETE")
        source.backup(db)


def mark_restored(path: Path) -> None:
    if not path.exists():
        raise BadStore(f"there is no store at {path}")
    with _alone(path) as db:
        sql.require_store(stored_version(db, path), str(path))
    prepare(path)
    with _alone(path) as db:
        db.execute(sql.MARK_RESTORED)


@contextmanager
def _alone(path: Path) -> Iterator[sqlite3.Connection]:
    """Opens the file with an exclusive lock, which fails if any server has it open, even idly."""
    if path.is_dir():
        raise BadStore(f"{path} is a folder, not a database file")
    if not os.access(path, os.R_OK | os.W_OK):
        raise BadStore(f"{path} cannot be written")
    with naming_errors(path), closing(connect(path, busy_seconds=0.5)) as db:
        try:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
            db.execute("COMMIT")
        except sqlite3.OperationalError as error:
            if is_locked(error):
                raise BadStore(f"{path} is being served or read; stop every server first") from None
            raise
        yield db
