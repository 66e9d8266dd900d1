"""Estimates and 95% intervals from counts kept in independent buckets of games."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

ELO_PER_LOGIT = 400 / math.log(10)
_MAX_STEPS = 500

FloatArray = NDArray[np.float64]


class IntervalEstimates(NamedTuple):
    values: FloatArray
    low: FloatArray
    high: FloatArray


def win_chance(lead: FloatArray) -> FloatArray:
    """The expected score of a lead in logits."""
    return np.exp(-np.logaddexp(0.0, -lead))


def ratings(half_points: NDArray[np.uint32], players: int) -> IntervalEstimates:
    """Bradley-Terry ratings in Elo from half points by bucket, entrant and rival."""
    won = half_points.sum(axis=0, dtype=np.int64) / 2
    met = won + won.T
    played = met.any(axis=1)
    # Everyone starts with one drawn game at a table of average rivals.
    prior = players - 1
    strengths = _fit(won, prior)
    chances = win_chance(strengths[:, None] - strengths)
    spread = chances * chances.T
    information = _laplacian(met * spread) + _prior_information(strengths, prior)
    centring = np.eye(len(won)) - np.outer(played, played) / max(played.sum(), 1)

    # The jackknife: how far one Newton step moves the ratings once a bucket is left out.
    variances = np.zeros(len(won))
    buckets = np.zeros(len(won))
    for bucket in half_points:
        if bucket.any():
            bucket_met = (bucket + bucket.T) / 2
            surprise = (bucket / 2 - bucket_met * chances).sum(axis=1)
            rest = information - _laplacian(bucket_met * spread)
            variances += (centring @ np.linalg.solve(rest, surprise)) ** 2
            buckets += bucket_met.any(axis=1)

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


def seat_scores(half_points: NDArray[np.int64]) -> IntervalEstimates:
    """Each seat's share of its comparisons, from half points by bucket and seat."""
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
    return IntervalEstimates(values, np.maximum(values - margins, 0), np.minimum(values + margins, 1))


def _fit(won: FloatArray, prior: int) -> FloatArray:
    met = won + won.T
    strengths = np.zeros(len(won))
    for _ in range(_MAX_STEPS):
        chances = win_chance(strengths[:, None] - strengths)
        slope = (won * chances.T - won.T * chances).sum(axis=1)
        slope += prior * (0.5 - win_chance(strengths))
        information = _laplacian(met * chances * chances.T) + _prior_information(strengths, prior)
        step = np.linalg.solve(information, slope)
        reach = 2 * np.abs(step).max()
        if reach < 1e-8:
            break
        # Damped this way, a Newton step on a logistic likelihood cannot overshoot.
        strengths += step * math.log1p(reach) / reach
    return strengths


def _laplacian(weights: FloatArray) -> FloatArray:
    degrees: FloatArray = weights.sum(axis=1)
    return np.diag(degrees) - weights


def _prior_information(strengths: FloatArray, prior: int) -> FloatArray:
    return np.diag(prior * win_chance(strengths) * win_chance(-strengths))


def _margins(variances: FloatArray, buckets: FloatArray) -> FloatArray:
    from scipy.special import stdtrit  # Slow to import, and not needed to start playing.

    # The added variance is known, not estimated, so it earns extra degrees of freedom.
    quantiles = np.asarray(stdtrit(buckets + 2, 0.975), np.float64)
    return quantiles * np.sqrt(variances)
