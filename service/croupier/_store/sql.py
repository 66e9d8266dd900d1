"""What SQLite and PostgreSQL share. `$1` is a parameter in PostgreSQL, and `?1` in SQLite."""

from collections.abc import Sequence
from typing import Any

from croupier._store.base import BadStore, Entry, Filter, Status, Tail

LARGEST_INTEGER = 2**63 - 1

# Word for word the condition of the index `live`, or SQLite would not use it.
_LIVE = "status IN ('lobby', 'playing')"

COUNT_LIVE = f"SELECT game, count(*) FROM sessions WHERE {_LIVE} GROUP BY game"
LIVE_TOTAL = f"SELECT count(*) FROM sessions WHERE {_LIVE}"
# `summarised` is the head for which `deadline_ms` and `listing` were written. Replicas of version
# 0.1 append without writing the three, so the first two hold only while it equals `head`.
_SUMMARISED = "summarised = head"
_MARKS = """
SELECT {0}, id FROM sessions WHERE ({0}, id) > ($1, $2) AND {0} <= $3 {1} ORDER BY {0}, id LIMIT $4
"""
DUE = _MARKS.format("due_ms", "")
DEADLINES = _MARKS.format("deadline_ms", f"AND {_SUMMARISED}")
SUMMARISE = """
UPDATE sessions SET summarised = head, deadline_ms = $3, listing = $4 WHERE id = $1 AND head = $2
"""
_LISTED = f"""
id, position, game, status, head, written_ms, CASE WHEN {_SUMMARISED} THEN listing END AS listing
"""
BY_REQUEST = "SELECT id FROM sessions WHERE request = $1"
PROBE = "UPDATE probe SET writes = writes + 1"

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
)


def expired(finished: bool) -> str:
    """Live sessions have no index by age, which every move would have to rewrite."""
    kind = "status = 'finished'" if finished else _LIVE
    return f"SELECT id FROM sessions WHERE {kind} AND written_ms < $1 ORDER BY written_ms LIMIT $2"


def page(wanted: Filter, before: int | None, limit: int) -> tuple[str, list[int | str]]:
    """Merges at most six index ranges, each cut at the limit, so two indexes serve any filter."""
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


def pending(migrations: Sequence[Sequence[str]], version: int) -> list[str]:
    """The statements that bring a schema from `version` to the last one."""
    if version > len(migrations):
        raise BadStore(
            f"the database has schema version {version}, but this Croupier knows only up to"
            f" version {len(migrations)}: upgrade Croupier"
        )
    return [statement for migration in migrations[version:] for statement in migration]


def tail(rows: Sequence[Any], after: int) -> Tail | None:
    """From a session's head joined to its entries from `after` on, whose details are bytes."""
    if not rows:
        return None
    head, first_n, first_ms = rows[0][:3]
    # A detail that is not UTF-8 is damage to one session, which its reader reports.
    entries = [
        Entry(n, time_ms, kind, seat, detail.decode(errors="replace"), request)
        for _, n, time_ms, kind, seat, detail, request in rows
        if n not in (None, after)
    ]
    return Tail(head, first_ms if first_n == after else None, entries)
