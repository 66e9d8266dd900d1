"""Croupier: a fast, exact engine for Splendor and 7 Wonders.

>>> import croupier
>>> game = croupier.new_game("splendor", players=2, seed=7)
>>> game.play(0, "take WUG")
>>> game.to_move
[1]
"""

from croupier._core import Move
from croupier._library.analysis import Candidate
from croupier._library.errors import (
    IllegalMove,
    InvalidNotation,
    InvalidRecord,
    InvalidSetup,
    OutOfTurn,
)
from croupier._library.game import Game, from_position, from_view, games, load, loads, new_game
from croupier._library.scoring import Score, score

__all__ = [
    "Candidate",
    "Game",
    "IllegalMove",
    "InvalidNotation",
    "InvalidRecord",
    "InvalidSetup",
    "Move",
    "OutOfTurn",
    "Score",
    "from_position",
    "from_view",
    "games",
    "load",
    "loads",
    "new_game",
    "score",
]
