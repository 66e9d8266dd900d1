"""`croupier bench`: times whole games of uniformly random play, on one thread."""

import argparse
import json
import time
from typing import NamedTuple

from croupier import _core
from croupier._cli.errors import CommandError
from croupier._cli.tables import show, table
from croupier._library.game import games
from croupier._library.setup import setup_json

_GAMES_PER_BATCH = 1000


class PlayoutRate(NamedTuple):
    """How fast the engine plays one game at random, at one table size."""

    game: str
    players: int
    games_per_second: int
    turns_per_second: int
    decisions_per_second: int


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seconds", type=float, default=0.5, help="for each row (default: 0.5)")
    parser.add_argument("--json", action="store_true", help="print the rows as JSON")


def run(arguments: argparse.Namespace) -> None:
    if not 0 < arguments.seconds <= 3600:
        raise CommandError("--seconds takes a number above 0, up to 3600")
    rates = [
        _measure(game.name, players, arguments.seconds)
        for game in games()
        for players in range(game.min_players, game.max_players + 1)
    ]
    if arguments.json:
        print(json.dumps([rate._asdict() for rate in rates], indent=2))
        return
    headings = [name.replace("_per_second", "/s") for name in PlayoutRate._fields]
    rows = ([game, *(f"{figure:,}" for figure in figures)] for game, *figures in rates)
    show(table(headings, rows, left=["game"]))


def _measure(game: str, players: int, seconds: float) -> PlayoutRate:
    setup = setup_json(players, {})
    played = turns = decisions = 0
    start = time.perf_counter()
    while True:
        counts = _core.random_playouts(game, setup, _GAMES_PER_BATCH, seed=played)
        played += _GAMES_PER_BATCH
        turns, decisions = turns + counts[0], decisions + counts[1]
        if (elapsed := time.perf_counter() - start) >= seconds:
            return PlayoutRate(
                game, players, *(round(n / elapsed) for n in (played, turns, decisions))
            )
