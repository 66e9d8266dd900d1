"""Checks the fields of requests."""

import json
import unicodedata
from typing import Any, Protocol

from google.protobuf import struct_pb2
from google.protobuf.message import Message

from croupier._core import check_session_id, is_repeatable, struct_as_json
from croupier._errors import InvalidSetup
from croupier._refusal import Reason, Refusal
from croupier._tokens import Attempt

MAX_NAME_LENGTH = 64


class RepeatableRequest(Protocol):
    request_id: str

    def SerializeToString(self, *, deterministic: bool = ...) -> bytes: ...


class SessionRequest(RepeatableRequest, Protocol):
    session_id: str


def optional(request: Message, field: str) -> Any:
    return getattr(request, field) if request.HasField(field) else None


def attempt(request: RepeatableRequest) -> Attempt:
    if not is_repeatable(request.request_id):
        return Attempt()
    return Attempt(type(request).__name__.encode() + request.SerializeToString(deterministic=True))


def bad_request(cause: str) -> Refusal:
    return Refusal(Reason.BAD_REQUEST, cause)


def session_id(text: str) -> str:
    check_session_id(text)
    return text


def name(text: str) -> str:
    if len(text) > MAX_NAME_LENGTH:
        raise bad_request(f"a name has at most {MAX_NAME_LENGTH} characters, not {len(text)}")
    if any(unicodedata.category(character) in ("Cc", "Zl", "Zp") for character in text):
        raise bad_request("a name is one line, with no control characters")
    return text.strip()


def json_text(struct: struct_pb2.Struct) -> str:
    try:
        return struct_as_json(struct.SerializeToString())
    except ValueError as error:
        raise InvalidSetup(f"the set-up must be made of JSON values: {error}") from None


def json_object(struct: struct_pb2.Struct) -> dict[str, Any]:
    return dict(json.loads(json_text(struct)))
