"""The gating match, which decides whether a new network replaces the best network so far."""

import itertools
from concurrent.futures import Executor
from typing import Any

import numpy as np

from croupier import _core
from croupier._competitions.outcomes import GameOutcomes
from training.recipe import TrainingRecipe

_DEALS_AT_ONCE = 16


def contest(
    recipe: TrainingRecipe, challenger: bytes, incumbent: bytes, seed: int, threads: Executor
) -> dict[str, Any]:
    """Plays the two networks until the SPRT decides. Returns its verdict ("H1" if the challenger is
    stronger), the number of games and the challenger's score."""
    gate, tables = recipe.gate, [table for table in recipe.tables if table.gate]
    sprt, games, scores = gate.sprt(), 0, []

    def duel(deal: int) -> list[list[tuple[int, int]]]:
        table = tables[deal % len(tables)]
        return _core.duel(
            table.game, table.setup, challenger, incumbent, gate.iterations, seed + deal
        )

    firsts = itertools.count(0, _DEALS_AT_ONCE)
    runs = (threads.map(duel, range(first, first + _DEALS_AT_ONCE)) for first in firsts)
    for seats in itertools.chain.from_iterable(runs):
        sides, ranks = np.array(seats).transpose(2, 0, 1)
        sprt.feed(GameOutcomes(0, sides, np.zeros_like(ranks), ranks, np.zeros_like(ranks)))
        is_opposed = sides[:, :, None] < sides[:, None, :]
        balance = np.sign(ranks[:, None, :] - ranks[:, :, None])[is_opposed].mean()
        scores.append(0.5 + 0.5 * balance)
        games += len(seats)
        if sprt.decided or games >= gate.max_games:
            break
    score = round(float(np.mean(scores)), 3)
    return {"verdict": sprt.report()["verdict"], "games": games, "score": score}
