"""All that the HTTP port serves: the API, the pages of `readiness`, ladders and the web table."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from croupier._api.caller import PROXY_HEADERS, ip_address
from croupier._api.connect_transport import ConnectApp
from croupier._api.rpc import Rpc
from croupier._server.http import App, Receive, Send, respond, router
from croupier._server.http_connections import Connections
from croupier._server.settings import Settings

_TABLE = Path(__file__).parent.parent / "_web"
_PAGE_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        b"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-cache"),
]


def site(
    settings: Settings,
    rpcs: list[Rpc],
    pages: Mapping[str, App],
    ladder_pages: App | None,
    callers: Connections,
) -> App:
    connect = ConnectApp(rpcs, settings.watch_write_timeout or None)
    api = _unless_busy(connect, callers)
    if settings.cors_origins:
        api = CORSMiddleware(
            api,
            allow_origins=settings.cors_origins,
            allow_methods=["POST"],
            allow_headers=["*"],
            expose_headers=["grpc-status", "grpc-message", "grpc-status-details-bin"],
            max_age=7200,
        )
    table = _table()

    async def page(scope: Any, receive: Receive, send: Send) -> None:
        is_ladder = scope["path"].startswith("/ladders/")
        await (ladder_pages if ladder_pages and is_ladder else table)(scope, receive, send)

    routes = {**dict.fromkeys(connect.paths, api), **pages}
    return router(routes, otherwise=_unless_busy(page, callers))


def unless_public(app: App) -> App:
    """Refuses a request that came through a proxy, or from an address of the internet."""

    async def admit(scope: Any, receive: Receive, send: Send) -> None:
        address = ip_address(scope["client"][0]) if scope["client"] else None
        is_proxied = any(name.decode("latin-1") in PROXY_HEADERS for name, _ in scope["headers"])
        if is_proxied or (address and address.is_global):
            await respond(send, 404, b"this page is not public; see --admin-port\n")
        else:
            await app(scope, receive, send)

    return admit


def _unless_busy(app: App, callers: Connections) -> App:
    async def admit(scope: Any, receive: Receive, send: Send) -> None:
        if callers.are_busy():
            await respond(send, 503, b"this server has too many open HTTP connections\n")
        else:
            await app(scope, receive, send)

    return admit


def _table() -> App:
    files = GZipMiddleware(StaticFiles(directory=_TABLE, html=True), compresslevel=4)

    async def table(scope: Any, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Any) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_PAGE_HEADERS]
            await send(message)

        try:
            await files(scope, receive, send_guarded)
        except (HTTPException, ValueError):
            await respond(send, 404, b"not found\n")

    return table
