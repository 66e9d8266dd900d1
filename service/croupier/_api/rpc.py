"""One RPC: its handler, with the limits, errors, metrics and traces that every transport shares."""

import re
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing
from typing import Any, ClassVar, NamedTuple, Protocol

from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from croupier._api.access import Caller, RateLimit
from croupier._api.convoy import Convoy
from croupier._api.status import StatusError
from croupier._metrics import Metrics
from croupier._refusal import Reason, Refusal

MAX_MESSAGE_BYTES = 1 << 20


class Service(Protocol):
    """Has a method in snake case for each RPC of its descriptor. It may answer in bytes."""

    DESCRIPTOR: ClassVar[ServiceDescriptor]


class Oversight(NamedTuple):
    metrics: Metrics
    rate_limit: RateLimit | None
    begin_span: Callable[[str, Caller], Callable[[str], None]] | None


class Rpc:
    def __init__(self, service: Service, method: MethodDescriptor, oversight: Oversight) -> None:
        self.name: str = method.name
        self.service: str = service.DESCRIPTOR.full_name
        self.streams: bool = method.server_streaming
        self.takes_stream: bool = method.client_streaming
        self.request_class = GetMessageClass(method.input_type)
        self.response_class = GetMessageClass(method.output_type)
        self._handler: Any = getattr(service, re.sub("(?<=.)(?=[A-Z])", "_", self.name).lower())
        self._metrics, self._rate_limit, self._begin_span = oversight
        self._convoy = Convoy()

    @staticmethod
    def all_of(services: list[Service], oversight: Oversight) -> "list[Rpc]":
        return [
            Rpc(each, method, oversight) for each in services for method in each.DESCRIPTOR.methods
        ]

    async def call(self, request: bytes, caller: Caller) -> bytes:
        """Answers an encoded request, or raises `StatusError`."""
        start, code = time.perf_counter(), "CANCELLED"
        end_span = self._begin_span and self._begin_span(f"{self.service}/{self.name}", caller)
        try:
            if (departure := self._convoy.join()) is not None:
                await departure
            response = await self._handler(self._admit(request, caller), caller)
            code = "OK"
            return _encoded(response)
        except Exception as error:
            failure = StatusError.of(error, self.name)
            code = failure.code.name
            raise failure from None
        finally:
            self._metrics.rpc_ended(self.name, code, time.perf_counter() - start)
            if end_span:
                end_span(code)

    async def stream(
        self, request: bytes | AsyncIterator[bytes], caller: Caller
    ) -> AsyncGenerator[bytes]:
        """As `call`, for an RPC that streams its responses."""
        code = "CANCELLED"
        end_span = self._begin_span and self._begin_span(f"{self.service}/{self.name}", caller)
        try:
            async with aclosing(self._handler(self._admit(request, caller), caller)) as responses:
                async for response in responses:
                    yield _encoded(response)
            code = "OK"
        except Exception as error:
            failure = StatusError.of(error, self.name)
            code = failure.code.name
            raise failure from None
        finally:
            self._metrics.rpc_ended(self.name, code, None)
            if end_span:
                end_span(code)

    def _admit(self, request: bytes | AsyncIterator[bytes], caller: Caller) -> object:
        if self._rate_limit:
            self._rate_limit.admit(caller)
        if isinstance(request, bytes):
            return self._decode(request)
        return (self._decode(each) async for each in request)

    def _decode(self, request: bytes) -> Message:
        try:
            return self.request_class.FromString(request)
        except DecodeError:
            cause = f"the request is not a valid {self.name}Request"
            raise Refusal(Reason.BAD_REQUEST, cause) from None


def _encoded(response: Message | bytes) -> bytes:
    return response if isinstance(response, bytes) else response.SerializeToString()
