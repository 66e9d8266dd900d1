"""Stores new sessions in batches, within the limit on the number of unfinished sessions."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from croupier._core import SessionRow
from croupier._hosting.refusal import Reason, Refusal
from croupier._sessions.queues import MOST_WAITING, overloaded
from croupier._store.base import MOST_CREATIONS, Store
from croupier._store.errors import StoreUnavailable, ValueRefused

NEAR = 10_000
"""Within this many sessions of the limit, the store counts the live sessions at each creation. The
count is exact on any number of replicas, but creations then run one at a time."""


class CreationQueue:
    """New sessions that wait for the writer, which stores them beside its next commit."""

    def __init__(self, store: Store, on_ready: Callable[[bool], None]) -> None:
        self.waiting: deque[tuple[SessionRow, asyncio.Future[bool]]] = deque()
        self._store = store
        self._on_ready = on_ready
        self._is_storing = False

    @property
    def is_ready(self) -> bool:
        return bool(self.waiting) and not self._is_storing

    async def create(self, row: SessionRow) -> str:
        """As `Store.create`."""
        if len(self.waiting) >= MOST_WAITING:
            raise overloaded()
        self.waiting.append((row, is_stored := asyncio.get_running_loop().create_future()))
        self._on_ready(False)
        return row.id if await is_stored else await self._store.create(row) or row.id

    def take(self) -> Coroutine[Any, Any, None]:
        """Takes the next batch, and gives the work of storing it."""
        self._is_storing = True
        count = min(len(self.waiting), MOST_CREATIONS)
        return self._store_all([self.waiting.popleft() for _ in range(count)])

    def fail_all(self, error: Exception) -> None:
        while self.waiting:
            if not (future := self.waiting.popleft()[1]).done():
                future.set_exception(error)

    async def _store_all(self, batch: list[tuple[SessionRow, asyncio.Future[bool]]]) -> None:
        stored = set[str]()
        try:
            # After a bad value, each caller tries alone, so that only that one fails.
            with suppress(ValueRefused):
                stored = await self._store.create_all([row for row, _ in batch])
        except Exception as error:
            self.waiting.extend(batch)
            self.fail_all(error)
        for row, future in batch:
            if not future.done():
                future.set_result(row.id in stored)
        self._is_storing = False
        self._on_ready(True)


class SessionQuota:
    """Creates sessions while the store has fewer unfinished sessions than the operator's limit."""

    def __init__(self, store: Store, queue: CreationQueue, most: int) -> None:
        self._store = store
        self._queue = queue
        self._most = most
        self._attempts = 0
        self._live_less_attempts = 0
        self._turn = asyncio.Lock()
        self._failure: Exception | None = None
        """Why the latest failed creation near the limit failed."""

    async def recount(self) -> None:
        attempts = self._attempts
        self._live_less_attempts = sum((await self._store.count_live()).values()) - attempts

    def limit_to_check(self, count: int) -> int | None:
        """Notes that `count` sessions are about to be stored. Returns the limit if it is near, and
        then they must be stored one at a time, with that limit as `most_live`."""
        self._attempts += count
        is_near = self._live_less_attempts + self._attempts + NEAR > self._most
        return self._most if is_near else None

    async def create(self, row: SessionRow) -> str:
        """As `Store.create`. A retried request gets its session even when the store is full."""
        if self.limit_to_check(1) is None:
            return await self._queue.create(row)
        earlier_failure = self._failure
        async with self._turn:
            # If another creation failed while this one waited for the lock, reuse its failure
            # instead of asking the store, so that a long queue drains quickly.
            if self._failure is earlier_failure:
                try:
                    if stored := await self._store.create(row, self._most):
                        return stored
                    self._failure = Refusal.of(
                        Reason.LIMIT_REACHED, "too_many_sessions", most=self._most
                    )
                except StoreUnavailable as outage:
                    self._failure = outage
            failure = self._failure
        assert failure
        request = row.entries[0].request if isinstance(failure, Refusal) else None
        if request and (twin := await self._store.created_by(request)):
            return twin
        raise failure.with_traceback(None)
