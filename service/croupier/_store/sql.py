"""SQL that both stores run. `$1` is a parameter in PostgreSQL, and `?1` in SQLite."""

from collections.abc import Iterator, Sequence
from itertools import chain, product, starmap
from typing import Any

from croupier._store.errors import BadStore
from croupier._store.rows import (
    STATUSES,
    Entry,
    ListedSession,
    LogPage,
    PageBoundary,
    SessionFilter,
    SiteFilter,
)

LARGEST_INTEGER = 2**63 - 1
RATINGS_READER = "ratings"

# This must match the condition of the partial index `live` exactly, or SQLite would not use it.
_LIVE = "status IN ('lobby', 'playing')"

# A game that is being played with no seat to move is paused, and a paused game is not idle.
_IDLE = f"{_LIVE} AND deadline_ms IS NULL AND (status = 'lobby' OR coalesce(to_move, 1) <> 0)"

_SITE_RANGE = "site || ' ' || game || ' ' || status"

COUNT_LIVE = f"SELECT game, count(*) FROM sessions WHERE {_LIVE} GROUP BY game"
LIVE_TOTAL = f"SELECT count(*) FROM sessions WHERE {_LIVE}"
EXPIRED = """
SELECT id FROM sessions WHERE status = 'finished' AND updated_ms < $1 ORDER BY updated_ms LIMIT $2
"""
COUNT_TAGGED = """
SELECT count(*) FROM (SELECT 1 FROM tags WHERE tag >= $1 AND tag < $2 ORDER BY tag LIMIT $3) AS few
"""
_DUE = """
SELECT {0}, id FROM sessions WHERE ({0}, id) > ($1, $2) AND {0} <= $3 ORDER BY {0}, id LIMIT $4
"""
DUE, DEADLINES = _DUE.format("due_ms"), _DUE.format("deadline_ms")
ADD_LISTING = """
UPDATE sessions SET deadline_ms = $3, listing = $4, to_move = $5 WHERE id = $1 AND sequence = $2
"""
_LISTED = ", ".join(f"sessions.{column} AS {column}" for column in ListedSession._fields)
CREATED_COLUMNS = (
    *("id", "game", "private", "site", "sequence", "updated_ms"),
    *("status", "due_ms", "deadline_ms", "to_move", "listing", "site_fields"),
)
"""The columns of `sessions` that are filled from the attributes of the same names in
`SessionRow`."""
BY_REQUEST = "SELECT id FROM sessions WHERE request = $1"
FEED = """
SELECT serial, time_ms, session, change FROM feed WHERE site = $1 AND serial >= $2
ORDER BY serial LIMIT $3
"""
NEXT_FEED = "SELECT min(site) FROM feed WHERE site > $1"
# Changes' times need not rise with their serials, so deleting stops at the first recent change.
# It also stops at the first change whose game may not be rated yet.
TRIM_FEED = f"""
DELETE FROM feed WHERE site = $1 AND serial < (
    SELECT coalesce(min(CASE WHEN time_ms >= $2 THEN serial - 1 END), max(serial)) FROM (
        SELECT serial, time_ms FROM feed WHERE site = $1 ORDER BY serial LIMIT $3 + 1
    ) AS oldest
) AND serial < coalesce(
    (SELECT serial FROM feed_readers WHERE site = $1 AND reader = '{RATINGS_READER}'), serial + 1
)
"""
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

# These statements are part of the first migration, which is released and so never edited.
FIRST_INDEXES = (
    "CREATE UNIQUE INDEX by_request ON sessions (request) WHERE request IS NOT NULL",
    "CREATE INDEX by_status ON sessions (status, private, position)",
    # Indexing an expression stops the query planner from finding a rare game by scanning
    # `by_status`.
    "CREATE INDEX by_game ON sessions ((game || ' ' || status), private, position)",
    "CREATE INDEX live ON sessions (game, status) WHERE status IN ('lobby', 'playing')",
    "CREATE INDEX due ON sessions (due_ms) WHERE due_ms IS NOT NULL",
    "CREATE INDEX finished ON sessions (written_ms) WHERE status = 'finished'",
)
# Part of the second migration. With the id in an index, a sweep can resume where it stopped.
SECOND_INDEXES = (
    "DROP INDEX due",
    "CREATE INDEX due ON sessions (due_ms, id) WHERE due_ms IS NOT NULL",
    "CREATE INDEX deadlines ON sessions (deadline_ms, id) WHERE deadline_ms IS NOT NULL",
    # Indexing expressions stops the query planner from finding a small site by scanning `finished`.
    "CREATE INDEX by_site ON sessions ((site || ' ' || status), position) WHERE site IS NOT NULL",
    """CREATE INDEX by_site_change ON sessions ((site || ' ' || status), written_ms, position)
        WHERE site IS NOT NULL""",
    "CREATE INDEX by_tag ON tags (tag, status, position)",
    "CREATE INDEX by_tag_change ON tags (tag, status, written_ms, position)",
)
# Part of the third migration. Every statement with which an older replica creates, changes or
# expires a session names one of these columns, so the new names fence such replicas off.
RENAMES = (
    "ALTER TABLE sessions RENAME COLUMN head TO sequence",
    "ALTER TABLE sessions RENAME COLUMN written_ms TO updated_ms",
    "ALTER TABLE tags RENAME COLUMN written_ms TO updated_ms",
    "DROP TABLE probe",
)
# Part of the third migration. A list of several games merges their ranges, so no index is added.
SITE_INDEXES_BY_GAME = (
    f"CREATE INDEX by_site ON sessions (({_SITE_RANGE}), position) WHERE site IS NOT NULL",
    f"""CREATE INDEX by_site_change ON sessions (({_SITE_RANGE}), updated_ms, position)
        WHERE site IS NOT NULL""",
)
# Part of the third migration. Replicas of the first release appended without updating these
# columns.
CLEAR_STALE_LISTINGS = """
UPDATE sessions SET deadline_ms = NULL, listing = NULL, to_move = NULL WHERE summarised <> head
"""


def retagging(key: str) -> tuple[str, ...]:
    """Part of the third migration: gives stored sessions the tags that `site.rs` gives new ones.
    `key` is the column of `sessions` that tags refer to."""
    labels = "SELECT count(*) FROM tags WHERE seat_bit = 0 AND session ="
    return (
        f"""INSERT INTO tags
        SELECT a.session, a.tag || b.tag, 0, a.status, a.updated_ms, a.position
        FROM tags AS a JOIN tags AS b ON a.session = b.session AND a.tag < b.tag
        WHERE a.seat_bit = 0 AND b.seat_bit = 0 AND ({labels} a.session) <= 4
        UNION ALL SELECT {key}, 'many labels of ' || site, 0, status, updated_ms, position
        FROM sessions WHERE site IS NOT NULL AND ({labels} sessions.{key}) > 4""",
        f"UPDATE tags SET tag = tag || ' ' || (SELECT game FROM sessions WHERE {key} = session)",
    )


def site_tables(key: str, text: str, blob: str) -> tuple[str, ...]:
    """Part of the third migration: queues, ratings, and the places of the feed's own readers.
    `text` and `blob` are the store's types. A site's own texts are UTF-8 in blobs, so that the
    database's encoding does not matter."""
    return (
        f"""CREATE TABLE queues (
            site {text} NOT NULL,
            queue {blob} NOT NULL,
            created_ms BIGINT NOT NULL,
            settings {blob} NOT NULL,
            options {blob} NOT NULL,
            PRIMARY KEY (site, queue)
        )""",
        # `session_id` is null while the player waits, and empty after a cancellation.
        f"""CREATE TABLE seeks (
            site {text} NOT NULL,
            queue {blob} NOT NULL,
            player_id {blob} NOT NULL,
            name {blob} NOT NULL,
            since_ms BIGINT NOT NULL,
            request {blob},
            session_id {text},
            PRIMARY KEY (site, queue, player_id)
        )""",
        "CREATE INDEX waiting ON seeks (site, queue, since_ms) WHERE session_id IS NULL",
        f"""CREATE TABLE ratings (
            site {text} NOT NULL,
            queue {blob} NOT NULL,
            player_id {blob} NOT NULL,
            rating DOUBLE PRECISION NOT NULL,
            deviation DOUBLE PRECISION NOT NULL,
            wins BIGINT NOT NULL,
            draws BIGINT NOT NULL,
            losses BIGINT NOT NULL,
            is_established INTEGER NOT NULL,
            PRIMARY KEY (site, queue, player_id)
        )""",
        "CREATE INDEX leaderboards ON ratings (site, queue, is_established, rating, player_id)",
        f"""CREATE TABLE feed_readers (
            site {text} NOT NULL,
            reader {text} NOT NULL,
            serial BIGINT NOT NULL,
            holder {text},
            held_until_ms BIGINT NOT NULL,
            PRIMARY KEY (site, reader)
        )""",
        # Erasure finds by this tag the sessions that a player may have left.
        f"""INSERT INTO tags
        SELECT {key}, 'former players of ' || site || ' ' || game, 0, status, updated_ms, position
        FROM sessions WHERE site_fields IS NOT NULL AND (
            SELECT 1 FROM entries WHERE session = sessions.{key} AND kind = 'leave' LIMIT 1
        ) IS NOT NULL""",
    )


def among(values: Sequence[object], first: int) -> tuple[str, list[object]]:
    """SQL for a list of parameters from number `first` on, and their values. The list is padded to
    a power of two, so that few statements are compiled."""
    count = 1 << (len(values) - 1).bit_length()
    marks = ", ".join(f"${first + number}" for number in range(count))
    return f"({marks})", [*values, *[values[0]] * (count - len(values))]


def heartbeat(origin: str, is_copy: str, timeline: str) -> tuple[str, str]:
    """Two parts of a heartbeat: a query that detects an outage or a restore, and an update that
    reads that query as `found` and records the heartbeat.

    The SQL parameters are the time, the longest gap, the caller's previous heartbeat number, and a
    secret for a new store. `origin` is SQL for a value that a copy of the database does not keep,
    and `is_copy` compares that value with the stored one. `timeline` is SQL for a value that
    changes when a standby is promoted. Only a process that ran before the promotion can tell
    whether any write was lost, so a process that has just started assumes a loss.
    """
    is_unwitnessed = f"CAST($3 AS bigint) = 0 AND timeline <> {timeline}"
    restored = f"coalesce(is_restored OR heartbeat < $3 OR {is_copy} OR ({is_unwitnessed}), FALSE)"
    # After a restore, heartbeat numbers jump past those that other processes have seen. Otherwise
    # each of those processes would report the same restore again.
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


def idle(key: str) -> str:
    """This query scans the live sessions. An index by age would be rewritten at every move. `key`
    is the column of `sessions` that entries refer to."""
    return f"SELECT id, {_has_move(key)} FROM sessions WHERE {_IDLE} AND updated_ms < $1"


def still_idle(key: str, count: int) -> str:
    """A query for which of `count` ids are still of idle sessions with no move."""
    ids = ", ".join(f"${2 + number}" for number in range(count))
    # CASE keeps the query planner from scanning the live sessions in place of finding the ids.
    is_idle = f"CASE WHEN {_IDLE} AND updated_ms < $1 THEN NOT {_has_move(key)} ELSE FALSE END"
    return f"SELECT id FROM sessions WHERE id IN ({ids}) AND {is_idle}"


def _has_move(key: str) -> str:
    # EXISTS is avoided here, because PostgreSQL may answer it by hashing every entry of the store.
    first = f"SELECT 1 FROM entries WHERE session = sessions.{key} AND kind IN ('move', 'timeout')"
    return f"(({first} LIMIT 1) IS NOT NULL)"


def _statuses(wanted: str | None) -> list[str]:
    return [status for status in STATUSES if wanted in (None, status)]


def page(wanted: SessionFilter, before: int | None, limit: int) -> tuple[str, list[int | str]]:
    """The query for a page of the public list. Two indexes serve every filter, as it merges
    ranges."""
    start = LARGEST_INTEGER if before is None else before
    values: list[int | str] = [min(start, LARGEST_INTEGER), limit]
    ranges = []
    for status in _statuses(wanted.status):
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
    wanted: SiteFilter, before: PageBoundary | None, limit: int, key: str
) -> tuple[str, list[int | str]]:
    """The query for a page of a site's list. `key` is the column of `sessions` that tags refer to.

    The query merges one index range for each list of tags, game and status: by the list's first tag
    if it has any, otherwise by site.
    """
    values: list[int | str] = []

    def given(value: int | str) -> str:
        values.append(value)
        return f"${len(values)}"

    order = ["updated_ms", "position"][not wanted.by_latest_change :]
    start = ", ".join(map(given, (before or (LARGEST_INTEGER, LARGEST_INTEGER))[-len(order) :]))
    most = given(limit)

    def ranges(tags: Sequence[str], game: str) -> Iterator[str]:
        # CROSS JOIN makes SQLite read the tables in the order written.
        found, tables = ("tags", "tags CROSS JOIN sessions") if tags else ("sessions", "sessions")
        columns = [f"{found}.{column}" for column in order]
        tests = [f"({', '.join(columns)}) < ({start})"]
        if tags:
            tests += [f"sessions.{key} = tags.session", f"tags.tag = {given(f'{tags[0]} {game}')}"]
        # A subquery with a limit is run for each row. PostgreSQL may answer EXISTS by reading every
        # session with the tag.
        tests += [
            f"(SELECT 1 FROM tags AS also WHERE also.session = sessions.{key}"
            f" AND also.tag = {given(f'{tag} {game}')} LIMIT 1) IS NOT NULL"
            for tag in tags[1:]
        ]
        if wanted.to_move:
            tests.append("(to_move & tags.seat_bit) <> 0")
        for status in _statuses("playing" if wanted.to_move else wanted.status):
            if tags:
                in_range = f"tags.status = '{status}'"
            else:
                name = given(f"{wanted.site} {game} {status}")
                in_range = f"site IS NOT NULL AND ({_SITE_RANGE}) = {name}"
            yield (
                f"SELECT * FROM (SELECT {_LISTED} FROM {tables} WHERE {' AND '.join(tests)}"
                f" AND {in_range} ORDER BY {' DESC, '.join(columns)} DESC LIMIT {most}) AS part"
            )

    each = product(wanted.tags, wanted.games)
    merged = " UNION ALL ".join(chain.from_iterable(starmap(ranges, each)))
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


def log_page(rows: Sequence[Any], after: int) -> LogPage | None:
    """Builds a page from rows of a session's `sequence` joined to its entries from `after` on."""
    if not rows:
        return None
    head, first_n, first_ms = rows[0][:3]
    # Bad UTF-8 must not fail the whole read. Replaying that one session reports the damage.
    entries = [
        Entry(n, time_ms, kind, seat, detail.decode(errors="replace"), request)
        for _, n, time_ms, kind, seat, detail, request in rows
        if n not in (None, after)
    ]
    return LogPage(head, first_ms if first_n == after else None, entries)
