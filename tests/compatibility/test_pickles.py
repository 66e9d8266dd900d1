"""Games and samples that the first release pickled open as the same games."""

import os
import pickle
import subprocess
import sys

import pytest

from tests.compatibility.release import built_release

PICKLING = """
import pickle, sys
import croupier

def played(game, moves):
    for number in range(moves):
        seat = game.to_move[0]
        game.play(seat, game.bot_move(seat, "random", seed=number))
    return game

games = [played(croupier.new_game(name, 3, seed=1), 20) for name in ("splendor", "seven-wonders")]
games += [played(game.sample(1, seed=2), 15) for game in games]
kept = [(game, game.moves, game.observation(0).tobytes()) for game in games]
sys.stdout.buffer.write(pickle.dumps(kept))
"""


@pytest.mark.timeout(900)
def test_the_first_releases_pickles_open():
    old = os.environ | {"PYTHONPATH": str(built_release())}
    pickled = subprocess.check_output([sys.executable, "-c", PICKLING], env=old)
    assert b"_Sample" in pickled
    for game, moves, observation in pickle.loads(pickled):
        assert (game.moves, game.observation(0).tobytes()) == (moves, observation)
