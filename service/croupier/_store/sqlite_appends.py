"""Appends a batch of rows to SQLite with one statement.

Each call into SQLite gives up the GIL and must win it back from a busy event loop. Through the
trigger below, a batch is one call, commit included, and only a lost race runs Python.
"""

import itertools
import secrets
import sqlite3
from collections.abc import Callable, Sequence
from functools import cache

from croupier._store.base import Row, ValueRefused

_COLUMNS = 11
_PADDING = (-1,) * _COLUMNS

_APPENDS = """
CREATE TEMP TABLE lost (id TEXT PRIMARY KEY);

CREATE TEMP VIEW appends
    (id, n, time_ms, kind, seat, detail, request, status, due_ms, deadline_ms, listing)
AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0;

-- A batch opens with a row that has no number, and the ids of all its sessions.
CREATE TEMP TRIGGER open_batch INSTEAD OF INSERT ON appends WHEN NEW.n IS NULL BEGIN
    DELETE FROM lost;
    INSERT INTO changes (session_id, writer) VALUES (NEW.id, {writer});
END;

CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends WHEN NEW.n >= 0 BEGIN
    -- A session's later rows must not follow the winner's, if its first has lost a race.
    UPDATE sessions SET head = NEW.n, summarised = NEW.n, written_ms = NEW.time_ms
    WHERE id = NEW.id AND head = NEW.n - 1 AND NOT EXISTS (SELECT 1 FROM lost WHERE id = NEW.id);
    INSERT OR IGNORE INTO lost SELECT lose(NEW.id) WHERE changes() = 0;
    SELECT RAISE(IGNORE) FROM lost WHERE id = NEW.id;
    -- Apart, because setting a column rewrites its indexes even if the value is the same.
    UPDATE sessions SET due_ms = NEW.due_ms, deadline_ms = NEW.deadline_ms
    WHERE id = NEW.id AND (due_ms IS NOT NEW.due_ms OR deadline_ms IS NOT NEW.deadline_ms);
    UPDATE sessions SET status = NEW.status, listing = NEW.listing
    WHERE id = NEW.id AND NEW.listing IS NOT NULL;
    INSERT INTO entries VALUES ((SELECT position FROM sessions WHERE id = NEW.id),
        NEW.n, NEW.time_ms, NEW.kind, NEW.seat, NEW.detail, NEW.request);
END;
"""


@cache
def _insert(rows: int) -> str:
    return "INSERT INTO appends VALUES " + ",".join([f"(?{',?' * (_COLUMNS - 1)})"] * rows)


def _padded(count: int) -> int:
    """Rounds up by at most an eighth, so that few statements have to be compiled and kept."""
    step = 1 << max(count.bit_length() - 4, 0)
    return -(-count // step) * step


class Appends:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.writer_id = secrets.randbits(47)
        self._lost: list[str] = []
        most_values = db.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)
        self._most_rows = 1024 if most_values >= 1024 * _COLUMNS else 64
        db.execute("PRAGMA temp_store = MEMORY")
        db.create_function("lose", 1, self._lose)
        db.executescript(_APPENDS.format(writer=self.writer_id))

    def work_for(
        self, rows: Sequence[Row]
    ) -> tuple[Callable[[sqlite3.Connection], list[str]], bool]:
        """Work that gives the sessions that lost a race, and whether it is one statement."""

        opening = (" ".join({row[0] for row in rows}), *[None] * (_COLUMNS - 1))
        whole = [opening, *rows]

        def work(db: sqlite3.Connection) -> list[str]:
            self._lost = []
            try:
                for start in range(0, len(whole), self._most_rows):
                    part = whole[start : start + self._most_rows]
                    part += [_PADDING] * (_padded(len(part)) - len(part))
                    db.execute(_insert(len(part)), list(itertools.chain.from_iterable(part)))
            except (sqlite3.IntegrityError, UnicodeEncodeError, OverflowError) as error:
                raise ValueRefused(f"SQLite: {type(error).__name__}") from error
            return self._lost

        return work, len(whole) <= self._most_rows

    def _lose(self, session_id: str) -> str:
        self._lost.append(session_id)
        return session_id
