"""Ratings, seat advantage and the SPRT, on simulated bots. Run with -s to see the rates."""

import json
import math
from itertools import combinations, pairwise

import numpy as np
import pytest
from scipy.special import stdtrit

from croupier._competitions.outcomes import GameOutcomes
from croupier._competitions.roster import Entrant
from croupier._competitions.tournaments import student_t
from croupier._competitions.tournaments.counts import ResultCounts
from croupier._competitions.tournaments.plan import PairingFormat, TournamentPlan
from croupier._competitions.tournaments.schedule import PairingSchedule
from croupier._competitions.tournaments.sprt import Sprt


def rotated(line_ups, groups):
    line_ups = np.array(line_ups)
    seats = np.arange(line_ups.shape[1])
    tables = line_ups[np.arange(groups) % len(line_ups)]
    return tables[:, (seats[:, None] + seats) % len(seats)].reshape(-1, len(seats))


def played(entrants, performances):
    ranks = 1 + (performances[:, None, :] > performances[:, :, None]).sum(axis=2)
    return GameOutcomes(
        0,
        entrants.astype(np.uint16),
        performances.astype(np.int32),
        ranks.astype(np.uint8),
        np.zeros(entrants.shape, np.uint8),
    )


def simulate(rng, elos, line_ups, groups, luck):
    """Gumbel noise makes `elos` the true ratings. In 80% of groups the deal fixes that noise:
    by `seat`, which rotation cancels, or by `bot`, which rotation repeats."""
    entrants = rotated(line_ups, groups)
    players = entrants.shape[1]
    dealt = rng.gumbel(size=(groups, players))
    shared = rotated(dealt, groups) if luck == "bot" else dealt.repeat(players, axis=0)
    fixed = (rng.random(groups) < 0.8).repeat(players)[:, None]
    noise = np.where(fixed, shared, rng.gumbel(size=entrants.shape))
    return played(entrants, np.array(elos)[entrants] * math.log(10) / 400 + noise)


def cut(outcomes, *edges):
    for start, end in pairwise([0, *edges, outcomes.games]):
        yield GameOutcomes(start, *(column[start:end] for column in outcomes[1:5]))


def tables_of(entrants, *runs):
    counts = ResultCounts(entrants, runs[0].entrants.shape[1])
    for run in runs:
        counts.add(run)
    tables = counts.tables(range(entrants))
    json.dumps(tables, allow_nan=False)
    return tables


@pytest.mark.parametrize("luck", ["seat", "bot"])
@pytest.mark.parametrize(
    ("entrants", "players", "groups", "trials"),
    [(2, 2, 30, 400), (2, 2, 600, 200), (5, 4, 60, 150), (8, 7, 80, 100), (20, 2, 380, 30)],
)
def test_intervals_cover_the_truth_95_times_in_100(entrants, players, groups, trials, luck):
    rng = np.random.default_rng(1)
    elos = np.linspace(-100, 100, entrants)
    line_ups = list(combinations(range(entrants), players))
    ratings, seats = [], []
    for _ in range(trials):
        tables = tables_of(entrants, simulate(rng, elos, line_ups, groups, luck))
        ratings += [
            row["rating_low"] <= elos[row["name"]] <= row["rating_high"]
            for row in tables["standings"]
        ]
        seats += [row["score_low"] <= 0.5 <= row["score_high"] for row in tables["seats"]]
    print(entrants, players, groups, luck, f"{np.mean(ratings):.1%} {np.mean(seats):.1%}")
    assert 0.92 <= np.mean(ratings) <= 0.985
    assert np.mean(seats) >= 0.92


def test_counts_follow_the_games():
    outcomes = played(
        np.array([[0, 1, 0], [0, 0, 1], [1, 0, 0]]), np.array([[9, 9, 3], [-1, 2, 7], [8, 5, 9]])
    )
    outcomes.faults[1, 0] = 3
    tables = tables_of(2, outcomes)
    best, worst = tables["standings"]
    assert (best["name"], best["games"], best["wins"], best["score"]) == (1, 3, 2, 0.75)
    assert (worst["games"], worst["mean_points"], worst["mean_rank"]) == (6, 4.5, 13 / 6)
    assert worst["faults"] == {"timeout": 0, "crash": 0, "illegal_move": 1, "disconnect": 0}
    assert tables["head_to_head"] == [{"name": 1, "rival": 0, "wins": 4, "draws": 1, "losses": 1}]
    assert [seat["score"] for seat in tables["seats"]] == [5 / 12, 5 / 12, 8 / 12]
    counts = ResultCounts(3, 3)
    counts.add(outcomes)
    assert counts.games == 3
    assert counts.scores().tolist() == [0.25, 0.75, 0.5]
    assert counts.meetings().tolist() == [[0, 6, 0], [6, 0, 0], [0, 0, 0]]


def test_tables_do_not_depend_on_how_chunks_are_cut():
    outcomes = simulate(np.random.default_rng(2), [0, 50, 90], [[0, 1, 2]], 900, "seat")
    assert tables_of(3, outcomes) == tables_of(3, *cut(outcomes, 3, 3, 771, 2001))


def test_a_seat_that_always_wins_is_shown_and_rates_nobody():
    entrants = rotated([[0, 1]], 100)
    tables = tables_of(2, played(entrants, np.tile([1, 0], (200, 1))))
    assert 0.97 < tables["seats"][0]["score_low"] < tables["seats"][0]["score"] == 1
    assert [row["rating"] for row in tables["standings"]] == [0, 0]


@pytest.mark.parametrize("players", [2, 4, 7])
def test_a_clean_sweep_has_finite_ratings_that_lie_apart(players):
    entrants = rotated([np.arange(players) % 2], 500)
    best, worst = tables_of(2, played(entrants, entrants))["standings"]
    assert worst["rating_high"] < 0 < best["rating_low"] < best["rating"] - 100 < 1000


def test_draws_leave_an_interval_that_narrows_with_games():
    highs = []
    for groups in (5, 500):
        entrants = rotated([[0, 1]], groups)
        row = tables_of(2, played(entrants, entrants * 0))["standings"][0]
        assert row["rating"] == 0
        highs.append(row["rating_high"])
    assert highs[0] > 50 > highs[1] > 0


def test_a_field_without_upsets_is_rated_in_order():
    entrants = rotated(list(combinations(range(30), 2)), 435 * 20)
    standings = tables_of(30, played(entrants, -entrants))["standings"]
    assert [row["name"] for row in standings] == list(range(30))
    assert all(high["rating"] > low["rating"] + 100 for high, low in pairwise(standings))


def test_no_games_give_even_tables():
    tables = ResultCounts(2, 2).tables("ab")
    assert tables["head_to_head"] == []
    assert all(row["rating_low"] < row["rating"] == 0 for row in tables["standings"])
    assert tables["seats"][1] == {"seat": 1, "score": 0.5, "score_low": 0, "score_high": 1}


def test_entrants_that_never_met_cannot_be_told_apart():
    outcomes = simulate(np.random.default_rng(3), [0, 0, 50, 0, 50], [[1, 2], [3, 4]], 2000, "seat")
    standings = tables_of(5, outcomes)["standings"]
    assert (standings[-1]["name"], standings[-1]["games"], standings[-1]["rating"]) == (0, 0, 0)
    assert all(row["rating_high"] - row["rating_low"] > 500 for row in standings)


def test_a_cycle_of_line_ups_spreads_over_the_buckets():
    line_ups = [[0, rival] for rival in range(1, 65)]
    outcomes = simulate(np.random.default_rng(4), [0] * 65, line_ups, 64 * 200, "bot")
    margins = [row["rating_high"] - row["rating"] for row in tables_of(65, outcomes)["standings"]]
    assert 40 < np.median(margins) < 55  # 1.96 standard errors are 46 Elo.


@pytest.mark.parametrize(
    ("players", "luck", "elo1", "alpha", "beta"),
    [(2, "seat", 20, 0.05, 0.05), (2, "bot", 40, 0.05, 0.1), (5, "seat", 15, 0.05, 0.05)],
)
def test_the_sprt_keeps_its_error_rates(players, luck, elo1, alpha, beta):
    rng = np.random.default_rng(5)
    trials = 500
    for lead, wrong, rate in ((0, "H1", alpha), (elo1, "H0", beta)):
        errors = 0
        for _ in range(trials):
            sprt = Sprt(0, elo1, alpha, beta)
            while not sprt.decided:
                sprt.feed(simulate(rng, [lead, 0], [np.arange(players) % 2], 300, luck))
            errors += sprt.report()["verdict"] == wrong
        print(players, luck, elo1, f"wrong {wrong} {errors / trials:.1%} of {rate:.0%}")
        assert errors / trials <= rate + 2.5 * math.sqrt(rate * (1 - rate) / trials)
        # Scores at a large table vary so little that the prior makes a short test cautious.
        assert players > 2 or errors / trials >= rate / 5


def test_a_run_of_draws_does_not_rule_out_a_bot_that_wins_rarely():
    entrants = rotated([[0, 1]], 600)
    draws = Sprt(0, 5, 0.05, 0.05).feed(played(entrants, entrants * 0)) // 2
    # A bot 5 Elo ahead may sweep this share of the groups and draw all others.
    sweeps = 2 / (1 + 10 ** (-5 / 400)) - 1
    assert (1 - sweeps) ** draws <= 0.05


@pytest.mark.parametrize("players", [2, 3, 7])
@pytest.mark.parametrize("elo0", [0, -5])
@pytest.mark.parametrize(("sign", "verdict"), [(-1, "H1"), (1, "H0"), (0, "H0")])
def test_a_sweep_or_a_match_of_draws_ends_the_sprt(players, elo0, sign, verdict):
    entrants = rotated([np.arange(players) % 2], 600)
    sprt = Sprt(elo0, 5, 0.05, 0.05)
    assert sprt.feed(played(entrants, entrants * sign)) % players == 0
    assert sprt.report()["verdict"] == verdict
    assert math.isfinite(sprt.report()["llr"])


def test_the_sprt_stops_at_the_same_game_however_chunks_are_cut():
    outcomes = simulate(np.random.default_rng(6), [40, 0], [[0, 1, 0]], 1000, "seat")
    whole, stepwise = Sprt(0, 20, 0.05, 0.05), Sprt(0, 20, 0.05, 0.05)
    counted = whole.feed(outcomes)
    answers = [stepwise.feed(run) for run in cut(outcomes, *range(3, counted + 1, 3))]
    assert answers == [None] * (counted // 3 - 1) + [3, 0]
    assert stepwise.report() == whole.report()


def test_the_sprt_ignores_a_group_that_is_cut_short():
    sprt = Sprt(0, 5, 0.05, 0.05)
    assert sprt.feed(played(np.array([[0, 1]]), np.array([[1, 0]]))) is None
    assert sprt.report()["llr"] == 0


@pytest.mark.parametrize(
    "plan", [(5, 5, 0.05, 0.05), (0, math.inf, 0.05, 0.05), (0, 5, 0, 0.05), (0, 5, 0.5, 0.5)]
)
def test_an_impossible_sprt_is_refused(plan):
    with pytest.raises(ValueError, match="the SPRT needs"):
        Sprt(*plan)


def swiss_standings(seed, elos, players, games, luck):
    entrants = tuple(Entrant("random", str(number)) for number in range(len(elos)))
    plan = TournamentPlan(
        "splendor", players, entrants, games, pairing=PairingFormat.SWISS
    ).checked()
    rng, counts = np.random.default_rng(seed), ResultCounts(len(elos), players, is_swiss=True)
    schedule = PairingSchedule(plan, bytes([seed]))
    while counts.games < games:
        schedule.advance(counts)
        first = counts.games // players
        line_ups = schedule.line_ups(first, schedule.round_end - first)
        counts.add(simulate(rng, elos, line_ups, len(line_ups), luck)._replace(first=counts.games))
    return counts.tables(range(len(elos)))["standings"]


@pytest.mark.parametrize("luck", ["seat", "bot"])
@pytest.mark.parametrize(
    ("spread", "players", "games"),
    [
        (0, 2, 2000),
        (100, 2, 2000),
        (300, 2, 2000),
        (0, 4, 2000),
        (200, 4, 2000),
        (0, 2, 20000),
        (200, 2, 20000),
    ],
)
def test_a_swiss_of_200_misses_about_10_truths(spread, players, games, luck):
    misses = []
    for seed in range(4):
        elos = np.random.default_rng([seed, 1]).normal(0, spread, 200)
        elos -= elos.mean()
        standings = swiss_standings(seed, elos, players, games, luck)
        misses.append(
            sum(not r["rating_low"] <= elos[r["name"]] <= r["rating_high"] for r in standings)
        )
    print(
        f"\n{spread} Elo apart, {players} seats, {games} games, {luck} luck: {misses} of 200 missed"
    )
    assert 2 <= np.mean(misses) <= 18


def test_margins_use_students_t_for_any_number_of_buckets():
    freedoms = np.arange(student_t.LEAST_DEGREES_OF_FREEDOM, 256 + 2 + 1)
    assert list(student_t.QUANTILES) == pytest.approx(stdtrit(freedoms, 0.975), rel=1e-12)
