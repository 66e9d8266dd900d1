from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from croupier import _core
from croupier._library.errors import IllegalMove, InvalidSetup
from croupier._library.game import Game
from croupier._library.setup import AnyPosition
from croupier.envs._episodes import RENDER_MODES, EpisodeDealer, forfeit_info

if TYPE_CHECKING:
    from croupier.envs import Opponent

Observation = NDArray[np.uint8]


class GymEnv(gymnasium.Env[Observation, Any]):
    """A Gymnasium environment in which the agent plays one seat against given opponents."""

    def __init__(
        self,
        game: str,
        players: int,
        render_mode: str | None,
        options: dict[str, Any],
        opponents: "str | Opponent",
        seat: int | None,
        position: Game | AnyPosition | None,
    ) -> None:
        self._episodes = EpisodeDealer(game, players, render_mode, options)
        self._opponents = opponents if callable(opponents) else _core.bot_name(opponents)
        self._position = position
        # Dealing now refuses a position that does not fit the game, the players or the options.
        self._episodes.deal(np.random.default_rng(), position)
        self._fixed_seat = seat
        self._seat = seat or 0
        self.action_masks()  # Refuses a seat that the table does not have.
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
        self.render_mode = render_mode
        self.observation_space = self._episodes.observation_space()
        self.action_space = self._episodes.action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` may hold a `position` for this episode."""
        super().reset(seed=seed)
        position = (options or {}).get("position", self._position)
        self._episodes.deal(self.np_random, position)
        game = self._episodes.game
        if self._fixed_seat is None:
            seats = range(game.players) if position is None else game.to_move
            self._seat = seats[self.np_random.integers(len(seats))]
        self._play_opponents()
        if position is not None and game.is_over:
            raise InvalidSetup(f"the game ended before seat {self._seat} had a move")
        return self._episodes.game.observation(self._seat), self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action forfeits, as in a tournament; `info["illegal_move"]` says why."""
        game, refusal = self._episodes.game, {}
        try:
            game.play(self._seat, action)
        except IllegalMove as error:
            refusal = forfeit_info(error.cause)
        else:
            self._play_opponents()
        reward = -1.0 if refusal else self._episodes.rewards()[self._seat]
        is_over = game.is_over or bool(refusal)
        return game.observation(self._seat), reward, is_over, False, self._info() | refusal

    def action_masks(self) -> NDArray[np.bool_]:
        return self._episodes.game.action_mask(self._seat)

    def render(self) -> Any:
        return self._episodes.render(self._seat)

    def _play_opponents(self) -> None:
        game = self._episodes.game
        while (to_move := game.to_move) and self._seat not in to_move:
            self._play_opponent(game, to_move[0])
        if self.render_mode == "human":
            self.render()

    def _play_opponent(self, game: Game, seat: int) -> None:
        if isinstance(self._opponents, str):
            seed = int(self.np_random.integers(2**63))
            game.play(seat, game.bot_move(seat, self._opponents, seed=seed))
            return
        action = self._opponents(game.observation(seat), game.action_mask(seat))
        try:
            game.play(seat, action)
        except IllegalMove as error:
            raise error._at(f"the opponent in seat {seat}") from None

    def _info(self) -> dict[str, Any]:
        game = self._episodes.game
        result = {"scores": np.array(game.scores)} if game.is_over else {}
        return {"seat": self._seat, "action_mask": self.action_masks()} | result
