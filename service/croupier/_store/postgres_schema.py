"""Brings the schema `croupier` of a PostgreSQL database up to date."""

import asyncpg

from croupier._store import sql
from croupier._store.base import BadStore

_MIGRATION_LOCK = int.from_bytes(b"croupier")

# A schema's version is how many of these it has had. Add to the end, and never edit one that a
# release has shipped.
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
    # Running replicas of version 0.1 go on writing during an upgrade, so this only adds.
    (
        """ALTER TABLE sessions
            ADD COLUMN summarised bigint,
            ADD COLUMN deadline_ms bigint,
            ADD COLUMN listing bytea""",
        *sql.SECOND_INDEXES,
        # A table that is published for logical replication cannot be updated without a key.
        "ALTER TABLE schema_version ADD PRIMARY KEY (version)",
        "ALTER TABLE probe ADD COLUMN id boolean PRIMARY KEY DEFAULT true",
    ),
]


async def migrate(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    """In its caller's transaction. Replicas that start together take turns."""
    await connection.execute("SET LOCAL statement_timeout = 0")
    await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
    statements = sql.pending(MIGRATIONS, await _version(connection))
    if not statements:
        return
    # IF NOT EXISTS would need the right to create it, even if the operator already has.
    if not await connection.fetchval("SELECT 1 FROM pg_namespace WHERE nspname = 'croupier'"):
        await connection.execute("CREATE SCHEMA croupier")
    for statement in statements:
        await connection.execute(statement)
    await connection.execute("UPDATE schema_version SET version = $1", len(MIGRATIONS))


async def _version(connection: "asyncpg.Connection[asyncpg.Record]") -> int:
    rows = await connection.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'croupier'")
    if not rows:
        return 0
    if "schema_version" not in [name for (name,) in rows]:
        raise BadStore("not a Croupier database: its schema named croupier holds other tables")
    return int(await connection.fetchval("SELECT version FROM croupier.schema_version"))
