"""The one road for every change to a session, from a call, a stream, a bot or a clock.

The writer takes whatever has arrived, has the engine check, apply and encode it, and commits it in
one transaction. Meanwhile the next batch gathers. A change that fails or loses a race fails alone.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Coroutine, Mapping, Sequence
from typing import Any

from croupier._core import Change, Session, apply_changes
from croupier._sessions.log import SessionLog
from croupier._sessions.opening import now_ms
from croupier._sessions.queues import PLAYERS_SHARE, Job, Outcome, Priority, Queues, Reply
from croupier._store.base import Row, StoreUnavailable

Stored = list[tuple[Session, list[Session]]]
"""For each session that a commit changed: its state before, and after each new entry."""

_RACING_SECONDS = 3.0
"""How long changes may go on losing races before their callers are told to send them again."""
_SLOW_FAILURE_SECONDS = 1.0
_logger = logging.getLogger(__name__)


class _Group:
    """The changes to one session that go into a commit together."""

    __slots__ = ("changes", "is_fresh", "later", "losing_since", "replies", "session_id", "start")

    def __init__(self, session_id: str, start: Session | None, job: Job) -> None:
        self.session_id = session_id
        self.start = start
        self.changes, self.replies = [job[0]], [job[1]]
        self.is_fresh = False
        """Whether `start` was read from the store after all of the changes arrived."""
        self.later: deque[Job] | None = None
        """Those that arrived once the group was closed."""
        self.losing_since: float | None = None


_Made = tuple[_Group, Session, list[Session], list[Outcome]]


class Writer:
    def __init__(self, log: SessionLog) -> None:
        self.listeners: list[Callable[[Stored], None]] = []
        self._log = log
        self._queues = Queues()
        self._groups: dict[str, _Group] = {}
        """A session has one group at a time, which keeps its changes in order."""
        self._ready: deque[_Group] = deque()
        """Groups that have waited for a read or for the commit before, and go into the next."""
        self._commits = 0
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def submit(self, priority: Priority, change: Change, reply: Reply) -> None:
        """`reply` is called once, after the change is durable or has failed."""
        self._queues.add(priority, change, reply)
        self._commit_soon()

    def submit_batch(self, sender: object, changes: Sequence[Change], reply: Reply) -> None:
        """As `submit`. One sender's changes to a session are made in order."""
        self._queues.add_batch(sender, changes, reply)
        self._commit_soon()

    def write(self, change: Change, priority: Priority = Priority.CALL) -> asyncio.Future[Outcome]:
        future: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self.submit(priority, change, lambda _, made: _resolve(future, made))
        return future

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _commit_soon(self) -> None:
        # A full batch gains nothing by waiting, so it is prepared while the one before is stored.
        if self._commits == 0:
            is_time = bool(self._queues.count or self._ready)
        else:
            is_time = self._commits == 1 and self._queues.has_a_full_batch
        if is_time:
            self._commits += 1
            self._spawn(self._commit())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._closed:
            work.close()
            return
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _commit(self) -> None:
        try:
            rows, made = self._apply(self._gather())
            self._commit_soon()
            if rows:
                self._settle(made, await self._store(rows, made))
        finally:
            self._commits -= 1
            self._commit_soon()

    def _gather(self) -> list[_Group]:
        batch, room = [], PLAYERS_SHARE
        while self._ready and room > 0:
            batch.append(group := self._ready.popleft())
            room -= len(group.changes)
        groups, cached, opened = self._groups, self._log.cache.get, set()
        for job in self._queues.take():
            session_id = job[0].session_id
            if (known := groups.get(session_id)) is None:
                batch.append(group := _Group(session_id, cached(session_id), job))
                groups[session_id] = group
                opened.add(session_id)
            elif session_id in opened:
                known.changes.append(job[0])
                known.replies.append(job[1])
            elif known.later is None:
                known.later = deque([job])
            else:
                known.later.append(job)
        return batch

    def _apply(self, batch: list[_Group]) -> tuple[list[Row], list[_Made]]:
        """The rows to store, and the groups that wait for them."""
        groups, starts = [], []
        for group in batch:
            if group.start is None:
                self._spawn(self._reread(group))
            else:
                groups.append(group)
                starts.append(group.start)
        rows, results = apply_changes(starts, [group.changes for group in groups], now_ms())
        made = []
        for group, start, (steps, outcomes) in zip(groups, starts, results, strict=True):
            if steps:
                made.append((group, start, steps, outcomes))
            elif group.is_fresh:
                self._answer(group, start, outcomes)
            else:
                # A stale cache can cause a refusal, and with no append nothing has shown it fresh.
                self._spawn(self._reread(group))
        return rows, made

    async def _store(self, rows: list[Row], made: list[_Made]) -> Mapping[str, Exception | None]:
        """The sessions that were not stored, with None for those that lost a race."""
        began = time.monotonic()
        try:
            left_out = await self._log.store.append(rows)
        except Exception as error:
            if time.monotonic() - began > _SLOW_FAILURE_SECONDS:
                self._fail_all_that_wait(error)
            return {group.session_id: error for group, *_ in made}
        for session_id, refusal in left_out.items():
            if refusal:
                details = {"session": session_id, "cause": str(refusal)}
                _logger.warning("the store refused a session's entry", extra=details)
        return left_out

    def _settle(self, made: list[_Made], left_out: Mapping[str, Exception | None]) -> None:
        keep, stored = self._log.cache.keep, []
        for group, start, steps, outcomes in made:
            if not left_out or group.session_id not in left_out:
                stored.append((start, steps))
                self._answer(group, keep(steps[-1]), outcomes)
            elif error := left_out[group.session_id]:
                self._fail(group, error)
            else:
                self._spawn(self._race_again(group))
        for listener in self.listeners:
            listener(stored)

    async def _race_again(self, group: _Group) -> None:
        if group.losing_since is None:
            group.losing_since = time.monotonic()
        elif (losing_for := time.monotonic() - group.losing_since) < _RACING_SECONDS:
            await asyncio.sleep(losing_for / 8)  # The winner may not have committed yet.
        else:
            self._fail(group, StoreUnavailable("another writer keeps the session"))
            return
        await self._reread(group)

    async def _reread(self, group: _Group) -> None:
        try:
            group.start = await self._log.current(group.session_id)
        except Exception as error:
            self._fail(group, error)
            return
        group.is_fresh = True
        self._ready.append(group)
        self._commit_soon()

    def _answer(self, group: _Group, head: Session | None, outcomes: Sequence[Outcome]) -> None:
        """Ends a group, and makes the next one of the changes that waited behind it."""
        if later := group.later:
            following = _Group(group.session_id, head, later.popleft())
            while later and len(following.changes) < PLAYERS_SHARE:
                change, reply = later.popleft()
                following.changes.append(change)
                following.replies.append(reply)
            following.later = later
            self._groups[group.session_id] = following
            self._ready.append(following)
            self._commit_soon()
        else:
            del self._groups[group.session_id]
        for reply, change, outcome in zip(group.replies, group.changes, outcomes, strict=True):
            reply(change, outcome)

    def _fail(self, group: _Group, error: Exception) -> None:
        self._answer(group, None, [error] * len(group.changes))

    def _fail_all_that_wait(self, error: Exception) -> None:
        """With a store that hangs, each batch would otherwise wait out all those before it."""
        waiting = []
        while self._queues.count:
            waiting += self._queues.take()
        for change, reply in waiting:
            reply(change, error)


def _resolve(future: asyncio.Future[Outcome], outcome: Outcome) -> None:
    if future.done():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)
