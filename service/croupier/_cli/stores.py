"""Error handling and scratch space for the commands that open a store without a server."""

import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from croupier._cli.errors import CommandError
from croupier._server.settings import BadSetting
from croupier._store.errors import BadStore, StoreUnavailable


@contextmanager
def store_failures() -> Iterator[None]:
    try:
        yield
    except (BadSetting, BadStore, StoreUnavailable) as error:
        raise CommandError(str(error)) from None


@contextmanager
def scratch_folder(parent: Path | None) -> Iterator[Path]:
    """A private temporary folder that is removed even on SIGTERM, as its files hold seeds."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        folder = tempfile.TemporaryDirectory(dir=parent, prefix=".croupier-")
    except OSError as error:
        where = parent or "the temporary folder"
        raise CommandError(f"cannot write in {where}: {error.strerror}") from None
    with folder as name:
        yield Path(name)
