"""Tracks the times when no server could take a move, so that clocks and idle games are not charged
for them.

Every process writes heartbeats to one row of the store. An outage is a gap in which no process
wrote one, so the death of one replica among several is no outage.
"""

import asyncio
from collections.abc import Callable

from croupier._core import Outages
from croupier._hosting.clock import now_ms
from croupier._store.base import Store
from croupier._store.errors import StoreUnavailable
from croupier._store.rows import Heartbeat, Outage

BEAT_SECONDS = 0.5
_LONGEST_GAP_MS = 1500
"""A longer gap between heartbeats is an outage. It allows a second for a busy server or a fast
clock."""
_LONGEST_GAP_AFTER_A_FAULT_MS = 750
"""The shorter gap that counts as an outage when this process has just started or failed to
write."""


class Uptime:
    """Sends this process's heartbeats to the store, and keeps the store's list of outages."""

    def __init__(self, store: Store) -> None:
        self.outages = Outages([])
        self.on_outage: Callable[[], None] = lambda: None
        self._store = store
        self._stored: list[Outage] = []
        self._latest = Heartbeat(0, 0, "")
        self._alive_ms: int | None = None
        """When the latest heartbeat was sent, unless a write has failed since."""
        self._lost_step_ms: int | None = None
        """The time of a log entry that the store has lost. Cleared once a restore has been
        recorded."""
        self._next: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()
        self._beats: set[asyncio.Task[None]] = set()

    @property
    def is_current(self) -> bool:
        """Whether `outages` is up to date. If not, a deadline may have passed during an unknown
        outage."""
        is_recent = self._alive_ms is not None and now_ms() - self._alive_ms <= _LONGEST_GAP_MS
        return is_recent and not self.has_lost_steps

    @property
    def has_lost_steps(self) -> bool:
        return self._lost_step_ms is not None

    def secret(self) -> str:
        if not self._latest.secret:
            raise StoreUnavailable("the store has not been written yet")
        return self._latest.secret

    def beat(self) -> asyncio.Future[None]:
        """Completes when a heartbeat sent after this call is stored. Concurrent callers share
        one."""
        if self._next is None:
            self._next = asyncio.create_task(self._beat_in_turn())
            self._beats.add(self._next)
            self._next.add_done_callback(self._forget)
        return asyncio.shield(self._next)

    def note_failed_write(self) -> None:
        self._alive_ms = None

    def note_lost_step(self, written_ms: int) -> None:
        """A store that has lost one log entry may have lost others, so the loss counts as a
        restore."""
        self._lost_step_ms = max(self._lost_step_ms or 0, written_ms)

    def before(self, uptime_ms: int) -> int:
        """The moment that lies `uptime_ms` in the past, not counting time spent in outages."""
        time_ms = now_ms() - uptime_ms
        for outage in reversed(self._stored):
            if outage.end_ms > time_ms:
                time_ms -= outage.end_ms - outage.start_ms
        return time_ms

    async def close(self) -> None:
        for task in self._beats:
            task.cancel()
        await asyncio.gather(*self._beats, return_exceptions=True)

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._beats.discard(task)
        if not task.cancelled():
            task.exception()  # Marks the error as retrieved, as the callers may have gone.

    async def _beat_in_turn(self) -> None:
        async with self._turn:
            self._next = None
            try:
                await self._beat()
                await self._record_loss()
            except Exception:
                self.note_failed_write()
                raise

    async def _record_loss(self) -> None:
        if (lost_ms := self._lost_step_ms) is None:
            return
        if not any(outage.is_restore and outage.end_ms > lost_ms for outage in self._stored):
            await self._store.mark_restored()
            await self._beat()
        if self._lost_step_ms == lost_ms:
            self._lost_step_ms = None

    async def _beat(self) -> None:
        gap_ms = _LONGEST_GAP_AFTER_A_FAULT_MS if self._alive_ms is None else _LONGEST_GAP_MS
        sent_ms = now_ms()
        beat = await self._store.heartbeat(sent_ms, gap_ms, self._latest.number)
        if has_news := beat.latest_outage != self._latest.latest_outage:
            self._stored = await self._store.outages()
            self.outages = Outages(self._stored)
        self._latest, self._alive_ms = beat, sent_ms
        if has_news:
            self.on_outage()
