"""Croupier: a fast, exact engine for Splendor and 7 Wonders.

>>> import croupier
>>> game = croupier.new_game("splendor", players=2, seed=7)
>>> game.play(0, "take WUG")
>>> game.to_move
[1]
"""

from croupier._core import Move
from croupier._errors import IllegalMove, InvalidNotation, InvalidRecord, InvalidSetup, OutOfTurn
from croupier._game import Game, games, load, loads, new_game

__all__ = [
    "Game",
    "IllegalMove",
    "InvalidNotation",
    "InvalidRecord",
    "InvalidSetup",
    "Move",
    "OutOfTurn",
    "games",
    "load",
    "loads",
    "new_game",
]
