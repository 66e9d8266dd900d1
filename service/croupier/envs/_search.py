"""The arrays that pass between the tree search and a caller's network."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from croupier.envs._layout import Layout

BatchEvaluator = Callable[[NDArray[np.uint8], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]]
"""A caller's network. It takes a batch of observations and masks, and returns priors by action id
and each seat's chance to win, with seats counted from the observer."""

FlatEvaluator = Callable[
    [NDArray[Any], NDArray[Any]], tuple[NDArray[np.float32], NDArray[np.float32]]
]


class Searched(NamedTuple):
    """The results of `VectorEnv.search`, with a row for each game."""

    actions: NDArray[np.int64]
    """The action id that the search found best in each game."""
    visits: NDArray[np.uint32]
    """How many iterations of the search began with each action id."""
    values: NDArray[np.float32]
    """By action id, the seat's chance to win; NaN where the action is illegal."""


def flat_evaluator(evaluate: BatchEvaluator, layout: Layout, players: int) -> FlatEvaluator:
    """Wraps `evaluate` to take and return the flat arrays of the engine, and checks its answers."""

    def flat(
        observations: NDArray[Any], masks: NDArray[Any]
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        leaves = len(masks) // layout.actions
        answer = evaluate(observations.reshape(leaves, -1), masks.reshape(leaves, -1))
        if not isinstance(answer, tuple | list) or len(answer) != 2:
            raise ValueError(f"evaluate must return (priors, values), not {type(answer).__name__}")
        return (
            chances("priors", answer[0], (leaves, layout.actions)),
            chances("values", answer[1], (leaves, players)),
        )

    return flat


def chances(name: str, given: ArrayLike, shape: tuple[int, int]) -> NDArray[np.float32]:
    array = np.asarray(given, np.float32)
    if array.shape != shape:
        raise ValueError(f"{name} must have the shape {shape}, not {array.shape}")
    # A sum of floats may pass 1 by a rounding error. A NaN fails both comparisons.
    if (wrong := array[~((array >= 0) & (array <= 1.001))]).size:
        raise ValueError(f"{name} must be chances from 0 to 1, not {wrong[0]:g}")
    return array.ravel()
