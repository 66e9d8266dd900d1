"""Serves RPCs over gRPC."""

from contextlib import aclosing
from typing import NoReturn

import grpc

from croupier._api.rpc import Rpc
from croupier._api.status import StatusError


def add_rpcs(server: grpc.aio.Server, rpcs: list[Rpc]) -> None:
    for service in {rpc.service for rpc in rpcs}:
        handlers = {rpc.name: _handler(rpc) for rpc in rpcs if rpc.service == service}
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service, handlers)])


def _handler(rpc: Rpc) -> "grpc.RpcMethodHandler[bytes, bytes]":
    async def call(request: bytes, context: "grpc.aio.ServicerContext[bytes, bytes]") -> bytes:
        try:
            return await rpc.call(request)
        except StatusError as error:
            await _abort(context, error)

    async def stream(request: bytes, context: "grpc.aio.ServicerContext[bytes, bytes]") -> None:
        try:
            async with aclosing(rpc.stream(request)) as responses:
                async for response in responses:
                    await context.write(response)
        except StatusError as error:
            await _abort(context, error)

    if rpc.streams:
        return grpc.unary_stream_rpc_method_handler(stream)
    return grpc.unary_unary_rpc_method_handler(call)


async def _abort(context: "grpc.aio.ServicerContext[bytes, bytes]", error: StatusError) -> NoReturn:
    details = (("grpc-status-details-bin", error.status.SerializeToString()),)
    await context.abort(error.code, str(error), details)
