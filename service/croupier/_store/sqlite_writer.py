"""Runs the SQLite store's write transactions."""

import asyncio
import itertools
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from croupier._store.errors import StoreUnavailable
from croupier._store.sqlite_checkpoints import Checkpoints
from croupier._store.sqlite_schema import (
    LOCK_PATIENCE_SECONDS,
    configure_writes,
    is_locked,
    is_outage,
    unavailable,
)

_Result = TypeVar("_Result")


class _QueuedWrite(NamedTuple):
    """A function that writes to the database, and the future that gets its result."""

    work: Callable[[sqlite3.Connection], object]
    is_one_statement: bool
    future: asyncio.Future[Any]
    give_up_at: float


_LARGEST_BATCH = 100


def _settle(jobs: list[_QueuedWrite], outcomes: list[object]) -> None:
    for (_, _, future, _), outcome in zip(jobs, outcomes, strict=True):
        if future.cancelled():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)


class InlineWriter:
    """Writes on the event loop. A database in memory never waits for a disk or for a lock."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    async def run(
        self, work: Callable[[sqlite3.Connection], _Result], is_one_statement: bool = False
    ) -> _Result:
        with self._db:
            self._db.execute("BEGIN")
            return work(self._db)

    async def close(self) -> None:
        self._db.close()


class GroupCommitter:
    """A thread that commits all the writes that have queued up together, with one flush to disk.

    A queued write is done whole or not at all, even if its caller is cancelled.
    """

    def __init__(
        self, db: sqlite3.Connection, guard: sqlite3.Connection, loop: asyncio.AbstractEventLoop
    ) -> None:
        self._db = db
        self._checkpoints = Checkpoints(db, guard)
        self._loop = loop
        self._queue: SimpleQueue[_QueuedWrite | None] = SimpleQueue()
        self._closed = False
        configure_writes(db)
        self._thread = threading.Thread(target=self._work, name="sqlite-writer", daemon=True)
        self._thread.start()

    def run(
        self, work: Callable[[sqlite3.Connection], _Result], is_one_statement: bool = False
    ) -> asyncio.Future[_Result]:
        """Queues `work`, and gives its result once committed. `work` may be rolled back and
        rerun."""
        if self._closed:
            raise StoreUnavailable("the store is closed")
        future = self._loop.create_future()
        give_up_at = time.monotonic() + LOCK_PATIENCE_SECONDS
        self._queue.put(_QueuedWrite(work, is_one_statement, future, give_up_at))
        return future

    async def close(self) -> None:
        self._closed = True
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _work(self) -> None:
        backlog: list[_QueuedWrite] = []
        closing = False
        while backlog or not closing:
            while not (backlog or closing) or not self._queue.empty():
                if (job := self._queue.get()) is None:
                    closing = True
                else:
                    backlog.append(job)
            if backlog:
                outcomes = self._next_outcomes(backlog)
                self._report(backlog[: len(outcomes)], outcomes)
                del backlog[: len(outcomes)]
                if outcomes:
                    self._checkpoints.after_commit()
        self._checkpoints.close()
        self._db.close()

    def _report(self, jobs: list[_QueuedWrite], outcomes: list[object]) -> None:
        if jobs:
            with suppress(RuntimeError):  # The event loop has closed, so no caller is waiting.
                self._loop.call_soon_threadsafe(_settle, jobs, outcomes)

    def _next_outcomes(self, backlog: list[_QueuedWrite]) -> list[object]:
        """Commits jobs from the front of `backlog`. Jobs that get no outcome are tried again."""
        batch = backlog[:_LARGEST_BATCH]
        try:
            return self._commit(batch)
        except Exception as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            if is_locked(error):
                now = time.monotonic()
                overdue = itertools.takewhile(lambda job: job.give_up_at <= now, backlog)
                return [unavailable(error) for _ in overdue]
            if is_outage(error):
                return [unavailable(error) for _ in batch]
            if len(batch) == 1:
                return [error]
        # Commit each job separately, so that one caller's bad value does not fail the others.
        alone = (self._next_outcomes([job]) for job in batch)
        return [outcome for [outcome] in itertools.takewhile(bool, alone)]

    def _commit(self, batch: list[_QueuedWrite]) -> list[object]:
        if len(batch) == 1 and batch[0].is_one_statement:
            return [batch[0].work(self._db)]
        self._db.execute("BEGIN IMMEDIATE")
        outcomes = [job.work(self._db) for job in batch]
        self._db.execute("COMMIT")
        return outcomes
