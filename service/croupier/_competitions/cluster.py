"""A connection to a Dask cluster. Importing this module needs the `cluster` extra.

A chunk of games is a pure function of its arguments, so Dask can repeat a chunk that a worker lost.
"""

import asyncio
import functools
import time
import uuid
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Any, TypeVar

import distributed

from croupier._competitions.conditions import GameConditions
from croupier._competitions.outcomes import GameChunk, PlayedGames, played_of
from croupier._library.errors import InvalidSetup

NO_TIME_LIMIT = 365 * 86_400
_SECONDS_TO_CONNECT = 10

_T = TypeVar("_T")


class DaskCluster:
    """A client of a Dask scheduler, through which games are sent to its workers."""

    def __init__(self, address: str) -> None:
        self._unfinished: set[Future[Any]] = set()
        # Dask would refuse a plain address rather than encrypt.
        if distributed.Security().require_encryption:  # type: ignore[no-untyped-call]
            address = address.replace("tcp://", "tls://", 1)
        try:
            self.client: Any = distributed.Client(  # type: ignore[no-untyped-call]
                address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
            )
        except (OSError, ValueError, RuntimeError, TypeError) as error:
            raise InvalidSetup(f"cannot reach a Dask scheduler at {address}: {error}") from None

    @property
    def is_connected(self) -> bool:
        return bool(self.client.status == "running")

    def close(self) -> None:
        """Cancels the unfinished tasks, and disconnects."""
        for outcome in self._unfinished.copy():
            outcome.cancel()
        # Dask tries for some seconds to get a lost scheduler back, and logs a traceback if stopped.
        deadline = time.monotonic() + 2 * _SECONDS_TO_CONNECT
        while self.client.status == "connecting" and time.monotonic() < deadline:
            time.sleep(0.1)
        self.client.close()

    def submit(self, task: Callable[..., _T], *arguments: object) -> Future[_T]:
        """The future is cancelled if the task is lost with the connection. Unlike Dask's own, it
        fetches its result in the background, so a short wait does not abandon a slow transfer."""
        # The partial hides the arguments from Dask, which would search tuples and dicts for tasks.
        wrapped = functools.partial(task, *arguments)
        try:
            remote = self.client.submit(wrapped, key=f"games-{uuid.uuid4().hex}")
        except distributed.client.ClosedClientError:
            (lost := Future[_T]()).cancel()
            return lost
        outcome = asyncio.run_coroutine_threadsafe(_fetch(remote), self.client.loop.asyncio_loop)
        self._unfinished.add(outcome)
        outcome.add_done_callback(self._unfinished.discard)
        return outcome

    def submit_built_in(
        self, conditions: GameConditions, bots: list[str], chunk: GameChunk
    ) -> Future[PlayedGames]:
        """The chunk's line-ups are indexes into `bots`."""
        return self.submit(_play_built_in, conditions, bots, chunk)


async def _fetch(remote: Any) -> Any:
    try:
        return await remote
    except (OSError, CancelledError, distributed.client.ClosedClientError):
        if remote.status == "error":  # The task itself raised it.
            raise
        raise asyncio.CancelledError from None


def _play_built_in(conditions: GameConditions, bots: list[str], chunk: GameChunk) -> PlayedGames:
    arena = conditions.arena(keep_records=True, is_paced=False)
    for bot in bots:
        arena.add_entrant(bot, 0)
    arena.submit(**chunk._asdict())
    arena.advance(NO_TIME_LIMIT, True)
    return played_of(arena.collect(chunk.first, chunk.games), conditions.players)
