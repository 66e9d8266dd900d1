"""What SQLite and PostgreSQL share. `$1` is a parameter in PostgreSQL, and `?1` in SQLite."""

from collections.abc import Sequence

from croupier._store.base import BadStore, Filter, Status

LARGEST_INTEGER = 2**63 - 1

# Word for word the condition of the index `live`, or SQLite would not use it.
_LIVE = "status IN ('lobby', 'playing')"

COUNT_LIVE = f"SELECT game, count(*) FROM sessions WHERE {_LIVE} GROUP BY game"
DUE = "SELECT id FROM sessions WHERE due_ms <= $1 ORDER BY due_ms LIMIT $2"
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
            f"SELECT * FROM (SELECT id, position FROM sessions WHERE {match}"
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
