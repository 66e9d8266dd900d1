"""What the Gymnasium environments offer beyond the interface that `test_interfaces.py` checks."""

import gymnasium
import numpy as np
import pytest

import croupier
from croupier import envs
from tests.library.test_analysis import race


@pytest.mark.parametrize("name", ["splendor", "splendor-marvel", "seven-wonders"])
def test_a_registered_id_plays_by_its_mask_and_ends_with_the_scores(name):
    env = gymnasium.make(f"croupier/{name}-v1", players=3)
    env.action_space.seed(1)
    (_, info), is_over = env.reset(seed=1), False
    while not is_over:
        assert "scores" not in info
        assert info["action_mask"].dtype == env.unwrapped.action_masks().dtype == np.bool_
        _, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
    assert "illegal_move" not in info
    assert reward == -1
    assert (len(info["scores"]), info["scores"].argmin()) == (3, info["seat"])


def test_a_function_plays_the_other_seats_from_their_own_observations():
    seen = []

    def opponent(observation, mask):
        seen.append(observation)
        return mask.argmax()

    env = envs.gym_env("splendor", 2, opponents=opponent, seat=0, position=race(1))
    observation, _ = env.reset(seed=1)
    game = race(1)
    assert (seen == game.observation(1)[None]).all()
    game.play(1, "take WUG")
    assert (observation == game.observation(0)).all()


def test_an_opponents_illegal_action_is_not_taken_for_the_learners():
    env = envs.gym_env("splendor", 2, opponents=lambda _, mask: mask.argmin(), seat=1)
    with pytest.raises(croupier.IllegalMove, match="the opponent in seat 0: "):
        env.reset(seed=1)


def test_each_episode_starts_from_the_position_with_its_unknown_cards_dealt_anew():
    puzzle = {"game": "splendor", "to_move": 1, "seats": [{}, {"tokens": "RRR"}]}
    env = envs.gym_env("splendor", 2, position=puzzle)
    red = envs.layout("splendor", 2).features.index("seat0.tokens.red")
    starts = [env.reset(seed=seed) for seed in (1, 2, 1)]
    assert [(seen[red], info["seat"]) for seen, info in starts] == [(3, 1)] * 3
    assert starts[2][0].tolist() == starts[0][0].tolist() != starts[1][0].tolist()
    seen, _ = env.reset(options={"position": race(0)})
    assert (seen == race(0).observation(0)).all()
    with pytest.raises(croupier.InvalidSetup, match="the position is of splendor for 2"):
        envs.gym_env("splendor", 3, position=puzzle)


def test_the_vector_environment_shows_the_last_table_and_then_deals_anew():
    bare = gymnasium.make_vec("croupier/splendor-v1", num_envs=4, opponents="random", target=3)
    assert isinstance(bare, gymnasium.vector.VectorEnv)
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(bare)
    prestige = envs.layout("splendor", 2).features.index("seat0.prestige")
    env.action_space.seed(1)
    (seen, info), was_over, results = env.reset(seed=1), np.zeros(4, bool), []
    for _ in range(150):
        actions = env.action_space.sample(info["action_mask"])
        seen, rewards, is_over, is_cut, info = env.step(actions)
        assert seen in env.observation_space
        assert not (is_cut.any() or "illegal_move" in info or rewards[~is_over].any())
        assert not (seen[was_over, prestige].any() or is_over[was_over].any())
        for game in np.flatnonzero(is_over):
            own, rival = np.roll(info["scores"][game], -info["seat"][game])
            assert (seen[game, prestige], info["episode"]["r"][game]) == (own, rewards[game])
            assert own == rival or rewards[game] == np.sign(own - rival)
            results.append(rewards[game])
        was_over = is_over
    assert {-1, 1} <= set(results)


def test_an_illegal_action_forfeits_only_its_own_game_of_a_vector():
    env = envs.gym_vector_env("splendor", 2, num_envs=2)
    first, info = env.reset(seed=1)
    seen, rewards, is_over, _, info = env.step([info["action_mask"][0].argmax(), 60])
    assert (rewards.tolist(), is_over.tolist()) == ([0, -1], [False, True])
    assert info["_illegal_move"].tolist() == [False, True]
    assert info["illegal_move"][1].startswith("action 60 is illegal")
    assert (seen == first).all(axis=1).tolist() == [False, True]
    seen, _, is_over, _, info = env.step([info["action_mask"][0].argmax(), 60])
    assert not (is_over.any() or "illegal_move" in info or (seen[1] == first[1]).all())


def test_a_reset_mask_deals_only_its_games_anew():
    env = envs.gym_vector_env("splendor", 2, num_envs=2)
    first, _ = env.reset(seed=1)
    seen, _ = env.reset(options={"reset_mask": np.array([True, False])})
    assert (seen == first).all(axis=1).tolist() == [False, True]
    with pytest.raises(croupier.InvalidSetup, match="reset_mask, not 'position'"):
        env.reset(options={"position": race(0)})
