"""One connection that listens for other replicas' wake-ups, and reconnects when it is lost."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from croupier._store.postgres_connections import TIMEOUT_SECONDS, connect
from croupier._store.postgres_errors import FAULTS, opening
from croupier._store.postgres_pool import Connection
from croupier._store.postgres_url import PostgresUrl

CHANNEL = "croupier"

_PING_SECONDS = 2.0
_RECONNECT_SECONDS = 0.25


class NotificationListener:
    """Receives PostgreSQL notifications, and passes each payload to a callback."""

    def __init__(self, url: PostgresUrl, on_payload: Callable[[str], None]) -> None:
        self.is_listening = False
        self._url = url
        self._on_payload = on_payload
        self._task: asyncio.Task[None] | None = None

    async def start(self) -> None:
        with opening(self._url):
            connection = await self._listen()
        self._task = asyncio.create_task(self._keep_listening(connection))
        # Let the task start: if it were cancelled before that, the connection would stay open.
        await asyncio.sleep(0)

    async def close(self) -> None:
        if self._task is not None:
            self._task.cancel()
            await asyncio.wait([self._task], timeout=1)

    async def _listen(self) -> Connection:
        connection = await connect(self._url)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await connection.add_listener(CHANNEL, self._notified)
        except BaseException:
            connection.terminate()
            raise
        return connection

    def _notified(self, _connection: object, _pid: int, _channel: str, payload: object) -> None:
        self._on_payload(str(payload))

    async def _keep_listening(self, connection: Connection) -> None:
        while True:
            try:
                with suppress(*FAULTS):
                    if connection.is_closed():
                        connection = await self._listen()
                    self.is_listening = True
                    await _wait_until_lost(connection)
            finally:
                self.is_listening = False
                connection.terminate()
            await asyncio.sleep(_RECONNECT_SECONDS)


async def _wait_until_lost(connection: Connection) -> None:
    lost = asyncio.Event()
    connection.add_termination_listener(lambda _connection: lost.set())
    while not lost.is_set():
        await connection.execute("SELECT 1", timeout=TIMEOUT_SECONDS)
        with suppress(TimeoutError):
            async with asyncio.timeout(_PING_SECONDS):
                await lost.wait()
