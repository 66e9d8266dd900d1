import numpy as np
import pytest

import croupier
from croupier.envs import VectorEnv
from tests.envs.variants import every_variant


def arrays(env):
    return [env.observations, env.masks, env.seats, env.rewards, env.dones]


def snapshot(env):
    return [array.tobytes() for array in arrays(env)]


def random_actions(env, chance):
    return (env.masks * (1 + chance.random(env.masks.shape, np.float32))).argmax(axis=1)


@every_variant
def test_every_action_in_a_mask_is_accepted_and_no_other(name, players, options):
    env, chance = VectorEnv(name, players, games=16, seed=1, **options), np.random.default_rng(1)
    ended, step = np.zeros(16, bool), 0
    while not ended.all():
        assert env.masks[range(16), env.bot_actions("random")].all()
        if step % 25 == 0:
            for outside in np.flatnonzero(~env.masks[0]):
                with pytest.raises(croupier.IllegalMove) as refusal:
                    env.step(np.full(16, outside))
                # Only the rules themselves give a reason, so the action is not just missing.
                assert str(refusal.value).startswith(f"game 0: action {outside} is illegal: ")
        env.step(random_actions(env, chance))
        assert not env.rewards[~env.dones].any()
        assert abs(env.rewards.sum(axis=1)).max() < 1e-6
        ended, step = ended | env.dones, step + 1


@pytest.mark.parametrize("opponents", [None, "heuristic"])
@pytest.mark.parametrize(("name", "players"), [("splendor", 2), ("seven-wonders", 3)])
def test_results_depend_on_the_seed_and_not_on_threads(name, players, opponents):
    def played(seed, threads):
        env = VectorEnv(name, players, games=200, seed=seed, threads=threads, opponents=opponents)
        ended = 0
        for _ in range(20 if opponents and players == 3 else 70):
            env.step(env.bot_actions("random"))
            ended += env.dones.sum()
        assert ended
        return snapshot(env)

    assert played(1, 1) == played(1, 3) != played(2, 1)


def test_a_finished_game_pays_the_winner_and_is_dealt_anew_in_the_same_arrays():
    env = VectorEnv("splendor", 2, games=1, seed=1)
    held, first, feature = arrays(env), snapshot(env), env.layout.features.index
    while not env.dones[0]:
        env.step(env.bot_actions("heuristic" if env.seats[0] == 1 else "random"))
    assert env.rewards.tolist() == [[-1, 1]]
    assert env.observations[0, [feature("game.rounds"), feature("deck0.size")]].tolist() == [0, 36]
    assert snapshot(env)[0] != first[0]
    env.step(env.bot_actions())
    assert not env.dones.any()
    assert not env.rewards.any()
    env.reset(1)
    assert [array.tobytes() for array in held] == first


def test_against_opponents_the_caller_keeps_one_seat_for_a_game():
    env, rewards = VectorEnv("splendor", 3, games=50, seed=1, opponents="random"), []
    assert set(env.seats) == {0, 1, 2}
    assert (env.observations[:, env.layout.features.index("game.own_seat")] == env.seats).all()
    while len(rewards) < 50:
        seats = env.seats.copy()
        env.step(env.bot_actions("heuristic"))
        assert (env.seats == seats)[~env.dones].all()
        rewards += list(env.rewards[env.dones, seats[env.dones]])
    assert np.mean(rewards) > 0.8


@pytest.mark.parametrize(
    ("actions", "index"),
    [
        ([0, 0], 2),
        ([0, 0, 0, 0], 3),
        ([], 0),
        (0, 0),
        (None, 0),
        ("000", 0),
        (np.zeros((3, 1), int), 0),
        (np.zeros(3), 0),
        (np.zeros(3, bool), 0),
        (np.array([0, 2**64 - 1, 0], np.uint64), 1),
        *(([0, 0, bad], 2) for bad in (0.0, True, "0", None, [0], -1, 71, 72, 2**70)),
    ],
    ids=repr,
)
def test_a_bad_batch_names_the_game_and_changes_none(actions, index):
    env, twin = (VectorEnv("splendor", 2, games=3, seed=1) for _ in range(2))
    with pytest.raises(croupier.IllegalMove, match=rf"^game {index}\b"):
        env.step(actions)
    assert snapshot(env) == snapshot(twin)
    env.step([1, 2, 3])
    twin.step(np.array([1, 2, 3], np.uint8))
    assert snapshot(env) == snapshot(twin)


@pytest.mark.parametrize(
    "bad", [{"games": 0}, {"games": 10**7}, {"threads": 0}, {"seed": -1}, {"opponents": "oracle"}]
)
def test_a_bad_set_up_is_refused(bad):
    with pytest.raises(croupier.InvalidSetup):
        VectorEnv("splendor", 2, **{"games": 1} | bad)
