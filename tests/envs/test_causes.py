"""An environment refuses an action with the cause that a game gives."""

import numpy as np
import pytest

import croupier
from croupier import envs

OUT_OF_RANGE = 10_000


def data_of(cause):
    return cause.code, dict(cause.parameters)


def expected(action):
    with pytest.raises(croupier.IllegalMove) as caught:
        croupier.new_game("splendor", 2).play(0, action)
    assert caught.value.cause.code != "other"
    return data_of(caught.value.cause)


@pytest.fixture(params=["illegal", "unknown"])
def action(request):
    """An id that is refused for the same cause early in any game."""
    if request.param == "unknown":
        return OUT_OF_RANGE
    mask = croupier.new_game("splendor", 2).action_mask(0)
    return next(int(id) for id in np.flatnonzero(~mask) if expected(id)[0] == "empty_place")


def test_a_batch_raises_it(action):
    batch = envs.VectorEnv("splendor", 2, games=2)
    with pytest.raises(croupier.IllegalMove, match="game 1: ") as caught:
        batch.step([batch.masks[0].argmax(), action])
    assert data_of(caught.value.cause) == expected(action)
    assert caught.value.cause.text == str(caught.value)


def test_an_opponents_action_raises_it(action):
    env = envs.gym_env("splendor", 2, seat=1, opponents=lambda *_: action)
    with pytest.raises(croupier.IllegalMove, match="the opponent in seat 0") as caught:
        env.reset()
    assert data_of(caught.value.cause) == expected(action)


def test_a_forfeit_has_it_in_its_info(action):
    one, many = envs.gym_env("splendor", 2, seat=0), envs.gym_vector_env("splendor", 2, num_envs=2)
    one.reset()
    many.reset()
    assert data_of(one.step(action)[-1]["cause"]) == expected(action)
    assert data_of(many.step([action, action])[-1]["cause"][1]) == expected(action)


def test_so_does_a_parallel_step(action):
    env = envs.parallel_env("splendor", 2)
    env.reset()
    try:
        cause = env.step({"seat_0": action})[-1]["seat_0"]["cause"]
    except croupier.InvalidNotation as error:
        cause = error.cause
    assert data_of(cause) == expected(action)


def test_a_position_that_a_batch_refuses_keeps_its_cause():
    with pytest.raises(croupier.InvalidSetup, match="game 0: ") as caught:
        envs.VectorEnv("splendor", 2, games=1).load([{"game": "splendor", "players": 9}])
    assert caught.value.cause.code == "wrong_player_count"
