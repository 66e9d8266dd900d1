"""Copies a PostgreSQL store to an SQLite file, and back.

The two schemas have the same versions, and the same tables and columns but for those named here.
So rows are copied by their columns, and a migration needs no change to this file.
"""

import asyncio
import sqlite3
from collections.abc import Container, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from croupier._store import sql, sqlite_schema
from croupier._store.errors import BadStore
from croupier._store.postgres_connections import BEGIN_WITH_SETTINGS
from croupier._store.postgres_pool import Connection
from croupier._store.postgres_reading import ANSWER_SECONDS, connected, snapshot
from croupier._store.postgres_schema import OTHER_CLIENTS, migrate, stored_version
from croupier._store.sqlite_reading import naming_errors

ColumnTypes = dict[str, dict[str, str]]
"""The SQL type of each column, by table and column name."""

ONLY_IN_SQLITE = {"changes", "sqlite_sequence"}
ONLY_IN_POSTGRESQL = {"feed_inbox", "feed_marks", "schema_version"}

_PAGE_ROWS = 5000
_COLUMNS = """
SELECT relname, attname, format_type(atttypid, NULL)
FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
WHERE relnamespace = 'croupier'::regnamespace AND relkind = 'r' AND attnum > 0 AND NOT attisdropped
"""
_SQLITE_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name <> 'sessions'"
_IDENTITIES = """
SELECT relname, attname FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
WHERE relnamespace = 'croupier'::regnamespace AND attidentity <> ''
"""
_INBOX = "SELECT site, time_ms, session, change FROM feed_inbox ORDER BY site, arrival"
_ADD_TO_FEED = f"""
INSERT INTO feed (site, serial, time_ms, session, change)
VALUES (?1, {sqlite_schema.next_serial("?1")}, ?2, ?3, ?4)
"""
_MAY_BE_SERVED = f"SELECT pg_backend_pid() <> $1 OR EXISTS ({OTHER_CLIENTS})"
# Every server, of any version, writes to the store at least every two seconds.
_WATCH_SECONDS, _WATCH_STEP_SECONDS = 5, 0.1


async def dump(url: str, path: Path) -> None:
    """Writes a snapshot of the store to a new SQLite file, with the same version of the schema."""
    await asyncio.to_thread(path.touch, 0o600, exist_ok=False)
    async with connected(url) as connection, snapshot(connection) as version:
        with naming_errors(path), closing(sqlite_schema.empty_database(version, path)) as db:
            db.execute("PRAGMA journal_mode = OFF")  # After a failure, the file is thrown away.
            db.execute("PRAGMA cache_size = -64000")  # In KiB. Rows come in no index's order.
            db.execute("BEGIN")
            theirs = await postgres_tables(connection)
            for table, columns in sqlite_tables(db).items():
                # Text that PostgreSQL keeps as bytes is cast, as damaged text would not decode.
                marks = ("CAST(? AS TEXT)" if kind == "TEXT" else "?" for kind in columns.values())
                insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(marks)})"
                select = _select(table, columns, has_key="id", wants_key="position")
                db.execute(f"DELETE FROM {table}")  # A migration may have given it a first row.
                await _copy_rows(connection, select, db, insert)
            if "feed_inbox" in theirs:
                await _copy_rows(connection, _INBOX, db, _ADD_TO_FEED)
            db.execute("COMMIT")


async def load(copy: Path, url: str, replace: bool) -> None:
    """Fills the store from a file of the current schema, in one transaction."""
    async with connected(url) as connection:
        await _begin_alone(connection)
        with naming_errors(copy), closing(sqlite_schema.connect(copy)) as db:
            ours, theirs = sqlite_tables(db), await postgres_tables(connection)
            names = ", ".join([*ours, "feed_inbox", "feed_marks"])
            await connection.execute(f"LOCK {names}")
            if not replace:
                sql.require_no_sessions(await connection.fetchval("SELECT count(*) FROM sessions"))
            await connection.execute(f"TRUNCATE {names}")
            for table, columns in ours.items():
                rows = _rows(db, table, columns, theirs[table])
                await connection.copy_records_to_table(
                    table, schema_name="croupier", columns=list(columns), records=rows
                )
        for table, column in await connection.fetch(_IDENTITIES):
            last = await connection.fetchval(f"SELECT coalesce(max({column}), 0) FROM {table}")
            await connection.execute(f"ALTER TABLE {table} ALTER {column} RESTART {last + 1}")
        await connection.execute("COMMIT")


async def mark_restored(url: str) -> None:
    async with connected(url) as connection:
        async with snapshot(connection):
            pass  # Entering the snapshot refuses a database that has no store.
        await _begin_alone(connection)
        await connection.execute(sql.MARK_RESTORED)
        await connection.execute("COMMIT")


def sqlite_tables(db: sqlite3.Connection) -> ColumnTypes:
    """The tables that both kinds of store have, in an order in which they can be filled."""
    [(version,)] = db.execute("PRAGMA user_version")
    # The tables are read from a new database, because an operator may have added tables to `db`.
    with closing(sqlite_schema.empty_database(version)) as model:
        names = model.execute(_SQLITE_TABLES).fetchall()
        return {
            name: dict(model.execute("SELECT name, type FROM pragma_table_info(?)", [name]))
            for (name,) in names
            if name not in ONLY_IN_SQLITE
        }


async def postgres_tables(connection: Connection) -> ColumnTypes:
    tables: ColumnTypes = {}
    for table, column, kind in await connection.fetch(_COLUMNS, timeout=ANSWER_SECONDS):
        tables.setdefault(table, {})[column] = kind
    return tables


def _select(
    table: str, columns: dict[str, str], has_key: str, wants_key: str, as_bytes: Container[str] = ()
) -> str:
    """A query for a table's rows, which converts each row's reference to its session. SQLite refers
    to a session by `position`, and PostgreSQL by `id`."""
    terms = {name: f"{table}.{name}" for name in columns}
    source = table
    if columns.get("session") == "INTEGER":
        terms["session"] = f"sessions.{wants_key}"
        source += f" JOIN sessions ON sessions.{has_key} = {table}.session"
    listed = (f"CAST({term} AS BLOB)" if name in as_bytes else term for name, term in terms.items())
    return f"SELECT {', '.join(listed)} FROM {source}"


async def _copy_rows(
    connection: Connection, select: str, db: sqlite3.Connection, insert: str
) -> None:
    await connection.execute(
        f"DECLARE copied NO SCROLL CURSOR FOR {select}", timeout=ANSWER_SECONDS
    )
    while rows := await connection.fetch(f"FETCH {_PAGE_ROWS} FROM copied", timeout=ANSWER_SECONDS):
        db.executemany(insert, map(tuple, rows))
    await connection.execute("CLOSE copied", timeout=ANSWER_SECONDS)


def _rows(
    db: sqlite3.Connection, table: str, columns: dict[str, str], kinds: dict[str, str]
) -> Iterator[list[Any]]:
    as_bytes = [name for name in columns if kinds[name] == "bytea"]
    flags = [place for place, name in enumerate(columns) if kinds[name] == "boolean"]
    for row in map(list, db.execute(_select(table, columns, "position", "id", as_bytes))):
        for place in flags:
            row[place] = None if row[place] is None else bool(row[place])
        yield row


async def _begin_alone(connection: Connection) -> None:
    """Refuses a store that is being served. Then begins a transaction, and migrates within it."""
    if await _is_served(connection):
        raise BadStore("the store is being served; stop every server first")
    await connection.execute(BEGIN_WITH_SETTINGS)
    await connection.execute("SET LOCAL lock_timeout = '30s'")
    await migrate(connection)


async def _is_served(connection: Connection) -> bool:
    """Whether a server uses the store. This watches for writes, as a pooler hides connections."""
    async with asyncio.timeout(ANSWER_SECONDS):
        await connection.execute(BEGIN_WITH_SETTINGS)
        signs = []
        if await stored_version(connection) and await connection.fetchval(
            _MAY_BE_SERVED, connection.get_server_pid()
        ):
            signs = [*{"probe", "uptime"} & {*await postgres_tables(connection)}]
        await connection.execute("COMMIT")
        if not signs:
            return False
        query = " UNION ALL ".join(f"SELECT xmin::text FROM croupier.{name}" for name in signs)
        first = None
        for _ in range(round(_WATCH_SECONDS / _WATCH_STEP_SECONDS)):
            async with snapshot(connection):
                now = await connection.fetch(query)
            if now != (first := first or now):
                return True
            await asyncio.sleep(_WATCH_STEP_SECONDS)
        return False
