"""Rates every version that has played on a ladder, on a scale that the anchor bot holds fixed."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from croupier._competitions.bradley_terry import (
    ELO_PER_LOGIT,
    MOST_BOTS_IN_A_DENSE_MATRIX,
    BradleyTerryFit,
    FloatArray,
    PairResults,
    fit_strengths,
    information_matrix,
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


def games_to_rank(earlier_versions: int) -> int:
    """How many games a version needs before its rating is no longer provisional. An author who
    tries version after version will in the end see a lucky run, so each try asks for more."""
    return min(60 + 20 * earlier_versions, 300)


def fit(
    results: VersionResults, current: list[int], earlier: LadderRatings | None = None
) -> LadderRatings:
    """Fits the ratings of all versions. Starting from an `earlier` fit only saves time."""
    pairs, fitted = fit_versions(results, earlier.strengths if earlier else np.zeros(0))
    places = {version: place for place, version in enumerate(current)}
    return LadderRatings(fitted.strengths, places, _covariance(pairs, fitted, np.array(current)))


def fit_versions(
    results: VersionResults, earlier: FloatArray
) -> tuple[PairResults, BradleyTerryFit]:
    """Returns the results with the prior's games added, and the strengths that fit them."""
    count = len(results.parents) + 1
    # The comparisons within one game are not independent, and this weight gives them the variance
    # of a ranking. As a prior, each version also has one drawn game against its parent version.
    weight = 3 / (results.players + 1)
    first = np.append(results.pairs[:, 0], np.arange(1, count))
    second = np.append(results.pairs[:, 1], results.parents)
    won, lost = (
        np.append(results.pairs[:, side] * weight / 2, np.full(count - 1, 0.5)) for side in (2, 3)
    )
    pairs, start = PairResults(first, second, won, lost), np.pad(earlier, (0, count - len(earlier)))
    return pairs, fit_strengths(pairs, start, ANCHOR, tolerance=1e-4)


def _covariance(
    pairs: PairResults, fitted: BradleyTerryFit, current: NDArray[np.int64]
) -> FloatArray:
    """The covariance of the current versions' strengths.

    Inverting the information of thousands of versions is too slow. So the old versions that the
    current ones have met least count as one. That hides mostly the error that all current versions
    share, which is then solved for exactly."""
    count, is_current = len(fitted.strengths), np.zeros(len(fitted.strengths), bool)
    is_current[[0, ANCHOR, *current]] = True
    closeness = np.bincount(pairs.first, fitted.information * is_current[pairs.second], count)
    closeness += np.bincount(pairs.second, fitted.information * is_current[pairs.first], count)
    order = np.argsort(np.where(is_current, -np.inf, -closeness), kind="stable")
    size = min(count, MOST_BOTS_IN_A_DENSE_MATRIX)
    nodes = np.minimum(np.argsort(order), size - 1)
    merged = pairs._replace(first=nodes[pairs.first], second=nodes[pairs.second])
    inverse = np.linalg.inv(
        information_matrix(merged, fitted.information, size, int(nodes[ANCHOR]))
    )
    is_free = current != ANCHOR
    covariance: FloatArray = inverse[np.ix_(nodes[current], nodes[current])] * np.outer(
        is_free, is_free
    )
    if count > size and is_free.any():
        weights = is_free / np.maximum(np.diag(covariance), 1e-12)
        weights /= weights.sum()
        exact = fitted.times_covariance(np.bincount(current, weights, count).astype(np.float64))
        missing = exact[current] - covariance @ weights
        covariance += (missing[:, None] + missing - weights @ missing) * np.outer(is_free, is_free)
    return covariance
