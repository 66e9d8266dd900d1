import numbers
import secrets
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from croupier import _core
from croupier._core import cores
from croupier._library.errors import InvalidNotation, InvalidSetup
from croupier._library.setup import setup_json
from croupier.envs._layout import layout

_MAX_GAMES = 1_000_000


class VectorEnv:
    """Many games, stepped in one call with the GIL released. It needs only NumPy.

    Its arrays have a row for each game, and every call fills the same ones in place. You decide
    for every seat; or, given `opponents`, for one random seat of each game against that bot.
    """

    __module__ = "croupier.envs"

    def __init__(
        self,
        game: str,
        players: int,
        *,
        games: int,
        seed: int | None = None,
        opponents: str | None = None,
        threads: int | None = None,
        **options: Any,
    ) -> None:
        threads = cores() if threads is None else threads
        if not 1 <= games <= _MAX_GAMES or not 1 <= threads <= 1024:
            raise InvalidSetup(f"games takes 1 to {_MAX_GAMES:,}, and threads 1 to 1024")
        self.layout = layout(game, players, **options)
        self._vector = _core.Environments(
            game, setup_json(players, options), games, opponents, threads
        )
        self._arrays = (
            np.zeros((games, len(self.layout.features)), np.uint8),
            np.zeros((games, self.layout.actions), np.bool_),
            np.zeros(games, np.uint8),
            np.zeros((games, players), np.float32),
            np.zeros(games, np.bool_),
        )
        self.observations, self.masks, self.seats, self.rewards, self.dones = self._arrays
        self.reset(seed)

    def reset(self, seed: int | None = None) -> None:
        """Deals every game anew."""
        if seed is not None and not 0 <= seed < 2**64:
            raise InvalidSetup("a seed is an integer from 0 to 2^64 - 1")
        self._vector.reset(secrets.randbits(64) if seed is None else seed, self._arrays)

    def step(self, actions: ArrayLike) -> None:
        """Makes one move in each game. If any is refused, no game changes.

        Where a game ends, `dones` is set and `rewards` has each seat's result, while the other
        arrays already show the next deal.
        """
        self._vector.step(self._action_ids(actions), self._arrays)

    def bot_actions(self, bot: str = "heuristic", where: ArrayLike = True) -> NDArray[np.int64]:
        """A built-in bot's action in each game. Games where `where` is false get any legal one."""
        ids = np.empty(len(self.seats), np.int64)
        self._vector.advise(bot, np.broadcast_to(where, ids.shape).astype(np.bool_), ids)
        return ids

    def _action_ids(self, actions: Any) -> NDArray[np.int64]:
        games = len(self.seats)
        # A list is checked item by item, as NumPy would turn True into 1 in silence.
        array = np.asarray(actions, object if isinstance(actions, list | tuple) else None)
        if array.ndim == 0 or len(array) != games:
            given = len(array) if array.ndim else 0
            fault = "has no action" if given < games else "does not exist"
            raise InvalidNotation(
                f"game {min(given, games)} {fault}: give {games} actions, not {given}"
            )
        if array.ndim > 1:
            raise InvalidNotation(f"game 0: an action is one id, not of shape {array.shape[1:]}")
        if array.dtype.kind not in "iu":
            for index, action in enumerate(array):
                is_integer = isinstance(action, numbers.Integral) and not isinstance(action, bool)
                if not is_integer or abs(int(action)) >= 2**63:
                    raise InvalidNotation(f"game {index}: {action!r} is not an action id")
        return np.ascontiguousarray(array, np.int64)
