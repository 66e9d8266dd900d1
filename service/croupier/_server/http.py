"""Runs an HTTP server on one port."""

import asyncio
import logging
import socket
import ssl
import sys
from collections.abc import Awaitable, Callable, Mapping
from typing import cast

from aiohttp.http import HttpProcessingError
from aiohttp.web import BaseRequest, Response, Server, StreamResponse

from croupier._api.connect_transport import MAX_BODY_BYTES
from croupier._server.http_connections import Connection, Connections

PageHandler = Callable[[BaseRequest], Awaitable[Response]]
RequestHandler = Callable[[BaseRequest, bytes | None], Awaitable[StreamResponse]]
"""Gets a request and its body, or None if the body is too large."""

_BACKLOG = 2048
_GRACE_SECONDS = 5
_FOR_EVER_SECONDS = 10.0**9


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Anyone can send a malformed request, and aiohttp would log a traceback for each."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


_logger = logging.getLogger(__name__)
_logger.addFilter(_is_our_fault)


def pages_only(pages: Mapping[str, PageHandler]) -> RequestHandler:
    async def answer(request: BaseRequest, _body: bytes | None) -> Response:
        page = pages.get(request.path)
        return await page(request) if page else Response(text="not found\n", status=404)

    return answer


def limit_stalls(listener: socket.socket, seconds: float) -> None:
    """Has Linux close a connection whose peer accepts no data for that many seconds."""
    if sys.platform == "linux":
        limit_ms = min(int(seconds * 1000), 2**31 - 1)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, limit_ms)


class HttpServer:
    """Runs aiohttp's low-level server on connections that `Connections` accepts and times."""

    def __init__(
        self,
        handler: RequestHandler,
        listener: socket.socket,
        connections: Connections,
        tls: ssl.SSLContext | None = None,
    ) -> None:
        self._handler = handler
        self._listener = listener
        self._connections = connections
        self._server = Server(
            self._answer,
            handler_cancellation=True,
            auto_decompress=False,
            keepalive_timeout=_FOR_EVER_SECONDS,
            access_log=None,
            logger=_logger,
        )
        listener.listen(_BACKLOG)
        self._accepting = asyncio.create_task(connections.accept(listener, tls, self._server))

    async def stop(self) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        self._listener.close()
        self._server.pre_shutdown()
        await self._server.shutdown(_GRACE_SECONDS)

    async def _answer(self, request: BaseRequest) -> StreamResponse:
        if (transport := request.transport) is None:
            raise asyncio.CancelledError
        connection = cast(Connection, transport.get_protocol())
        body = await _read_body(request, connection) if request.body_exists else b""
        self._connections.stop_waiting(connection)
        try:
            return await self._handler(request, body)
        finally:
            self._connections.wait_for_request(connection)


async def _read_body(request: BaseRequest, connection: Connection) -> bytes | None:
    content = request.content
    if content.is_eof():
        body = content.read_nowait()
        return body if len(body) <= MAX_BODY_BYTES else None
    if (request.content_length or 0) > MAX_BODY_BYTES:
        return None
    if request.headers.get("expect", "").lower() == "100-continue" and connection.transport:
        connection.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
    parts = bytearray()
    while part := await content.readany():
        parts += part
        if len(parts) > MAX_BODY_BYTES:
            return None
        connection.note_progress(len(part))
    return bytes(parts)
