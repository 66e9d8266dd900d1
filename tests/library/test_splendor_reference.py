"""Splendor against card tables and games that come from other engines."""

import csv
import json

import pytest

import croupier
from croupier.v1.game_service_pb2 import ReplayRecordRequest
from croupier.v1.game_service_pb2_grpc import GameServiceStub
from croupier.v1.splendor_pb2 import Gem, OrientPower
from tests.library.tables import all_views, bots_game, reference_files

CATALOGUES = {info.name: info.catalogue.splendor for info in croupier.games()}
CATALOGUE, MARVEL = CATALOGUES["splendor"], CATALOGUES["splendor-marvel"]


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return [
            {column: int(cell) if cell.isdigit() else cell for column, cell in row.items()}
            for row in csv.DictReader(file)
        ]


def colour_name(gem):
    return Gem.Name(gem).removeprefix("GEM_").lower()


def by_colour(gems, catalogue=CATALOGUE):
    return {colour: getattr(gems, colour) for colour in map(colour_name, catalogue.colours)}


def card_row(card, catalogue=CATALOGUE):
    row = {"id": card.id, "level": card.level, "points": card.points}
    return row | {"bonus": colour_name(card.bonus)} | by_colour(card.cost, catalogue)


def catalogue_of(module, channel):
    record = croupier.new_game("splendor", 2, modules=[module]).dumps()
    reply = GameServiceStub(channel).ReplayRecord(ReplayRecordRequest(record=record))
    return reply.catalogue.splendor


def seen(game):
    """Every view, less the nobles' tile numbers: a file with none has them made up."""
    views = all_views(game)
    for table in (view.splendor for view in views):
        visitors = [noble for player in table.players for noble in player.nobles]
        for noble in visitors + [waiting.noble for waiting in table.nobles]:
            noble.ClearField("tile")
    return views


def orient_row(card):
    free = {"power": f"free level-{card.level - 1} card"}
    of_power = {
        "GOLD": {"bonus": "gold", "bonus_count": 2},
        "JOKER": {"bonus": "joker"},
        "DOUBLE": {"bonus_count": 2},
        "RESERVE_NOBLE": {"power": "reserve a noble"},
        "FREE_CARD": free,
        "JOKER_AND_FREE_CARD": {"bonus": "joker"} | free,
        "PAID_WITH_CARDS": {"paid_with": "cards"},
    }[OrientPower.Name(card.power).removeprefix("ORIENT_POWER_")]
    return card_row(card) | {"bonus_count": 1, "paid_with": "tokens", "power": ""} | of_power


@pytest.mark.parametrize("path", reference_files("cards/splendor-cards.csv"))
def test_the_cards_are_those_of_the_published_game(path):
    assert rows(path) == list(map(card_row, CATALOGUE.cards))


@pytest.mark.parametrize("path", reference_files("cards/splendor*-nobles.csv"))
def test_the_nobles_are_those_of_the_published_game(path):
    game = croupier.new_game("splendor", 2, edition=2024 if "2024" in path.name else 2014)
    assert rows(path) == [
        {"id": noble.id, "points": noble.points} | by_colour(noble.demand)
        for noble in game.catalogue().splendor.nobles
    ]


@pytest.mark.parametrize("path", reference_files("cards/splendor-cities.csv"))
def test_the_cities_are_those_of_the_reference(path, channel):
    assert rows(path) == [
        {"id": city.id, "tile": city.tile, "prestige": city.prestige}
        | {"any_other_colour": city.any_other_colour}
        | by_colour(city.demand)
        for city in catalogue_of("cities", channel).cities
    ]


@pytest.mark.parametrize("path", reference_files("cards/splendor-orient.csv"))
def test_the_orient_adds_the_cards_of_the_reference(path, channel):
    cards = catalogue_of("orient", channel).cards
    assert [card for card in cards if not card.orient] == list(CATALOGUE.cards)
    assert rows(path) == [orient_row(card) for card in cards if card.orient]


@pytest.mark.parametrize("path", reference_files("cards/marvel-cards.csv"))
def test_marvels_cards_are_those_of_the_reference(path):
    assert rows(path) == [
        card_row(card, MARVEL) | {"name": card.name, "avengers_tags": card.avengers_tags}
        for card in MARVEL.cards
    ]


@pytest.mark.parametrize("path", reference_files("cards/marvel-locations.csv"))
def test_marvels_locations_are_those_of_the_reference(path):
    assert rows(path) == [
        {"id": place.id, "name": place.name, "tile": place.tile, "points": place.points}
        | by_colour(place.demand, MARVEL)
        for place in MARVEL.nobles
    ]


@pytest.mark.parametrize("folder", reference_files("cards"))
@pytest.mark.parametrize(
    ("name", "modules", "files"),
    [
        ("splendor", {}, {"cards": "splendor-cards", "nobles": "splendor-nobles"}),
        ("splendor", {"modules": ["orient"]}, {"cards": "splendor-cards"}),
        ("splendor", {"modules": ["cities"]}, {"cities": "splendor-cities"}),
        ("splendor-marvel", {}, {"cards": "marvel-cards", "nobles": "marvel-locations"}),
    ],
)
def test_the_tables_as_a_creators_files_play_the_same_games(folder, name, modules, files):
    own = {option: folder / f"{stem}.csv" for option, stem in files.items()}
    for players in (2, 3, 4):
        built_in = bots_game(name, players, players, **modules)
        custom = bots_game(name, players, players, **modules, **own)
        assert (custom.moves, custom.ranks) == (built_in.moves, built_in.ranks)
        assert seen(custom) == seen(built_in)


@pytest.mark.parametrize("path", reference_files("conformance/*splendor*.json"))
def test_another_engines_game_ends_with_its_result(path):
    expect = json.loads(path.read_bytes())["expect"]
    game = croupier.load(path)
    assert game.is_over
    assert game.scores == expect["scores"]
    if "ranks" in expect:
        assert game.ranks == expect["ranks"]


@pytest.mark.parametrize("path", reference_files("conformance/csplendor-*.json"))
def test_another_engine_lists_the_same_legal_moves(path):
    record = json.loads(path.read_bytes())
    game = croupier.new_game("splendor", record["players"], deal=record["deal"])
    for entry, expected in zip(record["moves"], record["expect"]["legal"], strict=True):
        legal = sorted(map(str, game.legal_moves(entry["seat"])))
        if expected is None:
            assert {move.split()[0] for move in legal} == {"return"}
        else:
            assert legal == expected
        game.play(entry["seat"], entry["move"])
