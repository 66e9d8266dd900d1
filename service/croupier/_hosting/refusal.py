"""Why the service refuses a request."""

# ruff: noqa: PIE796  (several reasons share a status code)

from enum import Enum
from typing import Self

from croupier._core import wordings
from croupier._library.errors import ErrorWithCause
from croupier.v1.game_pb2 import Cause

_ENGLISH = {code: english for _, listed in wordings() for code, english, _ in listed}


class Reason(Enum):
    """Why a request was refused, and the name of the gRPC status code that goes with that reason.

    Callers get a reason's name in `google.rpc.ErrorInfo`, so a name is never changed.
    """

    status_code: str

    def __new__(cls, status_code: str) -> Self:
        # Each reason gets a value of its own, or reasons with the same code would be one member.
        reason = object.__new__(cls)
        reason._value_, reason.status_code = len(cls.__members__), status_code
        return reason

    BAD_REQUEST = "INVALID_ARGUMENT"
    INVALID_SETUP = "INVALID_ARGUMENT"
    INVALID_RECORD = "INVALID_ARGUMENT"
    INVALID_NOTATION = "INVALID_ARGUMENT"
    ILLEGAL_MOVE = "INVALID_ARGUMENT"
    OUT_OF_TURN = "FAILED_PRECONDITION"
    SESSION_NOT_FOUND = "NOT_FOUND"
    TOURNAMENT_NOT_FOUND = "NOT_FOUND"
    TOKEN_MISSING = "UNAUTHENTICATED"
    TOKEN_WRONG = "PERMISSION_DENIED"
    SEAT_TAKEN = "ALREADY_EXISTS"
    WRONG_STATUS = "FAILED_PRECONDITION"
    STALE_DECISION = "ABORTED"
    HINTS_DISABLED = "FAILED_PRECONDITION"
    KEY_MISSING = "UNAUTHENTICATED"
    KEY_WRONG = "PERMISSION_DENIED"
    RATE_LIMITED = "RESOURCE_EXHAUSTED"
    LIMIT_REACHED = "RESOURCE_EXHAUSTED"
    WATCH_TOO_SLOW = "UNAVAILABLE"
    STORE_UNAVAILABLE = "UNAVAILABLE"
    SHUTTING_DOWN = "UNAVAILABLE"
    OVERLOADED = "UNAVAILABLE"
    SESSION_DAMAGED = "DATA_LOSS"
    HISTORY_LOST = "ABORTED"
    INTERNAL = "INTERNAL"
    PLAYER_NOT_FOUND = "NOT_FOUND"
    NOT_ALLOWED = "PERMISSION_DENIED"
    CURSOR_EXPIRED = "OUT_OF_RANGE"
    LADDER_NOT_FOUND = "NOT_FOUND"
    NAME_TAKEN = "ALREADY_EXISTS"
    BOT_REPLACED = "FAILED_PRECONDITION"
    QUEUE_NOT_FOUND = "NOT_FOUND"


class Refusal(ErrorWithCause):
    """A refused request. The caller sees the message, so it must reveal no secret."""

    def __init__(self, reason: Reason, message: str, retry_seconds: float | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.retry_seconds = retry_seconds

    @classmethod
    def of(cls, reason: Reason, code: str, **parameters: object) -> Self:
        """A refusal with one of the translatable causes in `core_rs/sessions/src/causes.rs`."""
        values = {name: str(value) for name, value in parameters.items()}
        refusal = cls(reason, text := _ENGLISH[code].format_map(values))
        refusal._cause = Cause(code=code, parameters=values, text=text).SerializeToString()
        return refusal
