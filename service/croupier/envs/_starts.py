"""Positions that an environment starts from."""

from croupier._library.errors import InvalidSetup
from croupier._library.game import Game, from_position
from croupier._library.setup import AnyPosition


def start_of(start: Game | AnyPosition, like: Game, seed: str | None = None) -> Game:
    """The start as a game of its own, if it is unfinished and at a table like that one's."""
    game = start.copy() if isinstance(start, Game) else from_position(start, seed)
    given, wanted = _table(game), _table(like)
    if given != wanted:
        raise InvalidSetup(f"the position is of {given}, and the environment of {wanted}")
    if game.is_over:
        raise InvalidSetup("the position is of a game that is over")
    return game


def _table(game: Game) -> str:
    options = dict(sorted(game.options.items()))
    return f"{game.name} for {game.players}" + (f" with {options}" if options else "")
