"""Appends a batch of rows to SQLite with one statement.

Each call into SQLite gives up the GIL and must win it back from a busy event loop. Through the
trigger below, a batch is one call, commit included, and only a lost race runs Python.
"""

import secrets
import sqlite3
from collections.abc import Callable, Sequence
from functools import cache

from croupier._store.base import Row, ValueRefused

_COLUMNS = 13
_OPENING, _PADDING = -1, -2
"""In place of an entry's number, these mark a statement's first row and those that fill it up."""
_NONE = -1
"""Stands for None, as a bytearray does for bytes, because the driver is slow to bind those two."""

_TRIGGERS = f"""
CREATE TEMP VIEW appends (
    position, is_plain, id, first_n, previous_ms, n, time_ms, kind, seat, detail, request,
    status, due_ms, deadline_ms, listing
) AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0;

CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
    SELECT lose(NEW.id) WHERE NEW.position IS NULL AND NEW.n >= 0;
    INSERT INTO changes (session_id, writer) SELECT NEW.id, {{writer}} WHERE NEW.n = {_OPENING};
    SELECT RAISE(IGNORE) WHERE NEW.position IS NULL;
    INSERT INTO entries
    VALUES (NEW.position, NEW.n, NEW.time_ms, NEW.kind, NEW.seat, NEW.detail, NEW.request);
    UPDATE sessions SET head = NEW.n, summarised = NEW.n, written_ms = NEW.time_ms
    WHERE position = NEW.position;
    -- The rest is apart, because setting a column rewrites its indexes even to the same value.
    SELECT RAISE(IGNORE) WHERE NEW.is_plain;
    UPDATE sessions
    SET due_ms = nullif(NEW.due_ms, {_NONE}), deadline_ms = nullif(NEW.deadline_ms, {_NONE})
    WHERE position = NEW.position;
    UPDATE sessions SET status = NEW.status, listing = NEW.listing
    WHERE position = NEW.position AND NEW.listing <> {_NONE};
END;
"""
# SQLite finishes this query before the trigger's first run. So all of a session's rows are held
# against the head that it had before the batch, and all or none of them find its position.
_INSERT = f"""
WITH new (
    id, first_n, previous_ms, n, time_ms, kind, seat, detail, request,
    status, due_ms, deadline_ms, listing
) AS (VALUES {{rows}})
INSERT INTO appends
SELECT
    position,
    n = first_n AND new.listing = {_NONE} AND new.due_ms = ifnull(old.due_ms, {_NONE})
        AND new.deadline_ms = ifnull(old.deadline_ms, {_NONE}),
    new.*
FROM new LEFT JOIN sessions AS old ON old.id = new.id AND head = first_n - 1 AND (
    previous_ms = written_ms  -- It is the last entry's time, unless an operator has cut the log.
    OR previous_ms = (SELECT time_ms FROM entries WHERE session = position AND n = head)
)
"""


@cache
def _insert(rows: int) -> str:
    return _INSERT.format(rows=",".join([f"(?{',?' * (_COLUMNS - 1)})"] * rows))


def _padded(count: int) -> int:
    """Rounds up by at most an eighth, so that few statements have to be compiled and kept."""
    step = 1 << max(count.bit_length() - 4, 0)
    return -(-count // step) * step


class Appends:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.writer_id = secrets.randbits(47)
        self._lost: set[str] = set()
        most_values = db.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)
        self._most_rows = 1023 if most_values >= 1024 * _COLUMNS else 63
        db.execute("PRAGMA temp_store = MEMORY")
        db.execute("PRAGMA cache_size = -16000")  # In KiB: room for the pages of live games.
        db.create_function("lose", 1, lambda session_id: self._lost.add(session_id))
        db.executescript(_TRIGGERS.format(writer=self.writer_id))

    def work_for(
        self, rows: Sequence[Row]
    ) -> tuple[Callable[[sqlite3.Connection], set[str]], bool]:
        """Work that gives the sessions that lost a race, and whether it is one statement."""
        most = self._most_rows
        # Prepared on the event loop, because under load the writer's thread is the bottleneck.
        first_values = _values(rows[:most])

        def work(db: sqlite3.Connection) -> set[str]:
            lost = self._lost = set()
            try:
                _execute(db, first_values)
                for at in range(most, len(rows), most):
                    _execute(
                        db, _values([row for row in rows[at : at + most] if row[0] not in lost])
                    )
            except (sqlite3.IntegrityError, UnicodeEncodeError, OverflowError) as error:
                raise ValueRefused(f"SQLite: {type(error).__name__}") from error
            return lost

        return work, len(rows) <= most


def _execute(db: sqlite3.Connection, values: list[object]) -> None:
    db.execute(_insert(len(values) // _COLUMNS), values)


def _values(rows: Sequence[Row]) -> list[object]:
    """The opening row has the ids of all the sessions, for other processes to wake by."""
    firsts = {row[0]: row for row in reversed(rows)}
    values: list[object] = [" ".join(firsts), *[_OPENING] * (_COLUMNS - 1)]
    for session, n, time_ms, kind, seat, detail, request, status, due, deadline, listing, _ in rows:
        first = firsts[session]
        values += (
            session,
            first[1],
            first[11],
            n,
            time_ms,
            kind,
            seat,
            detail,
            request and bytearray(request),
            status,
            _NONE if due is None else due,
            _NONE if deadline is None else deadline,
            _NONE if listing is None else listing,
        )
    return values + [_PADDING] * (_COLUMNS * (_padded(len(rows) + 1) - len(rows) - 1))
