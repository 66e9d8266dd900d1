"""Positions that an environment starts from."""

from functools import cache

from croupier._library.errors import InvalidSetup
from croupier._library.game import Game, from_position, games
from croupier._library.setup import AnyPosition
from croupier.v1.game_pb2 import OptionInfo


def start_of(start: Game | AnyPosition, like: Game, seed: str | None = None) -> Game:
    """Makes a new game from `start`, which must be unfinished and have the set-up of `like`."""
    game = start.copy() if isinstance(start, Game) else from_position(start, seed)
    one, other = game._table, like._table
    # Options that read the same are the same, and most do. Others may differ only by defaults.
    is_same = (one.game, one.players, one.options) == (other.game, other.players, other.options)
    if not is_same and (given := _table(game)) != (wanted := _table(like)):
        raise InvalidSetup(f"the position is of {given}, and the environment of {wanted}")
    if game.is_over:
        raise InvalidSetup("the position is of a game that is over")
    return game


def _table(game: Game) -> str:
    defaults = _defaults(game.name)
    options = {key: it for key, it in sorted(game.options.items()) if it != defaults.get(key)}
    return f"{game.name} for {game.players}" + (f" with {options}" if options else "")


@cache
def _defaults(name: str) -> dict[str, object]:
    [info] = (info for info in games() if info.name == name)
    return {option.name: _default(option) for option in info.options}


def _default(option: OptionInfo) -> object:
    if option.number.HasField("default_value"):
        return option.number.default_value
    if option.HasField("choice"):
        return option.choice.names[0]
    return False if option.HasField("flag") else []
