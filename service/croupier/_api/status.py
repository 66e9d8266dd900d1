"""Turns any exception into a gRPC status with details. No other module does so."""

import logging

from google.rpc.error_details_pb2 import ErrorInfo, RetryInfo
from google.rpc.status_pb2 import Status
from grpc import StatusCode

from croupier._hosting.refusal import Reason, Refusal
from croupier._library import errors
from croupier._store.errors import StoreUnavailable
from croupier.v1 import multiplex_pb2
from croupier.v1.game_pb2 import Cause

_logger = logging.getLogger(__name__)

_REASONS: dict[type[Exception], Reason] = {
    errors.IllegalMove: Reason.ILLEGAL_MOVE,
    errors.InvalidNotation: Reason.INVALID_NOTATION,
    errors.OutOfTurn: Reason.OUT_OF_TURN,
    errors.InvalidSetup: Reason.INVALID_SETUP,
    errors.InvalidRecord: Reason.INVALID_RECORD,
}


class StatusError(Exception):
    """A failed call's status code, message and details, in a form that any transport can send."""

    def __init__(
        self, reason: Reason, cause: Cause | str, retry_seconds: float | None = None
    ) -> None:
        self._cause = errors.ErrorWithCause(cause).cause if isinstance(cause, str) else cause
        super().__init__(message := self._cause.text)
        self.code = StatusCode[reason.status_code]
        self.reason, self._retry_seconds = reason, retry_seconds
        self.status = Status(code=self.code.value[0], message=message)
        metadata = {"cause": self._cause.code, **self._cause.parameters}
        if self._cause.code == "other":
            # The detail only repeats the message, and a status must be small enough for a header.
            del metadata["detail"]
        info = ErrorInfo(reason=reason.name, domain="croupier", metadata=metadata)
        self.status.details.add().Pack(info)
        if retry_seconds is not None:
            retry = RetryInfo()
            retry.retry_delay.FromNanoseconds(int(retry_seconds * 1e9))
            self.status.details.add().Pack(retry)

    def refusal(self) -> multiplex_pb2.Refusal:
        """This error as the `Refusal` message for one move or follow of a batch or a stream."""
        refusal = multiplex_pb2.Refusal(
            code=self.status.code, reason=self.reason.name, message=str(self), cause=self._cause
        )
        if self._retry_seconds is not None:
            refusal.retry_delay.FromNanoseconds(int(self._retry_seconds * 1e9))
        return refusal

    @staticmethod
    def too_slow() -> "StatusError":
        cause = "the watcher stopped reading; resume after the last update that you received"
        return StatusError(Reason.WATCH_TOO_SLOW, cause)

    @staticmethod
    def of(error: Exception, method: str) -> "StatusError":
        status = StatusError._describing(error, method)
        # The traceback's frames hold the request and often the error itself. Clearing the traceback
        # breaks that cycle, so the request is freed without waiting for the garbage collector.
        error.__traceback__ = error.__context__ = None
        return status

    @staticmethod
    def _describing(error: Exception, method: str) -> "StatusError":
        if isinstance(error, StatusError):
            return error
        if isinstance(error, Refusal):
            return StatusError(error.reason, error.cause, error.retry_seconds)
        if isinstance(error, StoreUnavailable):
            _logger.debug("the store failed a call", extra={"method": method, "cause": str(error)})
            cause = "the store is unavailable; send the same request again"
            return StatusError(Reason.STORE_UNAVAILABLE, cause)
        if isinstance(error, errors.ErrorWithCause) and (reason := _REASONS.get(type(error))):
            return StatusError(reason, error.cause)
        # The text of an unplanned error might hold a secret, so only the log gets it.
        _logger.error("a call failed", exc_info=error, extra={"method": method})
        return StatusError(Reason.INTERNAL, "internal error; the server's log has the cause")
