"""The settings that a network is made with."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from croupier import _core
from croupier._library.setup import setup_json


@dataclass(frozen=True)
class Table:
    game: str
    players: int
    games: int
    """In each step of self-play."""
    quick_games: int = 0
    gate: bool = False
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def setup(self) -> str:
        return setup_json(self.players, self.options, seed=0)


@dataclass(frozen=True)
class Phase:
    """A run of rounds with the same settings."""

    rounds: int
    steps: int
    iterations: int
    learning_rate: float


@dataclass(frozen=True)
class SelfPlay:
    quick_iterations: int
    temperature: float
    inertia: float
    wandering: float
    trace: float


@dataclass(frozen=True)
class Fit:
    batch: int
    reuse: float
    window: int
    weight_decay: float
    policy_weight: float
    standing_weight: float
    averaging: float


@dataclass(frozen=True)
class Gate:
    iterations: int
    elo0: float
    elo1: float
    alpha: float
    beta: float
    max_games: int


@dataclass(frozen=True)
class Recipe:
    seed: int
    tables: list[Table]
    phases: list[Phase]
    self_play: SelfPlay
    fit: Fit
    gate: Gate

    @staticmethod
    def read(path: Path) -> "Recipe":
        fields = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        try:
            recipe = Recipe(
                seed=fields.pop("seed"),
                tables=[Table(**table) for table in fields.pop("tables")],
                phases=[Phase(**phase) for phase in fields.pop("phases")],
                self_play=SelfPlay(**fields.pop("self_play")),
                fit=Fit(**fields.pop("fit")),
                gate=Gate(**fields.pop("gate")),
                **fields,
            )
        except KeyError as missing:
            raise ValueError(f"{missing} is missing") from None
        except TypeError as error:
            raise ValueError(str(error)) from None
        if len({_core.network_shape(table.game, table.setup) for table in recipe.tables}) != 1:
            raise ValueError("the tables must all be played by one network")
        if not any(table.gate for table in recipe.tables):
            raise ValueError("no table has gate = true")
        return recipe

    @property
    def shape(self) -> tuple[str, int, int]:
        """The network's name, its number of features, and the parts of a seat."""
        return _core.network_shape(self.tables[0].game, self.tables[0].setup)

    @property
    def rounds(self) -> list[Phase]:
        return [phase for phase in self.phases for _ in range(phase.rounds)]
