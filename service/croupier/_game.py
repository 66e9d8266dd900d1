"""The names under which version 0.1 pickled games and samples. Nothing else uses this module."""

from collections.abc import Iterable

from croupier._library.game import Game, loads

__all__ = ["loads"]


class _Sample:
    @classmethod
    def _drawn(cls, origin: Game, seat: int, seed: int, moves: Iterable[tuple[int, str]]) -> Game:
        sample = origin.sample(seat, seed=seed)
        for move in moves:
            sample.play(*move)
        return sample
