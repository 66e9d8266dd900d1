"""Reads sites' feeds from a cursor. The store numbers the changes, so a reader can continue on any
replica."""

import asyncio
import re
import time
from typing import NamedTuple

from croupier._hosting.refusal import Reason, Refusal
from croupier._store.base import Store
from croupier._store.rows import FeedRow

POLL_SECONDS = 0.25
_TRIMMED_AT_ONCE = 2000


class FeedCursor(NamedTuple):
    """A reader's position in a site's feed. Besides the change's serial, it holds the time and the
    start of the session id, to detect a different change with the same serial after a failover."""

    serial: int
    time_ms: int
    session: str

    @staticmethod
    def at(row: FeedRow) -> "FeedCursor":
        return FeedCursor(row.serial, row.time_ms, row.session_id[:8])

    @staticmethod
    def read(text: str) -> "FeedCursor | None":
        if not text:
            return None
        if not (found := re.fullmatch(r"([0-9]{1,18})-([0-9]{1,18})-([0-9a-f]{8})", text.strip())):
            raise Refusal(Reason.BAD_REQUEST, "`after` is not the cursor of a change")
        return FeedCursor(int(found[1]), int(found[2]), found[3])

    def __str__(self) -> str:
        return "-".join(map(str, self))


class FeedReader:
    """Reads and trims the feeds in which sites see the changes to their sessions."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._next_polls: dict[tuple[str, FeedCursor | None, int], asyncio.Task[list[FeedRow]]] = {}

    async def read(self, site: str, after: FeedCursor | None, limit: int) -> list[FeedRow]:
        """The changes after a cursor. Refuses a cursor if changes after it were trimmed or lost."""
        if after is None:
            return await self._store.feed(site, 0, limit)
        rows = await self._store.feed(site, after.serial, limit + 1)
        if rows and rows[0].serial > after.serial:
            cause = "changes after that cursor are no longer kept; start again with no cursor"
            raise Refusal(Reason.CURSOR_EXPIRED, cause)
        if not rows or FeedCursor.at(rows[0]) != after:
            cause = (
                "this site's feed has no such change: it is another site's, or the store has lost"
                " it; start again with no cursor"
            )
            raise Refusal(Reason.CURSOR_EXPIRED, cause)
        return rows[1:]

    async def poll(self, site: str, after: FeedCursor | None, limit: int) -> list[FeedRow]:
        """Reads after a short wait. Streams that have caught up share one read of the store."""
        key = (site, after, limit)

        async def read_later() -> list[FeedRow]:
            # Sleeping until a multiple of the interval lets streams at the same cursor share a
            # read.
            await asyncio.sleep(POLL_SECONDS - time.monotonic() % POLL_SECONDS)
            del self._next_polls[key]
            return await self.read(*key)

        if key not in self._next_polls:
            self._next_polls[key] = task = asyncio.create_task(read_later())
            task.add_done_callback(lambda ended: ended.cancelled() or ended.exception())
        return await asyncio.shield(self._next_polls[key])

    async def trim(self, before_ms: int) -> None:
        site: str | None = ""
        while site := await self._store.next_feed(site or ""):
            while await self._store.trim_feed(site, before_ms, _TRIMMED_AT_ONCE):  # noqa: ASYNC110
                await asyncio.sleep(0)
