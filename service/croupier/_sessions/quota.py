"""Enforces the limit on the number of unfinished sessions."""

import asyncio

from croupier._core import SessionRow
from croupier._hosting.refusal import Reason, Refusal
from croupier._store.base import Store
from croupier._store.errors import StoreUnavailable

NEAR = 10_000
"""Within this many sessions of the limit, the store counts the live sessions at each creation. The
count is exact on any number of replicas, but creations then run one at a time."""


class SessionQuota:
    """Creates sessions while the store has fewer unfinished sessions than the operator's limit."""

    def __init__(self, store: Store, most: int) -> None:
        self._store = store
        self._most = most
        self._attempts = 0
        self._live_less_attempts = 0
        self._turn = asyncio.Lock()
        self._failure: Exception | None = None
        """Why the latest failed creation near the limit failed."""

    async def recount(self) -> None:
        attempts = self._attempts
        self._live_less_attempts = sum((await self._store.count_live()).values()) - attempts

    async def create(self, row: SessionRow) -> str:
        """As `Store.create`. A retried request gets its session even when the store is full."""
        self._attempts += 1
        if self._live_less_attempts + self._attempts + NEAR <= self._most:
            return await self._store.create(row) or row.id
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
