from typing import Any

import gymnasium
import numpy as np
import pettingzoo

from croupier._library.errors import IllegalMove, InvalidNotation
from croupier.envs._episodes import RENDER_MODES, EpisodeDealer, forfeit_info

Observation = dict[str, Any]


class _PettingZooBase:
    """What both PettingZoo environments share. The agents are `seat_0`, `seat_1` and so on."""

    def __init__(
        self, game: str, players: int, render_mode: str | None, options: dict[str, Any]
    ) -> None:
        self._episodes = episodes = EpisodeDealer(game, players, render_mode, options)
        self._random = np.random.default_rng()
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{episodes.game.name}_v{episodes.layout.version}",
            "render_modes": RENDER_MODES,
        }
        self.possible_agents = [f"seat_{seat}" for seat in range(players)]
        self.agents: list[str] = []
        self.action_spaces: dict[str, Any] = {
            agent: episodes.action_space() for agent in self.possible_agents
        }
        self.observation_spaces: dict[str, Any] = {
            agent: gymnasium.spaces.Dict(
                observation=episodes.observation_space(),
                action_mask=gymnasium.spaces.Box(0, 1, (episodes.layout.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        game, seat = self._episodes.game, self.possible_agents.index(agent)
        return {
            "observation": game.observation(seat),
            "action_mask": game.action_mask(seat).view(np.int8),
        }

    def render(self) -> str | None:
        return self._episodes.render(None)

    def close(self) -> None:
        pass

    def _deal(self, seed: int | None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._episodes.deal(self._random)
        self.agents = list(self.possible_agents)

    def _results(
        self,
    ) -> tuple[dict[str, float], dict[str, bool], dict[str, bool], dict[str, dict[str, Any]]]:
        """Rewards, terminations, truncations and infos.

        The limit on rounds is a rule of the game, so reaching it terminates and never truncates.
        """
        return (
            dict(zip(self.agents, self._episodes.rewards(), strict=True)),
            dict.fromkeys(self.agents, self._episodes.game.is_over),
            dict.fromkeys(self.agents, False),
            {agent: {} for agent in self.agents},
        )


class AecEnv(_PettingZooBase, pettingzoo.AECEnv):  # type: ignore[misc]
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._deal(seed)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._select()

    def step(self, action: Any) -> None:
        if self._episodes.game.is_over:
            self._was_dead_step(action)
            return
        self._episodes.game.play(self.possible_agents.index(self.agent_selection), action)
        self._select()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _select(self) -> None:
        self.rewards, self.terminations, self.truncations, self.infos = self._results()
        self.agent_selection = self.agents[min(self._episodes.game.to_move, default=0)]


class ParallelEnv(_PettingZooBase, pettingzoo.ParallelEnv):  # type: ignore[misc]
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, dict[str, Any]]]:
        self._deal(seed)
        return self._observations(), self._results()[3]

    def step(self, actions: dict[str, Any]) -> tuple[Any, ...]:
        """Actions of seats with nothing to decide are ignored. If one is refused, none is made.

        An illegal action forfeits, since PettingZoo's own tools step without looking at masks.
        """
        if not self.agents:
            return {}, {}, {}, {}, {}
        game, refusals = self._episodes.game.copy(), {}
        for seat in game.to_move:
            agent = self.possible_agents[seat]
            try:
                game.play(seat, actions.get(agent))  # type: ignore[arg-type]
            except InvalidNotation as error:
                raise error._at(agent) from None
            except IllegalMove as error:
                refusals[agent] = error.cause
        if not refusals:
            self._episodes.game = game
        rewards, terminations, truncations, infos = self._results()
        for agent, refusal in refusals.items():
            rewards[agent], infos[agent] = -1.0, forfeit_info(refusal)
            terminations = dict.fromkeys(self.agents, True)
        results = (self._observations(), rewards, terminations, truncations, infos)
        if all(terminations.values()):
            self.agents = []
        if self.render_mode == "human":
            self.render()
        return results

    def _observations(self) -> dict[str, Observation]:
        return {agent: self.observe(agent) for agent in self.agents}
