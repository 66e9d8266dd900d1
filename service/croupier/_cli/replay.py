"""`croupier replay`"""

import argparse
import json

from croupier._game import load


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> None:
    game = load(arguments.file)
    if arguments.json:
        summary = {
            "game": game.name,
            "players": game.players,
            "moves": len(game.moves),
            "over": game.is_over,
            "ending": game.ending,
            "scores": game.scores,
            "ranks": game.ranks,
        }
        print(json.dumps(summary))
        return
    print(game)
    print(f"\nAll {len(game.moves)} moves are legal.")
