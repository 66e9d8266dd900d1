"""Makes the moves of built-in bots."""

import asyncio
import logging

from croupier._refusal import Refusal
from croupier._sessions.log import SessionLog
from croupier._sessions.session import Kind, Session
from croupier._store.base import Entry

_logger = logging.getLogger(__name__)


class Autoplay:
    def __init__(self, log: SessionLog) -> None:
        self._log = log
        self._tasks: dict[str, asyncio.Task[None]] = {}
        log.listeners.append(lambda _before, after: self.notice(after))

    def notice(self, session: Session) -> None:
        """Starts playing if a bot has to decide."""
        if session.id not in self._tasks and session.bot_to_move():
            self._tasks[session.id] = asyncio.create_task(self._play(session))

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _play(self, session: Session) -> None:
        try:
            while turn := session.bot_to_move():
                session = await self._move(session, *turn)
                session = self._log.cached(session.id) or session
        except Refusal:
            pass  # The session was deleted.
        except Exception:
            _logger.exception("a bot could not move", extra={"session": session.id})
        finally:
            del self._tasks[session.id]

    async def _move(self, seen: Session, seat: int, bot: str) -> Session:
        move = await asyncio.to_thread(seen.table.choose, seat, bot)

        def decide(session: Session) -> Entry | None:
            undecided = session.table.decision(seat) == seen.table.decision(seat)
            if undecided and seat in session.table.to_move:
                return session.next_entry(Kind.MOVE, seat, str(move))
            return None

        return await self._log.change(seen.id, decide)
