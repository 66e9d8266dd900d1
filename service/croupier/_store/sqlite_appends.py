"""Appends a batch of rows to SQLite with one statement.

Each call into SQLite gives up the GIL and must win it back from a busy event loop. Through the
trigger below, a batch is one call, commit included, and only a lost race runs Python.
"""

import secrets
import sqlite3
from collections.abc import Callable, Sequence
from functools import cache

from croupier._store.base import Row, ValueRefused
from croupier._store.sqlite_schema import next_serial

_COLUMNS = 16
_OPENING, _PADDING = -1, -2
"""Used as entry numbers, to mark a statement's header row and its padding rows."""
_NONE = -1
"""Bound in place of None. The driver is slow to bind None and bytes, so bytes go as bytearrays."""

_TRIGGERS = f"""
CREATE TEMP VIEW appends (
    position, is_plain, id, first_n, previous_ms, n, time_ms, kind, seat, detail, request,
    status, due_ms, deadline_ms, listing, to_move, change, filing
) AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0;

CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
    SELECT lose(NEW.id) WHERE NEW.position IS NULL AND NEW.n >= 0;
    INSERT INTO changes (session_id, writer) SELECT NEW.id, {{writer}} WHERE NEW.n = {_OPENING};
    SELECT RAISE(IGNORE) WHERE NEW.position IS NULL;
    INSERT INTO entries
    VALUES (NEW.position, NEW.n, NEW.time_ms, NEW.kind, NEW.seat, NEW.detail, NEW.request);
    UPDATE sessions
    SET head = NEW.n, summarised = NEW.n, written_ms = NEW.time_ms, to_move = NEW.to_move
    WHERE position = NEW.position;
    -- The rest is apart, because setting a column rewrites its indexes even to the same value.
    SELECT RAISE(IGNORE) WHERE NEW.is_plain;
    UPDATE sessions
    SET due_ms = nullif(NEW.due_ms, {_NONE}), deadline_ms = nullif(NEW.deadline_ms, {_NONE})
    WHERE position = NEW.position;
    UPDATE sessions SET status = NEW.status, listing = NEW.listing
    WHERE position = NEW.position AND NEW.listing <> {_NONE};
    SELECT RAISE(IGNORE) WHERE NEW.change = {_NONE};
    INSERT INTO feed SELECT site, {next_serial("sessions.site")}, NEW.time_ms, NEW.id, NEW.change
    FROM sessions WHERE position = NEW.position;
    UPDATE tags SET written_ms = NEW.time_ms WHERE session = NEW.position;
    UPDATE sessions SET filing = NEW.filing WHERE position = NEW.position AND NEW.filing <> {_NONE};
END;
"""
# SQLite finishes this query before the trigger first runs. So all of a session's rows are checked
# against its head from before the batch, and either all or none of them get a `position`.
_INSERT = f"""
WITH new (
    id, first_n, previous_ms, n, time_ms, kind, seat, detail, request,
    status, due_ms, deadline_ms, listing, to_move, change, filing
) AS (VALUES {{rows}})
INSERT INTO appends
SELECT
    position,
    n = first_n AND new.listing = {_NONE} AND new.due_ms = ifnull(old.due_ms, {_NONE})
        AND new.deadline_ms = ifnull(old.deadline_ms, {_NONE}) AND new.change = {_NONE},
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
    """Rounds a row count up by at most an eighth, so that few statement sizes are compiled."""
    step = 1 << max(count.bit_length() - 4, 0)
    return -(-count // step) * step


class Appends:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.writer_id = secrets.randbits(47)
        self._lost: set[str] = set()
        most_values = db.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)
        self._most_rows = 1023 if most_values >= 1024 * _COLUMNS else 55
        db.execute("PRAGMA temp_store = MEMORY")
        db.execute("PRAGMA cache_size = -16000")  # In KiB: room for the pages of live games.
        db.create_function("lose", 1, lambda session_id: self._lost.add(session_id))
        db.executescript(_TRIGGERS.format(writer=self.writer_id))

    def work_for(
        self, rows: Sequence[Row]
    ) -> tuple[Callable[[sqlite3.Connection], set[str]], bool]:
        """A job that appends `rows`, and whether that job is a single statement.

        The job returns the sessions that lost a race.
        """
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
    """The statement's parameters. The header row lists the sessions, to notify other processes."""
    firsts = {row[0]: row for row in reversed(rows)}
    values: list[object] = [" ".join(firsts), *[_OPENING] * (_COLUMNS - 1)]
    for (
        session,
        n,
        time_ms,
        kind,
        seat,
        detail,
        request,
        status,
        due,
        deadline,
        listing,
        to_move,
        change,
        filing,
        _,
    ) in rows:
        first = firsts[session]
        values += (
            session,
            first[1],
            first[-1],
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
            to_move,
            _NONE if change is None else bytearray(change),
            _NONE if filing is None else filing,
        )
    return values + [_PADDING] * (_COLUMNS * (_padded(len(rows) + 1) - len(rows) - 1))
