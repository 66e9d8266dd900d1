"""A pool of PostgreSQL connections that times out on a silent server and reconnects.

A pooler such as PgBouncer refuses settings at connection, and may give each transaction another
server connection. So behind one, every transaction sets what it needs and leaves nothing behind.
"""

import asyncio
from contextlib import suppress
from typing import Any, Self, TypeAlias

import asyncpg

from croupier._store.base import StoreUnavailable, ValueRefused
from croupier._store.postgres_errors import FAULTS, cause_of, opening
from croupier._store.postgres_schema import migrate
from croupier._store.postgres_url import PostgresUrl

Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"

TIMEOUT_SECONDS = 4.0
_MIGRATION_SECONDS = 300
_POOL_SIZE = 10

_SETTINGS = {
    "search_path": "croupier",
    # Shorter than `TIMEOUT_SECONDS`, so that abandoned statements do not pile up behind a lock.
    "statement_timeout": "3s",
    # A replica that vanishes while it migrates must not keep the lock.
    "idle_in_transaction_session_timeout": "30s",
    # Plans are cached, and one made while the tables were small would go on scanning them.
    "enable_seqscan": "off",
    # Otherwise a batch of one would be planned anew each time, which costs more than running it.
    "plan_cache_mode": "force_generic_plan",
    # Turns JIT off. Not by `jit`, which the driver would then leave off on a pooler's connection.
    "jit_above_cost": "-1",
}
_ISOLATION = "read committed"
# Sets `synchronous_commit` even if it is already on, so that reloading the server's configuration
# cannot turn it off.
_COMMIT_DURABLY = """
SELECT set_config('synchronous_commit',
    coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on'), {is_local})
"""
_BEGIN_WITH_SETTINGS = ";".join(
    [
        f"BEGIN ISOLATION LEVEL {_ISOLATION}",
        *(f"SET LOCAL {name} = '{value}'" for name, value in _SETTINGS.items()),
        _COMMIT_DURABLY.format(is_local=True),
    ]
)
_WRONG_HOST = (OSError, asyncpg.CannotConnectNowError, asyncpg.TargetServerAttributeNotMatched)
_BAD_VALUES = (asyncpg.DataError, asyncpg.IntegrityConstraintViolationError)


async def connect(url: PostgresUrl) -> Connection:
    """A connection that keeps no setting or statement on the server, as any pooler allows."""
    settings = {"application_name": url.application_name}
    seconds = url.connect_seconds or TIMEOUT_SECONDS
    return await _connect_to_any(url, seconds, statement_cache_size=0, server_settings=settings)


async def _connect_to_any(url: PostgresUrl, seconds: float, **options: Any) -> Connection:
    """Tries each host for `seconds`. The driver would spend all its time on a silent first host."""
    hosts = url.for_driver
    for host in list(hosts):
        try:
            connection: Connection = await asyncpg.connect(host, timeout=seconds, **options)
            return connection
        except _WRONG_HOST as error:
            failure = error
            hosts.append(hosts.pop(hosts.index(host)))
    raise failure


async def _prepare(url: PostgresUrl) -> bool:
    """Brings the schema up to date, and tells whether the URL leads to a pooler."""
    connection = await connect(url)
    try:
        async with asyncio.timeout(_MIGRATION_SECONDS):
            await connection.execute(_BEGIN_WITH_SETTINGS)
            await migrate(connection)
            backend = await connection.fetchval("SELECT pg_backend_pid()")
            await connection.execute("COMMIT")
        # A pooler announces a made-up process id, as it has not yet chosen a server process.
        return bool(backend != connection.get_server_pid())
    finally:
        connection.terminate()


async def _commit_durably(connection: Connection) -> None:
    await connection.execute(_COMMIT_DURABLY.format(is_local=False))


async def _keep_settings(_connection: Connection) -> None:
    """Replaces the pool's reset, which would undo our settings and cost each query a round trip."""


class Connections:
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", has_pooler: bool) -> None:
        self.has_pooler = has_pooler
        self._pool = pool

    @classmethod
    async def open(cls, url: PostgresUrl) -> Self:
        with opening(url):
            has_pooler = await _prepare(url)
        settings = {"application_name": url.application_name}
        if not has_pooler:
            settings |= {**_SETTINGS, "default_transaction_isolation": _ISOLATION}

        async def new_connection(*_url: Any, **options: Any) -> Connection:
            # A silent host must time out before the statement does, or `_connect_to_any` would
            # never move it to the end of the list.
            seconds = TIMEOUT_SECONDS / min(len(url.for_driver), 2)
            return await _connect_to_any(url, seconds, **options)

        pool = await asyncpg.create_pool(
            connect=new_connection,
            min_size=0,
            max_size=_POOL_SIZE,
            init=None if has_pooler else _commit_durably,
            reset=_keep_settings,
            statement_cache_size=0 if has_pooler else 100,
            server_settings=settings,
        )
        return cls(pool, has_pooler)

    async def fetch(
        self, query: str, *values: object, lock: int | None = None
    ) -> list[asyncpg.Record]:
        """Runs one statement as its own transaction, once it holds any advisory `lock`."""
        begin = _BEGIN_WITH_SETTINGS if self.has_pooler else ""
        if lock is not None:
            begin = f"{begin or 'BEGIN'}; SELECT pg_advisory_xact_lock({lock})"
        connection = None
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                connection = await self._pool.acquire()
                try:
                    return await _transact(connection, begin, query, values)
                except _BAD_VALUES as error:
                    if begin:
                        await connection.execute("ROLLBACK")
                    raise ValueRefused(cause_of(error)) from None
        except (*FAULTS, asyncio.CancelledError) as error:
            # Close the connection: it may be hung, hold the lock, or lead to a former primary. Left
            # open, it would also send a cancel request, which makes a commit visible before a
            # synchronous standby has confirmed it.
            if connection is not None:
                with suppress(asyncpg.InterfaceError):
                    connection.terminate()
            if isinstance(error, asyncio.CancelledError):
                raise
            raise StoreUnavailable(cause_of(error)) from None
        finally:
            if connection is not None:
                with suppress(*FAULTS):
                    await self._pool.release(connection, timeout=TIMEOUT_SECONDS)

    async def close(self) -> None:
        try:
            with suppress(*FAULTS):
                await asyncio.wait_for(self._pool.close(), 1)
        finally:
            self._pool.terminate()


async def _transact(
    connection: "asyncpg.pool.PoolConnectionProxy[asyncpg.Record]",
    begin: str,
    query: str,
    values: tuple[object, ...],
) -> list[asyncpg.Record]:
    """Avoids `connection.transaction()`, whose rollback would wait on a hung server."""
    if not begin:
        return await connection.fetch(query, *values)
    await connection.execute(begin)
    rows = await connection.fetch(query, *values)
    await connection.execute("COMMIT")
    return rows
