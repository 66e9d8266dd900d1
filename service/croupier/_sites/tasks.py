"""Runs at most one task for each key, such as a site, so that callers share the work."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

_Key = TypeVar("_Key", bound=Hashable)


class SharedTasks(Generic[_Key]):
    """A task goes on even if its callers hang up."""

    def __init__(self, work: Callable[[_Key], Coroutine[Any, Any, None]]) -> None:
        self._work = work
        self._running: dict[_Key, asyncio.Task[None]] = {}

    def start(self, key: _Key) -> asyncio.Task[None]:
        """The key's running task, or else a new one."""
        if (task := self._running.get(key)) is None or task.done():
            task = self._running[key] = asyncio.create_task(self._work(key))
            task.add_done_callback(lambda ended: self._forget(key, ended))
        return task

    async def run(self, key: _Key) -> None:
        """Waits for a task that starts after this call, and so sees all that came before it."""
        if running := self._running.get(key):
            await asyncio.wait([running])
        await asyncio.shield(self.start(key))

    async def close(self) -> None:
        for task in (running := list(self._running.values())):
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)

    def _forget(self, key: _Key, ended: asyncio.Task[None]) -> None:
        if self._running.get(key) is ended:
            del self._running[key]
        if not ended.cancelled():
            ended.exception()  # The callers have been told, if any were left.
