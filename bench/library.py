"""How fast games run from Python: python -m bench.library

For the vector environment, which fills observations and masks, only `step` is timed: choosing
the actions is not. For one game at a time, all is timed: dealing, `legal_moves`, choosing, `play`.
"""

import argparse
import json
import math
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

from bench.games import GAME, PLAYERS
from croupier import new_game
from croupier._core import cores
from croupier.envs import VectorEnv

Clock = Callable[[], float]


def vector_steps(
    games: int, threads: int, seconds: float, clock: Clock = time.perf_counter
) -> float:
    """Random moves a second, over all games, in `step` alone."""
    env = VectorEnv(GAME, PLAYERS, games=games, seed=1, threads=threads)
    # All games start together, so they are played on until they are at different stages.
    for _ in range(200):
        env.step(env.bot_actions("random"))
    steps, spent = 0, 0.0
    while spent < seconds:
        actions = env.bot_actions("random")
        began = clock()
        env.step(actions)
        spent += clock() - began
        steps += games
    return steps / spent


def single_moves(
    seconds: float, clock: Clock = time.perf_counter, table: tuple[str, int] = (GAME, PLAYERS)
) -> float:
    """Random moves a second in whole games, each by `legal_moves` and `play`."""
    chance, moves, began = random.Random(1), 0, clock()
    while (spent := clock() - began) < seconds or not moves:
        game = new_game(*table, seed=moves)
        while seats := game.to_move:
            game.play(seats[0], chance.choice(game.legal_moves(seats[0])))
            moves += 1
    return moves / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4096, help="in the vector environment")
    parser.add_argument("--seconds", type=float, default=1, help="timed in each round")
    parser.add_argument("--rounds", type=int, default=3, help="of which the median is given")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    arguments = parser.parse_args()
    if not 1 <= arguments.games <= 1_000_000:
        parser.error("--games takes 1 to 1,000,000")
    if arguments.rounds < 1 or not 0 < arguments.seconds < math.inf:
        parser.error("--rounds takes at least 1, and --seconds a number above 0")
    parts: dict[str, Callable[[float], float]] = {
        "vector_steps_per_second_one_thread": partial(vector_steps, arguments.games, 1),
        "vector_steps_per_second_all_cores": partial(vector_steps, arguments.games, cores()),
        "legal_moves_and_play_per_second": single_moves,
    }
    figures = {"cores": cores(), "vector_games": arguments.games}
    for name, measure in parts.items():
        rates = [measure(arguments.seconds) for _ in range(arguments.rounds)]
        figures[name] = round(statistics.median(rates))
    if arguments.json:
        print(json.dumps(figures, indent=2))
        return
    for name, value in figures.items():
        print(f"{name.replace('_', ' '):<38}{value:>14,}")
    print("Vector steps fill observations and masks. Only `step` is timed, not choosing actions.")


if __name__ == "__main__":
    main()
