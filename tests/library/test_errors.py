import contextlib

import pytest

import croupier
from croupier import IllegalMove, InvalidNotation, InvalidRecord, InvalidSetup, OutOfTurn
from croupier.v1 import game_pb2
from tests.library.tables import all_views, every_table, finished_game

NO_MOVES = [None, True, False, 1.0, b"pass", [], -1, 10**6, 2**63, -(2**200), game_pb2.Move()]
NO_MOVES += ["", " ", "\0", "\ud800", "dance", "é" * 90, "x" * 10**6, game_pb2.View()]
NO_SEATS = [-1, 7, 256, 2**32, 2**63, -(2**200)]


@contextlib.contextmanager
def refused(game, error_class, cause=None):
    """Expects exactly that class, a short message and an unchanged game."""
    before = game.dumps(), all_views(game)
    with pytest.raises(error_class, match=cause) as caught:
        yield
    assert caught.type is error_class
    assert 0 < len(str(caught.value)) < 500
    assert (game.dumps(), all_views(game)) == before


def test_every_refused_move_is_an_illegal_move_and_every_error_a_value_error():
    assert all(issubclass(error, IllegalMove) for error in (InvalidNotation, OutOfTurn))
    assert all(issubclass(e, ValueError) for e in (IllegalMove, InvalidSetup, InvalidRecord))


def test_an_illegal_move_names_the_rule_that_it_breaks():
    game = croupier.new_game("splendor", 2, seed=7)
    game.play(0, "take WUG")
    with refused(game, IllegalMove, "two white needs 4 in the bank; it has 3"):
        game.play(1, "take WW")


def test_a_seat_may_not_move_out_of_turn():
    game = croupier.new_game("splendor", 2, seed=7)
    with refused(game, OutOfTurn, "waits for seat 0"):
        game.play(1, "take WUG")
    with refused(game, OutOfTurn, "waits for seat 0"):
        game.bot_move(1)


@every_table
def test_nobody_moves_once_the_game_is_over(name, players, options):
    game = finished_game(name, players, **options)
    for move in (0, "resign", game.moves[-1][1]):
        with refused(game, OutOfTurn, "the game is over"):
            game.play(0, move)


@every_table
def test_a_value_that_names_no_move_is_invalid_notation(name, players, options):
    game = croupier.new_game(name, players, seed=7, **options)
    for move in NO_MOVES:
        with refused(game, InvalidNotation):
            game.play(game.to_move[0], move)


@every_table
def test_a_number_that_names_no_seat_is_refused(name, players, options):
    game = croupier.new_game(name, players, seed=7, **options)
    for seat in [players, *NO_SEATS]:
        with refused(game, OutOfTurn, "there is no seat"):
            game.play(seat, 0)
        for ask in (game.legal_moves, game.view, game.bot_move):
            with refused(game, InvalidSetup, "there is no seat"):
                ask(seat)


@pytest.mark.parametrize("seat", [None, True, False, "0", 0.0])
def test_a_seat_is_an_integer(seat):
    game = croupier.new_game("splendor", 2, seed=7)
    with refused(game, TypeError):
        game.play(seat, "take WUG")
    with refused(game, TypeError):
        game.legal_moves(seat)


def test_an_unknown_bot_or_a_bad_bot_seed_is_an_invalid_set_up():
    game = croupier.new_game("splendor", 2, seed=7)
    for bot in ("", "oracle", "\ud800"):
        with refused(game, InvalidSetup, "heuristic"):
            game.bot_move(0, bot)
    for seed in (-1, 2**64):
        with refused(game, InvalidSetup, "seed is an integer"):
            game.bot_move(0, seed=seed)


@pytest.mark.parametrize("name", ["chess", "", "\ud800", "x" * 1000], ids=lambda n: ascii(n[:9]))
def test_an_unknown_game_is_refused_with_the_known_ones(name):
    with pytest.raises(InvalidSetup, match=r"unknown game .*splendor"):
        croupier.new_game(name, 2)


@pytest.mark.parametrize("info", croupier.games(), ids=lambda info: info.name)
@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("players", [0, 1, 8, 258, -2, 2**32 + 2, 2**64 + 2, 2.5, "2", True, None]),
        ("seed", [-1, 2**64, 0.5, 2.0**53, True, "", "g" * 64, "é" * 32, "a" * 63, [7]]),
        ("deal", [{}, [], "shuffled", 7, {"decks": None}]),
        ("colour", ["red", None]),
    ],
)
def test_a_bad_set_up_is_refused_by_the_name_of_its_field(info, field, values):
    for value in values:
        with pytest.raises(InvalidSetup, match=field):
            croupier.new_game(info.name, **{"players": info.min_players, field: value})


def test_a_set_up_that_json_cannot_hold_is_refused():
    endless = []
    endless.append(endless)
    for value in (object(), float("nan"), 10**5000, endless, "\ud800", b"7"):
        with pytest.raises(InvalidSetup, match="set-up"):
            croupier.new_game("splendor", 2, seed=value)


@pytest.mark.parametrize("target", [0, 101, 2**32 + 15, 1.5, "15", True])
def test_an_option_out_of_range_is_refused_with_its_range(target):
    with pytest.raises(InvalidSetup, match="target takes a whole number from 1 to 100"):
        croupier.new_game("splendor", 2, target=target)
