"""What the PettingZoo and Gymnasium environments share."""

from typing import Any

import gymnasium
import numpy as np

from croupier import _core
from croupier._library.errors import InvalidSetup
from croupier._library.game import Game, new_game
from croupier._library.setup import AnyPosition
from croupier.envs._layout import Layout, layout
from croupier.envs._spaces import ActionSpace
from croupier.envs._starts import start_of
from croupier.v1.game_pb2 import Cause

RENDER_MODES = ["ansi", "human"]


def observation_space(shape: Layout) -> Any:
    return gymnasium.spaces.Box(0, 255, (len(shape.features),), np.uint8)


def forfeit_info(cause: Cause) -> dict[str, Any]:
    """The entries of a step's `info` that explain an illegal action."""
    return {"illegal_move": cause.text, "cause": cause}


class EpisodeDealer:
    """Deals the successive games of one environment, all with the same players and options."""

    def __init__(
        self, game: str, players: int, render_mode: str | None, options: dict[str, Any]
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise InvalidSetup(f"render_mode takes ansi or human, not {render_mode!r}")
        self.layout = layout(game, players, **options)
        self.game: Game = new_game(game, players, **options)
        self._render_mode = render_mode
        self._options = self.game.options

    def deal(self, random: np.random.Generator, start: Game | AnyPosition | None = None) -> None:
        seed = random.bytes(32).hex()
        dealt = new_game(self.game.name, self.game.players, seed=seed, **self._options)
        self.game = dealt if start is None else start_of(start, dealt, seed)

    def observation_space(self) -> Any:
        return observation_space(self.layout)

    def action_space(self) -> ActionSpace:
        return ActionSpace(self.layout.actions)

    def rewards(self) -> list[float]:
        return self.game._table.rewards

    def render(self, seat: int | None) -> str | None:
        if self._render_mode is None:
            return None
        text = _core.draw(self.game._table.view(seat), [], False)
        if self._render_mode == "ansi":
            return text
        print(text)
        return None
