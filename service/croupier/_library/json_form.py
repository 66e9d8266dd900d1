"""Converts protobuf messages to and from JSON, without the GIL, so that it can run on a thread."""

from functools import cache

from google.protobuf.descriptor import Descriptor, FileDescriptor
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from croupier._core import JsonForm


@cache
def json_form(message: Descriptor) -> JsonForm:
    files = FileDescriptorSet()
    for file in _with_imports(message.file):
        files.file.add().ParseFromString(file.serialized_pb)
    return JsonForm(files.SerializeToString(), message.full_name)


def _with_imports(file: FileDescriptor) -> dict[FileDescriptor, None]:
    """The file and all that it imports, with each file listed after its own imports."""
    imports = (found for each in file.dependencies for found in _with_imports(each))
    return dict.fromkeys([*imports, file])
