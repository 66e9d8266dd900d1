from collections.abc import Iterable
from typing import Any

import grpc
from google.rpc.error_details_pb2 import ErrorInfo, RetryInfo
from google.rpc.status_pb2 import Status

from croupier._library.errors import (
    ErrorWithCause,
    IllegalMove,
    InvalidNotation,
    InvalidRecord,
    InvalidSetup,
    OutOfTurn,
)
from croupier.v1.game_pb2 import Cause
from croupier.v1.multiplex_pb2 import Refusal

_CODES = {code.value[0]: code for code in grpc.StatusCode}
# The codes of temporary failures. CANCELLED is here because a stopping server cancels its calls.
_PASSING = {
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.CANCELLED,
}
# Status codes with which gRPC reports a stream that a proxy has cut, or a proxy's error page.
_BROKEN = {
    grpc.StatusCode.INTERNAL,
    grpc.StatusCode.UNKNOWN,
    grpc.StatusCode.ABORTED,
    grpc.StatusCode.DATA_LOSS,
}


class ServiceError(ErrorWithCause):
    """A call failed. A refused move is also a `croupier.IllegalMove`, as in the library."""

    __module__ = "croupier.client"

    def __init__(self, message: str, code: grpc.StatusCode, reason: str) -> None:
        super().__init__(message, code, reason)
        self.code = code
        self.reason = reason
        """The error's reason, such as "SEAT_TAKEN"; empty if the error is not from Croupier."""
        self._was_repeated = False
        self._retry_seconds = 0.0

    @property
    def is_passing(self) -> bool:
        """Whether the same call may succeed later. The client has already retried for a while."""
        was_cut = self.code in _BROKEN and not self.reason
        return self.code in _PASSING or was_cut or self.reason == "RATE_LIMITED"

    def __str__(self) -> str:
        return str(self.args[0])


class _IllegalMove(ServiceError, IllegalMove): ...


class _InvalidNotation(ServiceError, InvalidNotation): ...


class _OutOfTurn(ServiceError, OutOfTurn): ...


class _InvalidRecord(ServiceError, InvalidRecord): ...


class _InvalidSetup(ServiceError, InvalidSetup): ...


_CLASSES: dict[str, type[ServiceError]] = {
    "ILLEGAL_MOVE": _IllegalMove,
    "INVALID_NOTATION": _InvalidNotation,
    "OUT_OF_TURN": _OutOfTurn,
    "STALE_DECISION": _OutOfTurn,
    "INVALID_RECORD": _InvalidRecord,
    "INVALID_SETUP": _InvalidSetup,
}


def service_error(error: grpc.RpcError, address: str) -> ServiceError:
    code, message = error.code(), error.details() or error.code().name
    info, retry = _details(error.trailing_metadata() or ())
    reason, parameters = info.reason, dict(info.metadata)
    # gRPC reports a proxy's error page by its status or as a cut stream, whichever it reads first.
    if (code is grpc.StatusCode.UNAVAILABLE or code in _BROKEN) and not reason:
        message = f"cannot reach a server at {address}: {message}"
    failure = _CLASSES.get(reason, ServiceError)(message, code, reason)
    failure._retry_seconds = retry.retry_delay.ToNanoseconds() / 1e9
    if (cause := parameters.pop("cause", "other")) != "other":
        failure._cause = Cause(code=cause, parameters=parameters, text=message).SerializeToString()
    return failure


def refusal_error(refusal: Refusal) -> ServiceError:
    """Converts the refusal of one item of a batch or a multiplexed stream to an exception."""
    code = _CODES.get(refusal.code, grpc.StatusCode.UNKNOWN)
    error = _CLASSES.get(refusal.reason, ServiceError)(refusal.message, code, refusal.reason)
    error._cause = refusal.cause.SerializeToString()
    error._retry_seconds = refusal.retry_delay.ToNanoseconds() / 1e9
    return error


def _details(trailers: Iterable[Any]) -> tuple[ErrorInfo, RetryInfo]:
    info, retry = ErrorInfo(), RetryInfo()
    for key, value in trailers:
        if key == "grpc-status-details-bin":
            for detail in Status.FromString(value).details:
                detail.Unpack(info)
                detail.Unpack(retry)
    return info, retry
