"""Serves RPCs over Connect and gRPC-Web, which browsers can speak."""

import asyncio
import zlib
from collections.abc import AsyncIterator
from contextlib import aclosing
from contextvars import ContextVar
from typing import Any, NamedTuple

from connectrpc.code import Code
from connectrpc.compression.gzip import GzipCompression
from connectrpc.errors import ConnectError
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.request import RequestContext
from connectrpc.server import ConnectASGIApplication, Endpoint
from protobuf.wkt import Any as PackedDetail

from croupier._api.rpc import MAX_MESSAGE_BYTES, JsonRequest, Rpc
from croupier._api.status import StatusError

_stalled = ContextVar("stalled", default=False)
"""Whether the client of the current call has stopped reading its responses."""
_errors = ContextVar[list[ConnectError]]("errors")
"""The errors that this call has raised, kept so that their tracebacks can be cleared."""


class _RawCodec(NamedTuple):
    """A Connect codec that leaves bodies unparsed, because `Rpc` parses a request only after
    admitting the caller."""

    subtype: str

    def name(self) -> str:
        return self.subtype

    def encode(self, message: bytes) -> bytes:
        return message

    def decode(self, data: bytes | bytearray, message_class: type[Any]) -> Any:
        return bytes(data) if self.subtype == "proto" else JsonRequest(bytes(data))


class _SingleMemberGzip(GzipCompression):
    """Decompresses only the first gzip member of a body. The library's own class reads any number
    of members, at a quadratic cost."""

    def decompress(
        self, data: bytes | bytearray | memoryview, read_max_bytes: int | None = None
    ) -> bytes:
        reader = zlib.decompressobj(wbits=31)
        message = reader.decompress(data, MAX_MESSAGE_BYTES + 1)
        if len(message) > MAX_MESSAGE_BYTES:
            cause = f"the unpacked request is larger than {MAX_MESSAGE_BYTES} bytes"
            raise ConnectError(Code.RESOURCE_EXHAUSTED, cause)
        if data and (reader.unused_data or not reader.eof):
            raise ConnectError(Code.INVALID_ARGUMENT, "the request is not one whole gzip member")
        return message


class _HttpPeer(NamedTuple):
    context: RequestContext[Any, Any]
    rpc_system: str = "connectrpc"

    def header(self, name: str) -> str:
        return ",".join(self.context.request_headers.getall(name))

    def has_any_header(self, names: frozenset[str]) -> bool:
        return not names.isdisjoint(self.context.request_headers)

    def address(self) -> str:
        return (self.context.client_address or "").rpartition(":")[0]


class ConnectApp(ConnectASGIApplication[None]):
    def __init__(self, rpcs: list[Rpc], write_seconds: float | None) -> None:
        # RPCs with a stream of requests are left out, as HTTP/1.1 cannot stream both ways.
        endpoints = {
            f"/{rpc.service}/{rpc.name}": _endpoint(rpc) for rpc in rpcs if not rpc.takes_stream
        }
        self._write_seconds = write_seconds
        super().__init__(
            service=None,
            endpoints=lambda _service: endpoints,
            read_max_bytes=MAX_MESSAGE_BYTES,
            codecs=[_RawCodec("proto"), _RawCodec("json"), _RawCodec("json; charset=utf-8")],
            compressions=[_SingleMemberGzip()],
        )

    @property
    def path(self) -> str:
        return "/"

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        async def send_in_time(message: Any) -> None:
            try:
                async with asyncio.timeout(
                    self._write_seconds if message.get("more_body") else None
                ):
                    await send(message)
            except TimeoutError:
                _stalled.set(True)

        _stalled.set(False)
        if any(
            name == b"content-type" and _is_plain_grpc(value) for name, value in scope["headers"]
        ):
            await send({"type": "http.response.start", "status": 415})
            await send({"type": "http.response.body", "body": b"gRPC has a port of its own\n"})
            return
        # Responses are not compressed, as compressing a large one would hold up the event loop.
        scope["headers"] = [h for h in scope["headers"] if not h[0].endswith(b"accept-encoding")]
        _errors.set(errors := list[ConnectError]())
        await super().__call__(scope, receive, send_in_time)
        for error in errors:
            # Break the cycle between the error and the library's frames, which keeps the body
            # alive.
            error.__traceback__ = error.__context__ = None


def _is_plain_grpc(content_type: bytes) -> bool:
    return content_type.lower().partition(b"+")[0] == b"application/grpc"


def _endpoint(rpc: Rpc) -> Any:
    async def call(request: Any, context: RequestContext[Any, Any]) -> Any:
        try:
            return await rpc.call(request, _HttpPeer(context))
        except StatusError as error:
            raise _connect_error(error) from None

    async def stream(request: Any, context: RequestContext[Any, Any]) -> AsyncIterator[Any]:
        # This header tells proxies not to buffer the stream's messages.
        context.response_headers["x-accel-buffering"] = "no"
        try:
            async with aclosing(rpc.stream(request, _HttpPeer(context))) as responses:
                async for response in responses:
                    yield response
                    if _stalled.get():
                        await responses.athrow(StatusError.too_slow())
        except StatusError as error:
            raise _connect_error(error) from None

    method: MethodInfo[Any, Any] = MethodInfo(
        name=rpc.name,
        service_name=rpc.service,
        input=rpc.request_class,
        output=rpc.response_class,
        idempotency_level=IdempotencyLevel.UNKNOWN,
        stream_type=StreamType.SERVER_STREAM if rpc.streams else StreamType.UNARY,
    )
    return Endpoint.server_stream(method, stream) if rpc.streams else Endpoint.unary(method, call)


def _connect_error(error: StatusError) -> ConnectError:
    details = [
        PackedDetail(type_url=each.type_url, value=each.value) for each in error.status.details
    ]
    _errors.get().append(converted := ConnectError(Code[error.code.name], str(error), details))
    return converted
