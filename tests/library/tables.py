"""Games to test with, and the reference files to compare them to."""

import os
import random
from pathlib import Path

import pytest

import croupier

TABLES = [
    (info.name, players)
    for info in croupier.games()
    for players in range(info.min_players, info.max_players + 1)
]
MODULES = ["cities", "trading_posts", "strongholds", "orient"]
# Each module at one table size: the core's tests play them at every size.
MODULE_TABLES = [
    pytest.param("splendor", 2 + index % 3, {"modules": [module]}, id=module)
    for index, module in enumerate(MODULES)
]
EDITION_TABLES = [
    pytest.param("splendor", 4, {"edition": "2024"}, id="splendor-2024"),
    pytest.param("seven-wonders", 5, {"edition": "2020"}, id="seven-wonders-2020"),
]
every_table = pytest.mark.parametrize(
    ("name", "players", "options"),
    [pytest.param(*table, {}, id="{}-{}".format(*table)) for table in TABLES]
    + MODULE_TABLES
    + EDITION_TABLES,
)


def random_decisions(game, seed):
    """Yields a seat and one of its legal moves, which the caller plays, until the game ends."""
    chance = random.Random(seed)
    while not game.is_over:
        seat = chance.choice(game.to_move)
        yield seat, chance.choice(game.legal_moves(seat))


def finished_game(name="splendor", players=2, seed=7, **options):
    game = croupier.new_game(name, players, seed=seed, **options)
    for seat, move in random_decisions(game, seed):
        game.play(seat, move)
    return game


def bots_game(name="splendor", players=2, seed=7, **options):
    game = croupier.new_game(name, players, seed=seed, **options)
    while not game.is_over:
        game.play(game.to_move[0], game.bot_move(game.to_move[0], seed=seed))
    return game


def all_views(game):
    return [game.view(seat) for seat in [None, *range(game.players)]]


def reference_files(pattern):
    """Test parameters: the matching reference files, or one skip without the folder."""
    folder = os.environ.get("CROUPIER_REFERENCE_DIR")
    if not folder:
        skip = pytest.mark.skip(reason="CROUPIER_REFERENCE_DIR is not set")
        return [pytest.param(None, marks=skip)]
    paths = sorted(Path(folder).glob(pattern))
    assert paths, f"{folder} has no {pattern}"
    return [pytest.param(path, id=path.stem) for path in paths]
