import copy
import pickle

import croupier
from tests.library.tables import all_views, every_table, random_decisions


def advance(game, moves):
    for _, (seat, move) in zip(range(moves), random_decisions(game, 3), strict=False):
        game.play(seat, move)
    return game


@every_table
def test_copies_and_pickles_of_games_and_samples_are_equal_and_independent(name, players, options):
    dealt = advance(croupier.new_game(name, players, seed=3, **options), 20)
    sample = advance(dealt.sample(1, seed=4), 3)
    for game in (dealt, sample, advance(sample.sample(0, seed=5), 2)):
        before, endings = game.state_hash(), set()
        for twin in (
            game.copy(),
            copy.copy(game),
            copy.deepcopy(game),
            pickle.loads(pickle.dumps(game)),
        ):
            assert (twin.state_hash(), twin.moves, all_views(twin)) == (
                before,
                game.moves,
                all_views(game),
            )
            assert advance(twin, 10_000).is_over
            endings.add(twin.state_hash())
        assert game.state_hash() == before
        assert len(endings - {before}) == 1


def test_the_hash_is_of_the_position_and_not_of_the_way_there():
    def after(*takes):
        game = croupier.new_game("splendor", 2, seed=1)
        for turn, take in enumerate(takes):
            game.play(turn % 2, f"take {take}")
        return game.state_hash()

    assert after("WUG", "WUG", "GRK", "WRK") == after("GRK", "WRK", "WUG", "WUG")
    assert after("WUG", "WUG", "GRK", "WRK") != after("WUG", "WUG", "WRK", "GRK")


def test_a_seed_fixes_a_sample_whose_record_replays():
    game = advance(croupier.new_game("splendor", 2, seed=1), 5)
    first, again, other = (game.sample(0, seed=seed) for seed in (1, 1, 2))
    assert first.state_hash() == again.state_hash() != other.state_hash()
    assert first.moves == []
    assert croupier.loads(advance(first, 9).dumps()).state_hash() == first.state_hash()
