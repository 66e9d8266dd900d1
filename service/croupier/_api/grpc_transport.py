"""Serves RPCs over gRPC."""

import asyncio
import time
from collections.abc import AsyncGenerator
from typing import Any, NoReturn, TypeAlias
from urllib.parse import unquote

import grpc

from croupier._api.rpc import MAX_MESSAGE_BYTES, Rpc
from croupier._api.status import StatusError

_FOR_EVER_MS = 2**31 - 1
_Context: TypeAlias = "grpc.aio.ServicerContext[bytes, bytes]"


class _GrpcPeer:
    __slots__ = ("_context",)
    rpc_system = "grpc"

    def __init__(self, context: _Context) -> None:
        self._context = context

    def header(self, name: str) -> str:
        metadata = self._context.invocation_metadata() or ()
        return ",".join(str(value) for key, value in metadata if key == name)

    def has_any_header(self, names: frozenset[str]) -> bool:
        return not names.isdisjoint(dict(self._context.invocation_metadata() or ()))

    def address(self) -> str:
        # gRPC gives the peer as "ipv4:127.0.0.1:5000" or "ipv6:%5B::1%5D:5000".
        return unquote(self._context.peer().partition(":")[2].rpartition(":")[0]).strip("[]")


def new_server(
    share_port: bool, max_connection_age: float = 0, most_connections: int = 10**9
) -> grpc.aio.Server:
    # Past its maximum age a connection takes no new calls, but its open streams continue.
    age_ms = min(int(max_connection_age * 1000) or _FOR_EVER_MS, _FOR_EVER_MS)
    return grpc.aio.server(
        options=[
            ("grpc.max_connection_age_ms", age_ms),
            ("grpc.max_allowed_incoming_connections", most_connections),
            ("grpc.server_handshake_timeout_ms", 10_000),
            ("grpc.so_reuseport", int(share_port)),
            ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
            # Requests are small, so HTTP/2's pings to size the flow-control window are turned off.
            ("grpc.http2.bdp_probe", 0),
            # Keepalive pings detect dead clients, and our clients may ping to detect a dead server.
            ("grpc.keepalive_time_ms", 30_000),
            ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
            ("grpc.keepalive_permit_without_calls", 1),
            # gRPC cancels calls that queue beyond these limits. Its defaults are too low for a wave
            # of reconnections.
            ("grpc.server.max_pending_requests", 30_000),
            ("grpc.server.max_pending_requests_hard_limit", 60_000),
        ]
    )


def add_rpcs(server: grpc.aio.Server, rpcs: list[Rpc], write_seconds: float | None) -> None:
    for service in {rpc.service for rpc in rpcs}:
        handlers = {
            rpc.name: _handler(rpc, write_seconds) for rpc in rpcs if rpc.service == service
        }
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service, handlers)])


def _handler(rpc: Rpc, write_seconds: float | None) -> "grpc.RpcMethodHandler[bytes, bytes]":
    async def call(request: bytes, context: _Context) -> bytes:
        try:
            return await rpc.call(request, _GrpcPeer(context))
        except StatusError as error:
            await _abort(context, error)

    async def stream(request: Any, context: _Context) -> None:
        writer = _StreamWriter(context, rpc.stream(request, _GrpcPeer(context)))
        try:
            await writer.send_all(write_seconds)
        except StatusError as error:
            await _abort(context, error)

    if rpc.takes_stream:
        return grpc.stream_stream_rpc_method_handler(stream)
    if rpc.streams:
        return grpc.unary_stream_rpc_method_handler(stream)
    return grpc.unary_unary_rpc_method_handler(call)


class _StreamWriter:
    """Writes a gRPC stream's responses, and can still send a status after the client stops reading.

    grpc.aio never frees a write whose waiter is cancelled, as it is when a watcher hangs up:
    https://github.com/grpc/grpc/issues/43360. So the writes run in a task of their own, which is
    cancelled only between two of them.
    """

    __slots__ = ("_context", "_has_ended", "_responses", "_writing_since")

    def __init__(self, context: _Context, responses: AsyncGenerator[bytes]) -> None:
        self._context = context
        self._responses = responses
        self._writing_since: float | None = None
        self._has_ended = False

    async def send_all(self, write_seconds: float | None) -> None:
        writing, left = asyncio.create_task(self._write_all()), write_seconds
        writing.add_done_callback(lambda ended: ended.cancelled() or ended.exception())
        try:
            while not (await asyncio.wait([writing], timeout=left))[0]:
                assert write_seconds
                now = time.monotonic()
                if (left := (self._writing_since or now) + write_seconds - now) <= 0:
                    await self._responses.athrow(StatusError.too_slow())
            writing.result()
        finally:
            self._has_ended = True
            if self._writing_since is None:
                writing.cancel()
                await asyncio.wait([writing])
            await self._responses.aclose()

    async def _write_all(self) -> None:
        has_headers = False
        async for response in self._responses:
            self._writing_since = time.monotonic()
            # grpc.aio sends the headers with the first response, and notes that only when the write
            # ends. If that write stalls, it sends them again with the status, which then fails.
            if not has_headers:
                await self._context.send_initial_metadata(())
                has_headers = True
            await self._context.write(response)
            if self._has_ended:
                return
            self._writing_since = None


async def _abort(context: _Context, error: StatusError) -> NoReturn:
    details = (("grpc-status-details-bin", error.status.SerializeToString()),)
    await context.abort(error.code, str(error), details)
