"""The library's errors. The extension raises them, and a refusal never changes a game."""


class IllegalMove(ValueError):
    """A move was refused. The message names the rule that it breaks."""

    __module__ = "croupier"


class InvalidNotation(IllegalMove):
    """The text, id or message names no move in any position."""

    __module__ = "croupier"


class OutOfTurn(IllegalMove):
    """The seat has nothing to decide."""

    __module__ = "croupier"


class InvalidSetup(ValueError):
    """An unknown game, bot or seat, or a bad player count, option, seed or deal."""

    __module__ = "croupier"


class InvalidRecord(ValueError):
    """A record cannot be read, or holds a move that is not legal."""

    __module__ = "croupier"
