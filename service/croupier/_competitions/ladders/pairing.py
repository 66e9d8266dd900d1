"""Whom a bot should meet, for its game to tell most."""

from collections.abc import Sequence

import numpy as np

from croupier._competitions.ladders.ratings import LadderRatings
from croupier._competitions.tournaments.ratings import FloatArray, win_chance

_SHARPNESS = 3
"""Rivals are drawn by their gain to this power. Always taking the best would meet too few."""


class RivalSelector:
    def __init__(self, fit: LadderRatings) -> None:
        self._places = fit.places
        strengths = fit.strengths[list(fit.places)]
        doubts = _of_differences(fit.covariance)
        # The less sure a lead is, the nearer to even is the game that it leads us to expect.
        chances = win_chance((strengths[:, None] - strengths) / np.sqrt(1 + np.pi / 8 * doubts))
        told = chances * chances.T
        # By how much one game of each pair would shrink the sum of all ratings' variances.
        gains = told * _of_differences(fit.covariance @ fit.covariance) / (1 + told * doubts)
        # The last row and column are for versions that are too new to have a place.
        self._gains = np.pad(gains, (0, 1), constant_values=np.median(gains)) + 1e-12

    def rivals(
        self, version: int, free: Sequence[int], count: int, chance: np.random.Generator
    ) -> list[int]:
        """Up to `count` of the versions that are `free`."""
        places = [self._places.get(each, -1) for each in free]
        weights = _SHARPNESS * np.log(self._gains[self._places.get(version, -1), places])
        # With Gumbel noise, the highest scores are a weighted draw without repeats.
        order = np.argsort(-weights - chance.gumbel(size=len(free)))
        return [free[place] for place in order[:count]]


def _of_differences(products: FloatArray) -> FloatArray:
    """From the products of vectors, the squared length of each pair's difference."""
    own = np.diag(products)
    squares: FloatArray = np.maximum(own[:, None] + own - 2 * products, 0)
    return squares
