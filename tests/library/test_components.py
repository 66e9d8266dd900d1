"""A creator's own cards, nobles and cities."""

import csv
import itertools
import json
import re

import pytest

import croupier
from tests.library.decks import CARD_COLUMNS, CARDS, CARDS_CSV, CITIES, NOBLES, as_csv
from tests.library.tables import MODULES, all_views, bots_game
from tests.library.test_records import SCHEMA

HEADER = "level,bonus,points,white,blue,green,red,black\n"
ROW = "1,red,0,1,1,0,0,0\n"
SEMICOLONS = as_csv(CARDS, CARD_COLUMNS, delimiter=";")
TABS = as_csv(CARDS, CARD_COLUMNS, delimiter="\t")
SAVED = {
    "clean": CARDS_CSV.encode(),
    "semicolons": SEMICOLONS.encode(),
    "tabs": TABS.encode(),
    "bom-crlf": CARDS_CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": CARDS_CSV.replace("\n", "\r").encode(),
    "utf-16": TABS.encode("utf-16"),
    "utf-16-be": TABS.encode("utf-16-be"),
    "capitals": re.sub("level|bonus|white|red", lambda word: word[0].upper(), CARDS_CSV).encode(),
    "empty-rows": SEMICOLONS.replace("\n", "\n\n;;;;;;;;;\n").encode(),
    "title": f"My deck, with more red;;;\nsep=;\n\n{SEMICOLONS}".encode(),
    "empty-cells": re.sub(r",0\b", ",", CARDS_CSV).encode(),
    "decimals": SEMICOLONS.replace(";2", ";2,0").encode(),
    "quoted": as_csv(CARDS, CARD_COLUMNS, quoting=csv.QUOTE_ALL).encode(),
    "sorted": as_csv(CARDS[::-1], [*CARD_COLUMNS[::-1], "notes"]).encode(),
    "json": json.dumps(CARDS, indent=2).encode("utf-8-sig"),
}


def refusal(name="splendor", players=2, **options):
    with pytest.raises(croupier.InvalidSetup) as caught:
        croupier.new_game(name, players, **options)
    return str(caught.value)


@pytest.mark.parametrize("form", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(form, tmp_path):
    (file := tmp_path / "cards").write_bytes(SAVED[form])
    assert croupier.new_game("splendor", 2, cards=file).options == {"cards": CARDS}


@pytest.mark.parametrize(
    "cards", [CARDS, CARDS_CSV, json.dumps(CARDS)], ids=["list", "csv", "json"]
)
def test_a_table_is_a_list_or_text(cards):
    game = croupier.new_game("splendor", 2, seed=1, cards=cards)
    offers = [offer.card for row in game.view().splendor.rows for offer in row.offers]
    assert [card.name for card in offers] == [CARDS[card.id - 1]["name"] for card in offers]
    assert len(offers) == 12


@pytest.mark.parametrize("module", MODULES)
def test_the_record_carries_the_components(module, tmp_path):
    (file := tmp_path / "cards.csv").write_text(CARDS_CSV, encoding="utf-8")
    tiles = {"cities": CITIES} if module == "cities" else {"nobles": NOBLES}
    game = bots_game(modules=[module], cards=file, **tiles)
    file.unlink()
    record = json.loads(game.dumps())
    SCHEMA.validate(record)
    assert record["options"] == {"modules": [module], "cards": CARDS} | tiles
    assert all_views(croupier.loads(game.dumps())) == all_views(game)
    assert game.ending == "completed"


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("", "the file is empty"),
        (HEADER, "1 to 100 rows"),
        (HEADER + ROW * 101, "1 to 100 rows"),
        (HEADER.replace("bonus", "kind") + ROW, "no column is called bonus"),
        ("red," + HEADER + "1," + ROW, "row 1: two columns are called red"),
        (HEADER + ROW + "4,red,0,1,1,0,0,0", "row 3: level takes a whole number from 1 to 3"),
        (f"Title\n\n{HEADER}\n\n1,pink,0,1,1,0,0,0", "row 6: bonus takes one of white, blue"),
        (HEADER + "1,red,0,13,0,0,0,0", "row 2: white takes a whole number from 0 to 12"),
        (HEADER + "1,red,0,-1,0,0,0,0", "row 2: white takes a whole number"),
        (HEADER + "1,red,1.5,1,0,0,0,0", "row 2: points takes a whole number"),
        (HEADER + "1,red,0,1", "row 2 has 4 cells, and the header 8"),
        (HEADER + "1,red,0,1,0,0,0,0,5", "row 2 has 9 cells, and the header 8"),
        (HEADER + "1,red,15,1,0,0,0,0\n" * 14, "worth 225; the most is 220"),
        (HEADER + " " * (256 << 10), "more than 262144 bytes"),
        ('[\n{"level": 1,]', "line 2: this is not a JSON list"),
        ([CARDS[0], CARDS[0]], "row 2: the ids must run from 1 to 2"),
        ([CARDS[0], CARDS[1] | {"gold": 1}], 'row 2: there is no column "gold"'),
        ([CARDS[0] | {"name": "a\nb"}], "row 1: name takes one line"),
        ([3], "row 1 is not an object"),
        (3, "a list of rows"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_table_is_refused_with_its_row_and_the_cause(cards, cause):
    assert cause in refusal(cards=cards)


def test_a_file_that_is_no_text_is_refused_by_name(tmp_path):
    (file := tmp_path / "cards.xlsx").write_bytes(b"PK\x03\x04\x89")
    assert f"{file}: the file is not UTF-8 or UTF-16" in refusal(cards=file)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"nobles": NOBLES[:2]}, "2 players need 3 tiles of nobles, not 2"),
        ({"nobles": [noble | {"tile": 1} for noble in NOBLES]}, "3 tiles of nobles, not 1"),
        ({"cities": CITIES}, "takes the cities module"),
        ({"modules": ["cities"], "cities": CITIES[:2]}, "3 tiles of cities, not 2"),
        ({"modules": ["cities"], "nobles": NOBLES}, "there are no nobles"),
        ({"modules": ["orient"], "cards": HEADER + ROW * 91}, "at most 120 cards"),
        ({"name": "splendor-marvel", "cards": CARDS_CSV}, "no column is called yellow"),
    ],
)
def test_components_that_do_not_fit_the_game_are_refused(options, cause):
    assert cause in refusal(**options)


@pytest.mark.parametrize("pair", list(itertools.combinations(MODULES, 2)), ids="+".join)
def test_a_combination_of_modules_is_refused_with_the_reason(pair):
    assert "published to be played one at a time" in refusal(modules=pair)
