"""Tells other replicas which sessions have changed, after the commit that changed them.

A transaction that notifies holds a server-wide lock while it commits. So notifications go in a
transaction of their own, which has nothing to flush and holds the lock only for a moment.
"""

import asyncio
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress

from croupier._store.base import Store
from croupier._store.errors import StoreUnavailable
from croupier._store.postgres_connections import TIMEOUT_SECONDS, PostgresConnections
from croupier._store.postgres_listener import CHANNEL, NotificationListener
from croupier._store.postgres_url import PostgresUrl

_NOTIFY = f"SELECT pg_notify('{CHANNEL}', payload) FROM unnest($1::text[]) AS payload"
_IDS_PER_PAYLOAD = 300  # A payload holds under 8,000 bytes.
_LEAST_GAP_SECONDS = 0.01
"""Commits closer together than this share one notification, as every replica must read each."""

_CHANGED = """
SELECT id FROM unnest($1::text[], $2::bigint[]) AS known (id, head)
WHERE head IS DISTINCT FROM (SELECT sequence FROM sessions WHERE id = known.id)
"""
_POLL_SECONDS = (0.1, 2.0)
"""Within these bounds, polls are spaced so that they take a fifth of one connection's time."""


class ChangeNotifier:
    """Sends and receives the NOTIFY messages by which replicas learn of each other's changes.

    A notification's payload is the sending process's id and then session ids, space-separated.
    A process that is not listening, as behind a pooler, polls the sessions that it watches instead.
    """

    def __init__(self, connections: PostgresConnections, store: Store) -> None:
        self._writer = secrets.token_hex(8)
        self._connections = connections
        self._store = store
        self._unsent: set[str] = set()
        self._sending: asyncio.Task[None] | None = None
        self._listener: NotificationListener | None = None
        self._heard_itself = asyncio.Event()
        self._polling = asyncio.create_task(self._poll())

    async def listen(self, url: PostgresUrl) -> None:
        self._listener = NotificationListener(url, self._hear)
        await self._listener.start()

    async def check_listening(self) -> bool:
        """Sends a test notification. If it does not arrive, stops listening and polls instead."""
        await self._connections.fetch(_NOTIFY, [self._writer])
        with suppress(TimeoutError):
            await asyncio.wait_for(self._heard_itself.wait(), TIMEOUT_SECONDS)
        if self._listener and not self._heard_itself.is_set():
            await self._listener.close()
        return self._heard_itself.is_set()

    def send(self, session_ids: Iterable[str]) -> None:
        self._unsent.update(session_ids)
        if self._unsent and self._sending is None:
            self._sending = asyncio.create_task(self._send_all())

    async def close(self) -> None:
        self._polling.cancel()
        if self._listener:
            await self._listener.close()
        if sending := self._sending:
            await asyncio.wait([sending], timeout=1)
            sending.cancel()

    async def _send_all(self) -> None:
        try:
            while self._unsent:
                ids, self._unsent = list(self._unsent), set()
                starts = range(0, len(ids), _IDS_PER_PAYLOAD)
                payloads = [
                    " ".join([self._writer, *ids[at : at + _IDS_PER_PAYLOAD]]) for at in starts
                ]
                with suppress(StoreUnavailable):  # A lost wake-up only delays watchers.
                    await self._connections.fetch(_NOTIFY, payloads)
                await asyncio.sleep(_LEAST_GAP_SECONDS)
        finally:
            self._sending = None

    def _hear(self, payload: str) -> None:
        writer, _, session_ids = payload.partition(" ")
        if writer == self._writer:
            self._heard_itself.set()
        else:
            self._store.on_change(session_ids.split())

    async def _poll(self) -> None:
        least, most = _POLL_SECONDS
        while True:
            began = time.monotonic()
            is_listening = self._listener and self._listener.is_listening
            if not is_listening and (known := dict(self._store.followed())):
                with suppress(StoreUnavailable):
                    changed = await self._connections.fetch(_CHANGED, [*known], [*known.values()])
                    self._store.on_change([session_id for (session_id,) in changed])
            await asyncio.sleep(min(max(4 * (time.monotonic() - began), least), most))
