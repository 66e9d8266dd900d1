"""Self-play, cut into batches."""

from collections.abc import Iterator
from dataclasses import astuple
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from croupier import _core
from training.recipe import TrainingRecipe, TableSettings

SampleArrays = dict[str, NDArray[Any]]


class TrainingBatch(NamedTuple):
    """Lessons from tables of one size. Seats count from the one that decides. Those of quick
    games have no actions."""

    features: NDArray[np.uint16]
    """Those of all the seats' bags, then those of all the actions' bags."""
    sizes: NDArray[np.uint8]
    action_parts: NDArray[np.uint8]
    """By lesson and action, a bit for each part that the action is about."""
    policy: NDArray[np.float32]
    values: NDArray[np.float32]
    """By lesson and seat, the win and the standing."""

    def bags(self, features: int) -> csr_array[np.float32]:
        return _matrix(self.features, self.sizes, features)


def play(recipe: TrainingRecipe, table: TableSettings, network: bytes, iterations: int | None, seed: int) -> SampleArrays:
    """The table's games of one step; with no `iterations`, its quick games."""
    quick_iterations, *settings = astuple(recipe.self_play)
    search = (True, quick_iterations) if iterations is None else (False, iterations)
    games = table.quick_games if iterations is None else table.games
    return _core.self_play(table.game, table.setup, network, (*search, *settings), games, seed)


def shuffled_batches(
    recipe: TrainingRecipe, played: list[SampleArrays], players: int, random: np.random.Generator
) -> Iterator[TrainingBatch]:
    """The lessons of tables of one size, shuffled. The few that fill no batch are left out."""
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
