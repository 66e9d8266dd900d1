"""A connection to a Dask cluster. Importing this module needs the `cluster` extra.

A chunk of games is a pure function of its arguments, so Dask can repeat a chunk that a worker lost.
"""

import functools
import uuid
from collections.abc import Callable
from typing import Any

import distributed

from croupier._competitions.conditions import GameConditions
from croupier._competitions.outcomes import GameChunk, PlayedGames, played_of
from croupier._library.errors import InvalidSetup

NO_TIME_LIMIT = 365 * 86_400


class DaskCluster:
    """A client of a Dask scheduler, through which games are sent to its workers."""

    def __init__(self, address: str) -> None:
        # Dask would refuse a plain address rather than encrypt.
        if distributed.Security().require_encryption:  # type: ignore[no-untyped-call]
            address = address.replace("tcp://", "tls://", 1)
        try:
            self.client: Any = distributed.Client(address, timeout=5, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, RuntimeError) as error:
            raise InvalidSetup(f"cannot reach a Dask scheduler at {address}: {error}") from None

    @property
    def is_connected(self) -> bool:
        return bool(self.client.status == "running")

    def submit(self, task: Callable[..., object], *arguments: object) -> Any:
        # The partial hides the arguments from Dask, which would search tuples and dicts for tasks.
        wrapped = functools.partial(task, *arguments)
        return self.client.submit(wrapped, key=f"games-{uuid.uuid4().hex}")

    def submit_built_in(self, conditions: GameConditions, bots: list[str], chunk: GameChunk) -> Any:
        """Returns a future of the chunk's games. The chunk's line-ups are indexes into `bots`."""
        return self.submit(_play_built_in, conditions, bots, chunk)


def _play_built_in(conditions: GameConditions, bots: list[str], chunk: GameChunk) -> PlayedGames:
    arena = conditions.arena(keep_records=True, is_paced=False)
    for bot in bots:
        arena.add_entrant(bot, 0)
    arena.submit(**chunk._asdict())
    arena.advance(NO_TIME_LIMIT, True)
    return played_of(arena.collect(chunk.first, chunk.games), conditions.players)
