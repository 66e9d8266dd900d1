"""Reads logs from the store, many sessions at once and a bounded number of entries at a time."""

import asyncio
from collections import deque

from croupier._store.base import Store
from croupier._store.rows import LogPage

_MOST_SESSIONS = 128
_MOST_ENTRIES = 2048
"""The most log entries in one query, so that the event loop can run other tasks between queries."""
_LONGEST_PAGE = 256


class LogReader:
    """Combines concurrent reads of sessions' logs into batched queries."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: deque[tuple[tuple[str, int], asyncio.Future[LogPage | None]]] = deque()
        self._reading: asyncio.Task[None] | None = None

    def read(self, session_id: str, after: int) -> asyncio.Future[LogPage | None]:
        """A page of the log entries after number `after`, from a query that starts after this
        call."""
        future = asyncio.get_running_loop().create_future()
        self._waiting.append(((session_id, after), future))
        if self._reading is None:
            self._reading = asyncio.create_task(self._read_all())
        return future

    async def _read_all(self) -> None:
        waiting = self._waiting
        try:
            while waiting:
                batch = [waiting.popleft() for _ in range(min(len(waiting), _MOST_SESSIONS))]
                limit = min(_MOST_ENTRIES // len(batch), _LONGEST_PAGE)
                try:
                    pages = await self._store.read([cursor for cursor, _ in batch], limit)
                except Exception as error:
                    # Fail the queued reads too: each would only wait for the same error.
                    for _, future in (*batch, *waiting):
                        if not future.done():
                            future.set_exception(error)
                    waiting.clear()
                else:
                    for (_, future), page in zip(batch, pages, strict=True):
                        if not future.done():
                            future.set_result(page)
                if waiting:
                    await asyncio.sleep(0)
        finally:
            self._reading = None
