import copy
import numbers
import secrets
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from croupier import _core
from croupier._core import search_threads
from croupier._library.errors import InvalidNotation, InvalidSetup
from croupier._library.game import Game, new_game
from croupier._library.setup import AnyPosition, setup_json
from croupier.envs._layout import layout
from croupier.envs._search import BatchEvaluator, Searched, chances, flat_evaluator
from croupier.envs._starts import start_of

_MAX_GAMES = 1_000_000
_PICKLE_FORMAT = 1
_EXPLORATION = 0.5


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
        self._arguments = {"games": games, "opponents": opponents, "threads": threads}
        threads = search_threads() if threads is None else threads
        if not 1 <= games <= _MAX_GAMES or not 1 <= threads <= 1024:
            raise InvalidSetup(f"games takes 1 to {_MAX_GAMES:,}, and threads 1 to 1024")
        self.layout = layout(game, players, **options)
        self._sample = new_game(game, players, seed=0, **options)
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
        """A built-in bot's action in each game, or any legal action where `where` is false."""
        ids = np.empty(len(self.seats), np.int64)
        self._vector.advise(bot, self._wanted(where), ids)
        return ids

    def search(
        self,
        bot: str = "mcts",
        evaluate: BatchEvaluator | None = None,
        *,
        where: ArrayLike = True,
        exploration: float | None = None,
        root_priors: ArrayLike | None = None,
    ) -> Searched:
        """Searches each game from what its seat knows. Games where `where` is false get any legal
        action and no visits. `exploration` and `root_priors` go with an `evaluate` of your own."""
        shape, wanted = (len(self.masks), self.layout.actions), self._wanted(where)
        found = Searched(
            self.masks.argmax(axis=1).astype(np.int64),
            np.zeros(shape, np.uint32),
            np.full(shape, np.nan, np.float32),
        )
        if not isinstance(bot, str):
            raise TypeError('the bot comes first, as in search("mcts:iterations=100", evaluate)')
        if evaluate is None:
            if root_priors is not None or exploration is not None:
                raise InvalidSetup("exploration and root_priors need an evaluate of your own")
            self._vector.search(bot, wanted, found)
            return found
        exploration = _EXPLORATION if exploration is None else exploration
        if not 0 < exploration <= 100:
            raise InvalidSetup(f"exploration takes a number above 0, up to 100, not {exploration}")
        roots = None if root_priors is None else chances("root_priors", root_priors, shape)
        flat = flat_evaluator(evaluate, self.layout, self._sample.players)
        self._vector.search_with(bot, wanted, flat, exploration, roots, found)
        return found

    def load(self, starts: Sequence[Game | AnyPosition], where: ArrayLike = True) -> None:
        """Puts games or positions in place of the games where `where` is true, in order. If any
        is refused, no game changes. Unknown cards are dealt at random."""
        if isinstance(starts, str) or not isinstance(starts, Sequence):
            raise TypeError(f"give a list of games or positions, not {type(starts).__name__}")
        places = np.flatnonzero(self._wanted(where)).tolist()
        if len(starts) != len(places):
            raise InvalidSetup(f"give {len(places)} games or positions, not {len(starts)}")
        tables = []
        for place, start in zip(places, starts, strict=True):
            try:
                tables.append((place, start_of(start, self._sample)._table))
            except InvalidSetup as error:
                raise error._at(f"game {place}") from None
        self._vector.load(tables, self._arrays)

    def copy(self) -> "VectorEnv":
        """An independent copy, which goes on exactly as this batch would, later deals included."""
        twin = object.__new__(type(self))
        twin.__dict__ |= self.__dict__ | {"_vector": self._vector.copy()}
        twin._arrays = copy.deepcopy(self._arrays)
        twin.observations, twin.masks, twin.seats, twin.rewards, twin.dones = twin._arrays
        return twin

    def __copy__(self) -> "VectorEnv":
        return self.copy()

    def __deepcopy__(self, _memo: object) -> "VectorEnv":
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        table = {"game": self._sample.name, "players": self._sample.players}
        return {
            "format": _PICKLE_FORMAT,
            "arguments": table | self._arguments | self._sample.options,
            "games": self._vector.save(),
            "results": (self.rewards, self.dones),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["format"] != _PICKLE_FORMAT:
            raise InvalidSetup("a later release of Croupier pickled this batch")
        VectorEnv.__init__(self, **state["arguments"])
        self._vector.restore(state["games"], self._arrays)
        self.rewards[:], self.dones[:] = state["results"]

    def _wanted(self, where: ArrayLike) -> NDArray[np.bool_]:
        if np.shape(where) not in ((), (1,), self.seats.shape):
            raise InvalidSetup(f"where takes a true or false for each of {len(self.seats)} games")
        return np.broadcast_to(where, self.seats.shape).astype(np.bool_)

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
