"""Gymnasium's action spaces, which here take a mask of `bool` as well as one of `int8`."""

from typing import Any

import gymnasium
import numpy as np


class ActionSpace(gymnasium.spaces.Discrete[Any]):
    def sample(self, mask: Any = None, *more: Any, **named: Any) -> Any:
        return super().sample(_as_int8(mask), *more, **named)


class BatchActionSpace(gymnasium.spaces.MultiDiscrete):
    def sample(self, mask: Any = None, *more: Any, **named: Any) -> Any:
        """The mask may be one array with a row for each game."""
        rows = None if mask is None else tuple(map(_as_int8, mask))
        return super().sample(rows, *more, **named)


def _as_int8(mask: Any) -> Any:
    return mask.view(np.int8) if isinstance(mask, np.ndarray) and mask.dtype == np.bool_ else mask
