"""How strong the built-in bots are: python -m bench.bots

Run it on an idle machine, as `release` gives both sides the same time by the clock.
"""

import argparse
import itertools
import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import numpy as np

from bench.matches import MatchSetup, MatchSide, match
from croupier import _core, envs, games, new_game

COLOURS = ("white", "blue", "green", "red", "black")


def _custom_deck() -> list[dict[str, Any]]:
    """The built-in cards, each with its colours shuffled, and its cost and points nudged."""
    chance, deck = random.Random(1), []
    for card in new_game("splendor", 2).catalogue().splendor.cards:
        costs = [getattr(card.cost, colour) for colour in COLOURS]
        costs[costs.index(max(costs))] += chance.choice([-1, 0, 1])
        chance.shuffle(costs)
        points = max(0, card.points + chance.choice([-1, 0, 0, 1]))
        face = {"level": card.level, "bonus": chance.choice(COLOURS), "points": points}
        if not any(costs):
            costs[0] = 1
        deck.append({"id": card.id} | face | dict(zip(COLOURS, costs, strict=True)))
    return deck


TABLES = {
    table.title: table
    for table in [
        MatchSetup("splendor-2", "splendor", 2),
        MatchSetup("splendor-4", "splendor", 4),
        MatchSetup("seven-wonders-3", "seven-wonders", 3),
        MatchSetup("seven-wonders-7", "seven-wonders", 7),
        *(
            MatchSetup(module, "splendor", 2, {"modules": [module]})
            for module in ("cities", "trading_posts", "strongholds", "orient")
        ),
        MatchSetup("marvel", "splendor-marvel", 2),
        MatchSetup("custom-deck", "splendor", 2, {"cards": _custom_deck()}),
    ]
}


def calibration(table: MatchSetup, bot: str, count: int) -> Iterator[str]:
    """How often the seat to move won in self-play, by the chance that its analysis gave it."""
    env = envs.VectorEnv(table.game, table.players, games=1, seed=2, **table.options)
    calls: list[tuple[int, float, float]] = []
    for number in range(count):
        said: list[tuple[int, float]] = []
        while not said or not env.dones[0]:
            found = env.search(bot)
            said.append((int(env.seats[0]), float(found.values[0, found.actions[0]])))
            env.step(found.actions)
        is_first = env.rewards[0] == env.rewards[0].max()
        calls += [(number, value, is_first[seat] / is_first.sum()) for seat, value in said]
    numbers, values, wins = np.array(calls).T
    for chance in (0.1, 0.3, 0.5, 0.7, 0.9):
        if (near := abs(values - chance) <= 0.03).any():
            won = wins[near].mean()
            # The positions of one game share its result, so the standard error is clustered by
            # game.
            by_game = np.bincount(numbers[near].astype(int), wins[near] - won)
            doubt = 1.96 * np.sqrt((by_game**2).sum()) / near.sum()
            yield f"{table.title}, {near.sum()} called {chance:.0%}: won {won:.1%} ± {doubt:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["release", "ladder", "levels", "calibration"])
    parser.add_argument("tables", nargs="+", choices=TABLES)
    parser.add_argument("--games", type=int, default=400, help="for each match (default: 400)")
    parser.add_argument("--bot", action="append", help="for `ladder`, its rungs from the lowest")
    parser.add_argument("--extension", help="for `release`, the path of its built _core library")
    parser.add_argument("--workers", type=int, default=_core.cores())
    arguments = parser.parse_args()
    if (arguments.what == "release") != bool(arguments.extension):
        parser.error("--extension goes with release")
    ladder = [f"mcts:iterations={count}" for count in (200, 2000, 20_000)]
    defaults = {"release": ["mcts:ms=20"], "ladder": ladder, "calibration": ["mcts"]}
    bots = arguments.bot or defaults.get(arguments.what, list(games()[0].levels))
    pairs = [(MatchSide(high), MatchSide(low)) for low, high in itertools.pairwise(bots)]
    if arguments.extension:
        pairs = [(MatchSide(bot), MatchSide(bot, arguments.extension)) for bot in bots]
    with ProcessPoolExecutor(arguments.workers) as workers:
        for table in map(TABLES.__getitem__, arguments.tables):
            if arguments.what == "calibration":
                print(*calibration(table, bots[0], arguments.games), sep="\n", flush=True)
                continue
            for sides in pairs:
                result = match(table, sides, arguments.games, workers)
                print(f"{sides[0].bot} against {sides[1].bot}, {result}", flush=True)


if __name__ == "__main__":
    main()
