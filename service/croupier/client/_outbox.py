"""The send queue of a multiplexed stream. Any thread may add to the queue."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from dataclasses import dataclass

from croupier._core import MAX_BATCH_ITEMS
from croupier.client._values import AnyMove
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.multiplex_pb2 import Follow, Omit


@dataclass(slots=True, eq=False)
class PendingMove:
    move: AnyMove
    request: pb.MakeMoveRequest
    omit: Omit
    tag: object
    failing_since: float | None = None


OutboxItem = PendingMove | Follow | int
"""A move to make, a subscription to start, or the id of a subscription to stop."""


class Outbox:
    """The send queue of one gRPC stream. Each message carries all items queued since the last."""

    def __init__(self, blocking: bool) -> None:
        self.sent: dict[int, PendingMove] = {}
        """The unanswered moves, by the numbers that their results will have."""
        self._count = 0
        self._items: deque[OutboxItem] = deque()
        self._delayed: deque[tuple[float, OutboxItem]] = deque()
        self._closed = False
        self._loop = None if blocking else asyncio.get_running_loop()
        self._filled, self._filled_on_loop = threading.Event(), asyncio.Event()

    def put(self, item: OutboxItem, delay: float = 0) -> None:
        if self._closed:
            return
        if delay:
            self._delayed.append((time.monotonic() + delay, item))
        else:
            self._items.append(item)
        self._wake()

    def close(self) -> None:
        self._closed = True
        self._wake()

    def requests(self) -> Iterator[pb.MultiplexRequest] | AsyncIterator[pb.MultiplexRequest]:
        """The request iterator, which gRPC reads on a thread or in a task of its own."""
        return self._on_a_loop() if self._loop else self._on_a_thread()

    def _wake(self) -> None:
        if not self._filled.is_set():
            self._filled.set()
            if self._loop and not self._loop.is_closed():
                self._loop.call_soon_threadsafe(self._filled_on_loop.set)

    def _on_a_thread(self) -> Iterator[pb.MultiplexRequest]:
        while not self._closed:
            self._filled.wait(self._idle_seconds())
            yield from self._drain()

    async def _on_a_loop(self) -> AsyncIterator[pb.MultiplexRequest]:
        while not self._closed:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._idle_seconds()):
                    await self._filled_on_loop.wait()
            self._filled_on_loop.clear()
            for request in self._drain():
                yield request

    def _idle_seconds(self) -> float | None:
        return self._delayed[0][0] - time.monotonic() if self._delayed else None

    def _drain(self) -> Iterator[pb.MultiplexRequest]:
        self._filled.clear()
        while not self._closed:
            while self._delayed and self._delayed[0][0] <= time.monotonic():
                self._items.append(self._delayed.popleft()[1])
            if not self._items:
                return
            yield self._next_request()

    def _next_request(self) -> pb.MultiplexRequest:
        request = pb.MultiplexRequest()
        for _ in range(min(len(self._items), MAX_BATCH_ITEMS)):
            item = self._items[0]
            if isinstance(item, PendingMove):
                if not request.moves:
                    request.omit.CopyFrom(item.omit)
                elif item.omit != request.omit:
                    break
                request.moves.append(item.request)
                self.sent[self._count] = item
                self._count += 1
            elif isinstance(item, Follow):
                request.follows.append(item)
            elif request.follows:
                # The server handles a message's unfollows before its follows, so this unfollow
                # waits for the next message.
                break
            else:
                request.unfollows.append(item)
            self._items.popleft()
        return request
