"""Messages as JSON. The engine converts them without the GIL, so a thread can take large ones."""

from functools import cache

from google.protobuf import json_format
from google.protobuf.descriptor import Descriptor, FileDescriptor
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from google.protobuf.message import Message

from croupier._core import JsonForm

_SHORT_TEXT = 1024


def read_json(text: str, kind: type[Message]) -> bytes:
    """Converts JSON text to the encoded message, or raises `ValueError`."""
    if len(text) > _SHORT_TEXT:
        return json_form(kind.DESCRIPTOR).read(text)
    # This parser is far slower, but takes spellings that callers rely on, such as "2" for an enum.
    try:
        return json_format.Parse(text, kind()).SerializeToString()
    except (json_format.ParseError, RecursionError) as error:
        raise ValueError(str(error).encode(errors="replace").decode()) from None


@cache
def json_form(message: Descriptor) -> JsonForm:
    files = FileDescriptorSet()
    for file in _with_imports(message.file):
        files.file.add().ParseFromString(file.serialized_pb)
    return JsonForm(files.SerializeToString(), message.full_name)


def _with_imports(file: FileDescriptor) -> dict[FileDescriptor, None]:
    """Each file after those that it imports."""
    imports = (found for each in file.dependencies for found in _with_imports(each))
    return dict.fromkeys([*imports, file])
