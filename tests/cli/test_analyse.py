import json
import re

import pytest

from tests.cli.command import output_of
from tests.library.test_analysis import race
from tests.tournaments.running import refusal_of

QUICK = ("--bot", "mcts:iterations=2000")


@pytest.fixture
def record(tmp_path):
    """A record in which seat 1 fails to reserve the card that seat 0 then wins with."""
    game = race(1)
    for seat, move in [(1, "take WUG"), (0, "buy 43"), (1, "buy 58")]:
        game.play(seat, move)
    named = json.loads(game.dumps()) | {"names": ["", "So\x1b[2Juth"]}
    (path := tmp_path / "game.json").write_text(json.dumps(named), "utf-8-sig")
    return path


def test_the_losing_move_is_shown_with_the_better_one(record):
    text = output_of("analyse", record, *QUICK)
    assert re.search(r"after move +seat 0 +So\?\[2Juth\n1 +(9\d|100)% +\d%\n", text)
    assert re.search(r"\n3 +100% +0%\nrank +1 +2\n", text)
    assert "seat 0: no mistakes in 1 move\n" in text
    assert re.search(
        r'uth: 1 mistake in 2 moves\n  Move 1: "take WUG" gave a chance of \d%; "reserve 43" would'
        r" have given (9\d|100)%.\n    Card 43 would take seat 0 to the target.",
        text,
    )
    assert output_of("analyse", record, *QUICK) == text


def test_one_move_is_shown_with_its_table(record):
    table, played, moves = output_of("analyse", record, *QUICK, "--move", 1).rsplit("\n\n", 2)
    assert re.search(r"#43 white \+2.*> seat 1 ", table, re.DOTALL)
    assert played == 'Seat 1 played "take WUG".'
    assert re.match(
        r"move +chance +visits\nreserve 43 +(9\d|100)% +[12],\d+  Card 43 would take", moves
    )
    assert refusal_of("analyse", record, "--move", 4).endswith("has 3 moves, and no move 4")


def test_the_move_made_has_the_same_close_look_wherever_it_is_shown(record):
    review = json.loads(output_of("analyse", record, *QUICK, "--json"))["moves"][0]
    played = review["played"]
    assert played["visits"] == review["best"]["visits"] // 4
    row = rf"\ntake WUG +{played['value']:.0%} +{played['visits']}  "
    assert re.search(row, output_of("analyse", record, *QUICK, "--move", 1))


def test_seats_with_one_name_are_told_apart(record):
    twins = json.loads(record.read_text("utf-8-sig")) | {"names": ["twin", "twin"]}
    record.write_text(json.dumps(twins))
    text = output_of("analyse", record, *QUICK)
    assert "twin (seat 0): no mistakes" in text
    assert "twin (seat 1): 1 mistake" in text


def test_json_has_every_move(record):
    first, second, _ = json.loads(output_of("analyse", record, *QUICK, "--json"))["moves"]
    assert (first["number"], first["seat"], first["best"]["move"]["text"]) == (1, 1, "reserve 43")
    assert first["loss"] == first["best"]["value"] - first["played"]["value"]
    assert (second["seat"], second["loss"], second["best"]) == (0, 0, second["played"])


def test_bad_input_gets_one_message(record, tmp_path):
    assert refusal_of("analyse", record, "--bot", "random").endswith("or ms, not random")
    race(0).save(empty := tmp_path / "empty.json")
    assert refusal_of("analyse", empty).endswith("the record has no moves to analyse")
