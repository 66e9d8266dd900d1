import json

import pytest

import croupier
from tests.library.tables import bots_game, every_table

CITY = ("board", "stages", "coins", "cards", "conflict_tokens")


@every_table
def test_a_finished_game_scores_as_it_ended(name, players, options):
    game = bots_game(name, players, **options)
    seats = croupier.score(game.position())
    assert [(seat.total, seat.rank) for seat in seats] == list(
        zip(game.scores, game.ranks, strict=True)
    )
    assert [sum(seat.categories.values()) for seat in seats] == game.scores


@pytest.mark.parametrize("seed", range(20))
def test_the_cities_alone_give_the_sheet_that_the_game_ends_with(seed):
    game = bots_game("seven-wonders", 3 + seed % 5, seed)
    seats = [
        {key: seat[key] for key in CITY if key in seat}
        for seat in json.loads(game.position())["seats"]
    ]
    scores = croupier.score({"game": "seven-wonders", "seats": seats})
    assert [score.rank for score in scores] == game.ranks
    for score, city in zip(scores, game.view().seven_wonders.cities, strict=True):
        assert len(score.categories) == 7
        assert score.categories == {name: getattr(city.score, name) for name in score.categories}


def table(**first):
    seats = [
        {"board": board, "coins": 0, "stages": 0} for board in ("Gizah A", "Rhodos A", "Babylon A")
    ]
    return {
        "game": "seven-wonders",
        "seats": [seats[0] | first, seats[1] | {"cards": ["Baths"]}, seats[2]],
    }


def test_coins_break_a_tie():
    scores = croupier.score(table(coins=2, stages=1))
    assert [(score.total, score.rank) for score in scores] == [(3, 1), (3, 2), (0, 3)]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (table(coins=None), "seat 0 needs its coins and its stages, even if they are 0"),
        (table(stages=None), "seat 0 needs its coins and its stages, even if they are 0"),
        (
            table(conflict_tokens=[1]),
            "a conflict gives a victory token and a defeat token, but the table has 1 and 0",
        ),
        (table(cards=[None]), "seat 0 has an unknown card, so it cannot be scored"),
        (table(cards=["Baths"]), "Baths is in two places, but the game has one for 3 players"),
        (table(conflict_tokens=[5, 5, 5]), "seat 0 has over 2 victory tokens of age 3"),
        (table() | {"names": ["North"]}, "the position lists 1 names for 3 players"),
        ({"game": "seven-wonders", "players": 3}, "scoring needs the list of seats"),
        (
            {"game": "splendor", "seats": [{}, {"cards": [None]}]},
            "seat 1 has an unknown card, so it cannot be scored",
        ),
    ],
)
def test_a_table_that_cannot_be_scored_is_refused_with_its_cause(position, cause):
    with pytest.raises(croupier.InvalidSetup) as caught:
        croupier.score(position)
    assert str(caught.value) == cause
