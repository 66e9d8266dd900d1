"""Moves for built-in bots, and acts for seats whose time has run out.

Several replicas may try the same step at once. The store accepts only one of their entries.
"""

import asyncio
import logging
from functools import partial

from croupier._core import Change, Session
from croupier._hosting.clock import now_ms
from croupier._hosting.refusal import Refusal
from croupier._sessions.cache import SessionCache
from croupier._sessions.queues import ChangePriority, ChangeResult
from croupier._sessions.searches import SearchPool
from croupier._sessions.uptime import Uptime
from croupier._sessions.writer import ChangedSessions, SessionWriter
from croupier._store.errors import StoreUnavailable

LOOK_AHEAD_MS = 1000
"""A deadline gets a timer once it is this near. The sweeper sets the timers of later deadlines."""

_logger = logging.getLogger(__name__)


class Autoplay:
    """Schedules the changes that no caller sends: bots' moves and the enforcement of deadlines."""

    def __init__(
        self, cache: SessionCache, writer: SessionWriter, searches: SearchPool, uptime: Uptime
    ) -> None:
        self._uptime = uptime
        self._cache = cache
        self._writer = writer
        self._searches = searches
        self._timers: dict[str, tuple[int, asyncio.Handle]] = {}
        self._expiring: set[str] = set()
        self._moving: set[str] = set()
        self._searching: dict[str, asyncio.Task[None]] = {}
        self._closed = False
        writer.listeners.append(self._notice_all)

    def notice(self, session: Session) -> None:
        """Schedules the session's deadline and any bot's move that is due."""
        if (deadline_ms := session.deadline_ms) is not None:
            self.expect_deadline(session.id, deadline_ms)
        if session.has_instant_bot_to_move:
            self._move_bots(session.id, _priority(session))
        if session.has_searching_bot_to_move and session.id not in self._searching:
            self._start_search(session)

    def expect_deadline(self, session_id: str, deadline_ms: int) -> None:
        """Sets a timer for a near deadline. If the seat moves in time, the timer does nothing."""
        wait_ms, timer = deadline_ms - now_ms(), self._timers.get(session_id)
        if wait_ms > LOOK_AHEAD_MS or (timer and timer[0] <= deadline_ms):
            return
        if timer:
            timer[1].cancel()
        handle = asyncio.get_running_loop().call_later(wait_ms / 1000, self._expire, session_id)
        self._timers[session_id] = deadline_ms, handle

    def look_at(self, session_id: str) -> None:
        """Moves the bots of a session that is due in the store, and may not be cached here."""
        if session_id not in self._searching:
            self._move_bots(session_id, ChangePriority.BOTS_ALONE)

    async def close(self) -> None:
        self._closed = True
        for task in self._searching.values():
            task.cancel()
        await asyncio.gather(*self._searching.values(), return_exceptions=True)

    def _notice_all(self, stored: ChangedSessions) -> None:
        for changed in stored:
            if changed.steps[-1].will_be_due:
                self.notice(changed.steps[-1])

    def _expire(self, session_id: str) -> None:
        del self._timers[session_id]
        if session_id not in self._expiring and not self._closed:
            self._expiring.add(session_id)
            # A heartbeat is sent first, to learn whether an outage kept the seat from moving in
            # time.
            self._uptime.beat().add_done_callback(partial(self._enforce_deadline, session_id))

    def _enforce_deadline(self, session_id: str, heartbeat: asyncio.Future[None]) -> None:
        if heartbeat.cancelled() or heartbeat.exception() or self._closed:
            self._expiring.discard(session_id)
        else:
            self._writer.submit(ChangePriority.DEADLINE, Change.upkeep(session_id), self._expired)

    def _move_bots(self, session_id: str, priority: ChangePriority) -> None:
        if session_id not in self._moving and not self._closed:
            self._moving.add(session_id)
            self._writer.submit(priority, Change.instant_bots(session_id), self._moved)

    def _expired(self, change: Change, outcome: ChangeResult) -> None:
        self._expiring.discard(change.session_id)
        self._handle_outcome(change.session_id, outcome)

    def _moved(self, change: Change, outcome: ChangeResult) -> None:
        self._moving.discard(change.session_id)
        self._handle_outcome(change.session_id, outcome)

    def _handle_outcome(self, session_id: str, outcome: ChangeResult) -> None:
        if isinstance(outcome, Session):
            self.notice(outcome)
        elif isinstance(outcome, Refusal | StoreUnavailable):
            pass  # Either the session was deleted, or it stays due and a later sweep retries.
        elif isinstance(outcome, Exception):
            _logger.error("a bot could not move", exc_info=outcome, extra={"session": session_id})

    def _start_search(self, session: Session) -> None:
        if not self._closed:
            search = self._search(session.id, session.has_players, _priority(session))
            self._searching[session.id] = asyncio.create_task(search)

    async def _search(self, session_id: str, has_players: bool, priority: ChangePriority) -> None:
        outcome: ChangeResult
        try:
            outcome, chosen = await self._searches.bot_move(session_id, has_players)
            if chosen:
                outcome = await self._writer.write(chosen, priority)
        except Exception as error:
            outcome = error
        del self._searching[session_id]
        self._handle_outcome(session_id, outcome)
        # A change made during this search could not start another search, so check the latest
        # state.
        if isinstance(outcome, Session) and (latest := self._cache.get(session_id)):
            self.notice(latest)


def _priority(session: Session) -> ChangePriority:
    return ChangePriority.BOT_WITH_PLAYERS if session.has_players else ChangePriority.BOTS_ALONE
