"""Periodic background work. Every replica runs every sweep, so a dead replica stalls no game."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from typing import NamedTuple

from croupier._core import Change
from croupier._hosting.clock import now_ms
from croupier._sessions.autoplay import LOOK_AHEAD_MS
from croupier._sessions.host import SessionHost
from croupier._sessions.queues import ChangePriority
from croupier._sessions.send_queue import HEARTBEAT_SECONDS
from croupier._sessions.uptime import BEAT_SECONDS
from croupier._store.errors import StoreUnavailable
from croupier._store.rows import DueSession

_SWEEP_SECONDS = 0.25
_PAGE = 500
_DEADLINE_PAGES = 20
_EXPIRED_AT_ONCE = 100
_START = DueSession(-1, "")
_logger = logging.getLogger(__name__)


class Retention(NamedTuple):
    """How long finished sessions are kept, how long unfinished sessions may be idle, and how long
    changes stay in a site's feed. None means for ever."""

    finished_ms: int | None
    abandoned_ms: int | None
    changes_ms: int | None = None


async def sweep(host: SessionHost, retention: Retention) -> None:
    """Sends heartbeats, enforces deadlines, moves bots and expires old data, until cancelled."""
    shortest_ms = min(ms for ms in (*retention, 60_000) if ms)
    store = host.log.store
    deadlines, due = _DueSessionPager(store.deadlines), _DueSessionPager(store.due)
    await asyncio.gather(
        repeat(BEAT_SECONDS, host.uptime.beat),
        repeat(_SWEEP_SECONDS, lambda: _set_timers(host, deadlines)),
        repeat(_SWEEP_SECONDS, lambda: _look_at_due(host, due)),
        repeat(2, host.quota.recount),
        repeat(HEARTBEAT_SECONDS, host.followers.poll),
        repeat(shortest_ms / 1000, lambda: _expire(host, retention)),
        repeat(min(shortest_ms / 1000, 10), lambda: _trim_feeds(host, retention.changes_ms)),
    )


async def repeat(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await attempt(chore)
        await asyncio.sleep(seconds)


async def attempt(chore: Callable[[], Awaitable[None]]) -> None:
    """Does background work once. A failure is only logged, as the work will be tried again."""
    try:
        await chore()
    except StoreUnavailable:
        pass  # The readiness check logs an unavailable store, and does so only once.
    except Exception:
        _logger.exception("a sweep failed")


class _DueSessionPager:
    """Reads due sessions a page at a time, resuming where it stopped. So sessions that stay due, as
    damaged ones do, cannot hide later sessions."""

    def __init__(self, read: Callable[[DueSession, int, int], Awaitable[list[DueSession]]]) -> None:
        self._read = read
        self._after = _START

    async def next(self, until_ms: int) -> list[DueSession]:
        due = await self._read(self._after, until_ms, _PAGE)
        self._after = due[-1] if len(due) == _PAGE else _START
        return due


async def _set_timers(host: SessionHost, deadlines: _DueSessionPager) -> None:
    for _ in range(_DEADLINE_PAGES):
        due = await deadlines.next(now_ms() + LOOK_AHEAD_MS)
        for deadline_ms, session_id in due:
            if not host.log.was_just_found_damaged(session_id):
                host.autoplay.expect_deadline(session_id, deadline_ms)
        if len(due) < _PAGE:
            return
        await asyncio.sleep(0)


async def _look_at_due(host: SessionHost, due: _DueSessionPager) -> None:
    for _, session_id in await due.next(now_ms()):
        if not host.log.was_just_found_damaged(session_id):
            host.autoplay.look_at(session_id)


async def _expire(host: SessionHost, retention: Retention) -> None:
    store = host.log.store
    if retention.finished_ms:
        before_ms = now_ms() - retention.finished_ms
        while gone := await store.expire_finished(before_ms, _EXPIRED_AT_ONCE):
            await _forget(host, gone, finished=True)
    if retention.abandoned_ms:
        await host.uptime.beat()  # An outage that has just ended must not count as idle time.
        before_ms = host.uptime.before(retention.abandoned_ms)
        idle = await store.idle(before_ms)
        for some in _in_parts([each for each, has_move in idle.items() if has_move]):
            await _abandon(host, some, before_ms)
        for some in _in_parts([each for each, has_move in idle.items() if not has_move]):
            await _forget(host, await store.expire_idle(some, before_ms), finished=False)


def _in_parts(session_ids: list[str]) -> Iterator[list[str]]:
    for start in range(0, len(session_ids), _EXPIRED_AT_ONCE):
        yield session_ids[start : start + _EXPIRED_AT_ONCE]


async def _forget(host: SessionHost, gone: list[str], finished: bool) -> None:
    if gone:
        _logger.info("sessions expired", extra={"count": len(gone), "finished": finished})
        host.forget(gone)
    await asyncio.sleep(0)


async def _abandon(host: SessionHost, session_ids: list[str], idle_before_ms: int) -> None:
    """Aborts idle games. A game that cannot be aborted, such as a damaged one, stays open."""
    closings = [
        host.writer.write(Change.abandon(session_id, idle_before_ms), ChangePriority.BOTS_ALONE)
        for session_id in session_ids
    ]
    await asyncio.gather(*closings, return_exceptions=True)


async def _trim_feeds(host: SessionHost, age_ms: int | None) -> None:
    if age_ms:
        await host.feeds.trim(now_ms() - age_ms)
