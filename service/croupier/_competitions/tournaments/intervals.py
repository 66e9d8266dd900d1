"""A tournament's ratings and seat scores, with 95% intervals by a jackknife over buckets of games.

Games that share a deal are in the same bucket, so buckets are independent though games are not.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from croupier._competitions.bradley_terry import (
    ELO_PER_LOGIT,
    FloatArray,
    PairResults,
    fit_strengths,
    win_chance,
)
from croupier._competitions.tournaments import student_t

_MOST_CELLS_AT_ONCE = 1 << 16
"""The jackknife solves for several buckets at once, up to this many matrix cells in all."""
_SWISS_QUANTILE = 2.15
"""Above the normal 1.96, as the prior and the dispersion are estimates too. Set by simulation."""
_PRIORS_TRIED = 9
_DISPERSION_ROUNDS = 3


class IntervalEstimates(NamedTuple):
    """Estimated values, with the ends of their 95% confidence intervals."""

    values: FloatArray
    low: FloatArray
    high: FloatArray


def ratings(half_points: NDArray[np.uint32], players: int) -> IntervalEstimates:
    """Fits ratings in Elo. `half_points` is indexed by bucket of games, entrant and rival, and
    counts 2 for each win and 1 for each draw."""
    won = half_points.sum(axis=0, dtype=np.int64) / 2
    met = won + won.T
    played = met.any(axis=1)
    # As a prior, every entrant has one drawn game at a table of average rivals.
    prior = players - 1
    strengths = _strengths(won, prior)
    chances = win_chance(strengths[:, None] - strengths)
    spread = chances * chances.T
    information = _laplacian(met * spread)
    information += np.diag(prior * win_chance(strengths) * win_chance(-strengths))
    centring = np.eye(len(won)) - np.outer(played, played) / max(played.sum(), 1)

    # The jackknife: how far one Newton step moves the ratings once a bucket is left out.
    variances = np.zeros(len(won))
    buckets = np.zeros(len(won))
    filled = np.flatnonzero(half_points.any(axis=(1, 2)))
    at_once = max(_MOST_CELLS_AT_ONCE // won.size, 1)
    for start in range(0, len(filled), at_once):
        some = half_points[filled[start : start + at_once]]
        some_met = (some + some.mT) / 2
        residuals = (some / 2 - some_met * chances).sum(axis=2, keepdims=True)
        rest = information - _laplacian(some_met * spread)
        variances += ((centring @ np.linalg.solve(rest, residuals)) ** 2).sum(axis=(0, 2))
        buckets += some_met.any(axis=2).sum(axis=0)

    # Results that never vary would give an interval of zero width. So add the variance of one more
    # randomly decided group for each entrant, and of the prior's largest possible pull. Only the
    # prior's term widens the intervals between sets of entrants that never met.
    totals = np.maximum(met.sum(axis=1), 1)
    by_lot = players * (players**2 - 1) / 12
    noise = _laplacian(by_lot * met / np.minimum.outer(totals, totals))
    noise += np.eye(len(won)) * (prior / 2) ** 2
    response = centring @ np.linalg.inv(information)
    variances += ((response @ noise) * response).sum(axis=1)

    values = centring @ strengths * ELO_PER_LOGIT
    margins = _margins(variances, buckets) * ELO_PER_LOGIT
    return IntervalEstimates(values, values - margins, values + margins)


def swiss_ratings(half_points: NDArray[np.uint32], players: int) -> IntervalEstimates:
    """As `ratings`, for bots that were paired by their results so far.

    Such pairing makes lucky bots meet one another, and a fit with a weak prior reads their luck as
    strength. A Bayesian fit is not misled if its prior is right, so the prior is fitted too.
    """
    won = half_points.sum(axis=0, dtype=np.int64) / 2
    met, dispersion = won + won.T, (players + 1) / 3
    played = met.any(axis=1)
    bucket, entrant, rival = np.nonzero(half_points | half_points.mT)
    scored = half_points[bucket, entrant, rival] / 2
    compared = scored + half_points[bucket, rival, entrant] / 2
    cells = np.unique(bucket * len(won) + entrant, return_inverse=True)[1]
    # With a prior that outweighed its own games, a rare strong bot among equals would not stand
    # out.
    strongest = max(float(met.sum()) / max(int(played.sum()), 1), 1)
    for _ in range(_DISPERSION_ROUNDS):
        priors = np.geomspace(min(dispersion, strongest) / 2, strongest, _PRIORS_TRIED)
        _evidence, prior, strengths, covariance = max(
            _posterior(won, p, dispersion) for p in priors.tolist()
        )
        # The dispersion is how much more a bucket's results vary than independent games' would.
        chances = win_chance(strengths[entrant] - strengths[rival])
        residuals = np.bincount(cells, scored - compared * chances)
        own = win_chance(strengths) * win_chance(-strengths)
        fitted = len(won) - prior * (own * np.diag(covariance)).sum()
        free = max(1 - fitted / max(len(residuals) * (players - 1) / players, 1), 0.05)
        expected = (compared * chances * (1 - chances)).sum() * free
        # A few groups decided by lot keep results that never vary from giving a width of zero.
        dispersion = float(((residuals**2).sum() + 2 * players**2) / (expected + 2 * players))
    centring = np.eye(len(won)) - np.outer(played, played) / max(played.sum(), 1)
    variances = dispersion * ((centring @ covariance) * centring).sum(axis=1)
    values, margins = (
        centring @ strengths * ELO_PER_LOGIT,
        _SWISS_QUANTILE * np.sqrt(variances) * ELO_PER_LOGIT,
    )
    return IntervalEstimates(values, values - margins, values + margins)


def _posterior(
    won: FloatArray, prior: float, dispersion: float
) -> tuple[float, float, FloatArray, FloatArray]:
    """The log marginal likelihood of a prior in Laplace's approximation, the prior, the strengths,
    and their covariance at a dispersion of 1."""
    strengths = _strengths(won, prior)
    chances = win_chance(strengths[:, None] - strengths)
    own = win_chance(strengths) * win_chance(-strengths)
    information = _laplacian((won + won.T) * chances * chances.T) + np.diag(prior * own)
    likelihood = (won * np.log(chances)).sum() + prior / 2 * np.log(own).sum()
    log_beta = 2 * math.lgamma(prior / dispersion / 2) - math.lgamma(prior / dispersion)
    evidence = likelihood / dispersion - len(won) * log_beta - np.linalg.slogdet(information)[1] / 2
    return float(evidence), prior, strengths, np.linalg.inv(information).astype(np.float64)


def seat_scores(half_points: NDArray[np.int64]) -> IntervalEstimates:
    """Each seat's mean score against the other seats. `half_points` is indexed by bucket of games
    and seat, and counts 2 for each win and 1 for each draw."""
    players = half_points.shape[1]
    games = half_points.sum(axis=1) / (players * (players - 1))
    if not games.any():
        return IntervalEstimates(np.full(players, 0.5), np.zeros(players), np.ones(players))
    scores = half_points / (2 * (players - 1))
    values = scores.sum(axis=0) / games.sum()
    surprises = scores - np.outer(games, values)
    shifts = surprises / np.maximum(games.sum() - games, 1)[:, None]
    by_lot = players * (players + 1) / (12 * (players - 1))
    variances = (shifts**2).sum(axis=0) + by_lot / games.sum() ** 2
    margins = _margins(variances, np.full(players, np.count_nonzero(games), np.float64))
    return IntervalEstimates(
        values, np.maximum(values - margins, 0), np.minimum(values + margins, 1)
    )


def _strengths(won: FloatArray, prior: float) -> FloatArray:
    """Fits the entrants' strengths, with `prior` drawn games against an imaginary average bot."""
    average = len(won)
    won = np.pad(won, (0, 1), constant_values=prior / 2)
    first, second = np.nonzero(np.triu(won + won.T, 1))
    results = PairResults(first, second, won[first, second], won[second, first])
    return fit_strengths(results, np.zeros(len(won)), average, tolerance=1e-8).strengths[:average]


def _laplacian(weights: FloatArray) -> FloatArray:
    """The graph Laplacian of a matrix of weights, or of each matrix in a stack."""
    degrees: FloatArray = weights.sum(axis=-1, keepdims=True)
    return degrees * np.eye(weights.shape[-1]) - weights


def _margins(variances: FloatArray, buckets: FloatArray) -> FloatArray:
    # Part of each variance is known and not estimated, so Student's t gets two more degrees of
    # freedom than there are buckets.
    rows = buckets.astype(np.intp) + 2 - student_t.LEAST_DEGREES_OF_FREEDOM
    quantiles: FloatArray = np.array(student_t.QUANTILES)[rows]
    return quantiles * np.sqrt(variances)
