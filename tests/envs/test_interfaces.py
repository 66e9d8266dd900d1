"""PettingZoo and Gymnasium."""

import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import croupier
from croupier import envs
from tests.envs.variants import every_variant

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@every_variant
def test_the_libraries_own_checks_pass(name, players, options):
    if name != "seven-wonders":
        options = options | {"max_rounds": 6}  # So that the checks reach the end of a game.
    aec, parallel = (
        partial(make, name, players, **options) for make in (envs.env, envs.parallel_env)
    )
    api_test(aec(), num_cycles=25)
    seed_test(aec, num_cycles=5)
    parallel_api_test(parallel(), num_cycles=25)
    parallel_seed_test(parallel, num_cycles=5)
    check_env(envs.gym_env(name, players, **options), skip_render_check=True)


def test_every_agent_gets_its_reward_once_at_the_end():
    env, rewards = envs.env("seven-wonders", 3), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        observation, reward, is_over, _, _ = env.last()
        if is_over:
            rewards[agent] = reward
        else:
            assert reward == 0
        env.step(None if is_over else observation["action_mask"].argmax())
    assert sorted(rewards.values()) == [-1, 0, 1]


def test_a_malformed_parallel_action_names_the_seat_and_makes_no_move():
    env = envs.parallel_env("seven-wonders", 3)
    before, _ = env.reset(seed=1)
    actions = {agent: each["action_mask"].argmax() for agent, each in before.items()}
    for bad in (10_000, None, 0.5):
        with pytest.raises(croupier.IllegalMove, match="seat_2"):
            env.step(actions | {"seat_2": bad})
        np.testing.assert_equal({agent: env.observe(agent) for agent in env.agents}, before)


def test_an_illegal_parallel_action_forfeits():
    env = envs.parallel_env("seven-wonders", 3)
    before, _ = env.reset(seed=1)
    actions = {agent: each["action_mask"].argmax() for agent, each in before.items()}
    after, rewards, ended, _, infos = env.step(
        actions | {"seat_1": before["seat_1"]["action_mask"].argmin()}
    )
    np.testing.assert_equal(after, before)
    assert (list(rewards.values()), all(ended.values()), env.agents) == ([0, -1, 0], True, [])
    assert [agent for agent in infos if "illegal_move" in infos[agent]] == ["seat_1"]


def test_a_seed_fixes_a_whole_parallel_game():
    def played(seed):
        env = envs.parallel_env("seven-wonders", 3)
        seen, _ = env.reset(seed=seed)
        while env.agents:
            seen, rewards, *_ = env.step(
                {agent: seen[agent]["action_mask"].argmax() for agent in seen}
            )
        assert sum(rewards.values()) == 0
        return seen["seat_0"]["observation"].tobytes()

    assert played(1) == played(1) != played(2)


def test_a_gymnasium_seat_that_plays_its_first_action_loses_to_the_heuristic():
    env, rewards, is_over = envs.gym_env("splendor", 2, seat=1), [], False
    assert env.reset(seed=1)[1]["seat"] == 1
    while not is_over:
        _, reward, is_over, _, info = env.step(env.action_masks().argmax())
        rewards.append(reward)
    assert "illegal_move" not in info
    assert rewards == [0] * (len(rewards) - 1) + [-1]


def test_an_illegal_gymnasium_action_forfeits():
    env = envs.gym_env("splendor", 2)
    env.reset(seed=1)
    _, reward, is_over, _, info = env.step(env.action_masks().argmin())
    assert (reward, is_over) == (-1, True)
    assert info["illegal_move"]


@pytest.mark.parametrize("make", [envs.env, envs.parallel_env, envs.gym_env])
def test_the_table_renders_as_text(make, capsys):
    returned, printed = (make("seven-wonders", 3, render_mode=mode) for mode in ("ansi", "human"))
    returned.reset(seed=1)
    printed.reset(seed=1)
    printed.render()
    assert returned.render().count("\n") > 3
    assert returned.render() in capsys.readouterr().out


@pytest.mark.parametrize(
    "bad", [{"seat": 2}, {"opponents": "oracle"}, {"render_mode": "rgb_array"}]
)
def test_a_bad_set_up_is_refused_at_once(bad):
    with pytest.raises(croupier.InvalidSetup):
        envs.gym_env("splendor", 2, **bad)


def test_without_the_extra_the_vector_works_and_the_others_name_it():
    script = """
import sys
sys.modules["gymnasium"] = sys.modules["pettingzoo"] = None
from croupier import envs
envs.VectorEnv("splendor", 2, games=1)
for make in (envs.env, envs.parallel_env, envs.gym_env):
    try:
        make("splendor", 2)
    except ImportError as error:
        print(error)
"""
    assert (
        subprocess.check_output([sys.executable, "-c", script], text=True).count("croupier[envs]")
        == 3
    )
