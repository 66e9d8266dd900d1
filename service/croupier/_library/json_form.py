"""Messages as JSON. The engine converts them without the GIL, so a thread can take large ones."""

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
    """Each file after those that it imports."""
    imports = (found for each in file.dependencies for found in _with_imports(each))
    return dict.fromkeys([*imports, file])
