"""Training environments. All share one observation and one action space, as do bots' turns.

`env`, `parallel_env` and `gym_env` need the extra `croupier[envs]`. Each takes the arguments of
`croupier.new_game` but the seed, which goes to `reset`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from croupier._library.extras import missing_extra
from croupier.envs._layout import Layout, layout
from croupier.envs._vector import VectorEnv

if TYPE_CHECKING:
    from croupier.envs._gymnasium import GymEnv
    from croupier.envs._pettingzoo import AecEnv, ParallelEnv

__all__ = ["Layout", "VectorEnv", "env", "gym_env", "layout", "parallel_env"]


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
    opponents: str = "heuristic",
    seat: int | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> "GymEnv":
    """A Gymnasium environment for one seat, by default a random one, against a built-in bot."""
    with _extra():
        from croupier.envs._gymnasium import GymEnv
    return GymEnv(game, players, render_mode, options, opponents, seat)


@contextmanager
def _extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError:
        raise ImportError(f"this environment {missing_extra('envs')}") from None
