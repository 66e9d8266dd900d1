"""A connection pool that limits the backends on the PostgreSQL server, not just the open sockets.

Closing a connection does not end its backend. A backend that waits for a synchronous standby goes
on waiting, and cancelling it would make its commit visible though unconfirmed. So an abandoned
connection keeps its place in the pool until the server shows that its backend has ended.
"""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeAlias

import asyncpg

from croupier._store.postgres_errors import FAULTS

Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"

# A process has 11 connections: this many, the listener, and one that checks on abandoned backends.
_SIZE = 9
# Writes may not fill the pool, so that reads still work while commits wait for a standby.
_MOST_WRITES = 7
# Connections that were idle for longer than this are closed, as a firewall may have dropped
# them.
_MOST_IDLE_SECONDS = 300
_LOOK_SECONDS = 0.25

_STILL_BUSY = """
SELECT mark FROM unnest($1::text[], $2::integer[]) AS abandoned (mark, backend)
WHERE EXISTS (
    SELECT FROM pg_stat_activity WHERE state NOT LIKE 'idle%' AND pid <> pg_backend_pid()
    AND (pid = backend OR starts_with(query, mark))
)
"""


@dataclass(eq=False)
class Lease:
    """A pooled PostgreSQL connection, with what is needed to find its backend on the server."""

    connection: Connection
    backend: int
    """The backend's process id, as the server announced it."""
    is_write: bool = False
    idle_since: float = 0
    mark: str = field(default_factory=lambda: f"/* {secrets.token_hex(8)} */")
    """An SQL comment put before each statement, to find the backend where a pooler hides its id."""


class ConnectionPool:
    def __init__(self, connect: Callable[[], Awaitable[Connection]], seconds: float) -> None:
        """`seconds` is how long the server has to say which backends are busy."""
        self._connect = connect
        self._seconds = seconds
        self._places = asyncio.Semaphore(_SIZE)
        self._write_places = asyncio.Semaphore(_MOST_WRITES)
        self._idle: list[Lease] = []
        self._busy: set[Lease] = set()
        self._abandoned: set[Lease] = set()
        self._looking: asyncio.Task[None] | None = None
        self._is_closed = False

    async def acquire(self, is_write: bool) -> Lease:
        """Takes a connection from the pool. The caller must `release` or `abandon` the lease."""
        held = []
        try:
            for places in [self._write_places, self._places] if is_write else [self._places]:
                await places.acquire()
                held.append(places)
            self._check_open()
            lease = self._take_idle() or await self._new_lease()
        except BaseException:
            for places in held:
                places.release()
            raise
        lease.is_write = is_write
        self._busy.add(lease)
        return lease

    def release(self, lease: Lease) -> None:
        self._busy.discard(lease)
        lease.idle_since = time.monotonic()
        self._idle.append(lease)
        self._free_places(lease)

    def abandon(self, lease: Lease) -> None:
        """Closes a failed connection at once, before the driver can ask to cancel its statement."""
        self._busy.discard(lease)
        lease.connection.terminate()
        if self._is_closed:
            self._free_places(lease)
            return
        self._abandoned.add(lease)
        if self._looking is None:
            self._looking = asyncio.create_task(self._look_for_abandoned())

    async def close(self) -> None:
        """Closes all connections, after giving running statements one second to end."""
        self._is_closed = True
        if self._looking:
            self._looking.cancel()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(1):
                    for _ in range(_SIZE - len(self._abandoned)):
                        await self._places.acquire()
        finally:
            for lease in (*self._idle, *self._busy):
                lease.connection.terminate()
            for _ in range(_SIZE):  # Wakes waiting callers, who then find the pool closed.
                self._places.release()
                self._write_places.release()

    def _check_open(self) -> None:
        if self._is_closed:
            raise asyncpg.InterfaceError("the store is closed")

    async def _new_lease(self) -> Lease:
        connection = await self._connect()
        if self._is_closed:
            connection.terminate()
        self._check_open()
        return Lease(connection, connection.get_server_pid())

    def _take_idle(self) -> Lease | None:
        """The most recently used idle connection, so that surplus connections age and get
        closed."""
        while self._idle and time.monotonic() - self._idle[0].idle_since > _MOST_IDLE_SECONDS:
            self._idle.pop(0).connection.terminate()
        while self._idle:
            if not (lease := self._idle.pop()).connection.is_closed():
                return lease
        return None

    def _free_places(self, lease: Lease) -> None:
        self._places.release()
        if lease.is_write:
            self._write_places.release()

    async def _look_for_abandoned(self) -> None:
        try:
            while self._abandoned:
                with suppress(*FAULTS):
                    for lease in await self._ended(list(self._abandoned)):
                        self._abandoned.remove(lease)
                        self._free_places(lease)
                await asyncio.sleep(_LOOK_SECONDS)
        finally:
            self._looking = None

    async def _ended(self, abandoned: list[Lease]) -> list[Lease]:
        """The leases whose backends have ended. This connects anew each time, because after a
        failover the URL leads to another server, on which none of the backends counts."""
        async with asyncio.timeout(self._seconds):
            connection = await self._connect()
            try:
                marks = [lease.mark for lease in abandoned]
                # In a transaction, so that a pooler keeps the statement's parts on one backend.
                await connection.execute("BEGIN")
                rows = await connection.fetch(
                    _STILL_BUSY, marks, [each.backend for each in abandoned]
                )
                await connection.execute("COMMIT")
            finally:
                connection.terminate()
        busy = {mark for (mark,) in rows}
        return [lease for lease in abandoned if lease.mark not in busy]
