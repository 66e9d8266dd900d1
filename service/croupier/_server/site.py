"""All that the HTTP port serves: the API, health and metrics pages, and the web table."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from croupier._api.caller import PROXY_HEADERS, ip_address
from croupier._api.connect_transport import ConnectApp
from croupier._api.rpc import Rpc
from croupier._server.http import PageHandler, router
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
    pages: Mapping[str, PageHandler],
    callers: Connections,
) -> ASGIApp:
    api: ASGIApp = _RefuseWhenBusy(ConnectApp(rpcs, settings.watch_write_timeout or None), callers)
    if settings.cors_origins:
        api = CORSMiddleware(
            api,
            allow_origins=settings.cors_origins,
            allow_methods=["POST"],
            allow_headers=["*"],
            expose_headers=["grpc-status", "grpc-message", "grpc-status-details-bin"],
            max_age=7200,
        )
    ladder_route = Route("/ladders/{id:path}", _to_ladder)
    browser_pages = _RefuseWhenBusy(router({}, ladder_route, default=_web_table()), callers)
    return router(pages, Route("/croupier.v1.{service}/{method}", api), default=browser_pages)


def unless_public(page: PageHandler) -> PageHandler:
    """Hides a page from requests that came through a proxy or from a public IP address."""

    async def guarded(request: Request) -> Response:
        address = ip_address(request.client.host) if request.client else None
        if not PROXY_HEADERS.isdisjoint(request.headers) or (address and address.is_global):
            return PlainTextResponse("this page is not public; see --admin-port\n", 404)
        return await page(request)

    return guarded


@dataclass
class _RefuseWhenBusy:
    """ASGI middleware that answers 503 while the server has too many open connections."""

    app: ASGIApp
    callers: Connections

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if self.callers.are_busy():
            app = PlainTextResponse("this server has too many open HTTP connections\n", 503)
        await app(scope, receive, send)


async def _to_ladder(request: Request) -> Response:
    """Sends /ladders/ID to the web table. The link is relative, as a proxy may add a prefix."""
    path, query = request.path_params["id"], request.url.query
    root = "../" * (1 + path.count("/"))
    return RedirectResponse(f"{root}#/ladders/{quote(path.strip('/'))}{'?' * bool(query)}{query}")


def _web_table() -> ASGIApp:
    files = GZipMiddleware(StaticFiles(directory=_TABLE, html=True), compresslevel=4)

    async def table(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_PAGE_HEADERS]
            await send(message)

        try:
            await files(scope, receive, send_guarded)
        except (HTTPException, ValueError):
            await PlainTextResponse("not found\n", 404)(scope, receive, send)

    return table
