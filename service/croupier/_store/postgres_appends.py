"""The PostgreSQL statements that create a session and append to logs, each in one round trip."""

from collections.abc import Iterable, Sequence
from itertools import count
from operator import attrgetter

from croupier._core import SessionRow
from croupier._store import sql

Statement = tuple[str, list[object]]
"""SQL, and the values of its numbered parameters."""

# Rows are inserted in the order of their requests, so that two statements with the same two retried
# requests cannot deadlock.
_CREATE = """
WITH session AS (
    INSERT INTO sessions ({columns}, request)
    SELECT {columns}, request
    FROM {rows} JOIN (SELECT id, request FROM {entries}) AS first USING (id)
    WHERE {most_live}::bigint IS NULL OR ({live_total}) < {most_live} ORDER BY request
    ON CONFLICT DO NOTHING RETURNING id, site, status, updated_ms, position
), announced AS (
    INSERT INTO feed_inbox (site, time_ms, session, change)
    SELECT site, time_ms, id, change FROM {changes} JOIN session USING (id) WHERE site IS NOT NULL
), tagged AS (
    INSERT INTO tags SELECT id, tag, seat_bit, status, updated_ms, position
    FROM {tags} JOIN session USING (id)
)
INSERT INTO entries SELECT id, n, time_ms, kind, seat, detail, request
FROM {entries} JOIN session USING (id) RETURNING entries.session
"""
# A row that another transaction has locked is skipped, and counts as a lost race. So no batch waits
# for another, and two cannot deadlock. Each row is found by key and then updated by `ctid`, because
# with a plain join the planner might scan the whole table.
_APPEND = """
WITH moved AS (
    UPDATE sessions SET
        sequence = new.sequence, updated_ms = new.updated_ms, status = new.status,
        due_ms = new.due_ms, deadline_ms = new.deadline_ms, to_move = new.to_move,
        listing = coalesce(new.listing, sessions.listing),
        site_fields = coalesce(new.site_fields, sessions.site_fields)
    FROM {rows}, LATERAL (
        SELECT ctid FROM sessions WHERE id = new.id AND sequence = new.previous_n
        -- `updated_ms` is the last entry's time, unless an operator has cut the log.
        AND (new.previous_ms = updated_ms OR new.previous_ms = (
            SELECT time_ms FROM entries WHERE session = new.id AND n = new.previous_n
        ))
        FOR NO KEY UPDATE SKIP LOCKED
    ) AS locked
    WHERE sessions.ctid = locked.ctid
    RETURNING sessions.id, site, position, new.status, new.updated_ms,
        new.site_fields IS NOT NULL AS is_retagged
), added AS (
    INSERT INTO entries SELECT id, n, time_ms, kind, seat, detail, request FROM {entries}
    WHERE (id IN (SELECT id FROM moved)) IS TRUE
){for_sites} SELECT ARRAY(SELECT id FROM moved)
"""
# The conditions with ANY make the planner find tags by index, even in a plan that it cached while
# the table was small.
_FOR_SITES = """, announced AS (
    INSERT INTO feed_inbox (site, time_ms, session, change)
    SELECT site, time_ms, id, change FROM {changes} JOIN moved USING (id) ORDER BY ordinality
), touched AS (
    UPDATE tags SET status = moved.status, updated_ms = moved.updated_ms FROM moved
    WHERE session = id AND session = ANY(ARRAY(SELECT id FROM moved WHERE NOT is_retagged))
), untagged AS (
    DELETE FROM tags WHERE session = ANY(ARRAY(SELECT id FROM moved WHERE is_retagged))
    AND (session, tag) NOT IN (SELECT id, tag FROM {tags})
), tagged AS (
    INSERT INTO tags SELECT id, tag, seat_bit, status, updated_ms, position
    FROM {tags} JOIN moved USING (id)
    ON CONFLICT (session, tag) DO UPDATE
    SET seat_bit = excluded.seat_bit, status = excluded.status, updated_ms = excluded.updated_ms
)"""
# Each table of new values is passed as one array for each column. These are the columns' types.
_ROW = {
    "id": "text",
    "previous_n": "bigint",
    "previous_ms": "bigint",
    "sequence": "bigint",
    "updated_ms": "bigint",
    "status": "text",
    "due_ms": "bigint",
    "deadline_ms": "bigint",
    "to_move": "integer",
    "listing": "bytea",
    "site_fields": "bytea",
}
_ENTRY = {
    "id": "text",
    "n": "bigint",
    "time_ms": "bigint",
    "kind": "text",
    "seat": "integer",
    "detail": "bytea",
    "request": "bytea",
}
_CHANGE = {"id": "text", "time_ms": "bigint", "change": "bytea"}
_TAG = {"id": "text", "tag": "text", "seat_bit": "integer"}


_NEW_ROW = {
    column: (_ROW | {"game": "text", "private": "boolean", "site": "text"})[column]
    for column in sql.CREATED_COLUMNS
}


def _unnests(*tables: dict[str, str]) -> list[str]:
    """SQL for each table of new values. Their parameters are numbered from 1, in order."""
    numbers = count(1)

    def unnest(columns: dict[str, str]) -> str:
        arrays = ", ".join(f"${next(numbers)}::{kind}[]" for kind in columns.values())
        return f"unnest({arrays}) WITH ORDINALITY AS new ({', '.join(columns)})"

    return list(map(unnest, tables))


def _create_query() -> str:
    tables = (_NEW_ROW, _ENTRY, _CHANGE, _TAG)
    return _CREATE.format(
        **dict(zip(("rows", "entries", "changes", "tags"), _unnests(*tables), strict=True)),
        columns=", ".join(_NEW_ROW),
        most_live=f"${1 + sum(map(len, tables))}",
        live_total=sql.LIVE_TOTAL,
    )


def _append_query(with_sites: bool) -> str:
    rows, entries, changes, tags = _unnests(_ROW, _ENTRY, _CHANGE, _TAG)
    for_sites = _FOR_SITES.format(changes=changes, tags=tags) * with_sites
    return _APPEND.format(rows=rows, entries=entries, for_sites=for_sites)


_CREATE_ALL = _create_query()
_PLAIN_APPEND, _APPEND_FOR_SITES = _append_query(False), _append_query(True)


def create_statement(rows: Sequence[SessionRow], most_live: int | None) -> Statement:
    """The statement returns the id of each session that it stored."""
    return _CREATE_ALL, [*_values(rows, _NEW_ROW), *_site_values(rows), most_live]


def append_statement(rows: Sequence[SessionRow]) -> Statement:
    """The statement returns one array, with the ids of the sessions whose entries it stored."""
    if any(row.site for row in rows):
        return _APPEND_FOR_SITES, [*_values(rows, _ROW), *_site_values(rows)]
    return _PLAIN_APPEND, _values(rows, _ROW)


def _values(rows: Sequence[SessionRow], columns: dict[str, str]) -> list[object]:
    entries = [
        (row.id, new.n, new.time_ms, new.kind, new.seat, new.detail.encode(), new.request)
        for row in rows
        for new in row.entries
    ]
    return [*_columns(map(attrgetter(*columns), rows), columns), *_columns(entries, _ENTRY)]


def _site_values(rows: Sequence[SessionRow]) -> list[object]:
    changes = [
        (row.id, new.time_ms, change)
        for row in rows
        for new in row.entries
        if (change := new.feed_change)
    ]
    tags = [(row.id, tag, bit) for row in rows for tag, bit in (row.tags or {}).items()]
    return [*_columns(changes, _CHANGE), *_columns(tags, _TAG)]


def _columns(rows: Iterable[Sequence[object]], columns: dict[str, str]) -> list[object]:
    return [*zip(*rows, strict=True)] or [()] * len(columns)
