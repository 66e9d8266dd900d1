"""Runs an HTTP server on one port, and routes its requests."""

import asyncio
import contextlib
import socket
import ssl
import sys
from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import partial

import uvicorn
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp

from croupier._server.http_connections import Connection, Connections

PageHandler = Callable[[Request], Awaitable[Response]]


def router(
    pages: Mapping[str, PageHandler], *routes: Route, default: ASGIApp | None = None
) -> Router:
    """Serves `routes`, then each page at its path, and any other path with `default`."""
    # Some load balancers check health with OPTIONS or POST.
    page_routes = (Route(*page, methods=["GET", "OPTIONS", "POST"]) for page in pages.items())
    return Router([*routes, *page_routes], redirect_slashes=False, default=default)


def limit_stalls(listener: socket.socket, seconds: float) -> None:
    """Has Linux close a connection whose peer accepts no data for that many seconds."""
    if sys.platform == "linux":
        limit_ms = min(int(seconds * 1000), 2**31 - 1)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, limit_ms)


class HttpServer(uvicorn.Server):
    """Runs Uvicorn as a task of our event loop, serving connections that we accept ourselves."""

    def __init__(
        self,
        app: ASGIApp,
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
