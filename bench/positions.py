"""What `from_view` costs, in pairs of `legal_moves` and `play`: python -m bench.positions

Both are timed over whole random games at the same table, in alternating rounds.
"""

import argparse
import json
import random
import statistics
import time

from bench.library import single_moves
from croupier import from_view, new_game

TABLES = [("splendor", 2), ("splendor", 4), ("seven-wonders", 3), ("seven-wonders", 7)]
SAMPLES_OF_A_VIEW = {"first": 1, "of_100": 100}


def games_from_views(table: tuple[str, int], per_view: int, seconds: float) -> float:
    """Calls of `from_view` a second, with `per_view` calls for each view of a game."""
    game, chance, views = new_game(*table, seed=1), random.Random(1), []
    while seats := game.to_move:
        views += [game.view(seats[0])] * per_view
        game.play(seats[0], chance.choice(game.legal_moves(seats[0])))
    calls, began = 0, time.perf_counter()
    while (spent := time.perf_counter() - began) < seconds or not calls:
        for seed, view in enumerate(views):
            from_view(view, seed=seed)
        calls += len(views)
    return calls / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    as_json, rows = parser.parse_args().json, []
    for table in TABLES:
        for name, per_view in SAMPLES_OF_A_VIEW.items():
            costs = [
                single_moves(0.2, table=table) / games_from_views(table, per_view, 0.2)
                for _ in range(9)
            ]
            pairs = [round(each(costs), 1) for each in (statistics.median, min, max)]
            rows.append({"game": table[0], "players": table[1], "sample": name, "pairs": pairs})
            if not as_json:
                print("{} for {}, {}: {} pairs ({} to {})".format(*table, name, *pairs))
    if as_json:
        print(json.dumps({"from_view": rows}))


if __name__ == "__main__":
    main()
