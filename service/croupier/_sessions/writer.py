"""Every change to a session goes through the writer: from a call, a stream, a bot or a clock.

The writer takes the changes that have arrived, has the engine check, apply and encode them, and
commits them in one transaction. Meanwhile the next batch gathers. A change that fails, or loses a
race with another process's append, does not affect other sessions' changes.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Coroutine, Mapping, Sequence
from typing import Any

from croupier._core import Change, Session, SessionRow, apply_changes
from croupier._hosting.clock import now_ms
from croupier._sessions.creations import CreationQueue
from croupier._sessions.log import SessionLog
from croupier._sessions.queues import (
    PLAYERS_SHARE,
    ChangePriority,
    ChangeQueues,
    ChangeResult,
    QueuedChange,
    ReplyCallback,
    overloaded,
)
from croupier._store.errors import StoreUnavailable

_RACING_SECONDS = 3.0
"""How long changes may go on losing races before their callers are told to send them again."""
_SLOW_FAILURE_SECONDS = 1.0
_MOST_READS = 512
_MOST_BEHIND_A_GROUP = 8192
_TURNS_FOR_A_CALL = 6
"""How many iterations of the event loop gRPC takes to hand over one call."""
_ENOUGH_ARRIVALS = 24
_logger = logging.getLogger(__name__)


class _ChangeGroup:
    """The changes to one session that go into a commit together."""

    __slots__ = ("is_fresh", "jobs", "later", "losing_since", "outcomes", "start", "steps")
    start: Session
    """The session's state before the changes."""
    steps: list[Session]
    """The session's state after each new entry."""
    outcomes: list[ChangeResult]

    def __init__(self, jobs: list[QueuedChange]) -> None:
        self.jobs = jobs
        self.is_fresh = False
        """Whether `start` was read from the store after all of the changes arrived."""
        self.later: list[QueuedChange] | None = None
        """Changes that arrived too late for this group. They form the session's next group."""
        self.losing_since: float | None = None

    @property
    def session_id(self) -> str:
        change, _ = self.jobs[0]
        return change.session_id


ChangedSessions = Sequence[_ChangeGroup]
"""The sessions that one commit changed."""


class SessionWriter:
    """Applies queued changes to sessions in batches, and commits each batch in one transaction."""

    def __init__(self, log: SessionLog) -> None:
        self.listeners: list[Callable[[ChangedSessions], None]] = []
        self.creations = CreationQueue(log.store, self._commit_soon)
        self._log = log
        self._uptime = log.uptime
        self._queues = ChangeQueues()
        self._groups: dict[str, _ChangeGroup] = {}
        """A session has one group at a time, which keeps its changes in order."""
        self._ready: deque[_ChangeGroup] = deque()
        """Groups that had to wait for a read or an earlier commit, and now go into the next
        commit."""
        self._commits = self._reads = 0
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def submit(self, priority: ChangePriority, change: Change, reply: ReplyCallback) -> None:
        """Queues a change. `reply` is called once, after the change is durable or has
        failed."""
        self._queues.add(priority, change, reply)
        self._commit_soon()

    def submit_batch(self, sender: object, changes: Sequence[Change], reply: ReplyCallback) -> None:
        """Queues the moves of one stream or batch call. A sender's moves in a session stay in
        order."""
        self._queues.add_batch(sender, changes, reply)
        self._commit_soon()

    def write(
        self, change: Change, priority: ChangePriority = ChangePriority.CALL
    ) -> asyncio.Future[ChangeResult]:
        future: asyncio.Future[ChangeResult] = asyncio.get_running_loop().create_future()
        self.submit(priority, change, lambda _, made: _resolve(future, made))
        return future

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    @property
    def _takes_batches(self) -> bool:
        """False while many reads are pending, so batches cannot swamp the shared log reader."""
        return self._reads < _MOST_READS

    @property
    def _waiting(self) -> int:
        return self._queues.count + len(self.creations.waiting)

    def _commit_soon(self, is_busy: bool = False) -> None:
        queues = self._queues
        if self._commits == 0:
            is_time = self.creations.is_ready or bool(
                self._ready or (queues.count if self._takes_batches else queues.has_singles)
            )
        else:
            # A full batch gains nothing by waiting, so prepare it during the previous commit.
            is_time = self._commits == 1 and queues.has_a_full_batch and self._takes_batches
        if is_time:
            self._commits += 1
            self._spawn(self._commit(is_busy))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._closed:
            work.close()
            return
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _commit(self, is_busy: bool) -> None:
        try:
            if is_busy:
                await self._take_in_arrivals()
            if not (self._uptime.is_current or await self._learn_of_outages()):
                return
            rows, made = self._apply(self._gather())
            if self.creations.is_ready:
                # Moves do not wait for this, as on PostgreSQL it may wait for another replica.
                self._spawn(self.creations.take())
            self._commit_soon()
            if rows:
                self._settle(made, await self._store(rows, made))
        finally:
            self._commits -= 1
            self._commit_soon(is_busy=True)

    async def _learn_of_outages(self) -> bool:
        """Asks the store for any new outages. If that fails, fails every queued change and returns
        False."""
        try:
            await self._uptime.beat()
            if not self._uptime.is_current:  # An outage delayed the first heartbeat itself.
                await self._uptime.beat()
        except Exception as error:
            while self._ready:
                self._fail(self._ready.popleft(), error)
            self._fail_all_that_wait(error)
            return False
        return True

    async def _take_in_arrivals(self) -> None:
        """Lets calls that gRPC has already received reach the queues, to share the next commit.

        gRPC delivers them one by one, each over a few turns of the event loop. This only yields to
        the loop, and returns as soon as no more calls arrive.
        """
        idle_turns = 0
        while idle_turns < _TURNS_FOR_A_CALL and (count := self._waiting) < _ENOUGH_ARRIVALS:
            await asyncio.sleep(0)
            idle_turns = idle_turns + 1 if self._waiting == count else 0

    def _gather(self) -> list[_ChangeGroup]:
        batch, room = [], PLAYERS_SHARE
        while self._ready and room > 0:
            batch.append(group := self._ready.popleft())
            room -= len(group.jobs)
        groups, cached, opened = self._groups, self._log.cache.get, set()
        for job in self._queues.take(self._takes_batches):
            change, reply = job
            session_id = change.session_id
            if (known := groups.get(session_id)) is None:
                group = groups[session_id] = _ChangeGroup([job])
                opened.add(session_id)
                if session := cached(session_id):
                    group.start = session
                    batch.append(group)
                else:
                    self._reread(group)
            elif session_id in opened:
                known.jobs.append(job)
            elif known.later is None:
                known.later = [job]
            elif len(known.later) < _MOST_BEHIND_A_GROUP:
                known.later.append(job)
            else:
                reply(change, overloaded())
        return batch

    def _apply(self, batch: list[_ChangeGroup]) -> tuple[list[SessionRow], list[_ChangeGroup]]:
        """Applies the changes in the engine. Returns the rows to store, and the groups that made
        them."""
        starts, jobs = [group.start for group in batch], [group.jobs for group in batch]
        rows, steps, outcomes = apply_changes(starts, jobs, self._uptime.outages, now_ms())
        made = []
        for group, its_steps, its_outcomes in zip(batch, steps, outcomes, strict=True):
            group.steps, group.outcomes = its_steps, its_outcomes
            if group.steps:
                made.append(group)
            elif group.is_fresh:
                self._answer(group, group.start)
            else:
                # The refusals may come from a stale cached state, and no append will check that
                # state against the store. So reread the session and try again.
                self._reread(group)
        return rows, made

    async def _store(
        self, rows: list[SessionRow], made: list[_ChangeGroup]
    ) -> Mapping[str, Exception | None]:
        """Appends the rows. Maps each unstored session to its error, or None for a lost race."""
        began = time.monotonic()
        try:
            left_out = await self._log.store.append(rows)
        except Exception as error:
            self._uptime.note_failed_write()
            if time.monotonic() - began > _SLOW_FAILURE_SECONDS:
                self._fail_all_that_wait(error)
            return {group.session_id: error for group in made}
        for session_id, refusal in left_out.items():
            if refusal:
                details = {"session": session_id, "cause": str(refusal)}
                _logger.warning("the store refused a session's entry", extra=details)
        return left_out

    def _settle(self, made: list[_ChangeGroup], left_out: Mapping[str, Exception | None]) -> None:
        keep, stored = self._log.cache.keep, []
        for group in made:
            if not left_out or group.session_id not in left_out:
                stored.append(group)
                self._answer(group, keep(group.steps[-1]))
            elif error := left_out[group.session_id]:
                self._fail(group, error)
            else:
                self._spawn(self._race_again(group))
        for listener in self.listeners:
            listener(stored)

    async def _race_again(self, group: _ChangeGroup) -> None:
        if group.losing_since is None:
            group.losing_since = time.monotonic()
        elif (losing_for := time.monotonic() - group.losing_since) < _RACING_SECONDS:
            await asyncio.sleep(losing_for / 8)  # The rival writer may still be committing.
        else:
            self._fail(group, StoreUnavailable("another writer keeps the session"))
            return
        self._reread(group)

    def _reread(self, group: _ChangeGroup) -> None:
        async def read() -> None:
            try:
                group.start, group.is_fresh = await self._log.current(group.session_id), True
                self._ready.append(group)
            except Exception as error:
                self._fail(group, error)
            self._reads -= 1
            self._commit_soon()

        self._reads += 1
        self._spawn(read())

    def _answer(self, group: _ChangeGroup, head: Session) -> None:
        """Replies to a group's changes, and forms the session's next group from `later`."""
        if later := group.later:
            following = self._groups[head.id] = _ChangeGroup(later[:PLAYERS_SHARE])
            following.start, following.later = head, later[PLAYERS_SHARE:]
            self._ready.append(following)
            self._commit_soon()
        else:
            del self._groups[head.id]
        for (change, reply), outcome in zip(group.jobs, group.outcomes, strict=True):
            reply(change, outcome)

    def _fail(self, group: _ChangeGroup, error: Exception) -> None:
        """Fails a group, and also the changes queued behind it, which must not overtake a caller's
        retry."""
        del self._groups[group.session_id]
        for change, reply in (*group.jobs, *(group.later or ())):
            reply(change, error)

    def _fail_all_that_wait(self, error: Exception) -> None:
        """Fails all queued changes at once. If the store hangs, each batch would otherwise time out
        in turn."""
        self.creations.fail_all(error)
        waiting = []
        while self._queues.count:
            waiting += self._queues.take()
        for change, reply in waiting:
            reply(change, error)


def _resolve(future: asyncio.Future[ChangeResult], outcome: ChangeResult) -> None:
    if future.done():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)
