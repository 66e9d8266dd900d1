"""Checks the fields of requests."""

import re
import unicodedata
from typing import Any, Protocol

from google.protobuf import struct_pb2
from google.protobuf.message import Message

from croupier._refusal import Reason, Refusal
from croupier._tokens import Attempt

MAX_NAME_LENGTH = 64
_SESSION_ID = re.compile("[0-9a-f]{24}")


class RepeatableRequest(Protocol):
    request_id: str

    def SerializeToString(self, *, deterministic: bool = ...) -> bytes: ...


class SessionRequest(RepeatableRequest, Protocol):
    session_id: str


def optional(request: Message, field: str) -> Any:
    return getattr(request, field) if request.HasField(field) else None


def attempt(request: RepeatableRequest) -> Attempt:
    if not request.request_id:
        return Attempt()
    # Tokens are derived from it, so it must be as hard to guess as they are.
    if not 16 <= len(request.request_id) <= 128:
        raise bad_request("request_id takes 16 to 128 random characters, such as a UUID")
    return Attempt(type(request).__name__.encode() + request.SerializeToString(deterministic=True))


def bad_request(cause: str) -> Refusal:
    return Refusal(Reason.BAD_REQUEST, cause)


def session_id(text: str) -> str:
    if _SESSION_ID.fullmatch(text):
        return text
    if not text:
        raise bad_request("session_id is missing")
    raise Refusal(Reason.SESSION_NOT_FOUND, f"there is no session {text[:40]!r}")


def name(text: str) -> str:
    if len(text) > MAX_NAME_LENGTH:
        raise bad_request(f"a name has at most {MAX_NAME_LENGTH} characters, not {len(text)}")
    if any(unicodedata.category(character) in ("Cc", "Zl", "Zp") for character in text):
        raise bad_request("a name is one line, with no control characters")
    return text.strip()


def json_object(struct: struct_pb2.Struct) -> dict[str, Any]:
    return {key: _json_value(value) for key, value in struct.fields.items()}


def _json_value(value: struct_pb2.Value) -> Any:
    match value.WhichOneof("kind"):
        case "struct_value":
            return json_object(value.struct_value)
        case "list_value":
            return [_json_value(item) for item in value.list_value.values]
        case "number_value" if value.number_value.is_integer():
            # A Struct has only doubles, and ids are integers.
            return int(value.number_value)
        case None | "null_value":
            return None
        case kind:
            return getattr(value, kind)
