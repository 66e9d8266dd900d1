"""The tables that are surveyed: each game at its smallest and its largest, from fresh seeds."""

import random
from collections.abc import Iterator
from functools import cached_property

import croupier
from bench.survey.timing import Work, seconds_for
from croupier import _core
from croupier._library.setup import setup_json

SEARCH = "mcts:iterations=100"
_PLAYOUTS = 200
_LARGE_COUNT = 100


class SurveyTable:
    """A game and a number of players, with one random game played at it."""

    def __init__(self, game: str, players: int, is_large: bool, seed: int) -> None:
        self.game, self.players, self.seed = game, players, seed
        self.name = f"{game}, {players}"
        self.count = _LARGE_COUNT if is_large else 1
        """How many items a batch, a file or a list has."""
        self.chooser = random.Random(seed)
        self.finished = self.play_out(self.dealt())
        self.moves = self.finished.moves
        self.halfway = self.dealt()
        for seat, text in self.moves[: len(self.moves) // 2]:
            self.halfway.play(seat, text)
        for seat, text in self.moves[len(self.halfway.moves) : -1]:
            if len(self.halfway.legal_moves(seat)) > 5:  # A forced move needs no search.
                break
            self.halfway.play(seat, text)
        self.seat = self.halfway.to_move[0]

    def dealt(self) -> croupier.Game:
        return croupier.new_game(self.game, self.players, seed=self.seed)

    def play_out(self, game: croupier.Game) -> croupier.Game:
        while seats := game.to_move:
            game.play(seats[0], self.chooser.choice(game.legal_moves(seats[0])))
        return game

    @cached_property
    def move_seconds(self) -> float:
        """The engine's time to list the legal moves and make one."""
        setup = setup_json(self.players, {})

        def play(_: object) -> int:
            return _core.random_playouts(self.game, setup, _PLAYOUTS, seed=self.seed)[1]

        return seconds_for(Work("", play), 0.02) / play(None)

    @property
    def game_seconds(self) -> float:
        return self.move_seconds * len(self.moves)

    @cached_property
    def search_seconds(self) -> float:
        """The engine's time for a move of `SEARCH`."""
        return seconds_for(Work("", lambda _: self.halfway.bot_move(self.seat, SEARCH)), 0.02)


def survey_tables(games: list[str], seed: int) -> Iterator[SurveyTable]:
    for info in croupier.games():
        if not games or info.name in games:
            yield SurveyTable(info.name, info.min_players, False, seed)
            yield SurveyTable(info.name, info.max_players, True, seed)
