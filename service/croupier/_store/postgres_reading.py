"""Reads a PostgreSQL store without migrating it: on a standby too, and with a role that may only
select."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from croupier._store import sql
from croupier._store.errors import StoreUnavailable
from croupier._store.postgres_connections import connect
from croupier._store.postgres_errors import FAULTS, cause_of, opening
from croupier._store.postgres_pool import Connection
from croupier._store.postgres_schema import MIGRATIONS, stored_version
from croupier._store.postgres_url import read_url

ANSWER_SECONDS = 120
"""How long a page of rows may take. With no limit, a silent server would hang the command."""

# The settings are local to the transaction, as a pooler would pass others on to its next client.
_BEGIN = """
BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
SET LOCAL search_path = croupier;
SET LOCAL statement_timeout = 0;
SET LOCAL idle_in_transaction_session_timeout = '10min'
"""


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Connection]:
    """Opens one connection, and turns the driver's errors within the block into
    `StoreUnavailable`."""
    target = read_url(url)
    with opening(target):
        connection = await connect(target)
    try:
        yield connection
    except FAULTS as error:
        raise StoreUnavailable(cause_of(error)) from None
    finally:
        connection.terminate()


@asynccontextmanager
async def snapshot(connection: Connection) -> AsyncIterator[int]:
    """A read-only transaction in which all queries see one snapshot. Yields the schema's
    version."""
    async with asyncio.timeout(ANSWER_SECONDS):
        await connection.execute(_BEGIN)
        version = await stored_version(connection)
    sql.require_store(version, "the database")
    sql.pending(MIGRATIONS, version)  # Refuses a newer schema.
    yield version
    await connection.execute("COMMIT", timeout=ANSWER_SECONDS)
