from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from croupier._library.errors import InvalidSetup
from croupier.envs._episodes import forfeit_info, observation_space
from croupier.envs._spaces import ActionSpace, BatchActionSpace
from croupier.envs._vector import VectorEnv
from croupier.v1.game_pb2 import Cause

Array = NDArray[Any]

_NO_ACTION = np.int64(-1)


class GymVectorEnv(gymnasium.vector.VectorEnv[Array, Any, Array]):
    """A Gymnasium vector environment. A game that has ended shows its final position, and the next
    step deals it anew."""

    def __init__(self, batch: VectorEnv) -> None:
        self._batch, self.num_envs = batch, len(batch.seats)
        self._ended = np.zeros(self.num_envs, np.bool_)
        self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.single_observation_space = observation_space(batch.layout)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.single_action_space = ActionSpace(batch.layout.actions)
        self.action_space = BatchActionSpace(np.full(self.num_envs, batch.layout.actions))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Deals new games: all of them, or those that the option `reset_mask` selects."""
        super().reset(seed=seed)
        batch, options = self._batch, options or {}
        if unknown := options.keys() - {"reset_mask"}:
            raise InvalidSetup(f"the only option of a reset is reset_mask, not {min(unknown)!r}")
        wanted = batch._wanted(options.get("reset_mask", True))
        if wanted.all():
            batch.reset(int(self.np_random.integers(2**63)))
        else:
            batch._vector.step_episodes(np.full(self.num_envs, _NO_ACTION), wanted, batch._arrays)
        self._ended &= ~wanted
        return self._batch.observations.copy(), self._infos()

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """An illegal action forfeits, as in `gym_env`."""
        batch, everywhere = self._batch, np.arange(self.num_envs)
        refusals = batch._vector.step_episodes(
            batch._action_ids(actions), self._ended, batch._arrays
        )
        rewards = batch.rewards[everywhere, batch.seats].astype(np.float64)
        self._ended, more = batch.dones.copy(), {}
        if batch.dones.any():
            scores = np.zeros(batch.rewards.shape, np.int32)
            ended = everywhere[batch.dones].tolist()
            scores[ended] = batch._vector.scores(ended).reshape(len(ended), -1)
            more = {"scores": scores, "_scores": batch.dones.copy()}
        for game, refusal in refusals:
            rewards[game], self._ended[game] = -1.0, True
            self._add_info(more, forfeit_info(Cause.FromString(refusal)), game)
        ended_now, never = self._ended.copy(), np.zeros(self.num_envs, np.bool_)
        return batch.observations.copy(), rewards, ended_now, never, self._infos() | more

    def action_masks(self) -> NDArray[np.bool_]:
        """Each game's legal actions. A finished game's row is all true, as its action is
        ignored."""
        return self._batch.masks | self._ended[:, None]

    def _infos(self) -> dict[str, Any]:
        infos = {"seat": self._batch.seats.astype(np.int64), "action_mask": self.action_masks()}
        return infos | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in infos}
