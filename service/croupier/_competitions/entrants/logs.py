"""Log files for the output of the bots that we start."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

WriteLog = Callable[[str], object]

_BYTES_PER_FILE = 1_000_000


@contextmanager
def log_of(folder: Path | None, number: int, name: str) -> Iterator[WriteLog]:
    """Opens an entrant's log, which rotates between two files so that its size stays bounded."""
    if folder is None:
        yield lambda _text: None
        return
    folder.mkdir(exist_ok=True)
    path = folder / f"{number}-{re.sub(r'[^A-Za-z0-9]+', '-', name).strip('-')}.log"
    handler = RotatingFileHandler(path, "a", _BYTES_PER_FILE, 1, "utf-8", delay=True)
    handler.terminator = ""
    with closing(handler):
        yield lambda text: handler.handle(logging.makeLogRecord({"msg": text}))
