"""Why the service refuses a request."""

from enum import Enum, auto
from typing import Self

from croupier._core import wordings
from croupier._library.errors import Explained
from croupier.v1.game_pb2 import Cause

_ENGLISH = {code: english for _, listed in wordings() for code, english in listed}


class Reason(Enum):
    """Sent to callers by name, in `google.rpc.ErrorInfo`, so a name is never changed."""

    BAD_REQUEST = auto()
    INVALID_SETUP = auto()
    INVALID_RECORD = auto()
    INVALID_NOTATION = auto()
    ILLEGAL_MOVE = auto()
    OUT_OF_TURN = auto()
    SESSION_NOT_FOUND = auto()
    TOURNAMENT_NOT_FOUND = auto()
    TOKEN_MISSING = auto()
    TOKEN_WRONG = auto()
    SEAT_TAKEN = auto()
    WRONG_STATUS = auto()
    STALE_DECISION = auto()
    HINTS_DISABLED = auto()
    KEY_MISSING = auto()
    KEY_WRONG = auto()
    RATE_LIMITED = auto()
    LIMIT_REACHED = auto()
    WATCH_TOO_SLOW = auto()
    STORE_UNAVAILABLE = auto()
    SHUTTING_DOWN = auto()
    OVERLOADED = auto()
    SESSION_DAMAGED = auto()
    HISTORY_LOST = auto()
    INTERNAL = auto()
    PLAYER_NOT_FOUND = auto()
    NOT_ALLOWED = auto()
    CURSOR_EXPIRED = auto()
    LADDER_NOT_FOUND = auto()
    NAME_TAKEN = auto()
    BOT_REPLACED = auto()


class Refusal(Explained):
    """A refused request. The caller sees the message, so it must reveal no secret."""

    def __init__(self, reason: Reason, message: str, retry_seconds: float | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.retry_seconds = retry_seconds

    @classmethod
    def of(cls, reason: Reason, code: str, **parameters: object) -> Self:
        """With a cause from `core_rs/sessions/src/causes.rs`, for what a player may meet."""
        values = {name: str(value) for name, value in parameters.items()}
        refusal = cls(reason, text := _ENGLISH[code].format_map(values))
        refusal._cause = Cause(code=code, parameters=values, text=text).SerializeToString()
        return refusal
