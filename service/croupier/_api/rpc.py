"""One RPC: its handler, with the errors and metrics that every transport shares."""

import re
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any, ClassVar, Protocol

from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from croupier._api.status import StatusError
from croupier._metrics import Metrics
from croupier._refusal import Reason, Refusal


class Service(Protocol):
    """Has a method in snake case for each RPC of its descriptor."""

    DESCRIPTOR: ClassVar[ServiceDescriptor]


class Rpc:
    def __init__(self, service: Service, method: MethodDescriptor, metrics: Metrics) -> None:
        self.name: str = method.name
        self.service: str = service.DESCRIPTOR.full_name
        self.streams: bool = method.server_streaming
        self._request_class = GetMessageClass(method.input_type)
        self._handler: Any = getattr(service, re.sub("(?<=.)(?=[A-Z])", "_", self.name).lower())
        self._metrics = metrics

    @staticmethod
    def all_of(services: list[Service], metrics: Metrics) -> "list[Rpc]":
        return [
            Rpc(each, method, metrics) for each in services for method in each.DESCRIPTOR.methods
        ]

    async def call(self, request: bytes) -> bytes:
        """Answers an encoded request, or raises `StatusError`."""
        start, code = time.perf_counter(), "CANCELLED"
        try:
            response: Message = await self._handler(self._decode(request))
            code = "OK"
            return response.SerializeToString()
        except Exception as error:
            failure = StatusError.of(error, self.name)
            code = failure.code.name
            raise failure from None
        finally:
            self._metrics.rpc_ended(self.name, code, time.perf_counter() - start)

    async def stream(self, request: bytes) -> AsyncGenerator[bytes]:
        """As `call`, for an RPC that streams its responses."""
        code = "CANCELLED"
        try:
            async with aclosing(self._handler(self._decode(request))) as responses:
                async for response in responses:
                    yield response.SerializeToString()
            code = "OK"
        except Exception as error:
            failure = StatusError.of(error, self.name)
            code = failure.code.name
            raise failure from None
        finally:
            self._metrics.rpc_ended(self.name, code, None)

    def _decode(self, request: bytes) -> Message:
        try:
            return self._request_class.FromString(request)
        except DecodeError:
            cause = f"the request is not a valid {self.name}Request"
            raise Refusal(Reason.BAD_REQUEST, cause) from None
