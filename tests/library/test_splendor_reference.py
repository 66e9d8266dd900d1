"""Splendor against card tables and games that come from other engines."""

import csv
import json

import pytest

import croupier
from croupier.v1.splendor_pb2 import Gem
from tests.library.tables import reference_files

CATALOGUE = next(info for info in croupier.games() if info.name == "splendor").catalogue.splendor


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return [
            {column: int(cell) if cell.isdigit() else cell for column, cell in row.items()}
            for row in csv.DictReader(file)
        ]


def by_colour(gems):
    return {colour: getattr(gems, colour) for colour in ("white", "blue", "green", "red", "black")}


@pytest.mark.parametrize("path", reference_files("cards/splendor-cards.csv"))
def test_the_cards_are_those_of_the_published_game(path):
    assert rows(path) == [
        {"id": card.id, "level": card.level, "points": card.points}
        | {"bonus": Gem.Name(card.bonus).removeprefix("GEM_").lower()}
        | by_colour(card.cost)
        for card in CATALOGUE.cards
    ]


@pytest.mark.parametrize("path", reference_files("cards/splendor-nobles.csv"))
def test_the_nobles_are_those_of_the_published_game(path):
    assert rows(path) == [
        {"id": noble.id, "points": noble.points} | by_colour(noble.demand)
        for noble in CATALOGUE.nobles
    ]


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
