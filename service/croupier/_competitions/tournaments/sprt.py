"""A sequential test of whether the first of two entrants is stronger."""

import math
from itertools import combinations
from typing import Any

import numpy as np

from croupier._competitions.bradley_terry import ELO_PER_LOGIT, FloatArray, win_chance
from croupier._competitions.outcomes import GameOutcomes
from croupier._competitions.tournaments.counts import half_points

# A prior on the variance: the squared deviations of one lost and one won group of games. It keeps a
# few identical early results from deciding the test.
_PRIOR_SQUARES = 0.5
# The test also stops if the results fit neither hypothesis. Stopping for that reason rejects a true
# hypothesis this many times less often than the error rates alpha and beta allow.
_MISFIT_ODDS = 1e4


class Sprt:
    """A generalised sequential probability ratio test. Its samples are the mean scores of groups of
    games, which it takes to be normally distributed with unknown variance."""

    def __init__(self, elo0: float, elo1: float, alpha: float, beta: float) -> None:
        if not (math.isfinite(elo0) and math.isfinite(elo1) and elo0 < elo1):
            raise ValueError(f"the SPRT needs finite elo0 < elo1, not {elo0} and {elo1}")
        if not (alpha > 0 and beta > 0 and alpha + beta < 1):
            raise ValueError(
                f"the SPRT needs alpha and beta above 0 with a sum below 1, not {alpha} and {beta}"
            )
        self._plan = {"elo0": elo0, "elo1": elo1, "alpha": alpha, "beta": beta}
        self._score0, self._score1 = win_chance(np.array([elo0, elo1]) / ELO_PER_LOGIT).tolist()
        self._lower = math.log(beta / (1 - alpha))
        self._upper = math.log((1 - beta) / alpha)
        self._misfit = math.log(_MISFIT_ODDS / min(alpha, beta))
        self._sums = np.zeros(3)
        self._llr = 0.0
        self._verdict = "undecided"

    @property
    def decided(self) -> bool:
        return self._verdict != "undecided"

    def feed(self, outcomes: GameOutcomes) -> int | None:
        """Adds games to the test. If they decide it, returns how many of them were needed."""
        if self.decided:
            return 0
        players: int = outcomes.entrants.shape[1]
        if outcomes.games < players:
            return None
        # Add to the old totals in order, so rounding does not depend on where chunks were split.
        sums = np.vstack([self._sums, _moments(outcomes)]).cumsum(axis=0)[1:]
        groups, total, squares = sums.T
        means = total / np.maximum(groups, 1)
        scatter = squares - total * means + _PRIOR_SQUARES
        misfit0, misfit1 = (
            groups / 2 * np.log1p(groups * (means - score) ** 2 / scatter)
            for score in (self._score0, self._score1)
        )
        llrs = misfit0 - misfit1
        # A steady score between the two hypotheses favours neither, but it does rule out elo1.
        between = (self._score0 < means) & (means < self._score1)
        neither = between & (np.minimum(misfit0, misfit1) >= self._misfit)
        stops = np.flatnonzero((llrs <= self._lower) | (llrs >= self._upper) | neither)
        last = int(stops[0]) if len(stops) else -1
        self._sums, self._llr = sums[last].copy(), float(llrs[last])
        if not len(stops):
            return None
        self._verdict = "H1" if self._llr >= self._upper else "H0"
        return (last + 1) * players

    def report(self) -> dict[str, Any]:
        """The `sprt` field of a tournament's report."""
        return {
            "verdict": self._verdict,
            "llr": round(self._llr, 9) + 0.0,
            "lower": self._lower,
            "upper": self._upper,
            "plan": dict(self._plan),
        }


def _moments(outcomes: GameOutcomes) -> FloatArray:
    """A row for each whole group of games: 1 if both entrants played in it, the first entrant's
    score, and the square of that score."""
    players = outcomes.entrants.shape[1]
    whole = outcomes.games - outcomes.games % players
    first = outcomes.entrants[:whole] == 0
    earned = np.zeros(whole, np.int64)
    compared = np.zeros(whole, np.int64)
    for seat, rival in combinations(range(players), 2):
        halves = half_points(outcomes.ranks[:whole], seat, rival)
        opposed = first[:, seat] != first[:, rival]
        earned += np.where(first[:, seat], halves, 2 - halves) * opposed
        compared += opposed
    possible = 2 * compared.reshape(-1, players).sum(axis=1)
    scores = earned.reshape(-1, players).sum(axis=1) / np.maximum(possible, 1)
    return np.column_stack([possible > 0, scores, scores**2])
