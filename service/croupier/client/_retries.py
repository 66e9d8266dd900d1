"""The client's one retry loop, which serves calls, streams and remote bots."""

import asyncio
import random
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass
from typing import TypeVar

from croupier.client._errors import ServiceError

_T = TypeVar("_T")

# The backoff grows to these limits: the first while the server is unreachable, the second while
# the server reports that it is busy.
_OUTAGE_PAUSE_SECONDS = 0.4
_BUSY_PAUSE_SECONDS = 2.0


@dataclass
class RetryPolicy:
    """Decides which failures are retried, after what pause, and for how long."""

    retry_seconds: float
    first_contact_seconds: float
    """A further limit on retrying, which holds until the server has answered once."""
    is_blocking: bool
    has_answered: bool = False

    async def run(
        self,
        attempt: Callable[[], AsyncGenerator[_T]],
        on_retry: Callable[[ServiceError], None] = lambda _failure: None,
    ) -> AsyncGenerator[_T]:
        """Yields the items of `attempt()`, and calls it again after each temporary failure.

        An item counts as progress, so the time limit applies to failures with no item between them.
        """
        failing_since = None
        while True:
            try:
                async with aclosing(attempt()) as items:
                    async for item in items:
                        failing_since, self.has_answered = None, True
                        yield item
                return
            except ServiceError as failure:
                self.has_answered |= bool(failure.reason)
                failure._was_repeated = failing_since is not None
                now = time.monotonic()
                failing_since = failing_since or now
                if (pause := self.pause_after(failure, now - failing_since)) is None:
                    raise
                on_retry(failure)
            if self.is_blocking:
                time.sleep(pause)  # noqa: ASYNC251
            else:
                await asyncio.sleep(pause)

    def pause_after(self, failure: ServiceError, failing_for: float) -> float | None:
        """The seconds to wait before the next attempt, or None to give up."""
        limit = self.retry_seconds
        if not self.has_answered:
            limit = min(limit, self.first_contact_seconds)
        may_go_on = failure.is_passing or failure.reason == "HISTORY_LOST"
        if not may_go_on or failing_for + failure._retry_seconds >= limit:
            return None
        is_busy = failure.reason in ("RATE_LIMITED", "OVERLOADED")
        longest = _BUSY_PAUSE_SECONDS if is_busy else _OUTAGE_PAUSE_SECONDS
        backoff = min(0.05 + failing_for / 2, longest) * random.uniform(0.5, 1)
        return max(backoff, failure._retry_seconds)
