"""Keeps two processes from writing to the same folder of results."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from croupier._library.errors import InvalidSetup
from croupier._library.files import make_folder


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Creates the folder if it is missing, and holds an exclusive lock on it during the block."""
    make_folder(path)
    handle = os.open(path, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InvalidSetup(f"another process is writing to {path}; stop it first") from None
        yield
    finally:
        os.close(handle)
