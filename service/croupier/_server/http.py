"""The HTTP port."""

import asyncio
import contextlib
import socket
import ssl
from collections.abc import Awaitable, Callable, Iterator, Mapping
from typing import Any

import uvicorn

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


class HttpServer(uvicorn.Server):
    """Uvicorn as one task of our event loop."""

    def __init__(self, app: App, listener: socket.socket, tls: ssl.SSLContext | None) -> None:
        config = uvicorn.Config(
            app,
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=5,
        )
        config.load()
        config.ssl = tls
        super().__init__(config)
        self._task = asyncio.create_task(self.serve([listener]))

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals belong to the whole server, which drains first."""
        yield

    async def stop(self) -> None:
        self.should_exit = True
        await self._task
