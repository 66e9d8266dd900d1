"""Tournaments of Splendor's modules, of Marvel, and of a creator's own cards."""

import json

import pytest

import croupier
from tests.library.decks import CARDS, CARDS_CSV
from tests.library.tables import MODULES
from tests.tournaments.running import command, entering, games_in, refusal_of, report_of

FIELD = [*entering("random", "heuristic", "mcts:iterations=20"), "--players", 3, "--seed", 1]


def replayed(out, number):
    status, _, errors = command("replay", out, "--game", number, "--save", out / "game.json")
    assert status == 0, errors
    return croupier.load(out / "game.json")


@pytest.mark.parametrize(
    ("name", "modules"), [*(("splendor", [module]) for module in MODULES), ("splendor-marvel", [])]
)
def test_all_three_bots_play_it_to_the_end(name, modules, out):
    flags = ["--option", f"modules={json.dumps(modules)}"] if modules else []
    report_of("--game", name, *flags, *FIELD, "--games", 3, "--out", out)
    games = games_in(out)
    assert [rows[0]["ending"] for rows in games] == ["completed"] * 3
    assert {row["fault"] for rows in games for row in rows} == {None}
    game = replayed(out, 2)
    assert (game.name, game.options.get("modules", [])) == (name, modules)
    assert game.ranks == [row["rank"] for row in games[2]]


def test_the_results_carry_a_creators_cards(tmp_path, out):
    (file := tmp_path / "cards.csv").write_text(CARDS_CSV, encoding="utf-8")
    report_of(
        "--game", "splendor", "--option", f"cards=@{file}", *FIELD, "--games", 3, "--out", out
    )
    file.unlink()
    game = replayed(out, 0)
    assert game.options == {"cards": CARDS}
    assert game.scores == [row["points"] for row in games_in(out)[0]]


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ('modules=["cities", "orient"]', "one at a time"),
        ("cards=@absent.csv", "absent.csv: No such file"),
        ('cards=[{"level": 4}]', "row 1: level takes"),
    ],
)
def test_a_bad_variant_gets_one_message(option, words):
    assert words in refusal_of("tournament", "--game", "splendor", *FIELD, "--option", option)
