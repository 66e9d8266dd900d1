"""Brings the schema `croupier` of a PostgreSQL database up to date."""

import asyncpg

from croupier._store import sql
from croupier._store.errors import BadStore

_MIGRATION_LOCK = int.from_bytes(b"croupier")

OTHER_CLIENTS = """
SELECT FROM pg_stat_activity
WHERE datname = current_database() AND pid <> pg_backend_pid() AND usesysid IS NOT NULL
"""
# Ends a migration that fences off running replicas. Until load balancers route to a new replica, no
# move can be made. So this records an outage that lasts 10 seconds more, which stops game clocks.
HAND_OVER = f"""
WITH outage AS (
    INSERT INTO outages
    SELECT heartbeat + 1, alive_ms, extract(epoch FROM clock_timestamp()) * 1000 + 10000, FALSE
    FROM uptime WHERE alive_ms IS NOT NULL AND EXISTS ({OTHER_CLIENTS}) RETURNING *
) UPDATE uptime SET heartbeat = outage.heartbeat, latest_outage = outage.heartbeat,
    alive_ms = end_ms
FROM outage
"""

# The schema's version is the number of migrations applied. Add new ones at the end, and never edit
# one that a release has shipped.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE schema_version (version integer NOT NULL)",
        "INSERT INTO schema_version VALUES (0)",
        """CREATE TABLE sessions (
            id text COLLATE "C" PRIMARY KEY,
            position bigint GENERATED ALWAYS AS IDENTITY,
            request bytea,
            game text NOT NULL,
            private boolean NOT NULL,
            status text NOT NULL,
            due_ms bigint,
            head bigint NOT NULL,
            written_ms bigint NOT NULL
        )""",
        # `detail` is UTF-8 in bytea: text cannot hold NUL, and depends on the database's encoding.
        """CREATE TABLE entries (
            session text COLLATE "C" REFERENCES sessions ON DELETE CASCADE,
            n bigint,
            time_ms bigint NOT NULL,
            kind text NOT NULL,
            seat integer,
            detail bytea NOT NULL,
            request bytea,
            PRIMARY KEY (session, n)
        )""",
        *sql.FIRST_INDEXES,
        "CREATE TABLE probe (writes bigint NOT NULL)",
        "INSERT INTO probe VALUES (0)",
    ),
    (
        """ALTER TABLE sessions
            ADD COLUMN summarised bigint,
            ADD COLUMN deadline_ms bigint,
            ADD COLUMN listing bytea,
            ADD COLUMN to_move integer,
            ADD COLUMN site text COLLATE "C",
            ADD COLUMN filing text""",
        # `status`, `written_ms` and `position` are copies of the session's columns, for indexing.
        """CREATE TABLE tags (
            session text COLLATE "C",
            tag text COLLATE "C",
            seat_bit integer NOT NULL,
            status text NOT NULL,
            written_ms bigint NOT NULL,
            position bigint NOT NULL,
            PRIMARY KEY (session, tag)
        )""",
        # Changes are written to `feed_inbox`, and `postgres_feed.py` moves them to `feed`.
        """CREATE TABLE feed_inbox (
            site text COLLATE "C",
            arrival bigint GENERATED ALWAYS AS IDENTITY,
            time_ms bigint NOT NULL,
            session text NOT NULL,
            change bytea,
            PRIMARY KEY (site, arrival)
        )""",
        """CREATE TABLE feed (
            site text COLLATE "C",
            serial bigint,
            time_ms bigint NOT NULL,
            session text NOT NULL,
            change bytea,
            PRIMARY KEY (site, serial)
        )""",
        *sql.SECOND_INDEXES,
        """CREATE FUNCTION file_session() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF NEW.filing = OLD.filing THEN
                UPDATE croupier.tags SET status = NEW.status, written_ms = NEW.written_ms
                WHERE session = NEW.id;
            ELSE
                DELETE FROM croupier.tags WHERE session = NEW.id;
                INSERT INTO croupier.tags
                SELECT NEW.id, key, value::integer, NEW.status, NEW.written_ms, NEW.position
                FROM json_each_text(NEW.filing::json -> 'tags');
            END IF;
            RETURN NULL;
        END $$""",
        """CREATE TRIGGER file_session AFTER INSERT OR UPDATE ON sessions
            FOR EACH ROW WHEN (NEW.filing IS NOT NULL) EXECUTE FUNCTION file_session()""",
        """CREATE FUNCTION unfile_session() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            DELETE FROM croupier.tags WHERE session = OLD.id;
            INSERT INTO croupier.feed_inbox (site, time_ms, session)
            VALUES (OLD.site, extract(epoch FROM now()) * 1000, OLD.id);
            RETURN NULL;
        END $$""",
        """CREATE TRIGGER unfile_session AFTER DELETE ON sessions
            FOR EACH ROW WHEN (OLD.site IS NOT NULL) EXECUTE FUNCTION unfile_session()""",
        # A table that is published for logical replication cannot be updated without a key.
        "ALTER TABLE schema_version ADD PRIMARY KEY (version)",
        "ALTER TABLE probe ADD COLUMN id boolean PRIMARY KEY DEFAULT true",
    ),
    (
        "DROP FUNCTION file_session CASCADE",
        "ALTER FUNCTION unfile_session RENAME TO delete_site_session",
        "ALTER TRIGGER unfile_session ON sessions RENAME TO delete_site_session",
        sql.CLEAR_STALE_LISTINGS,
        "ALTER TABLE sessions ADD COLUMN site_fields bytea",
        """UPDATE sessions SET site_fields = decode(filing::json ->> 'fields', 'hex')
            WHERE filing IS NOT NULL""",
        "ALTER TABLE sessions DROP COLUMN summarised, DROP COLUMN filing",
        *sql.RENAMES,
        "DROP INDEX by_site, by_site_change",
        *sql.SITE_INDEXES_BY_GAME,
        *sql.retagging("id"),
        *sql.site_tables("id", text='text COLLATE "C"', blob="bytea"),
        # `postgres_feed.py` explains this table.
        """CREATE TABLE feed_marks (
            site text COLLATE "C" PRIMARY KEY,
            numbered bigint NOT NULL,
            settled bigint NOT NULL,
            seen bigint NOT NULL,
            writers text[] NOT NULL,
            origin bigint NOT NULL
        )""",
        """CREATE TABLE uptime (
            heartbeat bigint NOT NULL,
            alive_ms bigint,
            latest_outage bigint NOT NULL,
            is_restored boolean NOT NULL,
            origin bigint,
            timeline text,
            secret text,
            id boolean PRIMARY KEY DEFAULT true
        )""",
        # Earlier schemas have no heartbeats, so the latest write stands for when a server last ran.
        "INSERT INTO uptime SELECT 0, max(updated_ms), 0, FALSE, NULL, NULL, NULL FROM sessions",
        # A hosted PostgreSQL may withhold these functions, which must not stop the heartbeats.
        """CREATE FUNCTION current_timeline() RETURNS text LANGUAGE plpgsql AS $$ BEGIN
            RETURN left(pg_walfile_name(pg_current_wal_lsn()), 8);
        EXCEPTION WHEN OTHERS THEN
            RETURN NULL;
        END $$""",
        """CREATE TABLE outages (
            heartbeat bigint PRIMARY KEY,
            start_ms bigint NOT NULL,
            end_ms bigint NOT NULL,
            is_restore boolean NOT NULL
        )""",
        HAND_OVER,
    ),
]


async def migrate(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    """Migrates within the caller's transaction. Replicas that start together take turns."""
    await connection.execute("SET LOCAL statement_timeout = 0")
    await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
    statements = sql.pending(MIGRATIONS, await stored_version(connection))
    if not statements:
        return
    # CREATE SCHEMA IF NOT EXISTS needs the CREATE privilege even when the schema exists.
    if not await connection.fetchval("SELECT 1 FROM pg_namespace WHERE nspname = 'croupier'"):
        await connection.execute("CREATE SCHEMA croupier")
    for statement in statements:
        await connection.execute(statement)
    await connection.execute("UPDATE schema_version SET version = $1", len(MIGRATIONS))


async def stored_version(connection: "asyncpg.Connection[asyncpg.Record]") -> int:
    """The schema's version, or 0 for a database that has no store."""
    rows = await connection.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'croupier'")
    if not rows:
        return 0
    if "schema_version" not in [name for (name,) in rows]:
        raise BadStore("not a Croupier database: its schema named croupier holds other tables")
    return int(await connection.fetchval("SELECT version FROM croupier.schema_version"))
