"""Puts players in queues and takes them out. A site's calls that arrive together share a commit."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from croupier._hosting.clock import now_ms
from croupier._hosting.refusal import Reason, Refusal
from croupier._sessions.log import SessionLog
from croupier._sessions.queues import overloaded
from croupier._sites.tasks import SharedTasks
from croupier._store import queues
from croupier._store.base import Transaction
from croupier._store.queues import Seek

MOST_WAITING = 20_000
"""The most players that wait in a site's queues, and the most calls that wait to be stored."""
_CALLS_AT_ONCE = 128


class _Call(NamedTuple):
    seek: Seek
    """The seek to store. Its `session_id` is empty for a cancellation."""
    left_session_id: str = ""
    """An unfinished game in which the player is known to have no part any more."""


def no_such_queue(name: str) -> Refusal:
    return Refusal(Reason.QUEUE_NOT_FOUND, f"this site has no queue {name!r}")


class Seeks:
    """A player has one seek or one game in a queue at a time, so no repeated call seats anybody
    twice."""

    def __init__(self, log: SessionLog) -> None:
        self._log = log
        self._calls: defaultdict[str, deque[tuple[_Call, asyncio.Future[str]]]] = defaultdict(deque)
        self._tasks = SharedTasks(self._store_all)
        self.close = self._tasks.close

    async def seek(
        self, site: str, queue: str, player_id: str, name: str, request: bytes | None
    ) -> str:
        """Returns the id of the game that the player already has, or else an empty string."""
        call = _Call(Seek(queue, player_id, name, now_ms(), request))
        while (session_id := await self._submit(site, call)) and session_id != call.left_session_id:
            if await self._plays(player_id, session_id):
                break
            call = call._replace(left_session_id=session_id)
        return session_id

    async def cancel(self, site: str, queue: str, player_id: str) -> str:
        """Returns the id of the game that the player has if it was too late."""
        session_id = await self._submit(site, _Call(Seek(queue, player_id, "", 0, None, "")))
        return session_id if session_id and await self._plays(player_id, session_id) else ""

    async def _plays(self, player_id: str, session_id: str) -> bool:
        try:
            return (await self._log.current(session_id)).is_played_by(player_id)
        except Refusal as refusal:
            if refusal.reason not in (Reason.SESSION_NOT_FOUND, Reason.SESSION_DAMAGED):
                raise
            return False

    def _submit(self, site: str, call: _Call) -> asyncio.Future[str]:
        if len(self._calls[site]) >= MOST_WAITING:
            raise overloaded()
        self._calls[site].append((call, answer := asyncio.get_running_loop().create_future()))
        self._tasks.start(site)
        return answer

    async def _store_all(self, site: str) -> None:
        waiting = self._calls[site]
        while batch := [waiting.popleft() for _ in range(min(len(waiting), _CALLS_AT_ONCE))]:
            outcomes: Sequence[str | Exception]
            try:
                work = partial(_store, site, [call for call, _ in batch])
                outcomes = await self._log.store.transact(site, work)
            except Exception as error:
                # If the store hangs, each later batch would time out in its turn.
                batch += waiting
                waiting.clear()
                outcomes = [error] * len(batch)
            for (_, answer), outcome in zip(batch, outcomes, strict=True):
                if answer.done():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)


async def _store(site: str, calls: Sequence[_Call], db: Transaction) -> list[str | Exception]:
    """Applies the calls in order. Each gets the id of its player's game, if any, or a refusal."""
    latest: dict[str, dict[str, Seek]] = {}
    for queue in {call.seek.queue for call in calls} & (await queues.queues(db, site)).keys():
        player_ids = [call.seek.player_id for call in calls if call.seek.queue == queue]
        latest[queue] = await queues.seeks(db, site, queue, player_ids)
    room = MOST_WAITING - sum((await queues.count_waiting(db, site)).values())
    changed: list[Seek] = []

    def apply(new: Seek, left_session_id: str) -> str | Exception:
        nonlocal room
        if new.queue not in latest:
            return no_such_queue(new.queue)
        old, is_cancellation = latest[new.queue].get(new.player_id), new.session_id == ""
        if old and old.session_id:
            is_playing = old.session_status == "playing" and old.session_id != left_session_id
            if is_playing or (new.request and new.request == old.request):
                return old.session_id
        if old and old.session_id is None:
            new = old._replace(
                name=new.name, session_id=new.session_id, request=new.request or old.request
            )
        elif is_cancellation or (old and new.request and new.request == old.request):
            return ""
        elif (room := room - 1) < 0:
            cause = f"{MOST_WAITING} players wait in this site's queues already"
            return Refusal(Reason.LIMIT_REACHED, cause)
        latest[new.queue][new.player_id] = new
        changed.append(new)
        return ""

    outcomes = [apply(*call) for call in calls]
    await queues.put_seeks(db, site, changed)
    return outcomes
