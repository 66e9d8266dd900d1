"""7 Wonders against card tables and games that come from other engines."""

import csv
import json

import pytest

import croupier
from croupier.v1.seven_wonders_pb2 import CardColour, ScienceSymbol, WonderPower
from tests.library.tables import reference_files

CATALOGUES = {
    prefix: croupier.new_game("seven-wonders", 3, edition=year).catalogue().seven_wonders
    for prefix, year in [("wonders", 2010), ("wonders2", 2020)]
}
POWERS = {
    "free_build": "one free build an age",
    "copy_guild": "copy a guild",
    "revive": "build from the discard pile",
    "seventh_card": "play the seventh card",
    "first_of_colour_free": "first card of each colour free",
    "first_of_age_free": "first card of each age free",
    "last_of_age_free": "last card of each age free",
}


def word(enum, value):
    return enum.Name(value).lower().split("_", 2)[2]


def some(count, unit):
    return f"{count} {unit}{'s' * (count > 1)}"


def kinds(resources):
    return [field.name for field, _ in resources.ListFields()]


def goods(resources):
    return " + ".join(f"{count} {field.name}" for field, count in resources.ListFields())


def tally(unit, per):
    colours = " or ".join(word(CardColour, colour) for colour in per.colours)
    thing = "wonder stage" if per.stages else "defeat token" if per.defeats else f"{colours} card"
    places = ["own city"] * per.own + ["neighbours"] * per.neighbours
    return f"{some(per.each, unit)} per {thing} in {' and '.join(places)}"


def effect_in_words(effect):
    kind = effect.WhichOneof("kind")
    value = getattr(effect, kind)
    match kind:
        case "makes":
            return f"makes {goods(value)}"
        case "makes_one_of":
            return f"makes {' or '.join(kinds(value))}"
        case "discount":
            sides = " and ".join(["left"] * value.left + ["right"] * value.right)
            return f"discount on {'manufactured' if value.manufactured else 'raw'} from {sides}"
        case "science":
            return f"science {word(ScienceSymbol, value)}"
        case "coins_per" | "points_per":
            return tally(kind.removesuffix("s_per"), value)
        case "points_if_complete":
            return f"{value} points if own wonder is complete"
        case "power":
            return POWERS[word(WonderPower, value)]
    return some(value, kind.removesuffix("s"))


def effects(component):
    return "; ".join(map(effect_in_words, component.effects))


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))[1:]


def test_the_box_has_148_cards():
    assert [len(catalogue.copies) for catalogue in CATALOGUES.values()] == [148, 148]


@pytest.mark.parametrize("path", reference_files("cards/wonders*-cards.csv"))
def test_the_cards_are_those_of_the_published_game(path):
    catalogue = CATALOGUES[path.name.split("-")[0]]
    tables = {}
    for copy in catalogue.copies:
        tables.setdefault((copy.age, copy.card), []).append(str(copy.min_players or ""))
    ours = []
    for (age, card_id), smallest in tables.items():
        card = catalogue.cards[card_id - 1]
        cost = some(card.coin_cost, "coin") if card.coin_cost else goods(card.cost)
        chains = " or ".join(catalogue.cards[other - 1].name for other in card.free_with)
        colour = word(CardColour, card.colour)
        ours.append([str(age), card.name, colour, " ".join(smallest), cost, chains, effects(card)])
    assert sorted(ours) == sorted(rows(path))


@pytest.mark.parametrize("path", reference_files("cards/wonders*-boards.csv"))
def test_the_boards_are_those_of_the_published_game(path):
    catalogue = CATALOGUES[path.name.split("-")[0]]
    assert rows(path) == [
        [*board.name.split(), *kinds(board.makes), str(number), goods(stage.cost), effects(stage)]
        for board in catalogue.boards
        for number, stage in enumerate(board.stages, 1)
    ]


@pytest.mark.parametrize("path", reference_files("conformance/seven-wonders-*.json"))
def test_another_engines_game_ends_with_its_scores(path):
    game = croupier.load(path)
    assert game.is_over
    assert game.scores == json.loads(path.read_bytes())["expect"]["scores"]
