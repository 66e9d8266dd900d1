"""A tournament's results as integer counts, whose size does not depend on the number of games."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from croupier._competitions.outcomes import FAULTS, GameOutcomes
from croupier._competitions.tournaments.intervals import ratings, seat_scores, swiss_ratings

# Ratings are rounded because the last bits of a fit depend on the machine's linear algebra.
_RATING_DIGITS = 3


def half_points(ranks: NDArray[np.uint8], seat: int, rival: int) -> NDArray[np.uint32]:
    """For each game: 2 if `seat` ranked better than the seat `rival`, 1 if they tied, else 0."""
    own, other = ranks[:, seat], ranks[:, rival]
    halves: NDArray[np.uint32] = np.add(own < other, own <= other, dtype=np.uint32)
    return halves


class ResultCounts:
    """Sums a tournament's results. The sums do not depend on how games were split into chunks."""

    def __init__(self, entrants: int, players: int, is_swiss: bool = False) -> None:
        self._is_swiss = is_swiss
        self.games = 0
        self._entrants = entrants
        self._players = players
        # Games that share a deal go in the same bucket, so that the buckets are independent.
        self._buckets = 256 if entrants <= 64 else 64
        self._half_points = np.zeros((self._buckets, entrants, entrants), np.uint32)
        self._seat_half_points = np.zeros((players, self._buckets), np.int64)
        self._draws = np.zeros((entrants, entrants), np.int64)
        self._points = np.zeros(entrants, np.int64)
        self._ranks = np.zeros((entrants, players + 1), np.int64)
        self._faults = np.zeros((entrants, len(FAULTS) + 1), np.int64)
        # Times are whole microseconds, as a sum of floats would depend on the order of addition.
        self._microseconds = np.zeros(entrants, np.int64)
        self._timed_games = np.zeros(entrants, np.int64)

    def add(self, outcomes: GameOutcomes) -> None:
        size = self._entrants
        entrants = outcomes.entrants.astype(np.intp)
        seated = entrants.ravel()
        np.add.at(self._points, seated, outcomes.points.ravel().astype(np.int64))
        for counts, values in ((self._ranks, outcomes.ranks), (self._faults, outcomes.faults)):
            np.add.at(counts.ravel(), seated * counts.shape[1] + values.ravel(), 1)
        if outcomes.seconds is not None:
            np.add.at(self._microseconds, seated, (outcomes.seconds.ravel() * 1e6).astype(np.int64))
            np.add.at(self._timed_games, seated, 1)

        buckets = self._buckets_of(outcomes)
        offsets = buckets * size**2
        for seat, rival in combinations(range(self._players), 2):
            halves = half_points(outcomes.ranks, seat, rival)
            for own, other, earned in ((seat, rival, halves), (rival, seat, 2 - halves)):
                pairs = entrants[:, own] * size + entrants[:, other]
                np.add.at(self._half_points.ravel(), offsets + pairs, earned)
                np.add.at(self._seat_half_points[own], buckets, earned.astype(np.int64))
                np.add.at(self._draws.ravel(), pairs[earned == 1], 1)
        # An entrant that holds several seats is no rival to itself.
        self._half_points.reshape(self._buckets, -1)[:, :: size + 1] = 0
        self.games += outcomes.games

    def scores(self) -> NDArray[np.float64]:
        """Each entrant's mean score against its rivals, from 0 to 1; 0.5 if it has not played."""
        halves = self._total_half_points()
        possible = (halves + halves.T).sum(axis=1)
        return np.where(possible > 0, halves.sum(axis=1) / np.maximum(possible, 1), 0.5)

    def meetings(self) -> NDArray[np.int64]:
        """How often each entrant was compared with each other entrant."""
        halves = self._total_half_points()
        return (halves + halves.T) // 2

    def tables(self, names: Sequence[str]) -> dict[str, Any]:
        """The `standings`, `head_to_head` and `seats` fields of a tournament's report."""
        standings = self._standings(names)
        order = sorted(
            range(self._entrants),
            key=lambda entrant: (not standings[entrant]["games"], -standings[entrant]["rating"]),
        )
        wins = ((self._total_half_points() - self._draws) // 2).tolist()
        draws = self._draws.tolist()
        seats = np.column_stack(seat_scores(self._seat_half_points.T)).tolist()
        return {
            "standings": [standings[entrant] for entrant in order],
            "head_to_head": [
                {
                    "name": names[entrant],
                    "rival": names[rival],
                    "wins": wins[entrant][rival],
                    "draws": draws[entrant][rival],
                    "losses": wins[rival][entrant],
                }
                for entrant, rival in combinations(order, 2)
                if wins[entrant][rival] or draws[entrant][rival] or wins[rival][entrant]
            ],
            "seats": [
                {"seat": seat, "score": score, "score_low": low, "score_high": high}
                for seat, (score, low, high) in enumerate(seats)
            ],
        }

    def _standings(self, names: Sequence[str]) -> list[dict[str, Any]]:
        fit = swiss_ratings if self._is_swiss else ratings
        estimates = np.column_stack(fit(self._half_points, self._players))
        rated = (estimates.round(_RATING_DIGITS) + 0.0).tolist()  # Adding 0 clears a negative zero.
        games = self._ranks.sum(axis=1)
        mean_points = self._points / np.maximum(games, 1)
        mean_ranks = self._ranks @ np.arange(self._players + 1) / np.maximum(games, 1)
        mean_seconds = (self._microseconds / np.maximum(self._timed_games, 1) / 1e6).round(6)
        scores = self.scores()
        return [
            {
                "name": name,
                "games": int(games[entrant]),
                "wins": int(self._ranks[entrant, 1]),
                "score": float(scores[entrant]),
                "mean_points": float(mean_points[entrant]),
                "mean_rank": float(mean_ranks[entrant]),
                "rating": rating,
                "rating_low": low,
                "rating_high": high,
                "faults": dict(zip(FAULTS, self._faults[entrant, 1:].tolist(), strict=True)),
            }
            | ({"mean_seconds": float(mean_seconds[entrant])} if self._timed_games[entrant] else {})
            for entrant, (name, (rating, low, high)) in enumerate(zip(names, rated, strict=True))
        ]

    def _total_half_points(self) -> NDArray[np.int64]:
        totals: NDArray[np.int64] = self._half_points.sum(axis=0, dtype=np.int64)
        return totals

    def _buckets_of(self, outcomes: GameOutcomes) -> NDArray[np.intp]:
        groups = np.arange(outcomes.first, outcomes.first + outcomes.games) // self._players
        # Groups are dealt to the buckets in turn, and each pass starts at a hashed offset. Without
        # the offset, a schedule whose cycle divides the number of buckets would put all of a
        # line-up's games in one bucket.
        passes = (groups // self._buckets).astype(np.uint32) * np.uint32(0x9E3779B1)
        starts = ((passes ^ passes >> 15) * np.uint32(0x85EBCA6B)) >> 24
        return ((groups + starts) & (self._buckets - 1)).astype(np.intp)
