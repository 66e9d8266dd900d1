"""Group commit: one thread writes all that has queued up, with one flush to disk."""

import asyncio
import itertools
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import Any, TypeVar

from croupier._store.base import Entry, StoreUnavailable, Summary
from croupier._store.sqlite_schema import (
    LOCK_PATIENCE_SECONDS,
    is_locked,
    is_outage,
    make_durable,
    unavailable,
)

_Result = TypeVar("_Result")
# A row for the view `appends`, or a function to run inside the transaction.
_Work = tuple[object, ...] | Callable[[sqlite3.Connection], object]
_Job = tuple[_Work, asyncio.Future[Any], float]

_LARGEST_BATCH = 100  # Its parameters stay under 999, the limit in older SQLite.

# Each call into SQLite gives up the GIL and must win it back from a busy event loop. With this
# trigger a batch of appends is one statement, commit included, and only a conflict runs Python.
_APPENDS = """
CREATE TEMP VIEW appends (slot, id, n, time_ms, kind, seat, detail, request, status, due_ms)
AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0, 0;

CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
    UPDATE sessions SET head = NEW.n, written_ms = NEW.time_ms, due_ms = NEW.due_ms
    WHERE id = NEW.id AND head = NEW.n - 1;
    SELECT refuse(NEW.slot), RAISE(IGNORE) WHERE changes() = 0;
    -- Apart, because setting a column rewrites its indexes even if the value is the same.
    UPDATE sessions SET status = NEW.status WHERE id = NEW.id AND status <> NEW.status;
    INSERT INTO entries VALUES ((SELECT position FROM sessions WHERE id = NEW.id),
        NEW.n, NEW.time_ms, NEW.kind, NEW.seat, NEW.detail, NEW.request);
    INSERT INTO changes (session_id, writer) VALUES (NEW.id, {writer});
END;
"""


@cache
def _insert(rows: int) -> str:
    values = ",".join(f"({slot},?,?,?,?,?,?,?,?,?)" for slot in range(rows))
    return f"INSERT INTO appends VALUES {values}"


def _settle(jobs: list[_Job], outcomes: list[object]) -> None:
    for (_, future, _), outcome in zip(jobs, outcomes, strict=True):
        if future.cancelled():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)


class Writer:
    """Work that was queued is done whole or not at all, even if its caller is cancelled."""

    def __init__(self, db: sqlite3.Connection, loop: asyncio.AbstractEventLoop) -> None:
        self.id = secrets.randbits(47)
        self._db = db
        self._loop = loop
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._closed = False
        self._refused: list[int] = []
        make_durable(db)
        db.execute("PRAGMA temp_store = MEMORY")
        db.create_function("refuse", 1, self._refused.append)
        db.executescript(_APPENDS.format(writer=self.id))
        self._thread = threading.Thread(target=self._work, name="sqlite-writer", daemon=True)
        self._thread.start()

    def append(self, session_id: str, entry: Entry, summary: Summary) -> asyncio.Future[bool]:
        # A plain str binds without a search for an adapter.
        return self._submit((session_id, *entry, str(summary.status), summary.due_ms))

    def run(self, work: Callable[[sqlite3.Connection], _Result]) -> asyncio.Future[_Result]:
        """`work` may be rolled back and run again."""
        return self._submit(work)

    async def close(self) -> None:
        self._closed = True
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _submit(self, work: _Work) -> asyncio.Future[Any]:
        if self._closed:
            raise StoreUnavailable("the store is closed")
        future = self._loop.create_future()
        self._queue.put((work, future, time.monotonic() + LOCK_PATIENCE_SECONDS))
        return future

    def _work(self) -> None:
        backlog: list[_Job] = []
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
        self._db.close()

    def _report(self, jobs: list[_Job], outcomes: list[object]) -> None:
        if jobs:
            with suppress(RuntimeError):  # The loop has closed, so nobody waits.
                self._loop.call_soon_threadsafe(_settle, jobs, outcomes)

    def _next_outcomes(self, backlog: list[_Job]) -> list[object]:
        """Outcomes for the first jobs; those left are to be tried again."""
        batch = backlog[:_LARGEST_BATCH]
        try:
            return self._commit([work for work, _, _ in batch])
        except Exception as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            if is_locked(error):
                now = time.monotonic()
                overdue = itertools.takewhile(lambda job: job[2] <= now, backlog)
                return [unavailable(error) for _ in overdue]
            if is_outage(error):
                return [unavailable(error) for _ in batch]
            if len(batch) == 1:
                return [error]
        # One caller's bad value must not fail the others.
        alone = (self._next_outcomes([job]) for job in batch)
        return [outcome for [outcome] in itertools.takewhile(bool, alone)]

    def _commit(self, batch: list[_Work]) -> list[object]:
        rows = [work for work in batch if isinstance(work, tuple)]
        if len(rows) == len(batch):
            return self._append(rows)
        self._db.execute("BEGIN IMMEDIATE")
        appended = iter(self._append(rows) if rows else ())
        outcomes = [next(appended) if isinstance(work, tuple) else work(self._db) for work in batch]
        self._db.execute("COMMIT")
        return outcomes

    def _append(self, rows: list[tuple[object, ...]]) -> list[object]:
        self._refused.clear()
        self._db.execute(_insert(len(rows)), list(itertools.chain.from_iterable(rows)))
        outcomes: list[object] = [True] * len(rows)
        for slot in self._refused:
            outcomes[slot] = False
        return outcomes
