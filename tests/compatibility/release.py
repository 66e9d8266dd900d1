"""Builds the first release from this repository's history, to run it beside today's server."""

import fcntl
import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from google.protobuf.message_factory import GetMessages

from tests.servers import ROOT

COMMIT = "c9ebef6"
_FOLDER = ROOT / "core_rs/target" / f"release-{COMMIT}"
PROTOCOL = FileDescriptorSet.FromString(
    Path(__file__).with_name("first_protocol.binpb").read_bytes()
)
"""Of that commit. `protocol.binpb` is the latest release's, and is replaced at each."""


@functools.cache
def _released_messages():
    return GetMessages(PROTOCOL.file)


def as_released(message):
    """The message as a program reads it that was built against the first release."""
    released = _released_messages()[message.DESCRIPTOR.full_name]
    read = released.FromString(message.SerializeToString())
    read.DiscardUnknownFields()
    return str(read)


def built_release():
    """The folder to put on PYTHONPATH. The build is unoptimised, and is kept for the next run."""
    _FOLDER.parent.mkdir(exist_ok=True)
    with open(_FOLDER.with_suffix(".lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Tests in several processes may want it at once.
        return _built()


def _built():
    extension = _FOLDER / "service/croupier/_core.abi3.so"
    if not extension.exists():
        command = ["git", "archive", COMMIT, "core_rs", "proto", "service"]
        sources = shutil.which("git") and subprocess.run(command, cwd=ROOT, capture_output=True)
        if not sources or sources.returncode or sys.platform != "linux":
            assert os.environ.get("CI") != "true", f"commit {COMMIT} cannot be built here"
            pytest.skip(f"needs Linux, git and the history back to {COMMIT}")
        _FOLDER.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x", "-C", _FOLDER], input=sources.stdout, check=True)
        target = Path(_FOLDER, "build")
        settings = {
            "CARGO_PROFILE_DEV_OPT_LEVEL": "0",
            "CARGO_TARGET_DIR": str(target),
            "PYO3_BUILD_EXTENSION_MODULE": "1",
            "PYO3_PYTHON": sys.executable,
        }
        build = ["cargo", "build", "--locked", "--quiet", "--package", "croupier-python"]
        subprocess.run(build, cwd=_FOLDER / "core_rs", env=os.environ | settings, check=True)
        (target / "debug/lib_core.so").rename(extension)
        shutil.rmtree(target)
    return _FOLDER / "service"
