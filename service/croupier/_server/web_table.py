"""Serves the files of the web table from memory, each compressed once."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from aiohttp.web import BaseRequest, Response

_FOLDER = Path(__file__).parent.parent / "_web"
_CONTENT_TYPES = {
    "index.html": "text/html; charset=utf-8",
    "app.js": "text/javascript; charset=utf-8",
    "style.css": "text/css; charset=utf-8",
    "icon.svg": "image/svg+xml",
}
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
    "vary": "accept-encoding",
}
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


class _File(NamedTuple):
    plain: bytes
    compressed: bytes
    etag: str


@cache
def _read(name: str) -> _File:
    plain = (_FOLDER / name).read_bytes()
    compressed = gzip.compress(plain, compresslevel=6, mtime=0)
    return _File(plain, compressed, f'W/"{hashlib.sha256(plain).hexdigest()[:24]}"')


def table_page(request: BaseRequest) -> Response:
    name = request.path.removeprefix("/") or "index.html"
    is_ladder = name.startswith("ladders/")
    if not (is_ladder or name in _CONTENT_TYPES) or request.method not in ("GET", "HEAD"):
        return Response(text="not found\n", status=404)
    if is_ladder:
        return _to_ladder(name.removeprefix("ladders/"), request.rel_url.raw_query_string)
    file = _read(name)
    headers = _HEADERS | {"content-type": _CONTENT_TYPES[name], "etag": file.etag}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status=304, headers=headers)
    if _TAKES_GZIP.search(request.headers.get("accept-encoding", "")):
        return Response(body=file.compressed, headers=headers | {"content-encoding": "gzip"})
    return Response(body=file.plain, headers=headers)


def _to_ladder(path: str, query: str) -> Response:
    """Sends /ladders/ID to the web table. The link is relative, as a proxy may add a prefix."""
    root = "../" * (1 + path.count("/"))
    link = f"{root}#/ladders/{quote(path.strip('/'), errors='replace')}"
    link += "?" * bool(query) + quote(query, "%&=+,:", errors="replace")
    return Response(status=307, headers={"location": link})
