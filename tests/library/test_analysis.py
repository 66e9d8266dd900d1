import statistics

import pytest

import croupier
from tests.library.tables import every_table, random_decisions

MARKET = [[1, 2, 3, 4], [41, 42, 43, 44], [71, 72, 73, 74]]


def race(to_move):
    """Card 43 costs five red, and takes seat 0 from 13 prestige to the target. Seat 1 is one token
    short of getting there too, and would lose the tie."""
    behind = {"cards": [76, 80, 88, 5, 6, 9, 17, 33], "reserved": [58], "tokens": "GGG"}
    seats = [{"cards": [86, 82, 87], "tokens": "RRRR"}, behind]
    table = {"market": MARKET, "nobles": [1, 2, 3], "seats": seats}
    return croupier.from_position({"game": "splendor", "to_move": to_move} | table, seed=0)


def test_a_move_that_must_be_made_stands_out_with_its_reason():
    best, *others = race(1).analyse(1, "mcts:iterations=2000", seed=1)
    assert (str(best.move), best.reason) == (
        "reserve 43",
        "Card 43 would take seat 0 to the target.",
    )
    assert best.visits > 1000
    assert best.value > 0.9
    assert statistics.median(other.value for other in others) < 0.5


def test_a_win_is_called_one():
    best, *_ = race(0).analyse(0, seed=1)
    assert (str(best.move), best.reason) == ("buy 43", "Card 43 takes you to the target.")
    assert best.value > 0.98


@every_table
def test_every_move_is_listed_once_and_hidden_cards_change_nothing(name, players, options):
    game = croupier.new_game(name, players, seed=3, **options)
    for number, (seat, move) in enumerate(random_decisions(game, 3)):
        if number % 9 == 0:
            found = game.analyse(seat, "mcts:iterations=30", seed=number)
            assert sorted(str(one.move) for one in found) == sorted(
                map(str, game.legal_moves(seat))
            )
            assert found[0].move == game.bot_move(seat, "mcts:iterations=30", seed=number)
            assert sum(one.visits for one in found) == 30
            assert all(one.value == one.chances[seat] for one in found)
            assert [sum(one.chances) for one in found] == pytest.approx([1] * len(found))
            twin = game.sample(seat, seed=number)
            assert twin.analyse(seat, "mcts:iterations=30", seed=number) == found
        game.play(seat, move)


def test_a_seat_that_gave_up_has_no_chance():
    game = croupier.new_game("splendor", 3, seed=1)
    game.play(2, "resign")
    first, second, third = game.analyse(0, "mcts:iterations=20")[0].chances
    assert (first + second, third) == (pytest.approx(1), 0)


@pytest.mark.parametrize("bot", ["heuristic", "mcts:level=3"])
def test_only_a_search_can_analyse(bot):
    with pytest.raises(croupier.InvalidSetup, match=f"mcts with iterations or ms, not {bot}"):
        race(0).analyse(0, bot)


def test_a_seat_with_nothing_to_decide_is_refused():
    with pytest.raises(croupier.OutOfTurn):
        race(0).analyse(1)


def test_the_levels_are_listed_and_the_low_ones_vary_their_play():
    levels = croupier.games()[0].levels
    assert levels == [f"mcts:level={number}" for number in range(1, 9)]
    game = croupier.new_game("splendor", 2, seed=1)
    assert len({game.bot_move(0, levels[0], seed=seed) for seed in range(30)}) > 5
