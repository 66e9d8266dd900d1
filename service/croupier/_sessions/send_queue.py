"""The queue of responses that wait to be sent on one stream."""

import asyncio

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
        self._filled, self._drained = asyncio.Event(), asyncio.Event()
        self.wake = self._filled.set

    def put(self, part: ResponsePart) -> None:
        if not self.parts:
            self.wake()
        self.parts.append(part)

    def remove_first(self, count: int) -> None:
        del self.parts[:count]
        self._drained.set()

    async def wait(self) -> bool:
        """Waits for something to send or a call of `wake`. Returns False if a heartbeat is due
        first."""
        if self.parts:
            await asyncio.sleep(0)  # Yield, or a fast client could starve other tasks.
            return True
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await self._filled.wait()
        except TimeoutError:
            return False
        self._filled.clear()
        return True

    async def drained(self) -> None:
        """Waits until the stream has taken more parts off the queue."""
        self._drained.clear()
        await self._drained.wait()

    async def room_to_catch_up(self) -> None:
        if len(self.parts) > self._low_water:
            await self.drained()
            while len(self.parts) >= self.capacity:
                await self.drained()
