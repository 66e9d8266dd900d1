"""`croupier selfplay`: writes a built-in bot's games as training data."""

import argparse
from pathlib import Path

from croupier import _core
from croupier._cli.errors import CommandError
from croupier._cli.game_options import add_option_flag, with_files
from croupier._library.game import new_game
from croupier.envs._selfplay import write_selfplay


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", required=True, help="such as splendor")
    parser.add_argument("--players", type=int, required=True)
    add_option_flag(parser)
    parser.add_argument("--bot", default="heuristic", help="a built-in bot (default: heuristic)")
    parser.add_argument("--games", type=int, default=1000, help="default: 1000")
    parser.add_argument("--seed", type=int, help="fixes the data, for a bot with no time limit")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.parquet")


def run(arguments: argparse.Namespace) -> None:
    if arguments.games < 1 or (arguments.seed or 0) < 0:
        raise CommandError("--games is at least 1, and --seed at least 0")
    if not arguments.out.parent.is_dir() or arguments.out.is_dir():
        raise CommandError(f"{arguments.out} is not a file in a folder that exists")
    options = with_files(dict(arguments.option))
    table = new_game(arguments.game, arguments.players, **options)
    bot = _core.bot_name(arguments.bot)
    rows = write_selfplay(
        arguments.out,
        table.name,
        table.players,
        table.options,
        bot,
        arguments.games,
        arguments.seed,
    )
    print(f"Wrote {rows:,} decisions of {arguments.games:,} games to {arguments.out}.")
