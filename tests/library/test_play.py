import copy

import pytest

import croupier
from croupier.v1 import game_pb2
from tests.library.tables import all_views, every_table, finished_game, random_decisions


@every_table
def test_always_playing_the_first_legal_move_ends_a_game(name, players, options):
    game = croupier.new_game(name, players=players, seed=7, **options)
    assert (game.name, game.players, game.ranks, game.ending) == (name, players, None, None)
    while not game.is_over:
        seat = game.to_move[0]
        game.play(seat, game.legal_moves(seat)[0])
    assert game.to_move == []
    assert len(game.scores) == len(game.ranks) == players
    assert game.scores[game.ranks.index(1)] == max(game.scores)
    assert list(game.view(0).result.ranks) == game.ranks


@every_table
@pytest.mark.parametrize("seed", range(3))
def test_a_listed_move_its_text_and_its_typed_form_give_the_same_game(name, players, options, seed):
    listed, by_text, typed = (
        croupier.new_game(name, players, seed=seed, **options) for _ in range(3)
    )
    for seat, move in random_decisions(listed, seed):
        listed.play(seat, move)
        by_text.play(seat, f"  {str(move).swapcase().replace(' ', '  ')} ")
        typed.play(seat, move.typed)
        assert listed.view(seat) == by_text.view(seat) == typed.view(seat)
    assert listed.dumps() == by_text.dumps() == typed.dumps()


@every_table
@pytest.mark.parametrize("seed", range(3))
def test_an_action_id_plays_the_first_move_listed_with_it(name, players, options, seed):
    listed, by_id = (croupier.new_game(name, players, seed=seed, **options) for _ in range(2))
    for seat, move in random_decisions(listed, seed):
        default = next(m for m in listed.legal_moves(seat) if m.action_id == move.action_id)
        listed.play(seat, default)
        by_id.play(seat, move.action_id)
        assert listed.view(seat) == by_id.view(seat)
    assert listed.dumps() == by_id.dumps()


@every_table
def test_exactly_the_seats_to_move_have_legal_moves(name, players, options):
    game = croupier.new_game(name, players, seed=1, **options)
    for seat, move in random_decisions(game, 1):
        assert [other for other in range(players) if game.legal_moves(other)] == game.to_move
        game.play(seat, move)
    assert not any(game.legal_moves(seat) for seat in range(players))


@every_table
def test_a_view_is_the_protocols_message_for_its_seat(name, players, options):
    spectator, *seated = all_views(croupier.new_game(name, players, seed=1, **options))
    assert isinstance(spectator, game_pb2.View)
    assert not spectator.HasField("seat")
    assert [(view.game, view.seat) for view in seated] == [(name, s) for s in range(players)]


@every_table
def test_the_seed_fixes_the_deal_and_views_say_that_it_was_supplied(name, players, options):
    def opening(seed):
        return all_views(croupier.new_game(name, players, seed=seed, **options))

    assert opening(7) == opening("7") == opening(f"{7:064x}") != opening(8)
    assert all(view.deal_supplied for view in opening(7))
    assert not any(view.deal_supplied for view in opening(None))


@every_table
def test_every_built_in_bot_plays_legally_and_repeats_with_a_seed(name, players, options):
    bots = next(info.bots for info in croupier.games() if info.name == name)
    game = croupier.new_game(name, players, seed=2, **options)
    for seat, move in random_decisions(game, 2):
        if len(game.moves) % 16 == 0:
            for bot in bots:
                chosen = game.bot_move(seat, bot, seed=5)
                assert chosen in game.legal_moves(seat)
                assert chosen == game.bot_move(seat, bot, seed=5)
        game.play(seat, move)


@every_table
def test_a_seat_that_resigns_ranks_last(name, players, options):
    game = croupier.new_game(name, players, seed=3, **options)
    game.play(1, "resign")
    for seat, move in random_decisions(game, 3):
        game.play(seat, move)
    assert game.ranks[1] == players
    assert croupier.loads(game.dumps()).ranks == game.ranks


@pytest.mark.parametrize("duplicate", [croupier.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(duplicate):
    game = croupier.new_game("splendor", 2, seed=7)
    other = duplicate(game)
    other.play(0, "take WUG")
    assert (game.moves, other.moves) == ([], [(0, "take WUG")])


def test_any_integer_type_serves_as_a_seat_or_an_action_id():
    class Zero:
        def __index__(self):
            return 0

    game = croupier.new_game("splendor", 2, seed=Zero())
    game.play(Zero(), Zero())
    assert game.moves == [(0, "take WUG")]


def test_options_are_keywords():
    game = croupier.new_game("splendor", 2, seed=7, take_fewer=True, max_rounds=1)
    game.play(0, "take W")
    game.play(1, "take U")
    assert game.options == {"take_fewer": True, "max_rounds": 1}
    assert (game.ending, game.ranks) == ("round_limit", [1, 1])


def test_a_finished_games_repr_shows_its_result():
    game = finished_game()
    assert repr(game).endswith(f"scores {game.scores}, ranks {game.ranks}>")


def test_a_listed_move_stays_itself_while_other_games_list_theirs():
    games = [
        croupier.new_game(name, 3, seed=seed)
        for seed, name in enumerate(["splendor", "splendor", "splendor-marvel", "seven-wonders"])
    ]
    first = [game.legal_moves(0) for game in games]
    texts = [[str(move) for move in moves] for moves in first]
    assert len({tuple(each) for each in texts}) == len(games)
    for game, moves, written in zip(games, first, texts, strict=True):
        assert game.legal_moves(0) == moves
        for move, text in zip(moves, written, strict=True):
            by_id = game.copy()
            by_id.play(0, move.action_id)
            assert str(move) == text
            assert by_id.moves[0][1].split()[:2] == text.split()[:2]
