"""The queue of responses that wait to be sent on one stream."""

import asyncio
import time
from collections.abc import Awaitable

from croupier._core import Recipient, Session

HEARTBEAT_SECONDS = 5.0

ResponsePart = bytes | tuple[Recipient, Session]
"""Encoded fields of a response, or a viewer and a session state to encode once the stream has
room."""

_MOST_REPLAYS = 64


class SendQueue:
    """A stream's outgoing updates. The queue is bounded, so that a slow client holds little memory
    and delays nobody else.

    A follow that finds the queue full stops queueing, and later reads what it missed from the log.
    """

    def __init__(self, capacity: int) -> None:
        self.parts: list[ResponsePart] = []
        self.capacity = capacity
        self.replaying = asyncio.Semaphore(_MOST_REPLAYS)
        """Limits this stream's concurrent log reads, so that it cannot monopolise the store."""
        self._low_water = capacity // 8
        self._loop = asyncio.get_running_loop()
        self._is_woken = False
        self._waiter: asyncio.Future[bool] | None = None
        self._waiting_since = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._drained: asyncio.Event | None = None

    def put(self, part: ResponsePart) -> None:
        if not self.parts:
            self.wake()
        self.parts.append(part)

    def wake(self) -> None:
        if (waiter := self._waiter) and not waiter.done():
            waiter.set_result(True)
        else:
            self._is_woken = True

    def remove_first(self, count: int) -> None:
        del self.parts[:count]
        if self._drained:
            self._drained.set()
            self._drained = None

    def wait(self) -> Awaitable[bool]:
        """Waits for something to send or a call of `wake`. Gives False if a heartbeat is due
        first."""
        if self.parts or self._is_woken:
            self._is_woken = False
            return asyncio.sleep(0, True)  # Yield, or a fast client could starve other tasks.
        self._waiter, self._waiting_since = self._loop.create_future(), time.monotonic()
        if not self._timer:
            self._timer = self._loop.call_later(HEARTBEAT_SECONDS, self._check_silence)
        return self._waiter

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _check_silence(self) -> None:
        """The timer outlives each wait, as setting one would cost more than sending an update."""
        self._timer = None
        if (waiter := self._waiter) and not waiter.done():
            if (left := self._waiting_since + HEARTBEAT_SECONDS - time.monotonic()) > 0.01:
                self._timer = self._loop.call_later(left, self._check_silence)
            else:
                waiter.set_result(False)

    async def drained(self) -> None:
        """Waits until the stream has taken more parts off the queue."""
        self._drained = self._drained or asyncio.Event()
        await self._drained.wait()

    async def room_to_catch_up(self) -> None:
        if len(self.parts) > self._low_water:
            await self.drained()
            while len(self.parts) >= self.capacity:
                await self.drained()
