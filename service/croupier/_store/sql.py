"""What SQLite and PostgreSQL share. `$1` is a parameter in PostgreSQL, and `?1` in SQLite."""

from collections.abc import Sequence
from typing import Any

from croupier._store.base import BadStore, Entry, Filter, Place, SiteFilter, Status, Tail

LARGEST_INTEGER = 2**63 - 1

# Word for word the condition of the index `live`, or SQLite would not use it.
_LIVE = "status IN ('lobby', 'playing')"

# Only in a pause is a game being played with no seat to move.
_IDLE = f"{_LIVE} AND deadline_ms IS NULL AND (status = 'lobby' OR coalesce(to_move, 1) <> 0)"

COUNT_LIVE = f"SELECT game, count(*) FROM sessions WHERE {_LIVE} GROUP BY game"
LIVE_TOTAL = f"SELECT count(*) FROM sessions WHERE {_LIVE}"
# `summarised` is the head at which `deadline_ms`, `to_move` and `listing` were written. Version 0.1
# appends without updating these columns, so they are valid only at that head.
_SUMMARISED = "summarised = head"
_MARKS = """
SELECT {0}, id FROM sessions WHERE ({0}, id) > ($1, $2) AND {0} <= $3 {1} ORDER BY {0}, id LIMIT $4
"""
DUE = _MARKS.format("due_ms", "")
DEADLINES = _MARKS.format("deadline_ms", f"AND {_SUMMARISED}")
SUMMARISE = """
UPDATE sessions SET summarised = head, deadline_ms = $3, listing = $4, to_move = $5
WHERE id = $1 AND head = $2
"""
_LISTED = f"""
id, sessions.position AS position, game, sessions.status AS status, head,
sessions.written_ms AS written_ms, CASE WHEN {_SUMMARISED} THEN listing END AS listing,
to_move, deadline_ms, site, filing
"""
BY_REQUEST = "SELECT id FROM sessions WHERE request = $1"
FEED = """
SELECT serial, time_ms, session, change FROM feed WHERE site = $1 AND serial >= $2
ORDER BY serial LIMIT $3
"""
NEXT_FEED = "SELECT min(site) FROM feed WHERE site > $1"
# Times need not rise with serials, so only what comes before the first newer change is deleted.
TRIM_FEED = """
DELETE FROM feed WHERE site = $1 AND serial < (
    SELECT coalesce(min(CASE WHEN time_ms >= $2 THEN serial - 1 END), max(serial)) FROM (
        SELECT serial, time_ms FROM feed WHERE site = $1 ORDER BY serial LIMIT $3 + 1
    ) AS oldest
)
"""
PROBE = "UPDATE probe SET writes = writes + 1"
MARK_RESTORED = "UPDATE uptime SET is_restored = TRUE"
ADD_OUTAGE = (
    "INSERT INTO outages SELECT number, start_ms, $1, is_restore FROM found WHERE is_outage"
)
OUTAGES = """
SELECT start_ms, end_ms, is_restore FROM outages
WHERE heartbeat IN (SELECT heartbeat FROM outages ORDER BY heartbeat DESC LIMIT 1000)
    OR heartbeat = (SELECT max(heartbeat) FROM outages WHERE is_restore)
ORDER BY heartbeat
"""

# Part of the first migration, so never edited.
FIRST_INDEXES = (
    "CREATE UNIQUE INDEX by_request ON sessions (request) WHERE request IS NOT NULL",
    "CREATE INDEX by_status ON sessions (status, private, position)",
    # An expression, so that no planner answers for a rare game by filtering `by_status`.
    "CREATE INDEX by_game ON sessions ((game || ' ' || status), private, position)",
    "CREATE INDEX live ON sessions (game, status) WHERE status IN ('lobby', 'playing')",
    "CREATE INDEX due ON sessions (due_ms) WHERE due_ms IS NOT NULL",
    "CREATE INDEX finished ON sessions (written_ms) WHERE status = 'finished'",
)
# Part of the second migration. With the id, a sweep can go on where it stopped.
SECOND_INDEXES = (
    "DROP INDEX due",
    "CREATE INDEX due ON sessions (due_ms, id) WHERE due_ms IS NOT NULL",
    "CREATE INDEX deadlines ON sessions (deadline_ms, id) WHERE deadline_ms IS NOT NULL",
    # Expressions as in `by_game`, or a planner might answer for a small site from `finished`.
    "CREATE INDEX by_site ON sessions ((site || ' ' || status), position) WHERE site IS NOT NULL",
    """CREATE INDEX by_site_change ON sessions ((site || ' ' || status), written_ms, position)
        WHERE site IS NOT NULL""",
    "CREATE INDEX by_tag ON tags (tag, status, position)",
    "CREATE INDEX by_tag_change ON tags (tag, status, written_ms, position)",
)


def heartbeat(origin: str, is_copy: str, timeline: str) -> tuple[str, str]:
    """A query that says what the next heartbeat finds, and the update that records it from `found`.

    The parameters are the time, the longest gap, the number seen, and a secret for a new store.
    `origin` is a value that a copy of the database does not keep, and `is_copy` compares it.
    `timeline` changes when a standby is promoted. Only a process that ran before that can tell
    whether anything was lost, so a new one assumes so.
    """
    is_unwitnessed = f"CAST($3 AS bigint) = 0 AND timeline <> {timeline}"
    restored = f"coalesce(is_restored OR heartbeat < $3 OR {is_copy} OR ({is_unwitnessed}), FALSE)"
    # After a loss the numbers jump past those that other processes saw, or each would report it.
    found = f"""
    SELECT CASE WHEN heartbeat < $3 THEN $3 + 1000 ELSE heartbeat + 1 END AS number,
        coalesce(alive_ms, $1) AS start_ms, {restored} AS is_restore,
        {restored} OR $1 - coalesce(alive_ms, $1) > $2 AS is_outage
    FROM uptime"""
    update = f"""
    UPDATE uptime SET heartbeat = (SELECT number FROM found), alive_ms = $1, is_restored = FALSE,
        latest_outage = coalesce((SELECT number FROM found WHERE is_outage), latest_outage),
        origin = {origin}, timeline = {timeline}, secret = coalesce(secret, $4)"""
    return found, update


def expired(finished: bool, key: str) -> str:
    """Selects the sessions to delete. `key` is the column of `sessions` that an entry refers to."""
    kind = "status = 'finished'" if finished else f"{_IDLE} AND NOT {_has_move(key)}"
    return f"SELECT id FROM sessions WHERE {kind} AND written_ms < $1 ORDER BY written_ms LIMIT $2"


def idle_games(key: str) -> str:
    """Live sessions have no index by age, as every move would rewrite it."""
    return f"SELECT id FROM sessions WHERE {_IDLE} AND written_ms < $1 AND {_has_move(key)}"


def _has_move(key: str) -> str:
    # Not EXISTS, which PostgreSQL may answer by hashing every entry of the store.
    first = f"SELECT 1 FROM entries WHERE session = sessions.{key} AND kind IN ('move', 'timeout')"
    return f"(({first} LIMIT 1) IS NOT NULL)"


def page(wanted: Filter, before: int | None, limit: int) -> tuple[str, list[int | str]]:
    """The query for one page. It merges at most six index ranges, so two indexes fit any filter."""
    start = LARGEST_INTEGER if before is None else before
    values: list[int | str] = [min(start, LARGEST_INTEGER), limit]
    ranges = []
    for status in Status if wanted.status is None else [Status(wanted.status)]:
        if wanted.game is None:
            match = f"status = '{status}'"
        else:
            values.append(f"{wanted.game} {status}")
            match = f"(game || ' ' || status) = ${len(values)}"
        ranges += [
            f"SELECT * FROM (SELECT {_LISTED} FROM sessions WHERE {match}"
            f" AND private = {private} AND position < $1 ORDER BY position DESC LIMIT $2) AS part"
            for private in (["FALSE", "TRUE"] if wanted.with_private else ["FALSE"])
        ]
    merged = " UNION ALL ".join(ranges)
    return f"SELECT * FROM ({merged}) AS parts ORDER BY position DESC LIMIT $2", values


def site_page(
    wanted: SiteFilter, before: Place | None, limit: int, key: str
) -> tuple[str, list[int | str]]:
    """The query for one page of a site. `key` is the column of `sessions` that a tag refers to.

    It merges a range for each status: of the first tag's index if there is one, else of the site's.
    """
    values: list[int | str] = []

    def given(value: int | str) -> str:
        values.append(value)
        return f"${len(values)}"

    def has(status: Status) -> str:
        if wanted.tags:
            return f"tags.status = '{status}'"
        return f"(site || ' ' || status) = {given(f'{wanted.site} {status}')}"

    if wanted.tags:
        # With CROSS JOIN, SQLite keeps this order.
        found, tables = "tags", "tags CROSS JOIN sessions"
        tests = [f"sessions.{key} = tags.session", f"tags.tag = {given(wanted.tags[0])}"]
    else:
        found, tables, tests = "sessions", "sessions", ["site IS NOT NULL"]
    tests += [
        f"EXISTS (SELECT 1 FROM tags AS also WHERE also.session = sessions.{key}"
        f" AND also.tag = {given(tag)})"
        for tag in wanted.tags[1:]
    ]
    if wanted.to_move:
        tests.append("(to_move & tags.seat_bit) <> 0")
    if wanted.game:
        tests.append(f"game = {given(wanted.game)}")
    order = ["written_ms", "position"][not wanted.by_latest_change :]
    start = (before or (LARGEST_INTEGER, LARGEST_INTEGER))[-len(order) :]
    columns = [f"{found}.{column}" for column in order]
    tests.append(f"({', '.join(columns)}) < ({', '.join(map(given, start))})")
    most = given(limit)
    statuses = [Status(wanted.status)] if wanted.status else Status
    merged = " UNION ALL ".join(
        f"SELECT * FROM (SELECT {_LISTED} FROM {tables} WHERE {' AND '.join(tests)}"
        f" AND {has(status)} ORDER BY {' DESC, '.join(columns)} DESC LIMIT {most}"
        ") AS part"
        for status in ([Status.PLAYING] if wanted.to_move else statuses)
    )
    newest_first = f"{' DESC, '.join(order)} DESC"
    return f"SELECT * FROM ({merged}) AS parts ORDER BY {newest_first} LIMIT {most}", values


def pending(migrations: Sequence[Sequence[str]], version: int) -> list[str]:
    """The statements that bring a schema from `version` to the last one."""
    if version > len(migrations):
        raise BadStore(
            f"the database has schema version {version}, but this Croupier knows only up to"
            f" version {len(migrations)}: upgrade Croupier"
        )
    return [statement for migration in migrations[version:] for statement in migration]


def require_store(version: int, where: str) -> None:
    if not version:
        raise BadStore(f"{where} holds no Croupier store")


def require_no_sessions(count: int) -> None:
    if count:
        raise BadStore(
            f"the store has sessions ({count:,}); restore into an empty one, or pass --replace to"
            " delete them"
        )


def tail(rows: Sequence[Any], after: int) -> Tail | None:
    """Builds a `Tail` from rows of a session's head joined to its entries from `after` on."""
    if not rows:
        return None
    head, first_n, first_ms = rows[0][:3]
    # Bad UTF-8 must not fail the whole read. Replaying that one session reports the damage.
    entries = [
        Entry(n, time_ms, kind, seat, detail.decode(errors="replace"), request)
        for _, n, time_ms, kind, seat, detail, request in rows
        if n not in (None, after)
    ]
    return Tail(head, first_ms if first_n == after else None, entries)
