"""The library's errors. The extension raises them, and a refusal never changes a game."""

from typing import Self

from croupier.v1.game_pb2 import Cause


class ErrorWithCause(Exception):
    """An exception whose message is also available as a structured `cause`."""

    _cause = b""

    @property
    def cause(self) -> Cause:
        """The message as a stable `code` with `parameters`, to word in any language."""
        if self._cause:
            return Cause.FromString(self._cause)
        return Cause(code="other", parameters={"detail": str(self)}, text=str(self))

    def _at(self, place: str) -> Self:
        """A copy of this error whose message starts with `place`, such as "game 3"."""
        placed, cause = type(self)(text := f"{place}: {self}"), self.cause
        if cause.code != "other":
            cause.text = text
            placed._cause = cause.SerializeToString()
        return placed


class IllegalMove(ErrorWithCause, ValueError):
    """A move was refused. The message names the rule that it breaks."""

    __module__ = "croupier"


class InvalidNotation(IllegalMove):
    """The text, id or message names no move in any position."""

    __module__ = "croupier"


class OutOfTurn(IllegalMove):
    """The seat has nothing to decide."""

    __module__ = "croupier"


class InvalidSetup(ErrorWithCause, ValueError):
    """An unknown game, bot or seat, or a bad player count, option, seed, deal or position."""

    __module__ = "croupier"


class InvalidRecord(ErrorWithCause, ValueError):
    """A record cannot be read, or holds a move that is not legal."""

    __module__ = "croupier"
