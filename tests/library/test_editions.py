"""The option `edition`. The rules of each are tested in the core."""

import json

import pytest

import croupier
from croupier import envs
from tests.library.tables import random_decisions
from tests.library.test_components import refusal


@pytest.mark.parametrize("year", [2020, "2020", 2020.0])
def test_a_year_is_a_number_or_text(year):
    assert croupier.new_game("seven-wonders", 3, edition=year).options == {"edition": "2020"}


@pytest.mark.parametrize(
    ("name", "year", "years"),
    [("splendor", 2020, "2014, 2024"), ("seven-wonders", 2024, "2010, 2020")],
)
def test_another_year_is_refused_with_those_there_are(name, year, years):
    assert refusal(name, 3, edition=year) == f'option edition takes one of {years}, not "{year}"'


@pytest.mark.parametrize(("name", "year"), [("splendor", 2014), ("seven-wonders", 2010)])
def test_naming_the_default_changes_nothing(name, year):
    named, plain = (croupier.new_game(name, 3, seed=1, **own) for own in ({"edition": year}, {}))
    assert (named.view(0), named.catalogue()) == (plain.view(0), plain.catalogue())


def test_splendor_2024_deals_from_twelve_nobles_and_the_same_decks():
    def table(seed, **options):
        return croupier.new_game("splendor", 2, seed=seed, **options).view().splendor

    dealt = {each.noble.id for seed in range(40) for each in table(seed, edition=2024).nobles}
    assert dealt == set(range(1, 13))
    assert table(1, edition=2024).rows == table(1).rows


def test_a_deal_with_a_noble_of_2024_names_the_option_that_it_takes():
    deal = {"decks": [[], [], []], "nobles": [1, 11, 12]}
    assert refusal(deal=deal).endswith("it takes the option edition=2024")
    nobles = croupier.new_game("splendor", 2, deal=deal, edition=2024).view().splendor.nobles
    assert [each.noble.id for each in nobles] == [1, 11, 12]


def test_splendor_2024_refuses_a_module_and_says_why():
    cause = refusal(edition=2024, modules=["orient"])
    assert "The Silk Road and The Sun Never Sets, the boxes of 2024, changed all four" in cause
    assert croupier.new_game("splendor", 2, edition=2024, modules=[]).players == 2


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("splendor", {"edition": 2024}),
        ("seven-wonders", {"edition": 2020, "sides": "night", "raw_price": 0}),
    ],
)
def test_a_view_tells_its_edition_and_gives_a_game_of_it(name, options):
    game = croupier.new_game(name, 4 if name == "splendor" else 7, seed=3, **options)
    for seat, move in random_decisions(game, 3):
        twin = croupier.from_view(game.view(seat), seed=1)
        assert twin.view(seat) == game.view(seat)
        game.play(seat, move)
    assert twin.options["edition"] == str(options["edition"])


def test_a_view_is_refused_under_another_edition():
    view = croupier.new_game("seven-wonders", 3, edition=2020).view(0)
    with pytest.raises(croupier.InvalidSetup, match="of another edition"):
        croupier.from_view(view, edition=2010)


def test_a_table_of_2020_is_scored_by_its_own_cards():
    cards = ["Altar", "Well", "Ludus", "Castrum", "Decorator's Guild"]
    seats = [
        {"board": "Rhodes night", "stages": 2, "coins": 0, "cards": cards},
        {"board": "Gizah day", "stages": 0, "coins": 0},
        {"board": "Babylon night", "stages": 2, "coins": 0},
        {"board": "Olympia night", "stages": 2, "coins": 0},
        {"board": "Ephesos day", "stages": 1, "coins": 0},
    ]
    table = {"game": "seven-wonders", "options": {"edition": 2020}, "seats": seats}
    assert [seat.total for seat in croupier.score(json.dumps(table))] == [7 + 6 + 1 + 7, 0, 1, 5, 3]


def test_each_edition_of_7_wonders_has_its_own_layout_and_action_ids():
    first, second = (envs.layout("seven-wonders", 3, edition=year) for year in (2010, 2020))
    assert [(each.version, each.actions) for each in (first, second)] == [(1, 390), (2, 323)]
    assert {"hand.ludus", "seat0.power.first_of_age_free"} <= {*second.features} - {*first.features}
