"""Tells other replicas which sessions have changed, after the commit that changed them.

PostgreSQL holds one lock for the whole server through the commit of a transaction that notifies.
A transaction that only notifies has nothing to flush, so it holds that lock only for a moment.
"""

import asyncio
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress

from croupier._store.base import StoreUnavailable
from croupier._store.postgres_connections import CHANNEL, Connections

_NOTIFY = f"SELECT pg_notify('{CHANNEL}', payload) FROM unnest($1::text[]) AS payload"
_IDS_PER_PAYLOAD = 300  # A payload holds under 8,000 bytes.
_LEAST_GAP_SECONDS = 0.01
"""Batches that follow each other more closely share a wake-up, which every replica must read."""


class WakeUps:
    """A payload is its writer's name and then sessions' ids, with spaces between them."""

    def __init__(self, connections: Connections, on_change: Callable[[list[str]], None]) -> None:
        self._writer = secrets.token_hex(8)
        self._connections = connections
        self._on_change = on_change
        self._unsent: set[str] = set()
        self._sending: asyncio.Task[None] | None = None
        connections.on_notification = self._hear

    def send(self, session_ids: Iterable[str]) -> None:
        self._unsent.update(session_ids)
        if self._unsent and self._sending is None:
            self._sending = asyncio.create_task(self._send_all())

    async def close(self) -> None:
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
        if writer != self._writer:
            self._on_change(session_ids.split())
