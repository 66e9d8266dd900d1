"""Acts where no player does: for built-in bots, and for seats whose time has run out.

Several replicas may try the same step at once. The log takes one of them.
"""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from croupier import _core
from croupier._errors import InvalidSetup
from croupier._refusal import Refusal
from croupier._sessions.log import SessionLog
from croupier._sessions.session import STAND_IN_BOT, Kind, Session
from croupier._store.base import Entry, StoreUnavailable

_T = TypeVar("_T")
_logger = logging.getLogger(__name__)


class Autoplay:
    def __init__(self, log: SessionLog, bot_ms: int) -> None:
        self._bot_ms = bot_ms
        self._log = log
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._closed = False
        self._threads = ThreadPoolExecutor(os.cpu_count(), thread_name_prefix="bot")
        log.listeners.append(lambda _before, after: self.notice(after))

    def notice(self, session: Session) -> None:
        """Starts acting if something is due."""
        if not self.is_busy_with(session.id) and not self._closed and _duty(session):
            self._tasks[session.id] = asyncio.create_task(self._act(session))

    def is_busy_with(self, session_id: str) -> bool:
        return session_id in self._tasks

    async def think(self, thought: Callable[[], _T]) -> _T:
        """Runs a bot off the event loop. The engine releases the GIL meanwhile."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, thought)

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        self._threads.shutdown(cancel_futures=True)

    def _hurried(self, bot: str) -> str:
        """The bot with a cap on its time, which a budget in iterations could exceed."""
        try:
            return _core.bot_name(bot, self._bot_ms)
        except InvalidSetup:
            return bot  # A higher limit admitted it, and its own time is a cap.

    async def _act(self, session: Session) -> None:
        try:
            while duty := _duty(session):
                session = await self._step(session, *duty)
                session = self._log.cached(session.id) or session
        except (Refusal, StoreUnavailable):
            pass  # The session is gone, or stays due and a later sweep finds it.
        except Exception:
            _logger.exception("a bot could not move", extra={"session": session.id})
        finally:
            del self._tasks[session.id]

    async def _step(self, seen: Session, kind: Kind, seat: int, bot: str | None) -> Session:
        move = (
            str(await self.think(lambda: seen.table.choose(seat, self._hurried(bot))))
            if bot
            else "forfeit"
        )

        def decide(session: Session) -> Entry | None:
            same_decision = session.table.decision(seat) == seen.table.decision(seat)
            if same_decision and _duty(session) == (kind, seat, bot):
                return session.next_entry(kind, seat, move)
            return None

        return await self._log.change(seen.id, decide)


def _duty(session: Session) -> tuple[Kind, int, str | None] | None:
    """The entry that is due, its seat, and the bot that chooses it; with no bot, a forfeit."""
    if turn := session.bot_to_move():
        return Kind.MOVE, *turn
    if (rule := session.terms.clock) and (seat := session.out_of_time()) is not None:
        return Kind.TIMEOUT, seat, None if rule.forfeits else STAND_IN_BOT
    return None
