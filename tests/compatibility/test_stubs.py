"""Stubs that users generate in other languages keep their names."""

import importlib

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet

from tests.servers import ROOT

PROTOCOL = FileDescriptorSet.FromString(
    (ROOT / "tests/compatibility/first_protocol.binpb").read_bytes()
)
RELEASED = {file.name: file for file in PROTOCOL.file}
FILES = sorted(path.stem for path in (ROOT / "proto/croupier/v1").glob("*.proto"))


@pytest.mark.parametrize("stem", FILES)
def test_the_options_give_the_names_that_protoc_gave_the_release_without_them(stem):
    today = importlib.import_module(f"croupier.v1.{stem}_pb2").DESCRIPTOR
    options = today.GetOptions()
    outer_class = stem.title().replace("_", "")
    file = RELEASED.get(today.name) or FileDescriptorProto.FromString(today.serialized_pb)
    parts = (*file.message_type, *file.enum_type, *file.service)
    outer_class += "OuterClass" * any(part.name == outer_class for part in parts)
    assert {field.name: value for field, value in options.ListFields()} == {
        "java_package": "croupier.v1",
        "java_outer_classname": outer_class,
        "csharp_namespace": "Croupier.V1",
        "go_package": "croupier/croupierv1",
    }
