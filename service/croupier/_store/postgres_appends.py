"""The PostgreSQL statements that create a session and append to logs, each in one round trip."""

from collections.abc import Iterable, Sequence
from itertools import count
from operator import attrgetter

from croupier._core import SessionRow
from croupier._store import sql

Statement = tuple[str, list[object]]
"""SQL, and the values of its numbered parameters."""

_CREATE = f"""
WITH session AS (
    INSERT INTO sessions ({", ".join(sql.CREATED_COLUMNS)}, request)
    SELECT {", ".join(f"${number}" for number in range(9, 9 + len(sql.CREATED_COLUMNS)))}, $1
    WHERE $2::bigint IS NULL OR ({sql.LIVE_TOTAL}) < $2
    ON CONFLICT DO NOTHING RETURNING *
), announced AS (
    INSERT INTO feed_inbox (site, time_ms, session, change)
    SELECT site, updated_ms, id, $3 FROM session WHERE site IS NOT NULL
), tagged AS (
    INSERT INTO tags SELECT id, tag, seat_bit, status, updated_ms, position
    FROM session, unnest($4::text[], $5::integer[]) AS new (tag, seat_bit)
) INSERT INTO entries SELECT id, 1, updated_ms, $6, $7, $8, request FROM session RETURNING n
"""


def create_statement(row: SessionRow, most_live: int | None) -> Statement:
    """The statement returns no row if the id or the request is taken, or if the store is full."""
    [first], tags = row.entries, row.tags or {}
    values: list[object] = [first.request, most_live, first.feed_change, [*tags], [*tags.values()]]
    values += [first.kind, first.seat, first.detail.encode()]
    return _CREATE, [*values, *attrgetter(*sql.CREATED_COLUMNS)(row)]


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


def _append_query(with_sites: bool) -> str:
    numbers = count(1)

    def unnest(columns: dict[str, str]) -> str:
        arrays = ", ".join(f"${next(numbers)}::{kind}[]" for kind in columns.values())
        return f"unnest({arrays}) WITH ORDINALITY AS new ({', '.join(columns)})"

    rows, entries = unnest(_ROW), unnest(_ENTRY)
    for_sites = _FOR_SITES.format(changes=unnest(_CHANGE), tags=unnest(_TAG)) * with_sites
    return _APPEND.format(rows=rows, entries=entries, for_sites=for_sites)


_PLAIN_APPEND, _APPEND_FOR_SITES = _append_query(False), _append_query(True)


def append_statement(rows: Sequence[SessionRow]) -> Statement:
    """The statement returns one array, with the ids of the sessions whose entries it stored."""
    added = [(row.id, entry) for row in rows for entry in row.entries]
    entries = [
        (session_id, new.n, new.time_ms, new.kind, new.seat, new.detail.encode(), new.request)
        for session_id, new in added
    ]
    values = [*_columns(map(attrgetter(*_ROW), rows), _ROW), *_columns(entries, _ENTRY)]
    changes = [(each, new.time_ms, change) for each, new in added if (change := new.feed_change)]
    if not changes:
        return _PLAIN_APPEND, values
    tags = [(row.id, tag, bit) for row in rows for tag, bit in (row.tags or {}).items()]
    return _APPEND_FOR_SITES, [*values, *_columns(changes, _CHANGE), *_columns(tags, _TAG)]


def _columns(rows: Iterable[Sequence[object]], columns: dict[str, str]) -> list[object]:
    return [*zip(*rows, strict=True)] or [()] * len(columns)
