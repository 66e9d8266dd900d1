"""Appends a batch of log entries to SQLite with one statement, or creates a batch of sessions.

Each call into SQLite gives up the GIL and must win it back from a busy event loop. Through the
triggers below, a batch is one call, commit included, and only a lost race runs Python. Plain
statements need six calls or more, and cost a `Multiplex` stream 6% to 12% of its moves.
"""

import secrets
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain
from operator import attrgetter

from croupier._core import SessionRow
from croupier._store import sql
from croupier._store.errors import ValueRefused
from croupier._store.sqlite_schema import next_serial

_COLUMNS = """id, first_n, previous_ms, n, time_ms, kind, seat, detail, request,
    status, due_ms, deadline_ms, listing, to_move, change"""
_WIDTH = len(_COLUMNS.split(","))
_HEADER, _PADDING = -1, -2
"""Used as entry numbers, to mark a statement's header row and its padding rows."""
_NONE = -1
"""Bound in place of None. The driver is slow to bind None and bytes, so bytes go as bytearrays."""

_TRIGGER = f"""
CREATE TEMP VIEW appends (position, is_plain, {_COLUMNS}) AS SELECT 0, 0{", 0" * _WIDTH};

CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
    SELECT lose(NEW.id) WHERE NEW.position IS NULL AND NEW.n >= 0 AND NEW.id IS NOT NULL;
    INSERT INTO changes (session_id, writer) SELECT NEW.id, {{writer}} WHERE NEW.n = {_HEADER};
    SELECT RAISE(IGNORE) WHERE NEW.position IS NULL;
    INSERT INTO entries
    VALUES (NEW.position, NEW.n, NEW.time_ms, NEW.kind, NEW.seat, NEW.detail, NEW.request);
    UPDATE sessions SET sequence = NEW.n, updated_ms = NEW.time_ms, to_move = NEW.to_move
    WHERE position = NEW.position;
    -- Plain moves stop here, because setting a column rewrites its indexes even to the same value.
    SELECT RAISE(IGNORE) WHERE NEW.is_plain;
    UPDATE sessions
    SET due_ms = nullif(NEW.due_ms, {_NONE}), deadline_ms = nullif(NEW.deadline_ms, {_NONE})
    WHERE position = NEW.position;
    UPDATE sessions SET status = NEW.status, listing = NEW.listing
    WHERE position = NEW.position AND NEW.listing <> {_NONE};
    SELECT RAISE(IGNORE) WHERE NEW.change = {_NONE};
    INSERT INTO feed SELECT site, {next_serial("sessions.site")}, NEW.time_ms, NEW.id, NEW.change
    FROM sessions WHERE position = NEW.position;
    UPDATE tags SET status = NEW.status, updated_ms = NEW.time_ms WHERE session = NEW.position;
END;
"""
# SQLite finishes this query before the trigger first runs. So all of a session's entries are
# checked against its log from before the batch, and either all or none of them get a `position`.
_INSERT = f"""
WITH new ({_COLUMNS}) AS (VALUES {{rows}})
INSERT INTO appends
SELECT
    position,
    n = first_n AND new.listing = {_NONE} AND new.due_ms = ifnull(old.due_ms, {_NONE})
        AND new.deadline_ms = ifnull(old.deadline_ms, {_NONE}) AND new.change = {_NONE},
    new.*
FROM new LEFT JOIN sessions AS old ON old.id = new.id AND sequence = first_n - 1 AND (
    previous_ms = updated_ms  -- This is the last entry's time, unless an operator has cut the log.
    OR previous_ms = (SELECT time_ms FROM entries WHERE session = position AND n = sequence)
)
"""
_FIRST_ENTRY = ("n", "time_ms", "kind", "seat", "detail", "request", "feed_change")
_CREATED = (*sql.CREATED_COLUMNS, *_FIRST_ENTRY, "most_live")
_CREATION_TRIGGER = f"""
CREATE TEMP VIEW creations ({", ".join(_CREATED)}) AS SELECT 0{", 0" * (len(_CREATED) - 1)};

CREATE TEMP TRIGGER creation INSTEAD OF INSERT ON creations BEGIN
    SELECT lose(NEW.id), RAISE(IGNORE)
    WHERE EXISTS (SELECT 1 FROM sessions WHERE id = NEW.id)
        OR EXISTS (SELECT 1 FROM sessions WHERE request = NEW.request)
        OR CASE WHEN NEW.most_live IS NOT NULL THEN ({sql.LIVE_TOTAL}) >= NEW.most_live END;
    INSERT INTO sessions (request, {", ".join(sql.CREATED_COLUMNS)})
    VALUES (NEW.request, NEW.{", NEW.".join(sql.CREATED_COLUMNS)});
    INSERT INTO entries VALUES (last_insert_rowid(), NEW.{", NEW.".join(_FIRST_ENTRY[:-1])});
    INSERT INTO feed
    SELECT NEW.site, {next_serial("NEW.site")}, NEW.time_ms, NEW.id, NEW.feed_change
    WHERE NEW.site IS NOT NULL;
END;
"""
_SET_SITE_FIELDS = "UPDATE sessions SET site_fields = ? WHERE id = ?"
_DELETE_TAGS = "DELETE FROM tags WHERE session = (SELECT position FROM sessions WHERE id = ?)"
_INSERT_TAGS = """
INSERT INTO tags SELECT position, column1, column2, status, updated_ms, position
FROM (VALUES {}), sessions WHERE id = ?
"""


class Appender:
    """Builds the jobs that append log entries on one SQLite connection."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.writer_id = secrets.randbits(47)
        self._lost: set[str] = set()
        most_values = db.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)
        self._most_entries = 1023 if most_values >= 1024 * _WIDTH else 55
        db.execute("PRAGMA temp_store = MEMORY")
        db.execute("PRAGMA cache_size = -16000")  # In KiB: room for the pages of live games.
        db.create_function("lose", 1, lambda session_id: self._lost.add(session_id))
        db.executescript(_TRIGGER.format(writer=self.writer_id) + _CREATION_TRIGGER)

    def creation_for(
        self, rows: Sequence[SessionRow], most_live: int | None
    ) -> tuple[Callable[[sqlite3.Connection], set[str]], bool]:
        """As `job_for`, for at most `MOST_CREATIONS` new sessions. The job returns the ids of those
        that it stored."""
        of_row, of_entry = attrgetter(*sql.CREATED_COLUMNS), attrgetter(*_FIRST_ENTRY)
        values = [
            each for row in rows for each in (*of_row(row), *of_entry(*row.entries), most_live)
        ]
        tagged = [row for row in rows if row.tags]

        def job(db: sqlite3.Connection) -> set[str]:
            lost = self._lost = set()
            with _refusing_values():
                db.execute(_create(len(rows)), values)
            for row in tagged:
                if row.id not in lost:
                    _insert_tags(db, row)
            return {row.id for row in rows} - lost

        return job, not tagged

    def job_for(
        self, rows: Sequence[SessionRow]
    ) -> tuple[Callable[[sqlite3.Connection], set[str]], bool]:
        """A job that appends `rows`, and whether that job is a single statement.

        The job returns the ids of the sessions that lost a race.
        """
        # The values are prepared on the event loop, as under load the writer's thread is busier.
        values = _values(rows, most := self._most_entries * _WIDTH)
        header = [" ".join([row.id for row in rows]), *[_HEADER] * (_WIDTH - 1)]
        retagged = [row for row in rows if row.tags is not None]

        def job(db: sqlite3.Connection) -> set[str]:
            lost = self._lost = set()
            with _refusing_values():
                for start in range(0, len(values), most):
                    part = values[start : start + most]
                    if lost:  # A session that lost in one statement must not go on in the next.
                        part[::_WIDTH] = [None if each in lost else each for each in part[::_WIDTH]]
                    part = header + part
                    count = _padded(len(part) // _WIDTH)
                    db.execute(_insert(count), part + [_PADDING] * (count * _WIDTH - len(part)))
            for row in retagged:
                if row.id not in lost:
                    db.execute(_SET_SITE_FIELDS, (row.site_fields, row.id))
                    db.execute(_DELETE_TAGS, [row.id])
                    _insert_tags(db, row)
            return lost

        return job, len(values) <= most and not retagged


@contextmanager
def _refusing_values() -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, UnicodeEncodeError, OverflowError) as error:
        raise ValueRefused(f"SQLite: {type(error).__name__}") from error


def _insert_tags(db: sqlite3.Connection, row: SessionRow) -> None:
    if tags := row.tags:
        insert = _INSERT_TAGS.format(",".join(["(?, ?)"] * len(tags)))
        db.execute(insert, [*chain(*tags.items()), row.id])


@cache
def _create(rows: int) -> str:
    return "INSERT INTO creations VALUES " + ",".join([f"(?{',?' * (len(_CREATED) - 1)})"] * rows)


@cache
def _insert(rows: int) -> str:
    return _INSERT.format(rows=",".join([f"(?{',?' * (_WIDTH - 1)})"] * rows))


def _padded(count: int) -> int:
    """Rounds a row count up by at most an eighth, so that few statement sizes are compiled."""
    step = 1 << max(count.bit_length() - 4, 0)
    return -(-count // step) * step


def _values(rows: Sequence[SessionRow], most: int) -> list[object]:
    """The values of `_COLUMNS` for each new entry, end to end, for statements of `most` values."""
    values: list[object] = []
    for row in rows:
        entries, due_ms, deadline_ms = row.entries, row.due_ms, row.deadline_ms
        first_n, previous_ms = entries[0].n, row.previous_ms
        for entry in entries:
            request, change = entry.request, entry.feed_change
            values += (
                row.id,
                first_n,
                previous_ms,
                entry.n,
                entry.time_ms,
                entry.kind,
                entry.seat,
                entry.detail,
                request and bytearray(request),
                row.status,
                _NONE if due_ms is None else due_ms,
                _NONE if deadline_ms is None else deadline_ms,
                (entry is entries[-1] and row.listing) or _NONE,
                row.to_move,
                _NONE if change is None else bytearray(change),
            )
            if len(values) % most == 0:  # The next statement finds this entry already in the log.
                first_n, previous_ms = entry.n + 1, entry.time_ms
    return values
