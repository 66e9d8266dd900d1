"""The HTTP port."""

import asyncio
import contextlib
import socket
import ssl
import sys
from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import partial
from typing import Any

import uvicorn

from croupier._server.http_connections import Connection, Connections

Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]
App = Callable[[Any, Receive, Send], Awaitable[None]]


async def respond(send: Send, status: int, body: bytes, content_type: str = "text/plain") -> None:
    headers = [(b"content-type", content_type.encode()), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


async def _not_found(_scope: Any, _receive: Receive, send: Send) -> None:
    await respond(send, 404, b"not found\n")


def router(routes: Mapping[str, App], otherwise: App = _not_found) -> App:
    async def route(scope: Any, receive: Receive, send: Send) -> None:
        await routes.get(scope["path"], otherwise)(scope, receive, send)

    return route


def limit_stalls(listener: socket.socket, seconds: float) -> None:
    """Has Linux close a connection whose peer accepts no data for that many seconds."""
    if sys.platform == "linux":
        limit_ms = min(int(seconds * 1000), 2**31 - 1)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, limit_ms)


class HttpServer(uvicorn.Server):
    """Uvicorn as one task of our event loop, on the connections that we accept for it."""

    def __init__(
        self,
        app: App,
        listener: socket.socket,
        connections: Connections,
        tls: ssl.SSLContext | None = None,
    ) -> None:
        config = uvicorn.Config(
            app,
            interface="asgi3",
            http="h11",
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        new_protocol = partial(
            Connection,
            connections=connections,
            config=config,
            server_state=self.server_state,
            app_state={},
        )
        listener.listen(config.backlog)
        self._listener = listener
        self._task = asyncio.create_task(self.serve([]))
        self._accepting = asyncio.create_task(connections.accept(listener, tls, new_protocol))

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves signals to our own handler, which drains the server before stopping it."""
        yield

    async def stop(self) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        self._listener.close()
        self.should_exit = True
        await self._task
