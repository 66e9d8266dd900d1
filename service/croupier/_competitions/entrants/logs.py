"""What local bots print."""

import logging
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

from croupier._competitions.entrants.programs import Log

_BYTES_PER_FILE = 1_000_000


@contextmanager
def log_of(folder: Path | None, number: int, name: str) -> Iterator[Log]:
    """Keeps the newest output in one file, and that before it in a second."""
    if folder is None:
        yield lambda _text: None
        return
    folder.mkdir(exist_ok=True)
    path = folder / f"{number}-{re.sub(r'[^A-Za-z0-9]+', '-', name).strip('-')}.log"
    handler = RotatingFileHandler(path, "a", _BYTES_PER_FILE, 1, "utf-8", delay=True)
    handler.terminator = ""
    with closing(handler):
        yield lambda text: handler.handle(logging.makeLogRecord({"msg": text}))
