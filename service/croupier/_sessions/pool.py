"""Thread pools for work that would block the event loop, shared fairly among callers."""

import asyncio
import os
import sys
import threading
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from croupier._hosting.refusal import Reason, Refusal

_T = TypeVar("_T")
_PoolJob = tuple[Callable[[], Awaitable[Any]], asyncio.Future[Any]]

SMALL_BYTES = 4096
"""Input up to this size is processed on the event loop, which is quicker than handing it to a
thread."""
MOST_LARGE_REQUESTS, MOST_LARGE_REQUESTS_EACH = 256, 64
_NICENESS = 10


def _give_way_to_the_event_loop() -> None:
    if sys.platform == "linux":  # Only Linux can lower one thread's priority.
        with suppress(OSError):
            thread = threading.get_native_id()
            os.setpriority(os.PRIO_PROCESS, thread, os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS)


class FairPool:
    """A thread pool that serves kinds of job round-robin, and within each kind the jobs' owners."""

    def __init__(self, threads: int, name: str) -> None:
        self._free = threads
        self._threads = ThreadPoolExecutor(threads, name, _give_way_to_the_event_loop)
        self._waiting: dict[str, dict[str, deque[_PoolJob]]] = {}
        """Jobs by kind and then by owner. In both dicts, the first key is served next."""
        self._running: set[asyncio.Task[None]] = set()

    def submit(self, kind: str, owner: str, job: Callable[[], Awaitable[_T]]) -> asyncio.Future[_T]:
        """Starts `job` once a thread is free for it. Cancelling does not stop a started job."""
        future: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(kind, {}).setdefault(owner, deque()).append((job, future))
        self._dispatch()
        return future

    def in_thread(self, work: Callable[[], _T]) -> Awaitable[_T]:
        """Runs `work` on a pool thread. It should mostly call the engine, which releases the
        GIL."""
        return asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def close(self) -> None:
        while self._waiting:
            self._next_job()[1].cancel()
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
        self._threads.shutdown(cancel_futures=True)

    def _dispatch(self) -> None:
        while self._free and self._waiting:
            job, future = self._next_job()
            if not future.cancelled():
                self._free -= 1
                self._running.add(task := asyncio.create_task(self._run(job, future)))
                task.add_done_callback(self._running.discard)

    def _next_job(self) -> _PoolJob:
        owners = self._waiting.pop(kind := next(iter(self._waiting)))
        jobs = owners.pop(owner := next(iter(owners)))
        job = jobs.popleft()
        if jobs:
            owners[owner] = jobs
        if owners:
            self._waiting[kind] = owners
        return job

    async def _run(self, job: Callable[[], Awaitable[_T]], future: asyncio.Future[_T]) -> None:
        try:
            result = await job()
            if not future.done():
                future.set_result(result)
        except Exception as error:
            if not future.done():
                future.set_exception(error)
        finally:
            future.cancel()
            self._free += 1
            self._dispatch()


class LargeJobs:
    """Parses and encodes large messages on one thread, fairly by caller. Small messages are handled
    inline."""

    def __init__(self) -> None:
        self._pool = FairPool(1, "large-jobs")
        self._requests: Counter[str] = Counter()
        self.close = self._pool.close

    async def start(self, caller: str, size: int, work: Callable[[], _T]) -> _T:
        """Runs the `work` that parses a request. Refuses a large request if too many are already
        waiting."""
        if size <= SMALL_BYTES:
            return work()
        return await self.in_turn(caller, work)

    async def in_turn(self, caller: str, work: Callable[[], _T]) -> _T:
        """As `start`, for work that may be slow however small its input is."""
        requests = self._requests
        if requests[caller] >= MOST_LARGE_REQUESTS_EACH or requests.total() >= MOST_LARGE_REQUESTS:
            raise Refusal(Reason.OVERLOADED, "too many large requests are waiting; send it again")
        requests[caller] += 1
        try:
            return await self._pool.submit("start", caller, lambda: self._pool.in_thread(work))
        finally:
            requests -= Counter([caller])

    async def finish(self, caller: str, size: int, work: Callable[[], _T]) -> _T:
        """Runs `work` for a call that is already admitted. Such jobs alternate with new requests'
        jobs, so that open calls finish under a flood of new ones."""
        if size <= SMALL_BYTES:
            return work()
        return await self._pool.submit("finish", caller, lambda: self._pool.in_thread(work))
