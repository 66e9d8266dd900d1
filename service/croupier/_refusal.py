"""Why the service refuses a request."""

from enum import Enum, auto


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


class Refusal(Exception):
    """Its message goes to the caller, so it tells nothing that the caller may not know."""

    def __init__(self, reason: Reason, message: str, retry_seconds: float | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.retry_seconds = retry_seconds
