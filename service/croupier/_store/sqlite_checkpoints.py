"""Copies SQLite's write-ahead log into its file, while no process can write.

Before 3.51.3, a checkpoint that starts as another connection restarts the log can lose commits:
https://sqlite.org/wal.html#walresetbug. SQLite's automatic checkpoints take no write lock, so they
are off (see `configure_writes`). This module holds the lock on a second connection instead.
"""

import sqlite3
from contextlib import suppress

# Commits are slower while the log's file grows, so checkpoint before it gets large: at about 1,000
# pages of small commits, or 8,000 pages of large batches (a page for two changed rows).
_MOST_COMMITS, _MOST_CHANGED_ROWS = 300, 18_000


class Checkpoints:
    """Checkpoints SQLite's write-ahead log after enough commits or changed rows."""

    def __init__(self, db: sqlite3.Connection, guard: sqlite3.Connection) -> None:
        self._db = db
        self._guard = guard
        self._commits = 0
        self._changes_before = db.total_changes

    def after_commit(self) -> None:
        self._commits += 1
        changed_rows = self._db.total_changes - self._changes_before
        if self._commits < _MOST_COMMITS and changed_rows < _MOST_CHANGED_ROWS:
            return
        # A failed checkpoint is retried after the next commit.
        with suppress(sqlite3.DatabaseError):
            self._guard.execute("BEGIN IMMEDIATE")
            try:
                self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            finally:
                self._guard.rollback()
            self._commits, self._changes_before = 0, self._db.total_changes

    def close(self) -> None:
        self._guard.close()
