"""The Bradley-Terry fit that rates the bots of both tournaments and ladders."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from croupier._core import laplacian_product

ELO_PER_LOGIT = 400 / math.log(10)
_MAX_STEPS = 500
MOST_BOTS_IN_A_DENSE_MATRIX = 1024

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
    information: FloatArray
    """The Fisher information that each pair's games give about the difference of its strengths."""
    times_covariance: LinearSolver
    """Multiplies a vector by the covariance matrix of the strengths. Pass 0 for the anchor."""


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
    return BradleyTerryFit(strengths, variances, solve)


def information_matrix(
    results: PairResults, information: FloatArray, count: int, anchor: int
) -> FloatArray:
    """The Fisher information matrix, which is the Laplacian of the graph of pairs. The anchor's row
    and column are replaced by those of the identity, to hold its strength."""
    links = np.bincount(results.first * count + results.second, information, count**2)
    links = links.reshape(count, count) + links.reshape(count, count).T
    matrix: FloatArray = (np.diag(links.sum(axis=1)) - links).astype(np.float64)
    matrix[anchor] = matrix[:, anchor] = np.arange(count) == anchor
    return matrix


def _information_solver(
    results: PairResults, information: FloatArray, count: int, anchor: int
) -> LinearSolver:
    if count <= MOST_BOTS_IN_A_DENSE_MATRIX:
        return partial(np.linalg.solve, information_matrix(results, information, count, anchor))
    return partial(_solve_sparse, results, information, anchor)


def _solve_sparse(
    results: PairResults, information: FloatArray, anchor: int, vector: FloatArray
) -> FloatArray:
    """Solves by conjugate gradients, scaled by the diagonal. They take time in proportion to the
    pairs, whereas a factorisation fills in."""
    first, second = map(np.ascontiguousarray, (results.first, results.second))
    count = len(vector)
    degrees = np.bincount(first, information, count) + np.bincount(second, information, count)
    solution, residual = np.zeros(count), vector.copy()
    direction = residual / degrees
    error, enough = residual @ direction, 1e-10 * (vector @ vector)
    for _ in range(10 * count):
        if residual @ residual <= enough:
            break
        product = laplacian_product(first, second, information, direction)
        product[anchor] = 0
        length = error / (direction @ product)
        solution += length * direction
        residual -= length * product
        scaled = residual / degrees
        error, previous = residual @ scaled, error
        direction = scaled + error / previous * direction
    return solution
