"""Ratings of every version that has ever played, on a scale that one of them anchors."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import splu

from croupier._competitions.tournaments.ratings import ELO_PER_LOGIT, FloatArray, win_chance

ANCHOR = 1
"""Its version's number. Number 0 is a typical bot, which never plays."""
ANCHOR_RATING = 1000
_MAX_STEPS = 200


class VersionResults(NamedTuple):
    players: int
    parents: NDArray[np.int64]
    """For each version from 1, the one before it of the same bot; or 0."""
    pairs: NDArray[np.int64]
    """Rows of two versions, the first one's half points against the second, and the reverse."""


class LadderRatings(NamedTuple):
    strengths: FloatArray
    """By version, in logits above the anchor."""
    places: dict[int, int]
    """By current version, its row and column of the covariance."""
    covariance: FloatArray

    def rating(self, version: int) -> tuple[float, float, float]:
        """In Elo, with the ends of its 95% interval."""
        place = self.places[version]
        value = ANCHOR_RATING + float(self.strengths[version]) * ELO_PER_LOGIT
        margin = 1.96 * math.sqrt(max(self.covariance[place, place], 0)) * ELO_PER_LOGIT
        return round(value, 1), round(value - margin, 1), round(value + margin, 1)


def fit(evidence: VersionResults, current: list[int], earlier: LadderRatings | None = None) -> LadderRatings:
    """A Bradley-Terry fit. Starting from an earlier one only makes it quicker."""
    count = len(evidence.parents) + 1
    # The comparisons within one game are not independent, and this weight gives them the
    # variance of a ranking. Each version also has one drawn game against its parent.
    weight = 3 / (evidence.players + 1)
    first = np.concatenate([evidence.pairs[:, 0], np.arange(1, count)])
    second = np.concatenate([evidence.pairs[:, 1], evidence.parents])
    won, lost = (
        np.concatenate([evidence.pairs[:, side] * weight / 2, np.full(count - 1, 0.5)])
        for side in (2, 3)
    )
    edges = np.arange(len(first))
    signs = (np.repeat([1.0, -1.0], len(edges)), (np.tile(edges, 2), np.append(first, second)))
    free = np.arange(count) != ANCHOR
    leads = sparse.csc_array(signs, shape=(len(edges), count))[:, free]

    strengths = np.zeros(count)
    if earlier:
        strengths[: len(earlier.strengths)] = earlier.strengths
    for _ in range(_MAX_STEPS):
        chances = win_chance(leads @ strengths[free])
        spread = sparse.diags_array((won + lost) * chances * (1 - chances))
        information = splu((leads.T @ spread @ leads).tocsc(), "MMD_AT_PLUS_A", 0)
        step = information.solve(leads.T @ (won - (won + lost) * chances))
        if (reach := 2 * np.abs(step).max()) < 1e-4:
            break
        # Damped this way, a Newton step on a logistic likelihood cannot overshoot.
        strengths[free] += step * math.log1p(reach) / reach

    wanted = (np.flatnonzero(free)[:, None] == np.array(current)).astype(np.float64)
    columns = np.zeros((count, len(current)))
    columns[free] = information.solve(wanted)
    return LadderRatings(strengths, {v: place for place, v in enumerate(current)}, columns[current])
