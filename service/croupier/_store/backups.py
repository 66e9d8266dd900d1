"""A backup of either kind of store is an SQLite store, which can be loaded into either kind.

These functions block, and raise `BadStore` or `StoreUnavailable`.
"""

import asyncio
from contextlib import closing
from pathlib import Path

from croupier._store import sql, sqlite_restore
from croupier._store.sqlite_reading import copy_database, naming_errors, reading
from croupier._store.sqlite_schema import MIGRATIONS, connect, prepare, stored_version


def write_copy(store: Path | str | None, copy: Path) -> int:
    """Copies the store to a new SQLite file that is marked as restored. Returns its session
    count."""
    if isinstance(store, Path):
        check_readable(store)
        copy_database(store, copy)
    elif store:
        from croupier._store import postgres_copies

        asyncio.run(postgres_copies.dump(store, copy))
    prepare(copy)
    with naming_errors(copy), closing(connect(copy)) as db:
        db.execute(sql.MARK_RESTORED)
        # With no write-ahead log, the copy opens on read-only media.
        db.execute("PRAGMA journal_mode = DELETE")
        return int(db.execute("SELECT count(*) FROM sessions").fetchone()[0])


def check_readable(path: Path) -> int:
    """Returns the schema's version. Refuses a file that is no store, or has a newer schema."""
    with reading(path) as db:
        version = stored_version(db, path)
    sql.require_store(version, str(path))
    sql.pending(MIGRATIONS, version)
    return version


def load_copy(copy: Path, store: Path | str, replace: bool) -> None:
    """Loads a file from `write_copy`, whole or not at all, into a store that no server is using."""
    if isinstance(store, Path):
        sqlite_restore.load(copy, store, replace)
    else:
        from croupier._store import postgres_copies

        asyncio.run(postgres_copies.load(copy, store, replace))


def mark_restored(store: Path | str) -> None:
    """Marks a stopped store as restored, after it was put back by other means, as from a
    snapshot."""
    if isinstance(store, Path):
        sqlite_restore.mark_restored(store)
    else:
        from croupier._store import postgres_copies

        asyncio.run(postgres_copies.mark_restored(store))
