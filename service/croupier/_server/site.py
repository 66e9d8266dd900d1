"""Routes the requests of the HTTP port: the API, health and metrics pages, and the web table."""

import logging
import time
from collections.abc import Mapping

from aiohttp.web import BaseRequest, Response, StreamResponse

from croupier._api.caller import PROXY_HEADERS, ip_address
from croupier._api.connect_transport import ConnectApi
from croupier._api.rpc import Rpc
from croupier._api.websocket_transport import serve_socket
from croupier._server.http import PageHandler
from croupier._server.http_connections import Connections
from croupier._server.origins import Origins
from croupier._server.settings import Settings
from croupier._server.web_table import table_page

_SECONDS_BETWEEN_WARNINGS = 60
_logger = logging.getLogger(__name__)


class Site:
    def __init__(
        self,
        settings: Settings,
        rpcs: list[Rpc],
        pages: Mapping[str, PageHandler],
        callers: Connections,
    ) -> None:
        self._write_seconds = settings.watch_write_timeout or None
        self._api = ConnectApi(rpcs, self._write_seconds)
        self._multiplex = next(rpc for rpc in rpcs if rpc.name == "Multiplex")
        self._origins = Origins(settings.cors_origins)
        self._pages = pages
        self._callers = callers
        self._quiet_until = 0.0

    async def answer(self, request: BaseRequest, body: bytes | None) -> StreamResponse:
        path = request.path
        # Pages take any method, as some load balancers check health with OPTIONS or POST.
        if page := self._pages.get(path):
            return await page(request)
        is_call = path.startswith("/croupier.v1.")
        headers = self._origins.response_headers(request) if is_call else {}
        if self._callers.are_busy():
            cause = "this server has too many open HTTP connections\n"
            return Response(text=cause, status=503, headers=headers)
        if is_call:
            if request.method == "OPTIONS":
                return self._origins.preflight(request)
            return await self._api.answer(request, body, headers)
        return await self._socket(request) if path == "/ws" else table_page(request)

    async def _socket(self, request: BaseRequest) -> StreamResponse:
        response = self._origins.refuse_socket(request) or await serve_socket(
            self._multiplex, request, self._write_seconds
        )
        # A page cannot read the refusal and falls back to calls, so only the log can tell of it.
        if isinstance(response, Response) and (now := time.monotonic()) > self._quiet_until:
            self._quiet_until = now + _SECONDS_BETWEEN_WARNINGS
            _logger.warning("a WebSocket was refused", extra={"cause": str(response.text).strip()})
        return response


def unless_public(page: PageHandler) -> PageHandler:
    """Hides a page from requests that came through a proxy or from a public IP address."""

    async def guarded(request: BaseRequest) -> Response:
        address = ip_address(request.remote or "")
        if any(name in request.headers for name in PROXY_HEADERS) or (
            address and address.is_global
        ):
            return Response(text="this page is not public; see --admin-port\n", status=404)
        return await page(request)

    return guarded
