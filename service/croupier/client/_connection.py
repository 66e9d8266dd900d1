"""A gRPC channel behind coroutines, so that one client serves asyncio and blocking code."""

from collections.abc import AsyncGenerator
from typing import Any, TypeVar

import grpc
from google.protobuf.message import Message

from croupier.client._errors import service_error
from croupier.v1.game_service_pb2_grpc import GameServiceStub
from croupier.v1.session_service_pb2_grpc import SessionServiceStub

_Response = TypeVar("_Response", bound=Message)

_CALL_SECONDS = 30


class Connection:
    """With `blocking`, its coroutines block the thread and never suspend."""

    def __init__(self, address: str, blocking: bool) -> None:
        self._address = address
        self._blocking = blocking
        self._channel: Any = (grpc if blocking else grpc.aio).insecure_channel(address)
        stubs = (GameServiceStub(self._channel), SessionServiceStub(self._channel))
        self._methods = {
            f"{name}Request": method for stub in stubs for name, method in vars(stub).items()
        }

    async def call(self, request: Message, _response_class: type[_Response]) -> _Response:
        """Makes the RPC that takes this kind of request."""
        try:
            call = self._methods[type(request).__name__](request, timeout=_CALL_SECONDS)
            response: _Response = call if self._blocking else await call
        except grpc.RpcError as error:
            raise service_error(error, self._address) from None
        return response

    async def stream(
        self, request: Message, _response_class: type[_Response]
    ) -> AsyncGenerator[_Response]:
        call = self._methods[type(request).__name__](request)
        try:
            if self._blocking:
                for response in call:
                    yield response
            else:
                async for response in call:
                    yield response
        except grpc.RpcError as error:
            raise service_error(error, self._address) from None
        finally:
            # A stream that is only dropped stays open on the server.
            call.cancel()

    async def close(self) -> None:
        closing = self._channel.close()
        if not self._blocking:
            await closing
