"""Holds the store to its limit of unfinished sessions."""

import asyncio

from croupier._refusal import Reason, Refusal
from croupier._store.base import Entry, Store, StoreUnavailable, Summary

NEAR = 10_000
"""Within this many sessions of the limit, each creation has the store count them. That is exact on
any number of replicas, but creations then go one at a time."""


class Quota:
    def __init__(self, store: Store, most: int) -> None:
        self._store = store
        self._most = most
        self._attempts = 0
        self._live_less_attempts = 0
        self._turn = asyncio.Lock()
        self._failure: Exception | None = None
        """The latest from the store near the limit."""

    async def recount(self) -> None:
        attempts = self._attempts
        self._live_less_attempts = sum((await self._store.count_live()).values()) - attempts

    async def create(self, session_id: str, first: Entry, summary: Summary) -> str:
        """As `Store.create`. A repeat of a request gets its session even when the store is full."""
        self._attempts += 1
        if self._live_less_attempts + self._attempts + NEAR <= self._most:
            return await self._store.create(session_id, first, summary) or session_id
        earlier_failure = self._failure
        async with self._turn:
            # A failure that came while this call waited answers it too, so a crowd clears quickly.
            if self._failure is earlier_failure:
                try:
                    if stored := await self._store.create(session_id, first, summary, self._most):
                        return stored
                    cause = f"this server allows {self._most} unfinished sessions"
                    self._failure = Refusal(Reason.LIMIT_REACHED, cause)
                except StoreUnavailable as outage:
                    self._failure = outage
            failure = self._failure
        assert failure
        request = first.request if isinstance(failure, Refusal) else None
        if request and (twin := await self._store.created_by(request)):
            return twin
        raise failure.with_traceback(None)
