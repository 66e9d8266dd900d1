"""Prints the API reference, from the comments in proto/ and the engine's causes."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from google.protobuf import descriptor_pb2 as pb

from croupier._core import wordings

PACKAGE = ".croupier.v1."
HEAD = """# API reference

This page lists every call, message, field and cause of the protocol, for look-up.
[The API](site-developers/api.md) explains how the calls fit together.

`make generate` writes this page from the files in [`proto/`](../proto/croupier/v1). In JSON, a
field may also be spelt in lowerCamelCase, and answers spell it so.
"""
CAUSES = """## Causes

Each code of a [Cause](#cause), with the kind of each parameter.
[Reasons as data](site-developers/api.md#reasons-as-data) says how each kind is written.
"""


def compiled() -> list[pb.FileDescriptorProto]:
    protos = sorted(map(str, Path("proto").rglob("*.proto")))
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "set")
        protoc = [sys.executable, "-m", "grpc_tools.protoc", "-Iproto", "--include_source_info"]
        subprocess.run([*protoc, f"--descriptor_set_out={out}", *protos], check=True)
        files = pb.FileDescriptorSet.FromString(out.read_bytes()).file
    return sorted(files, key=lambda file: (not file.service, file.name))


def link(type_name: str) -> str:
    if not type_name.startswith(PACKAGE):
        return type_name.lstrip(".")
    name = type_name.removeprefix(PACKAGE)
    return f"[{name}](#{name.lower().replace('.', '')})"


def type_of(field: pb.FieldDescriptorProto, message: pb.DescriptorProto) -> str:
    for entry in message.nested_type:
        if entry.options.map_entry and field.type_name.endswith(f".{entry.name}"):
            return "map of " + " to ".join(type_of(each, entry) for each in entry.field)
    name = link(field.type_name) or field.Type.Name(field.type).removeprefix("TYPE_").lower()
    if field.label == field.LABEL_REPEATED:
        return f"list of {name}"
    if field.proto3_optional:
        return f"optional {name}"
    if field.HasField("oneof_index"):
        return f"{name}, one of `{message.oneof_decl[field.oneof_index].name}`"
    return name


class Chapter:
    """One file's part of the page. A `path` is that of descriptor.proto's SourceCodeInfo."""

    def __init__(self, file: pb.FileDescriptorProto) -> None:
        self._file = file
        self._comments = {
            tuple(place.path): " ".join(place.leading_comments.split())
            for place in file.source_code_info.location
        }

    def sections(self) -> Iterator[str]:
        yield f"## {Path(self._file.name).name}\n"
        for index, service in enumerate(self._file.service):
            rows = (
                [
                    f"`{call.name}`",
                    "stream of " * call.client_streaming + link(call.input_type),
                    "stream of " * call.server_streaming + link(call.output_type),
                ]
                for call in service.method
            )
            yield self._section(service.name, (6, index), ["Call", "Request", "Response"], rows)
        for index, message in enumerate(self._file.message_type):
            yield from self._message(message.name, message, (4, index))
        for index, enum in enumerate(self._file.enum_type):
            yield self._enum(enum.name, enum, (5, index))

    def _message(
        self, name: str, message: pb.DescriptorProto, path: tuple[int, ...]
    ) -> Iterator[str]:
        rows = ([f"`{field.name}`", type_of(field, message)] for field in message.field)
        yield self._section(name, path, ["Field", "Type"], rows)
        optional = {field.oneof_index for field in message.field if field.proto3_optional}
        for index, oneof in enumerate(message.oneof_decl):
            if index not in optional:
                yield f"`{oneof.name}`: {self._comments[*path, 8, index]}\n"
        for index, nested in enumerate(message.nested_type):
            if not nested.options.map_entry:
                yield from self._message(f"{name}.{nested.name}", nested, (*path, 3, index))
        for index, enum in enumerate(message.enum_type):
            yield self._enum(f"{name}.{enum.name}", enum, (*path, 4, index))

    def _enum(self, name: str, enum: pb.EnumDescriptorProto, path: tuple[int, ...]) -> str:
        rows = ([f"`{value.name}`", str(value.number)] for value in enum.value)
        return self._section(name, path, ["Value", "Number"], rows)

    def _section(
        self, name: str, path: tuple[int, ...], titles: list[str], rows: Iterable[list[str]]
    ) -> str:
        text = f"### {name}\n\n{self._comments[path]}\n"
        # Calls, fields and values are each field 2 of their descriptor.
        body = [
            [*row, self._comments[*path, 2, index].replace("|", r"\|")]
            for index, row in enumerate(rows)
        ]
        table = [[*titles, "Meaning"], ["---"] * (len(titles) + 1), *body]
        return text + "\n" + "".join(f"| {' | '.join(row)} |\n" for row in table) if body else text


def causes() -> Iterator[str]:
    yield CAUSES
    for title, listed in wordings():
        rows = "".join(
            f"| `{code}` | {', '.join(map(': '.join, kinds.items()))} | {english} |\n"
            for code, english, kinds in listed
        )
        head = "| Code | Parameters | English |\n| --- | --- | --- |"
        yield f"### Causes of {title}\n\n{head}\n{rows}"


if __name__ == "__main__":
    sections = [section for file in compiled() for section in Chapter(file).sections()]
    sys.stdout.buffer.write("\n".join([HEAD, *sections, *causes()]).encode())
