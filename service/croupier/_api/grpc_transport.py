"""Serves RPCs over gRPC."""

import asyncio
from contextlib import aclosing
from typing import NoReturn, TypeAlias
from urllib.parse import unquote

import grpc

from croupier._api.rpc import Rpc
from croupier._api.status import StatusError

_Context: TypeAlias = "grpc.aio.ServicerContext[bytes, bytes]"


class _Caller:
    __slots__ = ("_context",)

    def __init__(self, context: _Context) -> None:
        self._context = context

    def header(self, name: str) -> str:
        metadata = self._context.invocation_metadata() or ()
        return ",".join(str(value) for key, value in metadata if key == name)

    def address(self) -> str:
        # As in "ipv4:127.0.0.1:5000" or "ipv6:%5B::1%5D:5000".
        return unquote(self._context.peer().partition(":")[2].rpartition(":")[0]).strip("[]")


def add_rpcs(server: grpc.aio.Server, rpcs: list[Rpc], write_seconds: float) -> None:
    for service in {rpc.service for rpc in rpcs}:
        handlers = {
            rpc.name: _handler(rpc, write_seconds) for rpc in rpcs if rpc.service == service
        }
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service, handlers)])


def _handler(rpc: Rpc, write_seconds: float) -> "grpc.RpcMethodHandler[bytes, bytes]":
    async def call(request: bytes, context: _Context) -> bytes:
        try:
            return await rpc.call(request, _Caller(context))
        except StatusError as error:
            await _abort(context, error)

    async def stream(request: bytes, context: _Context) -> None:
        try:
            async with aclosing(rpc.stream(request, _Caller(context))) as responses:
                async for response in responses:
                    try:
                        async with asyncio.timeout(write_seconds):
                            await context.write(response)
                    except TimeoutError:
                        await responses.athrow(StatusError.too_slow())
        except StatusError as error:
            await _abort(context, error)

    if rpc.streams:
        return grpc.unary_stream_rpc_method_handler(stream)
    return grpc.unary_unary_rpc_method_handler(call)


async def _abort(context: _Context, error: StatusError) -> NoReturn:
    details = (("grpc-status-details-bin", error.status.SerializeToString()),)
    await context.abort(error.code, str(error), details)
