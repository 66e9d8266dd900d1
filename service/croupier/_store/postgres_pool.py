"""Keeps a process within its number of connections, as the server counts them.

Closing a connection does not end its backend. One that waits for a synchronous standby goes on
waiting, and must not be cancelled, which would make its commit visible though unconfirmed. So a
connection that was given up keeps its place in the pool until the server shows that it has ended.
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

# With the listener, and the connection that looks for abandoned backends, a process has 11.
_SIZE = 9
# The rest are kept for reads, which go on while commits wait.
_MOST_WRITES = 7
# A firewall may have forgotten a connection that was idle for longer.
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
    connection: Connection
    backend: int
    """The process id that the server announced."""
    is_write: bool = False
    idle_since: float = 0
    mark: str = field(default_factory=lambda: f"/* {secrets.token_hex(8)} */")
    """Starts each statement behind a pooler, where the backend's process id is not known."""


class Pool:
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
        """The caller must `release` or `abandon` it."""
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
        """Closes it at once: left open, it would send a request to cancel its statement."""
        self._busy.discard(lease)
        lease.connection.terminate()
        if self._is_closed:
            self._free_places(lease)
            return
        self._abandoned.add(lease)
        if self._looking is None:
            self._looking = asyncio.create_task(self._look_for_abandoned())

    async def close(self) -> None:
        """Gives statements that are running a second to end."""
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
            for _ in range(_SIZE):  # Whoever waits for a place is then told that it is closed.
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
        """The one that was used last, so that those which are not needed grow old."""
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
        """Connects anew each time: after a failover the URL leads to a server that has none."""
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
