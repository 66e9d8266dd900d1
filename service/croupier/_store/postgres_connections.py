"""Runs statements on PostgreSQL, timing out on a silent server and reconnecting.

A pooler such as PgBouncer refuses settings at connection, and may give each transaction another
server connection. So behind one, every transaction sets what it needs and leaves nothing behind.
"""

import asyncio
import functools
import itertools
import logging
import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple, Self

import asyncpg

from croupier._store.errors import StoreUnavailable, ValueRefused
from croupier._store.postgres_errors import FAULTS, cause_of, opening
from croupier._store.postgres_pool import Connection, ConnectionPool
from croupier._store.postgres_schema import migrate
from croupier._store.postgres_url import PostgresUrl

TIMEOUT_SECONDS = 4.0
_MIGRATION_SECONDS = 300
# Other replicas' statements queue behind a migration that waits for a table lock. So the
# migration's lock time-out is short: the first of these times, doubled on each retry up to the
# second.
_LOCK_PATIENCE_MS = (100, 800)
_LOCK_POLL_SECONDS = 0.25
_LOCK_HOLDERS = """
SELECT virtualtransaction FROM pg_locks JOIN pg_class ON pg_class.oid = relation
WHERE granted AND relnamespace = to_regnamespace('croupier')
AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""

_SETTINGS = {
    "search_path": "croupier",
    # Shorter than `TIMEOUT_SECONDS`, so that abandoned statements do not pile up behind a lock.
    "statement_timeout": "3s",
    # A replica that vanishes while it migrates must not keep the migration lock.
    "idle_in_transaction_session_timeout": "30s",
    # Query plans are cached, and a plan made while the tables were small would keep scanning them.
    "enable_seqscan": "off",
    # Without this, a statement for one session is planned anew each time, which costs more than
    # running it.
    "plan_cache_mode": "force_generic_plan",
    # Turns JIT compilation off. Setting `jit` itself would leak to other clients of a pooler.
    "jit_above_cost": "-1",
}
# TCP keepalives let PostgreSQL end a backend whose client went away while the network was down.
_KEEPALIVES = {
    "tcp_keepalives_idle": "30",
    "tcp_keepalives_interval": "10",
    "tcp_keepalives_count": "3",
}
_ISOLATION = "read committed"
# Sets `synchronous_commit` even if it is already on, so that reloading the server's configuration
# cannot turn it off.
_COMMIT_DURABLY = """
SELECT set_config('synchronous_commit',
    coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on'), {is_local})
"""
BEGIN_WITH_SETTINGS = ";".join(
    [
        f"BEGIN ISOLATION LEVEL {_ISOLATION}",
        *(f"SET LOCAL {name} = '{value}'" for name, value in _SETTINGS.items()),
        _COMMIT_DURABLY.format(is_local=True),
    ]
)
_WRONG_HOST = (OSError, asyncpg.CannotConnectNowError, asyncpg.TargetServerAttributeNotMatched)
_BAD_VALUES = (asyncpg.DataError, asyncpg.IntegrityConstraintViolationError)

_logger = logging.getLogger(__name__)


async def connect(url: PostgresUrl) -> Connection:
    """Opens a connection that keeps no setting or prepared statement, so it works with any
    pooler."""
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
        patience_ms, most_ms = _LOCK_PATIENCE_MS
        give_up_at = time.monotonic() + _MIGRATION_SECONDS
        while True:
            try:
                async with asyncio.timeout(_MIGRATION_SECONDS):
                    await connection.execute(BEGIN_WITH_SETTINGS)
                    await connection.execute(f"SET LOCAL lock_timeout = {patience_ms}")
                    await migrate(connection)
                    backend = await connection.fetchval("SELECT pg_backend_pid()")
                    await connection.execute("COMMIT")
                # A pooler announces a made-up process id, as it has not yet chosen a backend.
                return bool(backend != connection.get_server_pid())
            except (asyncpg.LockNotAvailableError, asyncpg.DeadlockDetectedError):
                await connection.execute("ROLLBACK", timeout=TIMEOUT_SECONDS)
                await _outwait_lock_holders(connection, give_up_at)
                patience_ms = min(2 * patience_ms, most_ms)
    finally:
        connection.terminate()


async def _outwait_lock_holders(connection: Connection, give_up_at: float) -> None:
    """Polls until the transactions that now use our tables have ended. It queues for no lock, so it
    blocks no other replica."""

    async def holders() -> set[str]:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            return {each for (each,) in await _transact(connection, "BEGIN", _LOCK_HOLDERS, ())}

    remaining = await holders()
    for polls in itertools.count(1):
        if time.monotonic() > give_up_at:
            raise StoreUnavailable(
                f"the migration has waited {_MIGRATION_SECONDS} seconds for other transactions,"
                " such as a backup's; start again when they have ended"
            )
        await asyncio.sleep(_LOCK_POLL_SECONDS)
        if not (remaining := remaining & await holders()):
            return
        if polls == 1:
            _logger.warning("the migration waits for other transactions, such as a backup's")


@functools.lru_cache(maxsize=256)
def _is_write(query: str) -> bool:
    return bool(re.search(r"\b(INSERT|UPDATE|DELETE)\b", query))


class OpenTransaction(NamedTuple):
    """A connection in a transaction, and the comment to put before each of its statements."""

    connection: Connection
    mark: str

    async def select(self, query: str, *values: object) -> list[asyncpg.Record]:
        return await self.connection.fetch(self.mark + query, *values)

    async def execute(self, statement: str, *rows: Sequence[object]) -> None:
        if rows:
            await self.connection.executemany(self.mark + statement, rows)


class PostgresConnections:
    """Runs statements on a pool of PostgreSQL connections, with a time limit for each statement."""

    def __init__(self, url: PostgresUrl, has_pooler: bool) -> None:
        self.has_pooler = has_pooler
        self._url = url
        self._pool = ConnectionPool(self._connect, TIMEOUT_SECONDS)

    @classmethod
    async def open(cls, url: PostgresUrl) -> Self:
        with opening(url):
            return cls(url, await _prepare(url))

    async def fetch(
        self, query: str, *values: object, lock: int | None = None
    ) -> list[asyncpg.Record]:
        """Runs one statement in its own transaction, first taking the advisory `lock` if one is
        given."""
        begin = BEGIN_WITH_SETTINGS if self.has_pooler else ""
        if lock is not None:
            begin = f"{begin or 'BEGIN'}; SELECT pg_advisory_xact_lock({lock})"
        lease, is_sound = None, False
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                lease = await self._pool.acquire(_is_write(query))
                mark = lease.mark if self.has_pooler else ""
                try:
                    rows = await _transact(lease.connection, begin, query, values, mark)
                except _BAD_VALUES as error:
                    if begin:
                        await lease.connection.execute("ROLLBACK")
                    is_sound = True
                    raise ValueRefused(cause_of(error)) from None
                is_sound = True
                return rows
        except FAULTS as error:
            raise StoreUnavailable(cause_of(error)) from None
        finally:
            # After any error but a bad value, the connection may be hung, hold the advisory lock,
            # or lead to a former primary, so it is not reused.
            if lease is not None:
                (self._pool.release if is_sound else self._pool.abandon)(lease)

    @asynccontextmanager
    async def transaction(self, lock: int) -> AsyncIterator[OpenTransaction]:
        """A transaction that holds the advisory `lock`. It has the time limit of one statement."""
        begin = BEGIN_WITH_SETTINGS if self.has_pooler else "BEGIN"
        # A replica that vanishes must not keep the lock for longer than its transaction may last.
        begin += f"; SET LOCAL idle_in_transaction_session_timeout = '{TIMEOUT_SECONDS}s'"
        lease, is_sound = None, False
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                lease = await self._pool.acquire(is_write=True)
                opened = OpenTransaction(lease.connection, lease.mark if self.has_pooler else "")
                locking = f"{opened.mark}{begin}; SELECT pg_advisory_xact_lock({lock})"
                await lease.connection.execute(locking)
                yield opened
                await lease.connection.execute(opened.mark + "COMMIT")
                is_sound = True
        except FAULTS as error:
            raise StoreUnavailable(cause_of(error)) from None
        finally:
            if lease is not None:
                (self._pool.release if is_sound else self._pool.abandon)(lease)

    async def close(self) -> None:
        await self._pool.close()

    async def _connect(self) -> Connection:
        settings = {"application_name": self._url.application_name}
        if not self.has_pooler:
            settings |= {**_SETTINGS, **_KEEPALIVES, "default_transaction_isolation": _ISOLATION}
        # A silent host must time out before the statement does, or `_connect_to_any` would never
        # move it to the end of the list.
        seconds = TIMEOUT_SECONDS / min(len(self._url.for_driver), 2)
        cached = 0 if self.has_pooler else 100
        connection = await _connect_to_any(
            self._url, seconds, statement_cache_size=cached, server_settings=settings
        )
        try:
            if not self.has_pooler:
                await connection.execute(_COMMIT_DURABLY.format(is_local=False))
        except BaseException:
            connection.terminate()
            raise
        return connection


async def _transact(
    connection: Connection, begin: str, query: str, values: tuple[object, ...], mark: str = ""
) -> list[asyncpg.Record]:
    """Runs a query between `begin` and COMMIT. The driver's `transaction()` is not used, because
    its rollback would wait for a hung server."""
    if not begin:
        return await connection.fetch(query, *values)
    await connection.execute(mark + begin)
    rows = await connection.fetch(mark + query, *values)
    await connection.execute(mark + "COMMIT")
    return rows
