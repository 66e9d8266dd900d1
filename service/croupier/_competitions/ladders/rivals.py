"""Chooses the rivals against which a bot's next game will improve the ratings most."""

from collections.abc import Sequence

import numpy as np

from croupier._competitions.bradley_terry import FloatArray, win_chance
from croupier._competitions.ladders.ratings import LadderRatings

_SHARPNESS = 3
"""A rival is drawn with a weight of its information gain to this power. Always choosing the
highest gain would make each bot meet too few rivals."""


class RivalSelector:
    """Draws rivals at random, favouring the games that reduce the ratings' variance most."""

    def __init__(self, ratings: LadderRatings) -> None:
        self._places = ratings.places
        strengths = ratings.strengths[list(ratings.places)]
        variances = _squared_differences(ratings.covariance)
        # The more uncertain a difference in strength is, the closer to even is the expected score.
        chances = win_chance((strengths[:, None] - strengths) / np.sqrt(1 + np.pi / 8 * variances))
        information = chances * chances.T
        # A pair's gain is how much one game between them would shrink the sum of all variances.
        influence = _squared_differences(ratings.covariance @ ratings.covariance)
        gains = information * influence / (1 + information * variances)
        # The added last row and column stand for any version that is too new to have been rated.
        self._gains = np.pad(gains, (0, 1), constant_values=np.median(gains)) + 1e-12

    def rivals(
        self, version: int, free: Sequence[int], count: int, random: np.random.Generator
    ) -> list[int]:
        """Draws up to `count` rivals for a version, from the version ids in `free`."""
        places = [self._places.get(each, -1) for each in free]
        weights = _SHARPNESS * np.log(self._gains[self._places.get(version, -1), places])
        # Taking the top log weights after adding Gumbel noise is a weighted draw without repeats.
        order = np.argsort(-weights - random.gumbel(size=len(free)))
        return [free[place] for place in order[:count]]


def _squared_differences(products: FloatArray) -> FloatArray:
    """Given the dot products of some vectors, returns the squared distance between each pair."""
    own = np.diag(products)
    squares: FloatArray = np.maximum(own[:, None] + own - 2 * products, 0)
    return squares
