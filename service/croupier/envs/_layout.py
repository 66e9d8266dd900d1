from dataclasses import dataclass, field
from typing import Any

from croupier import _core
from croupier._library.setup import setup_json


@dataclass(frozen=True)
class Layout:
    """The layout of a game's observations and action masks. Keep `version` with a trained model."""

    version: int
    features: tuple[str, ...] = field(repr=False)
    """The name of each number of an observation."""
    actions: int
    """The length of an action mask. Action ids run from 0 to one less than this."""


def layout(game: str, players: int, **options: Any) -> Layout:
    version, features, actions = _core.Table(game, setup_json(players, options)).layout()
    return Layout(version, tuple(features), actions)
