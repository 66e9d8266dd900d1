"""Games and samples that the first release pickled open as the same games."""

import pickle

from tests.compatibility.test_kept import KEPT


def test_the_first_releases_pickles_open():
    pickled = (KEPT / "0.1.0/games.pickle").read_bytes()
    assert b"_Sample" in pickled
    kept = pickle.loads(pickled)
    assert len(kept) == 4
    for game, moves, observation in kept:
        assert (game.moves, game.observation(0).tobytes()) == (moves, observation)
