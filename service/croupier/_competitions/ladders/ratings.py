"""Rates every version that has played on a ladder, on a scale that the anchor bot holds fixed."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from croupier._competitions.bradley_terry import (
    ELO_PER_LOGIT,
    FloatArray,
    PairResults,
    fit_strengths,
)

ANCHOR = 1
"""The version id of the anchor bot. Id 0 is an imaginary typical bot, which never plays."""
ANCHOR_RATING = 1000


class VersionResults(NamedTuple):
    """All the results of a ladder, summed for each pair of bot versions."""

    players: int
    parents: NDArray[np.int64]
    """For each version from id 1 on, the id of the same bot's previous version, or 0 if none."""
    pairs: NDArray[np.int64]
    """A row for each pair: two version ids, then the half points that each took from the other."""


class EloInterval(NamedTuple):
    """A rating in Elo, with the ends of its 95% confidence interval."""

    rating: float
    rating_low: float
    rating_high: float


class LadderRatings(NamedTuple):
    """The fitted strength of every version, and the covariance of the current versions."""

    strengths: FloatArray
    """Each version's strength in logits above the anchor, by version id."""
    places: dict[int, int]
    """Each current version's row and column in the covariance matrix, by version id."""
    covariance: FloatArray

    def rating(self, version: int) -> EloInterval:
        place = self.places[version]
        value = ANCHOR_RATING + float(self.strengths[version]) * ELO_PER_LOGIT
        margin = 1.96 * math.sqrt(max(self.covariance[place, place], 0)) * ELO_PER_LOGIT
        return EloInterval(round(value, 1), round(value - margin, 1), round(value + margin, 1))


def fit(
    results: VersionResults, current: list[int], earlier: LadderRatings | None = None
) -> LadderRatings:
    """Fits the ratings of all versions. Starting from an `earlier` fit only saves time."""
    count = len(results.parents) + 1
    # The comparisons within one game are not independent, and this weight gives them the variance
    # of a ranking. As a prior, each version also has one drawn game against its parent version.
    weight = 3 / (results.players + 1)
    first = np.append(results.pairs[:, 0], np.arange(1, count))
    second = np.append(results.pairs[:, 1], results.parents)
    won, lost = (
        np.append(results.pairs[:, side] * weight / 2, np.full(count - 1, 0.5)) for side in (2, 3)
    )
    start = np.zeros(count)
    if earlier:
        start[: len(earlier.strengths)] = earlier.strengths
    fitted = fit_strengths(PairResults(first, second, won, lost), start, ANCHOR, tolerance=1e-4)
    unit_columns = np.equal.outer(np.arange(count), current).astype(np.float64)
    unit_columns[ANCHOR] = 0
    places = {version: place for place, version in enumerate(current)}
    return LadderRatings(fitted.strengths, places, fitted.times_covariance(unit_columns)[current])
