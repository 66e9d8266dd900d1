"""The results between pairs of a ladder's bots, and the pairs whose results need a look."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from croupier._competitions.bradley_terry import FloatArray, win_chance
from croupier._competitions.ladders.ratings import VersionResults, fit_versions

_FALSE_ALARM_RATE = 0.001
"""The chance that any pair of a ladder is flagged, if every result follows the ratings."""
_MOST_FLAGGED = 10


class FlaggedPair(NamedTuple):
    """Two bots by number, of which the first did far better against the second than expected."""

    bot: int
    rival: int
    games: int
    score: float
    expected_score: float


def half_points(results: VersionResults, bots: NDArray[np.int64], count: int) -> FloatArray:
    """The half points that each bot took from each other bot. `bots` has the number of each
    version's bot by version id, or `count` for a version that is left out."""
    return _by_bots(results.pairs, results.pairs[:, 2], results.pairs[:, 3], bots, count)


def flagged_pairs(
    results: VersionResults, strengths: FloatArray, bots: NDArray[np.int64], count: int
) -> list[FlaggedPair]:
    """The pairs of bots whose results are too far from their ratings to be chance.

    Thrown games bend the two bots' ratings, which makes their honest rivals look odd too. So the
    oddest pair is flagged, the ratings are fitted without it, and the rest are tested again."""
    pairs, scored = results.pairs, half_points(results, bots, count) / 2
    games = scored + scored.T
    # By the Chernoff bound, a deviance passes this with no more than the false alarm rate.
    threshold = math.log(max(int(np.count_nonzero(games)), 1) / _FALSE_ALARM_RATE)
    found: list[tuple[int, int]] = []
    while True:
        chances = win_chance(strengths[pairs[:, 0]] - strengths[pairs[:, 1]])
        played = (pairs[:, 2] + pairs[:, 3]) / 2
        expected = _by_bots(pairs, played * chances, played * (1 - chances), bots, count)
        terms = scored * np.log(np.maximum(scored, 1e-9) / np.maximum(expected, 1e-9))
        deviances = np.where(scored > expected, terms + terms.T, 0)
        for pair in found:
            deviances[pair] = deviances[pair[::-1]] = 0
        if len(found) == _MOST_FLAGGED or deviances.max(initial=0) < threshold:
            return [
                FlaggedPair(*it, round(games[it]), scored[it] / games[it], expected[it] / games[it])
                for it in found
            ]
        bot, rival = divmod(int(deviances.argmax()), count)
        found.append((bot, rival))
        is_of_pair = np.isin(bots[results.pairs[:, :2]], (bot, rival)).all(axis=1)
        results = results._replace(pairs=results.pairs[~is_of_pair])
        strengths = fit_versions(results, strengths)[1].strengths


def _by_bots(
    pairs: NDArray[np.int64],
    of_first: NDArray[np.int64] | FloatArray,
    of_second: NDArray[np.int64] | FloatArray,
    bots: NDArray[np.int64],
    count: int,
) -> FloatArray:
    first, second, size = bots[pairs[:, 0]], bots[pairs[:, 1]], count + 1
    sums = np.bincount(first * size + second, of_first, size**2).astype(np.float64)
    sums += np.bincount(second * size + first, of_second, size**2)
    return sums.reshape(size, size)[:count, :count]
