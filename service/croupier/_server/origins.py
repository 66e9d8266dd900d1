"""Decides which sites' pages may use the API: by CORS for calls, and by `Origin` for WebSockets."""

from collections.abc import Collection

from aiohttp.web import BaseRequest, Response

_EXPOSED = "grpc-status, grpc-message, grpc-status-details-bin"
_PREFLIGHT_SECONDS = "7200"
_NOT_LISTED = "pages of this origin may not call; see --cors-origins\n"


class Origins:
    def __init__(self, allowed: Collection[str]) -> None:
        self._allowed = allowed

    def response_headers(self, request: BaseRequest) -> dict[str, str]:
        """The headers that let a page of an allowed origin read the answer to a call."""
        if not self._allowed:
            return {}
        if not self._is_listed(origin := request.headers.get("origin", "")):
            return {"vary": "origin"}
        return {
            "access-control-allow-origin": "*" if "*" in self._allowed else origin,
            "access-control-expose-headers": _EXPOSED,
            "vary": "origin",
        }

    def preflight(self, request: BaseRequest) -> Response:
        if not self._is_listed(request.headers.get("origin", "")):
            return Response(text=_NOT_LISTED, status=403)
        asked = request.headers.get("access-control-request-headers", "")
        allowances = {
            "access-control-allow-methods": "POST",
            "access-control-allow-headers": asked if asked.isascii() else "",
            "access-control-max-age": _PREFLIGHT_SECONDS,
        }
        return Response(headers=self.response_headers(request) | allowances)

    def refuse_socket(self, request: BaseRequest) -> Response | None:
        """Browsers let any page open a WebSocket to any host, so the server must check. Programs
        send no origin, and a page cannot forge any of these headers."""
        origin = request.headers.get("origin")
        if origin is None or self._is_listed(origin):
            return None
        forwarded = request.headers.get("x-forwarded-host", "").split(",")
        hosts = {each.strip().lower() for each in (request.headers.get("host", ""), *forwarded)}
        if origin.lower().partition("://")[2] in hosts - {""}:
            return None
        cause = (
            "the page's origin is neither in --cors-origins nor the request's Host; "
            "a proxy must pass on Host with its port\n"
        )
        return Response(text=cause, status=403)

    def _is_listed(self, origin: str) -> bool:
        return "*" in self._allowed or origin in self._allowed
