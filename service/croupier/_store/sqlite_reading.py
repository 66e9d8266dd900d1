"""Reads an SQLite file that may be served, or read-only, and writes nothing to it or beside it."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from croupier._store.errors import BadStore, DamagedFile, StoreUnavailable

LOGS = ("-wal", "-journal")
"""The endings of the files beside a database that can hold part of its data."""
_BUSY_SECONDS = 10


class _ChangedWhileRead(StoreUnavailable):
    """A server opened a file that was being read without locks."""


@contextmanager
def naming_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            raise DamagedFile(f"{path} is damaged, or not a Croupier database: {error}") from None
        raise StoreUnavailable(f"SQLite, with {path}: {error}") from None


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Opens the file read-only. What was read is valid only if the block ends without an
    exception."""
    if path.is_dir():
        raise BadStore(f"{path} is a folder, not a database file")
    if not path.exists():
        raise BadStore(f"there is no store at {path}")
    if not os.access(path, os.R_OK):
        raise BadStore(f"{path} cannot be read: permission denied")
    real = path.resolve()
    with naming_errors(path), ExitStack() as stack:
        before = _state(real)
        # The -shm file exists while a process has the database open, and after one has crashed.
        if Path(f"{real}-shm").exists():
            yield stack.enter_context(_connect(real, "mode=ro"))
            return
        # Even `mode=ro` would create -wal and -shm files, and would fail in a read-only folder.
        if logs := [ending for ending in LOGS if Path(f"{real}{ending}").exists()]:
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), "copy")
            for ending in ("", *logs):
                shutil.copyfile(f"{real}{ending}", f"{copy}{ending}")
            db = stack.enter_context(_connect(copy, "mode=rw"))
        else:
            db = stack.enter_context(_connect(real, "immutable=1"))
        try:
            yield db
        except sqlite3.DatabaseError:
            if _state(real) == before:
                raise
        if _state(real) != before:
            raise _ChangedWhileRead(f"a server opened {path} while it was read; try again")


def copy_database(source: Path, target: Path) -> None:
    """Copies a snapshot of a database to a new file, without blocking a server that writes to
    it."""
    for is_last_try in (False, True):
        target.touch(0o600, exist_ok=False)
        try:
            with reading(source) as db:
                db.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(target.resolve())])
            return
        except _ChangedWhileRead:
            target.unlink()
            if is_last_try:
                raise


def _connect(path: Path, parameter: str) -> closing[sqlite3.Connection]:
    uri = f"{path.as_uri()}?{parameter}"
    return closing(sqlite3.connect(uri, _BUSY_SECONDS, isolation_level=None, uri=True))


def _state(path: Path) -> tuple[int, int, bool]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size, Path(f"{path}-shm").exists()
