"""Training environments. All share one observation and one action space, as do bots' turns.

All but `VectorEnv` need the extra `croupier[envs]`. Each takes the arguments of
`croupier.new_game` but the seed, which goes to `reset`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from croupier._library.errors import InvalidSetup
from croupier._library.extras import missing_extra
from croupier._library.game import Game, games
from croupier._library.setup import AnyPosition
from croupier.envs._layout import Layout, layout
from croupier.envs._search import Searched
from croupier.envs._vector import VectorEnv

if TYPE_CHECKING:
    from croupier.envs._gymnasium import GymEnv
    from croupier.envs._gymnasium_vector import GymVectorEnv
    from croupier.envs._pettingzoo import AecEnv, ParallelEnv

    Opponent = Callable[[NDArray[np.uint8], NDArray[np.bool_]], SupportsIndex]

__all__ = [
    "Layout",
    "Searched",
    "VectorEnv",
    "env",
    "gym_env",
    "gym_vector_env",
    "layout",
    "parallel_env",
]


def env(game: str, players: int, *, render_mode: str | None = None, **options: Any) -> "AecEnv":
    """A PettingZoo AEC environment. Seats that choose at once do so in turn, in secret."""
    with _extra():
        from croupier.envs._pettingzoo import AecEnv
    return AecEnv(game, players, render_mode, options)


def parallel_env(
    game: str, players: int, *, render_mode: str | None = None, **options: Any
) -> "ParallelEnv":
    """A PettingZoo Parallel environment. A seat with nothing to decide has an empty mask."""
    with _extra():
        from croupier.envs._pettingzoo import ParallelEnv
    return ParallelEnv(game, players, render_mode, options)


def gym_env(
    game: str,
    players: int,
    *,
    opponents: "str | Opponent" = "heuristic",
    seat: int | None = None,
    position: Game | AnyPosition | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> "GymEnv":
    """A Gymnasium environment for one seat, by default a random one. The others are played by a
    built-in bot, or by a function from an observation and a mask to an action id."""
    with _extra():
        from croupier.envs._gymnasium import GymEnv
    return GymEnv(game, players, render_mode, options, opponents, seat, position)


def gym_vector_env(
    game: str,
    players: int,
    *,
    num_envs: int,
    opponents: str = "heuristic",
    threads: int | None = None,
    **options: Any,
) -> "GymVectorEnv":
    """A Gymnasium vector environment, for a random seat of each game against a built-in bot."""
    with _extra():
        from croupier.envs._gymnasium_vector import GymVectorEnv
    if not isinstance(opponents, str) or options.keys() & {"position", "seat"}:
        raise InvalidSetup(
            "only gym_env takes a position, a seat or a function as opponents; for several of"
            ' those, give gymnasium.make_vec vectorization_mode="sync"'
        )
    return GymVectorEnv(
        VectorEnv(game, players, games=num_envs, opponents=opponents, threads=threads, **options)
    )


@contextmanager
def _extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError:
        raise ImportError(f"this environment {missing_extra('envs')}") from None


def _register() -> None:
    """Registers a Gymnasium id for each game. The id's version is the observation version."""
    from gymnasium import register

    for info in games():
        register(
            f"croupier/{info.name}-v{layout(info.name, info.min_players).version}",
            entry_point="croupier.envs:gym_env",
            vector_entry_point="croupier.envs:gym_vector_env",
            kwargs={"game": info.name, "players": info.min_players},
        )


with suppress(ModuleNotFoundError):
    _register()
