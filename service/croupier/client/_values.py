"""The client's value types, for results that would be awkward as bare protobuf messages."""

import operator
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import SupportsIndex

from croupier._core import Move
from croupier._library.errors import InvalidNotation, InvalidSetup
from croupier.client._checks import milliseconds
from croupier.v1 import game_pb2, session_pb2
from croupier.v1.session_service_pb2 import CheckMoveRequest, MakeMoveRequest


@dataclass(frozen=True)
class CreatedSession:
    id: str
    owner_token: str = field(repr=False)
    info: session_pb2.Session = field(repr=False)
    seat_tokens: Mapping[int, str] = field(default_factory=dict, repr=False, compare=False)
    """The tokens of the seats named in `player_ids` or `reserved_for`, by seat number."""


@dataclass(frozen=True, kw_only=True)
class Clock:
    """A time control in seconds: `per_move`, or a `bank` with an `increment`."""

    per_move: float | None = None
    bank: float | None = None
    increment: float = 0
    forfeit: bool | None = None
    """Whether a seat that runs out of time forfeits, as by default it does only in a queue's game.
    If not, a bot moves for it."""


def clock_message(clock: Clock | None) -> session_pb2.Clock | None:
    if clock is None:
        return None
    if not isinstance(clock, Clock):
        raise TypeError(f"give a clock such as Clock(per_move=30), not {clock!r}")
    if clock.per_move is not None and clock.bank is not None:
        raise InvalidSetup("a clock has per_move or bank, not both")
    message = session_pb2.Clock()
    for name in ("per_move", "bank", "increment"):
        if (seconds := getattr(clock, name)) is not None:
            getattr(message, name).FromMilliseconds(milliseconds(name, seconds))
    if clock.forfeit is not None:
        message.on_expiry = (
            session_pb2.EXPIRY_FORFEIT if clock.forfeit else session_pb2.EXPIRY_BOT_MOVES
        )
    return message


class LegalMove:
    """A move that a seat may make, like the library's `Move`. `str(move)` is its notation."""

    __slots__ = ("_message",)

    def __init__(self, message: game_pb2.LegalMove) -> None:
        self._message = message

    @property
    def action_id(self) -> int:
        return self._message.action_id

    @property
    def typed(self) -> game_pb2.Move:
        return self._message.move

    @property
    def cost(self) -> dict[str, int] | None:
        """A purchase's price by unit, such as a gem colour: empty if free, None for other moves."""
        if not self._message.HasField("cost"):
            return None
        return {amount.unit: amount.count for amount in self._message.cost.amounts}

    @property
    def other_payments(self) -> "list[LegalMove]":
        return [LegalMove(other) for other in self._message.other_payments]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LegalMove) and self._message == other._message

    def __hash__(self) -> int:
        return hash(self._message.text)

    def __str__(self) -> str:
        return self._message.text

    def __repr__(self) -> str:
        return f"<LegalMove {self}>"


@dataclass(frozen=True)
class Hint:
    move: LegalMove
    reason: str
    cause: game_pb2.Cause = field(default_factory=game_pb2.Cause, repr=False, compare=False)
    """The hint's reason as a stable code with parameters, for translation."""


AnyMove = LegalMove | Move | str | SupportsIndex | game_pb2.Move | game_pb2.LegalMove


def plain_move(move: AnyMove) -> int | str | game_pb2.Move:
    """Converts a move to a form that the protocol accepts: an action id, text or a message."""
    if type(move) is int and 0 <= move < 2**32:
        return move
    if isinstance(move, LegalMove | str | Move):
        return str(move)
    if isinstance(move, game_pb2.LegalMove | game_pb2.BlockedMove):
        return move.text
    if isinstance(move, game_pb2.Move):
        return move
    with suppress(TypeError):
        if not isinstance(move, bool) and 0 <= operator.index(move) < 2**32:
            return operator.index(move)
    raise InvalidNotation(f"give a move, its text or its action id, not {move!r}")


def write_move(request: MakeMoveRequest | CheckMoveRequest, move: AnyMove) -> None:
    match plain_move(move):
        case int(action_id):
            request.action_id = action_id
        case str(text):
            request.text = text
        case typed:
            request.move.CopyFrom(typed)
