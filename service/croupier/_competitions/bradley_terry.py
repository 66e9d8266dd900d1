"""The Bradley-Terry fit that rates the bots of both tournaments and ladders."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

ELO_PER_LOGIT = 400 / math.log(10)
_MAX_STEPS = 500
_MOST_BOTS_IN_A_DENSE_MATRIX = 1024

FloatArray = NDArray[np.float64]
LinearSolver = Callable[[FloatArray], FloatArray]


class PairResults(NamedTuple):
    """Results between pairs of numbered bots. Each array has one item for each pair."""

    first: NDArray[np.int64]
    second: NDArray[np.int64]
    won: FloatArray
    """How many games the first bot won against the second, a draw counting as half."""
    lost: FloatArray


class BradleyTerryFit(NamedTuple):
    """The most likely strengths of some bots, given the results of their games."""

    strengths: FloatArray
    """Each bot's strength, in logits above the anchor."""
    times_covariance: LinearSolver
    """Multiplies by the covariance matrix of the strengths. Pass 0 in the anchor's row."""


def win_chance(lead: FloatArray) -> FloatArray:
    """The expected score of a bot that is stronger than its rival by `lead` logits."""
    return np.exp(-np.logaddexp(0.0, -lead))


def fit_strengths(
    results: PairResults, start: FloatArray, anchor: int, tolerance: float
) -> BradleyTerryFit:
    """Maximises the likelihood by Newton's method, from the strengths in `start`.

    The anchor's strength stays fixed, and a chain of pairs must link every other bot to it.
    """
    strengths, count = start.copy(), len(start)
    for _ in range(_MAX_STEPS):
        leads = strengths[results.first] - strengths[results.second]
        wins, losses = win_chance(leads), win_chance(-leads)
        residuals = results.won * losses - results.lost * wins
        gradient = np.bincount(results.first, residuals, count).astype(np.float64)
        gradient -= np.bincount(results.second, residuals, count)
        gradient[anchor] = 0
        variances = (results.won + results.lost) * wins * losses
        solve = _information_solver(results, variances, count, anchor)
        step = solve(gradient)
        if (largest_change := 2 * np.abs(step).max()) < tolerance:
            break
        # With this damping, a Newton step on a logistic likelihood cannot overshoot.
        strengths += step * math.log1p(largest_change) / largest_change
    return BradleyTerryFit(strengths, solve)


def _information_solver(
    results: PairResults, variances: FloatArray, count: int, anchor: int
) -> LinearSolver:
    """Solves with the Fisher information matrix, which is the Laplacian of the graph of pairs.
    The anchor's row and column are replaced by those of the identity, to hold its strength."""
    first, second = results.first, results.second
    rows = np.concatenate([first, second, first, second, [anchor]])
    columns = np.concatenate([first, second, second, first, [anchor]])
    values = np.concatenate([variances, variances, -variances, -variances, [1]])
    values[:-1] *= ((rows != anchor) & (columns != anchor))[:-1]
    if count <= _MOST_BOTS_IN_A_DENSE_MATRIX:
        matrix = np.bincount(rows * count + columns, values, count**2).reshape(count, count)
        return partial(np.linalg.solve, matrix)
    from scipy import sparse  # SciPy is slow to import, and most fits do not need it.

    return sparse.linalg.splu(sparse.csc_array((values, (rows, columns))), "MMD_AT_PLUS_A", 0).solve
