"""How long a large ladder's ratings take to fit: python -m bench.ratings"""

import time

import numpy as np

from croupier._competitions.bradley_terry import win_chance
from croupier._competitions.ladders.ratings import VersionResults, fit


def long_ladder(bots: int, versions: int, games: int) -> tuple[VersionResults, list[int]]:
    """Simulated results, and the current versions. Bots take turns to bring a new version, and each
    game is between two versions that are current at the time, or one and the anchor."""
    random, ids = np.random.default_rng(1), np.arange(versions + 1)
    parents = np.where(ids > bots + 1, ids - bots, 0)
    strengths = np.append([0, 0], random.normal(1, 1.5, versions - 1))
    for version in ids[bots + 2 :]:
        strengths[version] = strengths[parents[version]] + random.normal(0.1, 0.3)
    oldest = random.integers(2, versions - bots + 2, games)
    seats = oldest[:, None] + random.integers(0, bots, (games, 2))
    seats[random.random(games) < 2 / bots, 0] = 1
    seats = np.sort(seats[seats[:, 0] != seats[:, 1]])
    wins = random.random(len(seats)) < win_chance(strengths[seats[:, 0]] - strengths[seats[:, 1]])
    keys, pair = np.unique(seats @ [versions + 1, 1], return_inverse=True)
    half_points = [2 * np.bincount(pair, each).astype(np.int64) for each in (wins, ~wins)]
    pairs = np.column_stack([*np.divmod(keys, versions + 1), *half_points])
    return VersionResults(2, parents[1:], pairs), [1, *ids[-bots:].tolist()]


def main() -> None:
    for versions in (1250, 2500, 5000, 10_000):
        results, current = long_ladder(500, versions, 200 * versions)
        began = time.process_time()
        fit(results, current)
        seconds = time.process_time() - began
        print(f"500 bots, {versions:,} versions, {200 * versions:,} games: {seconds:.2f} s")


if __name__ == "__main__":
    main()
