"""The examples of the package's page in the manual."""

import croupier
from tests.web.tools import example


def example_with(words):
    return example("js", words, doc="site-developers/engine")


FIRST_GAME = example_with("engine.newGame(2")


def first_games_output():
    game = croupier.new_game("splendor", 2, seed=7)
    game.play(0, "take WUG")
    while seats := game.to_move:
        game.play(seats[0], game.bot_move(seats[0], "mcts:level=6", seed=1))
    return " ".join(map(str, game.scores))
