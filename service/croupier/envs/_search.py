"""What passes between a search and a caller's network."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from croupier.envs._layout import Layout

Evaluate = Callable[[NDArray[np.uint8], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]]
"""From a batch of observations and masks to priors by action id, and to each seat's chance to
win, counted from the observer."""

Judge = Callable[[NDArray[Any], NDArray[Any]], tuple[NDArray[np.float32], NDArray[np.float32]]]


class Searched(NamedTuple):
    """A row for each game."""

    actions: NDArray[np.int64]
    """The best action id."""
    visits: NDArray[np.uint32]
    """By action id."""
    values: NDArray[np.float32]
    """By action id, the seat's chance to win; NaN where the action is illegal."""


def judge(evaluate: Evaluate, layout: Layout, players: int) -> Judge:
    """`evaluate` on flat arrays, with its answers checked."""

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
