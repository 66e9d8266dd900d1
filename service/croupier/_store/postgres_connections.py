"""Connections to PostgreSQL that give up on a silent server and come back by themselves."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Self, TypeAlias
from urllib.parse import urlsplit

import asyncpg

from croupier._store.base import BadStore, StoreUnavailable, ValueRefused
from croupier._store.postgres_schema import migrate

CHANNEL = "croupier"

_Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"

_TIMEOUT_SECONDS = 4.0
_MIGRATION_SECONDS = 300
_PING_SECONDS = 2.0
_RECONNECT_SECONDS = 0.25
_POOL_SIZE = 10

_SETTINGS = {
    "application_name": "croupier",
    "search_path": "croupier",
    "default_transaction_isolation": "read committed",
    # Before the client gives up, so that abandoned statements do not pile up behind a lock.
    "statement_timeout": "3s",
    # A replica that vanishes while it migrates must not keep the lock.
    "idle_in_transaction_session_timeout": "30s",
    # Plans are cached, and one made while the tables were small would go on scanning them.
    "enable_seqscan": "off",
    # Otherwise a batch of one would be planned anew each time, which costs more than running it.
    "plan_cache_mode": "force_generic_plan",
    "jit": "off",
}
# Set even when it is on, so that reloading the server's configuration cannot turn it off.
_COMMIT_DURABLY = """
SELECT set_config('synchronous_commit',
    coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on'), false)
"""

_FAULTS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_REFUSALS = (
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
    asyncpg.SyntaxOrAccessError,
    asyncpg.DataError,
)
_BAD_VALUES = (asyncpg.DataError, asyncpg.IntegrityConstraintViolationError)
_MALFORMED = (
    "the PostgreSQL URL is malformed: write postgresql://user:password@host:port/database,"
    " with any of @ : / ? # % in the password percent-encoded"
)


def _unavailable(error: Exception) -> StoreUnavailable:
    cause = "no answer in time" if isinstance(error, TimeoutError) else _headline(error)
    return StoreUnavailable(f"PostgreSQL: {cause}")


def _headline(error: Exception) -> str:
    """The lines after the first can quote a row, and so a secret seed."""
    return str(error).partition("\n")[0] or type(error).__name__


async def _commit_durably(connection: _Connection) -> None:
    await connection.execute(_COMMIT_DURABLY)


async def _keep_settings(_connection: _Connection) -> None:
    """Replaces the pool's reset, which would undo them and cost a round trip for each query."""


async def _connect(url: str) -> _Connection:
    return await asyncpg.connect(url, timeout=_TIMEOUT_SECONDS, server_settings=_SETTINGS)


async def _prepare(url: str) -> None:
    # A stray @ means that part of the password would be taken for a host or a database's name.
    if url.count("@") > min(urlsplit(url).netloc.count("@"), 1):
        raise BadStore(_MALFORMED)
    connection = await _connect(url)
    try:
        async with asyncio.timeout(_MIGRATION_SECONDS):
            await migrate(connection)
    finally:
        connection.terminate()


class Connections:
    """A pool for statements, and one connection that listens on `CHANNEL`."""

    def __init__(
        self, url: str, pool: "asyncpg.Pool[asyncpg.Record]", listening: _Connection
    ) -> None:
        self.on_notification: Callable[[str], None] = lambda _payload: None
        self._url = url
        self._pool = pool
        self._listening = listening
        self._keeper: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, url: str) -> Self:
        try:
            await _prepare(url)
            pool = await asyncpg.create_pool(
                url,
                min_size=0,
                max_size=_POOL_SIZE,
                init=_commit_durably,
                reset=_keep_settings,
                server_settings=_SETTINGS,
            )
            connections = cls(url, pool, await _connect(url))
            await connections._listen()
        except _REFUSALS as error:
            raise BadStore(f"PostgreSQL: {_headline(error)}") from None
        except OSError as error:  # Before ValueError, which a refused certificate is too.
            raise _unavailable(error) from None
        except (ValueError, IndexError, OverflowError):  # Their text can quote the password.
            raise BadStore(_MALFORMED) from None
        except _FAULTS as error:
            raise _unavailable(error) from None
        connections._keeper = asyncio.create_task(connections._keep_listening())
        return connections

    async def fetch(
        self, query: str, *values: object, lock: int | None = None
    ) -> list[asyncpg.Record]:
        """Runs one statement as its own transaction, once it holds any advisory `lock`."""
        connection = None
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                connection = await self._pool.acquire()
                if lock is None:
                    return await connection.fetch(query, *values)
                # Not `connection.transaction()`, which would wait on a hung server to roll back.
                await connection.execute(f"BEGIN; SELECT pg_advisory_xact_lock({lock})")
                rows = await connection.fetch(query, *values)
                await connection.execute("COMMIT")
                return rows
        except asyncio.CancelledError:
            if connection is not None and lock is not None:
                connection.terminate()  # It must not go back to the pool holding the lock.
            raise
        except _FAULTS as error:
            if isinstance(error, _BAD_VALUES) and lock is None:
                raise ValueRefused(f"PostgreSQL: {_headline(error)}") from None
            if connection is not None:
                # It may be hung, or lead to a server that is no longer the primary.
                with suppress(asyncpg.InterfaceError):
                    connection.terminate()
            raise _unavailable(error) from None
        finally:
            if connection is not None:
                with suppress(*_FAULTS):
                    await self._pool.release(connection, timeout=_TIMEOUT_SECONDS)

    async def close(self) -> None:
        if self._keeper is not None:
            self._keeper.cancel()
            await asyncio.wait([self._keeper], timeout=1)
        self._listening.terminate()
        try:
            with suppress(*_FAULTS):
                await asyncio.wait_for(self._pool.close(), 1)
        finally:
            self._pool.terminate()

    async def _listen(self) -> None:
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await self._listening.add_listener(CHANNEL, self._notified)
        except BaseException:
            self._listening.terminate()
            raise

    def _notified(self, _connection: object, _pid: int, _channel: str, payload: object) -> None:
        self.on_notification(str(payload))

    async def _keep_listening(self) -> None:
        while True:
            with suppress(*_FAULTS):
                if self._listening.is_closed():
                    self._listening = await _connect(self._url)
                    await self._listen()
                await self._wait_until_lost()
            self._listening.terminate()
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _wait_until_lost(self) -> None:
        lost = asyncio.Event()
        self._listening.add_termination_listener(lambda _connection: lost.set())
        while not lost.is_set():
            await self._listening.execute("SELECT 1", timeout=_TIMEOUT_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(_PING_SECONDS):
                    await lost.wait()
