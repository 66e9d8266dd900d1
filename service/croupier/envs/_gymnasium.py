from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from croupier import _core
from croupier._library.errors import IllegalMove
from croupier.envs._episodes import RENDER_MODES, Episodes

Observation = NDArray[np.uint8]


class GymEnv(gymnasium.Env[Observation, Any]):
    def __init__(
        self,
        game: str,
        players: int,
        render_mode: str | None,
        options: dict[str, Any],
        opponents: str,
        seat: int | None,
    ) -> None:
        self._episodes = Episodes(game, players, render_mode, options)
        self._opponents = _core.bot_name(opponents)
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
        super().reset(seed=seed)
        self._episodes.deal(self.np_random)
        if self._fixed_seat is None:
            self._seat = int(self.np_random.integers(self._episodes.game.players))
        self._play_opponents()
        return self._episodes.game.observation(self._seat), self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action forfeits, as in a tournament; `info["illegal_move"]` says why."""
        game, refusal = self._episodes.game, {}
        try:
            game.play(self._seat, action)
        except IllegalMove as error:
            refusal = {"illegal_move": str(error)}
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
            seed = int(self.np_random.integers(2**63))
            game.play(to_move[0], game.bot_move(to_move[0], self._opponents, seed=seed))
        if self.render_mode == "human":
            self.render()

    def _info(self) -> dict[str, Any]:
        return {"seat": self._seat, "action_mask": self.action_masks()}
