"""Generates self-play samples, and shuffles them into training batches."""

from collections.abc import Iterator
from dataclasses import astuple
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from croupier import _core
from training.recipe import TableSettings, TrainingRecipe

SampleArrays = dict[str, NDArray[Any]]


class TrainingBatch(NamedTuple):
    """A minibatch of training samples from games with one number of players. Seats are numbered
    from the seat that decides. Samples from quick games have no actions."""

    features: NDArray[np.uint16]
    """The feature indexes of all the seats' bags, followed by those of all the actions' bags."""
    sizes: NDArray[np.uint8]
    action_parts: NDArray[np.uint8]
    """For each sample and action, a bit mask of the seat's parts that the action concerns."""
    policy: NDArray[np.float32]
    values: NDArray[np.float32]
    """The value targets: for each sample and seat, the chance to win and the standing."""

    def bags(self, features: int) -> csr_array[np.float32]:
        return _matrix(self.features, self.sizes, features)


def play(
    recipe: TrainingRecipe, table: TableSettings, network: bytes, iterations: int | None, seed: int
) -> SampleArrays:
    """Plays a table's self-play games of one step. With no `iterations`, plays its quick games."""
    quick_iterations, *settings = astuple(recipe.self_play)
    search = (True, quick_iterations) if iterations is None else (False, iterations)
    games = table.quick_games if iterations is None else table.games
    return _core.self_play(table.game, table.setup, network, (*search, *settings), games, seed)


def shuffled_batches(
    recipe: TrainingRecipe, played: list[SampleArrays], players: int, random: np.random.Generator
) -> Iterator[TrainingBatch]:
    """Shuffles samples into batches. The few samples left over after the last batch are dropped."""
    arrays = {name: np.concatenate([one[name] for one in played]) for name in played[0]}
    values = arrays["values"].reshape(-1, players, 2)
    count, size, features = len(values), recipe.fit.batch, recipe.shape[1]
    if count < size:
        return
    bags = [
        _matrix(arrays[f"{kind}_features"], arrays[f"{kind}_sizes"], features)
        for kind in ("seat", "action")
    ]
    rows = [np.arange(matrix.shape[0]).reshape(count, -1) for matrix in bags]
    for chosen in random.permutation(count)[: count - count % size].reshape(-1, size):
        picked = [matrix[at[chosen].ravel()] for matrix, at in zip(bags, rows, strict=True)]
        yield TrainingBatch(
            np.concatenate([matrix.indices for matrix in picked]).astype(np.uint16),
            np.concatenate([np.diff(matrix.indptr) for matrix in picked]).astype(np.uint8),
            arrays["action_parts"].reshape(count, -1)[chosen],
            arrays["policy"].reshape(count, -1)[chosen],
            values[chosen],
        )


def _matrix(
    features: NDArray[np.uint16], sizes: NDArray[np.uint8], columns: int
) -> csr_array[np.float32]:
    starts = np.concatenate([[0], sizes]).cumsum(dtype=np.int32)
    ones = np.ones(len(features), np.float32)
    return csr_array((ones, features.astype(np.int32), starts), shape=(len(sizes), columns))
