"""A `VectorEnv` that is searched, loaded, copied and pickled."""

import copy
import pickle

import numpy as np
import pytest

import croupier
from croupier import envs
from tests.envs.variants import every_variant
from tests.library.tables import finished_game
from tests.library.test_analysis import race

ARRAYS = ("observations", "masks", "seats", "rewards", "dones")


def snapshot(env):
    return [getattr(env, name).tolist() for name in ARRAYS]


def played_on(env, steps):
    seen = []
    for _ in range(steps):
        env.step(env.bot_actions())
        seen.append(snapshot(env))
    return seen


def knows_nothing(players):
    return lambda _, masks: (masks / 100, np.full((len(masks), players), 1 / players))


@every_variant
def test_a_copy_and_a_pickle_go_on_as_the_batch_does(name, players, options):
    env = envs.VectorEnv(name, players, games=3, seed=1, **options)
    played_on(env, 37)
    twins = [env.copy(), copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert [snapshot(twin) for twin in twins] == [snapshot(env)] * 3
    expected = played_on(env, 60)
    assert all(played_on(twin, 60) == expected for twin in twins)


def test_games_and_positions_are_loaded_where_asked():
    env, game = envs.VectorEnv("splendor", 2, games=3, seed=1), race(0)
    untouched = env.observations[1].copy()
    env.load([game, race(1).position()], where=[True, False, True])
    assert env.seats.tolist() == [0, 0, 1]
    expected = [game.observation(0), untouched, race(1).observation(1)]
    assert (env.observations == expected).all()
    assert (env.masks[0] == game.action_mask(0)).all()
    spelt_out = croupier.new_game("splendor", 2, target=15, take_fewer=False, modules=[])
    env.load([spelt_out] * 3)
    assert (env.observations == spelt_out.observation(0)).all()


@pytest.mark.parametrize(
    ("starts", "cause"),
    [
        ([race(0)], "give 2 games or positions, not 1"),
        ([race(0), "{"], "game 1: "),
        ([race(0), finished_game()], "game 1: the position is of a game that is over"),
        ([race(0), croupier.new_game("splendor", 3)], "of splendor for 3, and the environment of"),
        ([race(0), croupier.new_game("splendor", 2, target=9)], "with {'target': 9}"),
    ],
)
def test_a_start_that_does_not_fit_changes_no_game(starts, cause):
    env = envs.VectorEnv("splendor", 2, games=2, seed=1)
    before = snapshot(env)
    with pytest.raises(croupier.InvalidSetup, match=cause):
        env.load(starts)
    assert snapshot(env) == before


@pytest.mark.parametrize("evaluate", [None, knows_nothing(2)], ids=["built-in", "own"])
def test_a_search_finds_the_win_and_the_only_defence(evaluate):
    env = envs.VectorEnv("splendor", 2, games=3, seed=1)
    env.load([race(0), race(1), race(0)])
    found = env.search("mcts:iterations=12000", evaluate, where=[True, True, False])
    ids = {str(move): move.action_id for seat in (0, 1) for move in race(seat).legal_moves(seat)}
    assert found.actions[:2].tolist() == [ids["buy 43"], ids["reserve 43"]]
    assert found.visits.sum(axis=1).tolist() == [12000, 12000, 0]
    assert found.values[0, found.actions[0]] > 0.9
    assert (np.isnan(found.values[:2]) == ~env.masks[:2]).all()
    assert env.masks[2, found.actions[2]]


@pytest.mark.parametrize(("name", "players"), [("splendor", 3), ("seven-wonders", 3)])
def test_a_network_gets_batches_and_its_values_count_from_the_observer(name, players):
    env, sizes = envs.VectorEnv(name, players, games=8, seed=1), []
    played_on(env, 1)
    # It gives seat 1 the best chance. In 7 Wonders every leaf is seen by the searching seat.
    board = [at for at, feature in enumerate(env.layout.features) if "own_seat" in feature]

    def evaluate(observations, masks):
        sizes.append(len(masks))
        assert masks.any(axis=1).all()
        values = np.full((len(masks), players), 0.1)
        own = observations[:, board[0]].astype(int) if board else np.ones(len(masks), int)
        values[np.arange(len(masks)), (1 - own) % players] = 0.8
        return masks / 100, values

    found = env.search("mcts:iterations=20", evaluate)
    assert env.seats.tolist() == [1] * 8
    assert (max(sizes), sizes[0]) == (8, 8)
    assert found.values[env.masks] == pytest.approx(0.8, abs=1e-4)


def test_priors_steer_the_visits_and_a_seed_fixes_them():
    def visits(**steering):
        env = envs.VectorEnv("splendor", 2, games=2, seed=1)
        return env.search("mcts:iterations=50", knows_nothing(2), **steering).visits

    priors = np.zeros((2, 72))
    priors[0, 3] = priors[1, 33] = 1
    assert visits(root_priors=priors).argmax(axis=1).tolist() == [3, 33]
    assert (visits() == visits()).all()
    assert visits().max() < 25


@pytest.mark.parametrize(
    ("evaluate", "cause"),
    [
        (lambda _, masks: masks, r"must return \(priors, values\), not ndarray"),
        (lambda _, masks: (masks, masks[:, 0]), r"values must have the shape \(2, 2\), not \(2,\)"),
        (
            lambda _, masks: (masks - 2.0, masks[:, :2]),
            "priors must be chances from 0 to 1, not -1",
        ),
        (lambda _, masks: (masks, masks[:, :2] * np.nan), "values must be chances .*, not nan"),
        (lambda _, masks: int("the network's own fault"), "own fault"),
    ],
)
def test_a_wrong_answer_is_named_and_changes_no_game(evaluate, cause):
    env = envs.VectorEnv("splendor", 2, games=2, seed=1)
    before = snapshot(env)
    with pytest.raises(ValueError, match=cause):
        env.search("mcts:iterations=5", evaluate)
    assert snapshot(env) == before
    env.step(env.search("mcts:iterations=5").actions)
