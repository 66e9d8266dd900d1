"""Reads and checks a recipe, the TOML file with all settings for training a network."""

import tomllib
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import Any, get_args, get_origin

from croupier import _core
from croupier._competitions.tournaments.sprt import Sprt
from croupier._library.setup import setup_json

_ABOVE_ZERO = {"steps", "iterations", "temperature", "batch", "reuse", "window", "averaging"}


@dataclass(frozen=True)
class TableSettings:
    """One game, player count and set of options that self-play uses."""

    game: str
    players: int
    games: int
    """How many games with a full search each step of self-play has at this table."""
    quick_games: int = 0
    gate: bool = False
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def setup(self) -> str:
        return setup_json(self.players, self.options, seed=0)


@dataclass(frozen=True)
class PhaseSettings:
    """A phase of training: consecutive rounds with the same search depth and learning rate."""

    rounds: int
    steps: int
    iterations: int
    learning_rate: float


@dataclass(frozen=True)
class SelfPlaySettings:
    quick_iterations: int
    temperature: float
    inertia: float
    wandering: float
    trace: float


@dataclass(frozen=True)
class FitSettings:
    batch: int
    reuse: float
    window: int
    weight_decay: float
    policy_weight: float
    standing_weight: float
    averaging: float


@dataclass(frozen=True)
class GateSettings:
    """The settings of the match that a new network must win to replace the best so far."""

    iterations: int
    elo0: float
    elo1: float
    alpha: float
    beta: float
    max_games: int

    def sprt(self) -> Sprt:
        return Sprt(self.elo0, self.elo1, self.alpha, self.beta)


@dataclass(frozen=True)
class TrainingRecipe:
    seed: int
    tables: list[TableSettings]
    phases: list[PhaseSettings]
    self_play: SelfPlaySettings
    fit: FitSettings
    gate: GateSettings

    @staticmethod
    def read(path: Path) -> "TrainingRecipe":
        recipe: TrainingRecipe = _built(
            TrainingRecipe, tomllib.loads(path.read_text(encoding="utf-8-sig")), ""
        )
        recipe.gate.sprt()
        if len({_core.network_shape(table.game, table.setup) for table in recipe.tables}) != 1:
            raise ValueError("the tables must all be played by one network")
        if not any(table.gate for table in recipe.tables):
            raise ValueError("no table has gate = true")
        return recipe

    @property
    def shape(self) -> tuple[str, int, int]:
        """The network's name, its number of input features, and the number of bags for a seat."""
        return _core.network_shape(self.tables[0].game, self.tables[0].setup)

    @property
    def rounds(self) -> list[PhaseSettings]:
        return [phase for phase in self.phases for _ in range(phase.rounds)]


def _built(kind: Any, value: Any, where: str) -> Any:
    """Converts a TOML value to the type `kind`, or raises a `ValueError` that names the setting."""
    plain = dict if is_dataclass(kind) else get_origin(kind) or kind
    if type(value) not in ((int, float) if plain is float else (plain,)):
        raise ValueError(f"{where} must be of type {plain.__name__}, not {value!r}")
    if plain is list:
        return [_built(get_args(kind)[0], item, f"{where}[{at}]") for at, item in enumerate(value)]
    if is_dataclass(kind):
        return _section(kind, value, f"{where}." if where else "")
    if plain in (int, float) and not (name := where.rpartition(".")[2]).startswith("elo"):
        least = "above 0" if name in _ABOVE_ZERO else "0 or more"
        if not (value > 0 or (value == 0 and name not in _ABOVE_ZERO)):
            raise ValueError(f"{where} must be {least}, not {value}")
    return value


def _section(kind: Any, given: dict[str, Any], prefix: str) -> Any:
    known = {one.name: one for one in fields(kind)}
    if unknown := given.keys() - known.keys():
        raise ValueError(f"{prefix}{min(unknown)} is not one of {', '.join(known)}")
    for name, one in known.items():
        if name not in given and one.default is one.default_factory is MISSING:
            raise ValueError(f"{prefix}{name} is missing")
    return kind(**{key: _built(known[key].type, it, prefix + key) for key, it in given.items()})
