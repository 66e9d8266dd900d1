"""Delivers each new log entry of a session to its watchers, exactly once and in order.

A *follow* is one watcher's subscription to one session, from `WatchSession` or on a `Multiplex`
stream.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import aclosing
from functools import partial
from typing import NamedTuple

from croupier._core import Recipient, Session
from croupier._hosting.clock import now_ms
from croupier._hosting.refusal import Reason, Refusal
from croupier._sessions.log import HistoryLost, SessionLog
from croupier._sessions.send_queue import SendQueue
from croupier._sessions.writer import ChangedSessions, SessionWriter

_POLLED_AT_ONCE = 128
_MOST_STAMPS = 4


class FollowRequest(NamedTuple):
    """The session that a caller asked to watch, where to start, and which updates to send."""

    session_id: str
    token: str
    after: int | None
    stamps: Sequence[int]
    """Stamps of steps that the caller has seen, to check that the store still has them."""
    turns_only: bool
    recipient: Callable[[int | None], Recipient]
    """Makes the `Recipient` once the token's seat is known."""
    until_rematch: bool = False

    def ends_with(self, step: Session) -> bool:
        return step.is_over and (step.has_rematch or not self.until_rematch)


class Follow:
    """One watcher's subscription to one session, with its position in that session's log."""

    recipient: Recipient

    def __init__(
        self,
        request: FollowRequest,
        send_queue: SendQueue,
        on_end: Callable[[Exception | None], None],
    ):
        self.request = request
        self.send_queue = send_queue
        self.on_end = on_end
        self.task: asyncio.Task[None] | None = None
        """Set while this follow catches up from the log. Meanwhile the follow gets no live
        updates."""
        self.has_joined = False
        """Whether `_join_audience` has finished. Before that, this follow has been sent no
        update."""
        self.read_until = 0
        """The last entry read while catching up. Live steps up to it are skipped as duplicates."""
        self.trusted_until = 0
        """The log's head when the token was checked. Only later steps can revoke the token."""
        self.turn_bit: int | None = None
        """With `turns_only`, the bit of the viewer's seat in `Session.turns`."""


class _SessionFollows:
    """All follows of one session. Each that is not catching up has had every update up to
    `head`."""

    __slots__ = ("follows", "head", "is_behind", "refreshing")

    def __init__(self) -> None:
        self.follows: set[Follow] = set()
        self.head: Session | None = None
        self.is_behind = False
        """Whether the session's log may have grown since this process last began to read it."""
        self.refreshing: asyncio.Task[None] | None = None


class Followers:
    """Tracks who watches each session, and queues each committed update for them."""

    def __init__(
        self, log: SessionLog, writer: SessionWriter, current: Callable[[str], Awaitable[Session]]
    ) -> None:
        self._log = log
        self._current = current
        self._audiences: dict[str, _SessionFollows] = {}
        writer.listeners.append(self._publish)
        log.store.on_change, log.store.followed = self.refresh, self._heads
        log.on_lost_history = lambda session_id: self.refresh([session_id])

    def start(self, follow: Follow) -> None:
        """Starts a follow. Its `on_end` runs once when it ends or fails, unless `stop` comes
        first."""
        # Register before reading the log, so that a change made in between is not missed.
        self._audiences.setdefault(follow.request.session_id, _SessionFollows()).follows.add(follow)
        self._read_for(follow, partial(self._join, follow))

    def stop(self, follow: Follow) -> None:
        audience = self._audiences.get(follow.request.session_id)
        if audience is None or follow not in audience.follows:
            return
        audience.follows.remove(follow)
        if follow.task:
            follow.task.cancel()
        if not audience.follows:
            del self._audiences[follow.request.session_id]

    def refresh(self, session_ids: Iterable[str]) -> None:
        """Rereads followed sessions that may have changed outside this process's writer."""
        for session_id in session_ids:
            if audience := self._audiences.get(session_id):
                audience.is_behind = True
                if audience.head and not audience.refreshing:
                    audience.refreshing = asyncio.create_task(self._refresh(audience))

    async def poll(self) -> None:
        """Rereads every followed session, in case a notification from the store was lost."""
        followed = list(self._audiences.items())
        for start in range(0, len(followed), _POLLED_AT_ONCE):
            some = followed[start : start + _POLLED_AT_ONCE]
            self.refresh(session_id for session_id, _ in some)
            if reads := [audience.refreshing for _, audience in some if audience.refreshing]:
                await asyncio.wait(reads, timeout=1)

    def followed(self) -> list[Session]:
        return [audience.head for audience in self._audiences.values() if audience.head]

    def _heads(self) -> Iterator[tuple[str, int]]:
        return ((session.id, session.sequence) for session in self.followed())

    def _publish(self, stored: ChangedSessions) -> None:
        audiences = self._audiences
        for changed in stored if audiences else ():
            start = changed.start
            if audience := audiences.get(start.id):
                head = audience.head
                if head is start or (head and head.stamp == start.stamp):
                    for step in changed.steps:
                        self._broadcast(audience, step)
                else:
                    self.refresh([start.id])

    def _broadcast(self, audience: _SessionFollows, step: Session) -> None:
        before, audience.head = audience.head, step
        sequence, turns, is_routine = step.sequence, step.turns, not step.changed_info
        for follow in audience.follows if is_routine else list(audience.follows):
            bit, send_queue = follow.turn_bit, follow.send_queue
            if follow.task or sequence <= follow.read_until:
                continue
            if is_routine and bit is not None and not bit & turns:
                continue
            if before and len(send_queue.parts) >= send_queue.capacity:
                self._read_for(follow, partial(self._resume, follow, before))
            elif is_routine:
                send_queue.put((follow.recipient, step))
            else:
                self._offer(follow, step)

    def _offer(self, follow: Follow, step: Session) -> bool:
        """Queues an update if the follow wants it. Returns False if the follow has ended."""
        if step.changed_info and step.sequence > follow.trusted_until:
            try:
                step.viewer_of(follow.request.token)
            except Refusal as dead_token:
                return self._end(follow, dead_token)
        if follow.turn_bit is None or follow.turn_bit & step.turns or step.is_over:
            follow.send_queue.put((follow.recipient, step))
        return not follow.request.ends_with(step) or self._end(follow, None)

    def _end(self, follow: Follow, error: Exception | None) -> bool:
        if follow.task is asyncio.current_task():
            follow.task = None
        self.stop(follow)
        follow.on_end(error)
        return False

    async def _refresh(self, audience: _SessionFollows) -> None:
        try:
            while audience.is_behind and audience.head and audience.follows:
                audience.is_behind = False
                async with aclosing(self._log.steps(audience.head)) as steps:
                    async for step in steps:
                        if step.sequence > audience.head.sequence:
                            self._broadcast(audience, step)
                if audience.follows:
                    self._log.cache.keep(audience.head)
        except HistoryLost as loss:
            audience.head = None
            for follow in [each for each in audience.follows if each.has_joined]:
                self._end(follow, loss)
        except Exception as error:
            for follow in list(audience.follows):
                self._end(follow, error)
        finally:
            audience.refreshing = None

    def _read_for(self, follow: Follow, reading: Callable[[], Awaitable[None]]) -> None:
        async def read() -> None:
            try:
                async with follow.send_queue.replaying:
                    await reading()
            except Exception as error:
                self._end(follow, error)

        follow.task = asyncio.create_task(read())

    async def _join(self, follow: Follow) -> None:
        session_id, token, after, stamps, turns_only, recipient, _ = follow.request
        if len(stamps) > _MOST_STAMPS:
            raise Refusal(Reason.BAD_REQUEST, f"a watch takes at most {_MOST_STAMPS} stamps")
        head = await self._current(session_id)
        await self._join_audience(follow, head)
        for stamp in set(stamps) - {0, head.stamp}:
            await self._log.check_stamp(session_id, stamp)
        seat = head.viewer_of(token)
        if after is not None and after > head.sequence:
            cause = f"after_sequence is {after}, but the session is at {head.sequence}"
            raise Refusal(Reason.BAD_REQUEST, cause)
        follow.recipient, follow.trusted_until = recipient(seat), head.sequence
        if turns_only:
            follow.turn_bit = 0 if seat is None else 1 << seat
        if after is None:
            await follow.send_queue.room_to_catch_up()
            follow.send_queue.put(head.response(follow.recipient, now_ms()))
        elif after < head.sequence:
            head = await self._log.at(session_id, max(after, 1))
            if after == 0 and not self._offer(follow, head):
                return
        if follow.request.ends_with(head):
            self._end(follow, None)
        else:
            await self._resume(follow, head)

    async def _join_audience(self, follow: Follow, head: Session) -> None:
        audience = self._audiences[head.id]
        if audience.head and audience.head.stamp != head.stamp:
            try:
                await self._log.check_stamp(head.id, audience.head.stamp)
            except HistoryLost:
                # The audience has seen steps that the store lost. End its current follows before
                # this one joins, so that the new follow does not fail with them.
                self.refresh([head.id])
                if audience.refreshing:
                    await asyncio.wait([audience.refreshing])
        audience.head, follow.has_joined = audience.head or head, True
        if audience.is_behind or audience.head.stamp != head.stamp:
            self.refresh([head.id])

    async def _resume(self, follow: Follow, seen: Session) -> None:
        """Sends the log's steps after `seen`, until the follow has caught up with its audience."""
        audience = self._audiences[seen.id]
        while audience.head and seen.sequence < audience.head.sequence:
            had = seen.sequence
            async with aclosing(self._log.steps(seen)) as steps:
                async for seen in steps:
                    await follow.send_queue.room_to_catch_up()
                    if not self._offer(follow, seen):
                        return
            if seen.sequence == had:
                raise HistoryLost
        if audience.head and audience.head.sequence < seen.sequence:
            # Advance the audience too: lost steps are detected only from the audience's head.
            self.refresh([seen.id])
        follow.read_until, follow.task = seen.sequence, None
