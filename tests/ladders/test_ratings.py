"""A ladder's ratings and pairing, on simulated games."""

import statistics

import numpy as np
import pytest

import croupier
from bench.newcomers import SimulatedLadder, newcomers
from bench.ratings import long_ladder
from croupier._competitions import bradley_terry
from croupier._competitions.ladders import ratings
from croupier._competitions.ladders.ratings import VersionResults, fit


def test_the_anchor_has_1000_and_three_wins_in_four_are_191_above():
    pairs = np.array([[1, 2, 2 * 10_000, 2 * 30_000]])
    fitted = fit(VersionResults(2, np.array([0, 0]), pairs), [1, 2])
    assert fitted.rating(1) == (1000, 1000, 1000)
    margin = 1.96 * 400 / np.log(10) / np.sqrt(40_000 * 0.25 * 0.75)
    assert fitted.rating(2) == pytest.approx((1190.8, 1190.8 - margin, 1190.8 + margin), abs=0.11)


def test_thousands_of_versions_that_never_played_change_no_other_rating():
    """A fit of that many versions uses a sparse matrix, and a small fit uses a dense matrix."""
    pairs = np.array([[1, 2, 30, 50], [2, 3, 41, 19], [1, 3, 8, 12]])
    small, large = (
        fit(VersionResults(2, np.zeros(count, np.int64), pairs), [1, 2, 3]) for count in (3, 3000)
    )
    assert large.strengths[:4] == pytest.approx(small.strengths, abs=1e-4)
    assert large.covariance == pytest.approx(small.covariance, abs=1e-4)
    assert small.rating(2).rating > small.rating(3).rating


def test_a_long_ladder_has_the_strengths_that_a_dense_matrix_gives(monkeypatch):
    results, current = long_ladder(60, 1100, 100_000)
    sparse = fit(results, current)
    monkeypatch.setattr(bradley_terry, "MOST_BOTS_IN_A_DENSE_MATRIX", 3000)
    assert sparse.strengths == pytest.approx(fit(results, current).strengths, abs=1e-4)


def test_the_intervals_of_a_long_ladder_are_near_the_exact_ones(monkeypatch):
    results, current = long_ladder(100, 2000, 200_000)
    merged = fit(results, current)
    monkeypatch.setattr(ratings, "MOST_BOTS_IN_A_DENSE_MATRIX", 3000)
    exact = fit(results, current)
    assert not np.array_equal(merged.covariance, exact.covariance)
    assert np.diag(merged.covariance) ** 0.5 == pytest.approx(
        np.diag(exact.covariance) ** 0.5, rel=0.02
    )


@pytest.mark.parametrize("players", [2, 4])
def test_intervals_hold_the_truth_of_bots_that_change(players):
    held = []
    for seed in range(25):
        league = SimulatedLadder(seed, players)
        league.enter_field(12)
        for round_number in range(8):
            league.play([*league.truths] * 5)
            if round_number < 5:
                old = list(league.truths)[1]
                league.enter(league.truths[old] + league.chance.normal(30, 100), parent=old)
        fitted = league.rate()
        for version, truth in list(league.truths.items())[1:]:
            rating = fitted.rating(version)
            held.append(rating.rating_low <= truth <= rating.rating_high)
    assert 0.91 < statistics.fmean(held) < 0.99


def test_a_newcomer_settles_sooner_than_with_random_pairing():
    chosen, at_random = (sum(newcomers(4, 15, at_random)) for at_random in (False, True))
    assert chosen < 0.85 * at_random


@pytest.mark.parametrize(
    ("name", "scores", "moves"), [("splendor", [16, 12], 62), ("seven-wonders", [30, 38, 31], 55)]
)
def test_the_anchor_plays_as_it_always_has(name, scores, moves):
    """Every ladder's ratings are relative to the anchor bot, so its play must never change."""
    game = croupier.new_game(name, len(scores), seed=1)
    while game.to_move:
        seat = game.to_move[0]
        game.play(seat, game.bot_move(seat, "anchor", seed=len(game.moves)))
    assert (game.scores, len(game.moves)) == (scores, moves)
