"""Serves RPCs over Connect and gRPC-Web, which browsers can speak.

The protocols: https://connectrpc.com/docs/protocol and gRPC's `doc/PROTOCOL-WEB.md`.
"""

import asyncio
import base64
import json
import re
import struct
import zlib
from collections.abc import Awaitable
from contextlib import suppress
from typing import NamedTuple, TypeVar
from urllib.parse import quote

from aiohttp.web import BaseRequest, Response, StreamResponse
from google.rpc.status_pb2 import Status
from grpc import StatusCode

from croupier._api.http_streams import HttpPeer, send_all
from croupier._api.rpc import MAX_MESSAGE_BYTES, JsonRequest, Rpc
from croupier._api.status import StatusError

_T = TypeVar("_T")

_PREFIX = struct.Struct(">BI")
"""What comes before each message of a stream: its flags and its length."""
_COMPRESSED, _END_OF_STREAM, _TRAILERS = 0x01, 0x02, 0x80
MAX_BODY_BYTES = MAX_MESSAGE_BYTES + _PREFIX.size

_CONNECT_CODES = {code.value[0]: code.name.lower() for code in StatusCode} | {1: "canceled"}
_HTTP_STATUSES = {
    "invalid_argument": 400,
    "failed_precondition": 400,
    "out_of_range": 400,
    "unauthenticated": 401,
    "permission_denied": 403,
    "not_found": 404,
    "already_exists": 409,
    "aborted": 409,
    "resource_exhausted": 429,
    "canceled": 499,
    "unimplemented": 501,
    "unavailable": 503,
    "deadline_exceeded": 504,
}
_GRPC_UNITS = {"H": 3600, "M": 60, "S": 1, "m": 1e-3, "u": 1e-6, "n": 1e-9}


class _Format(NamedTuple):
    """How a request is framed and encoded, and so how its response must be."""

    content_type: str
    is_json: bool
    is_enveloped: bool
    is_grpc_web: bool


def _formats() -> dict[str, _Format]:
    formats = {}
    for family in ("", "connect+", "grpc-web+"):
        for codec in ("proto", "json"):
            name = f"application/{family}{codec}"
            formats[name] = _Format(name, codec == "json", bool(family), family == "grpc-web+")
    return formats | {"application/grpc-web": formats["application/grpc-web+proto"]}


_FORMATS = _formats()


class _ProtocolError(Exception):
    """A fault in a request's framing or headers, or its deadline. It has no Croupier reason."""

    def __init__(self, code: StatusCode, message: str) -> None:
        self.status = Status(code=code.value[0], message=message)


class ConnectApi:
    """Answers a `POST` to the path of an RPC."""

    def __init__(self, rpcs: list[Rpc], write_seconds: float | None) -> None:
        # RPCs with a stream of requests are left out, as HTTP/1.1 cannot stream both ways.
        self._rpcs = {f"/{rpc.service}/{rpc.name}": rpc for rpc in rpcs if not rpc.takes_stream}
        self._write_seconds = write_seconds

    async def answer(
        self, request: BaseRequest, body: bytes | None, headers: dict[str, str]
    ) -> StreamResponse:
        """`body` is None if it is too large. The response gets `headers`, with others added."""
        if (rpc := self._rpcs.get(request.path)) is None:
            return Response(text="this port has no such call\n", status=404, headers=headers)
        if request.method != "POST":
            return Response(
                text="a call is a POST\n", status=405, headers=headers | {"allow": "POST"}
            )
        content_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
        form = _FORMATS.get(content_type)
        if form is None or not (form.is_grpc_web or form.is_enveloped == rpc.streams):
            return Response(text=_unsupported(content_type, rpc), status=415, headers=headers)
        headers["content-type"] = form.content_type
        if rpc.streams:
            return await self._stream(rpc, request, body, form, headers)
        try:
            seconds = _timeout_seconds(request, form)
            call = rpc.call(_message(request, body, form), HttpPeer(request, "connectrpc"))
            answer = await (call if seconds is None else _within(seconds, call))
        except (StatusError, _ProtocolError) as error:
            if form.is_grpc_web:
                return Response(body=_ending(form, error.status), headers=headers)
            described = _connect_error(error.status)
            status = _HTTP_STATUSES.get(_CONNECT_CODES[error.status.code], 500)
            headers["content-type"] = "application/json"
            return Response(body=json.dumps(described).encode(), status=status, headers=headers)
        if form.is_grpc_web:
            answer = _PREFIX.pack(0, len(answer)) + answer + _ending(form, None)
        return Response(body=answer, headers=headers)

    async def _stream(
        self,
        rpc: Rpc,
        request: BaseRequest,
        body: bytes | None,
        form: _Format,
        headers: dict[str, str],
    ) -> StreamResponse:
        # This header tells proxies not to buffer the stream's messages.
        response, status = StreamResponse(headers=headers | {"x-accel-buffering": "no"}), None

        def write(message: bytes) -> Awaitable[None]:
            return writer.write(_PREFIX.pack(0, len(message)) + message)

        with suppress(ConnectionError):
            writer = await response.prepare(request) or request.writer
            try:
                seconds = _timeout_seconds(request, form)
                messages = rpc.stream(
                    _message(request, body, form), HttpPeer(request, "connectrpc")
                )
                sending = send_all(messages, write, request, self._write_seconds)
                await (sending if seconds is None else _within(seconds, sending))
            except (StatusError, _ProtocolError) as error:
                status = error.status
            await response.write_eof(_ending(form, status))
        return response


def _unsupported(content_type: str, rpc: Rpc) -> str:
    if content_type.partition("+")[0] == "application/grpc":
        return "gRPC has a port of its own\n"
    if content_type.startswith("application/grpc-web-text"):
        return "gRPC-Web is served in its binary mode, application/grpc-web, and not as text\n"
    family = "application/connect+" if rpc.streams else "application/"
    return f"{rpc.name} takes the content type {family}json, {family}proto or that of gRPC-Web\n"


async def _within(seconds: float, work: Awaitable[_T]) -> _T:
    try:
        async with asyncio.timeout(seconds):
            return await work
    except TimeoutError:
        raise _ProtocolError(StatusCode.DEADLINE_EXCEEDED, "the call's time is up") from None


def _timeout_seconds(request: BaseRequest, form: _Format) -> float | None:
    name = "grpc-timeout" if form.is_grpc_web else "connect-timeout-ms"
    if (text := request.headers.get(name)) is None:
        return None
    if found := re.fullmatch("([0-9]{1,10})([HMSmun])", text if form.is_grpc_web else text + "m"):
        return int(found[1]) * _GRPC_UNITS[found[2]]
    raise _ProtocolError(StatusCode.INVALID_ARGUMENT, f"the header {name} is not a duration")


def _message(request: BaseRequest, body: bytes | None, form: _Format) -> bytes | JsonRequest:
    """Takes the message out of a request's body. `Rpc` parses it, after admitting the caller."""
    if body is None or len(body) > MAX_MESSAGE_BYTES + _PREFIX.size * form.is_enveloped:
        raise _too_large("request")
    encoding = None
    if form.is_enveloped:
        if int.from_bytes(body[1 : _PREFIX.size]) != len(body) - _PREFIX.size:
            cause = "the body is not one message after a byte of flags and four of length"
            raise _ProtocolError(StatusCode.INVALID_ARGUMENT, cause)
        if body[0] & _COMPRESSED:
            name = "grpc-encoding" if form.is_grpc_web else "connect-content-encoding"
            encoding = request.headers.get(name, "")
        body = body[_PREFIX.size :]
    else:
        encoding = request.headers.get("content-encoding")
    if encoding not in (None, "identity"):
        body = _decompressed(body, encoding)
    return JsonRequest(body) if form.is_json else body


def _decompressed(data: bytes, encoding: str) -> bytes:
    """Reads only the first gzip member, as each further one would cost time and add nothing."""
    if encoding.lower() != "gzip":
        raise _ProtocolError(StatusCode.UNIMPLEMENTED, "the only compression that is read is gzip")
    reader = zlib.decompressobj(wbits=31)
    try:
        message = reader.decompress(data, MAX_MESSAGE_BYTES + 1)
    except zlib.error:
        raise _ProtocolError(StatusCode.INVALID_ARGUMENT, "cannot decompress the request") from None
    if len(message) > MAX_MESSAGE_BYTES:
        raise _too_large("unpacked request")
    if data and (reader.unused_data or not reader.eof):
        cause = "the request is not one whole gzip member"
        raise _ProtocolError(StatusCode.INVALID_ARGUMENT, cause)
    return message


def _too_large(what: str) -> _ProtocolError:
    cause = f"the {what} is larger than {MAX_MESSAGE_BYTES} bytes"
    return _ProtocolError(StatusCode.RESOURCE_EXHAUSTED, cause)


def _ending(form: _Format, failure: Status | None) -> bytes:
    """The last part of an enveloped response, which tells whether the call succeeded."""
    if not form.is_grpc_web:
        flags = _END_OF_STREAM
        text = json.dumps({"error": _connect_error(failure)} if failure else {})
    elif failure:
        flags = _TRAILERS
        text = (
            f"grpc-status: {failure.code}\r\ngrpc-message: {quote(failure.message)}\r\n"
            f"grpc-status-details-bin: {_base64(failure.SerializeToString())}\r\n"
        )
    else:
        flags, text = _TRAILERS, "grpc-status: 0\r\n"
    return _PREFIX.pack(flags, len(text)) + text.encode("ascii")


def _connect_error(status: Status) -> dict[str, object]:
    details = [{"type": each.TypeName(), "value": _base64(each.value)} for each in status.details]
    return {"code": _CONNECT_CODES[status.code], "message": status.message, "details": details}


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode().rstrip("=")
