"""Checks the fields of requests."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import Any, Protocol, TypeVar

from google.protobuf import struct_pb2
from google.protobuf.message import Message
from google.protobuf.wrappers_pb2 import BytesValue

from croupier._core import check_session_id, struct_as_json
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.errors import InvalidSetup

_Request = TypeVar("_Request", bound=Message)
_SECONDS_FOR_A_FIRST_MESSAGE = 10


class RepeatableRequest(Protocol):
    """A protobuf request with a `request_id`, by which the server recognises a retry."""

    request_id: str

    def SerializeToString(self, *, deterministic: bool = ...) -> bytes: ...


def optional(request: Message, field: str) -> Any:
    return getattr(request, field) if request.HasField(field) else None


def as_first_field(message: bytes) -> bytes:
    """Wraps an encoded message as field 1 of a response. On the wire, a message field is encoded
    like a bytes field."""
    return BytesValue(value=message).SerializeToString()


def bad_request(cause: str) -> Refusal:
    return Refusal(Reason.BAD_REQUEST, cause)


def session_id(text: str) -> str:
    check_session_id(text)
    return text


def json_text(struct: struct_pb2.Struct) -> str:
    try:
        return struct_as_json(struct.SerializeToString())
    except ValueError as error:
        raise InvalidSetup(f"the set-up must be made of JSON values: {error}") from None


def json_object(struct: struct_pb2.Struct) -> dict[str, Any]:
    return dict(json.loads(json_text(struct)))


def page_position(token: str, first: int) -> int:
    """Reads a numeric page token. With no token, the page starts at `first`."""
    if token and not (token.isascii() and token.isdecimal() and len(token) < 19):
        raise bad_request("page_token takes the next_page_token of the page before")
    return int(token or first)


def seconds(message: Message, *names: str) -> dict[str, float]:
    """The message's named duration fields in seconds, leaving out fields that are not set."""
    durations = {name: optional(message, name) for name in names}
    return {name: d.seconds + d.nanos / 1e9 for name, d in durations.items() if d is not None}


async def first_message(requests: AsyncIterator[_Request], field: str) -> _Request:
    """The message that opens a stream, which must come soon and have this field."""
    try:
        async with asyncio.timeout(_SECONDS_FOR_A_FIRST_MESSAGE):
            first = await anext(requests, None)
    except TimeoutError:
        first = None
    if first is None or all(each.name != field for each, _ in first.ListFields()):
        raise bad_request(f"the stream starts with a {field}")
    return first
