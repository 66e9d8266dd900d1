"""Which entrants meet on which deal, as read from the stored results."""

import hashlib
import json
from collections import Counter
from itertools import combinations
from math import comb

import pytest

import croupier
from tests.tournaments.running import command, entering, games_in, refusal_of, report_of

every_table = pytest.mark.parametrize(
    ("game", "players"),
    [
        (game.name, players)
        for game in croupier.games()
        for players in range(game.min_players, game.max_players + 1)
    ],
)


def play(out, game, players, bots, groups, *flags):
    """Plays a tournament. Returns its report, and its games in groups that share a line-up."""
    field = entering("heuristic", *["random"] * (bots - 1))
    size = ["--players", players, "--games", groups * players]
    report = report_of("--game", game, *size, *field, "--seed", 3, "--out", out, *flags)
    games = games_in(out)
    assert [(row["game"], row["group"], row["seat"]) for rows in games for row in rows] == [
        (number, number // players, seat)
        for number in range(groups * players)
        for seat in range(players)
    ]
    return report, [games[start : start + players] for start in range(0, len(games), players)]


def seated(rows):
    return [row["entrant"] for row in rows]


def line_ups(groups):
    return Counter(tuple(sorted(seated(group[0]))) for group in groups)


@every_table
def test_a_round_robin_rotates_every_line_up_on_one_deal(out, game, players):
    bots = players + 2
    report, groups = play(out, game, players, bots, comb(bots, players))
    assert line_ups(groups) == dict.fromkeys(combinations(range(bots), players), 1)
    assert (report["deals"], report["seeded"]) == ("rotated", True)
    assert len({group[0][0]["seed"] for group in groups}) == len(groups)
    for group in groups:
        first = seated(group[0])
        rotations = [first[turn:] + first[:turn] for turn in range(players)]
        assert sorted(map(seated, group)) == sorted(rotations)
        assert len({rows[0]["seed"] for rows in group}) == 1

    rows = [row for group in groups for rows in group for row in rows]
    for standing in report["standings"]:
        own = [row for row in rows if row["name"] == standing["name"]]
        assert standing["games"] == len(own)
        assert standing["wins"] == sum(row["rank"] == 1 for row in own)
        assert standing["mean_points"] == sum(row["points"] for row in own) / len(own)
    for rows in (groups[0][0], groups[1][1], groups[-1][-1]):
        replayed = json.loads(command("replay", out, "--game", rows[0]["game"], "--json")[1])
        assert (replayed["over"], replayed["ending"]) == (True, rows[0]["ending"])
        assert replayed["scores"] == [row["points"] for row in rows]
        assert replayed["ranks"] == [row["rank"] for row in rows]


@every_table
def test_two_bots_share_any_table_evenly(out, game, players):
    report, groups = play(out, game, players, 2, 2, "--independent-deals")
    games = [rows for group in groups for rows in group]
    seats = Counter((row["entrant"], row["seat"]) for rows in games for row in rows)
    assert seats == {(bot, seat): players for bot in (0, 1) for seat in range(players)}
    assert report["deals"] == "independent"
    assert len({rows[0]["seed"] for rows in games}) == len(games)


@every_table
def test_a_gauntlet_sets_the_first_bot_against_every_line_up(out, game, players):
    _, groups = play(out, game, players, players + 1, players, "--format", "gauntlet")
    rivals = combinations(range(1, players + 1), players - 1)
    assert line_ups(groups) == {(0, *each): 1 for each in rivals}


@every_table
def test_swiss_gives_everyone_a_bye_before_anyone_has_two(out, game, players):
    bots = 2 * players + 1
    _, groups = play(out, game, players, bots, 2 * bots, "--format", "swiss", "--rounds", bots)
    byes = []
    for one, other in zip(groups[::2], groups[1::2], strict=True):
        byes += set(range(bots)) - {*seated(one[0]), *seated(other[0])}
    assert sorted(byes) == [*range(bots)]


def test_a_short_round_robin_of_a_large_field_is_even(out):
    report, _ = play(out, "seven-wonders", 5, 30, 12)
    assert {standing["games"] for standing in report["standings"]} == {10}


def test_without_a_seed_the_key_is_fresh_and_repeats_the_games_once_shown(tmp_path):
    flags = ["--game", "splendor", *entering("random", "random"), "--games", 6]
    first, second = report_of(*flags, "--out", tmp_path / "a"), report_of(*flags)
    assert not first["seeded"]
    assert first["key"] != second["key"]
    assert hashlib.sha256(bytes.fromhex(first["key"])).hexdigest() == first["key_commitment"]
    assert (tmp_path / "a/tournament.json").stat().st_mode & 0o077 == 0
    assert (tmp_path / "a/games").stat().st_mode & 0o077 == 0
    report_of(*flags, "--seed", first["key"], "--out", tmp_path / "b")
    assert games_in(tmp_path / "a") == games_in(tmp_path / "b")


def test_replay_says_which_game_is_missing(out):
    play(out, "splendor", 2, 2, 2)
    assert "no game 4" in refusal_of("replay", out, "--game", 4)
    assert "no game -1" in refusal_of("replay", out, "--game", -1)
    assert "with --game" in refusal_of("replay", out)
