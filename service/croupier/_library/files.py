"""Reads text files in UTF-8 or UTF-16, and writes files atomically."""

import contextlib
import errno
import io
import json
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

StrPath = str | os.PathLike[str]

_PLENTY_OF_FILES = 1 << 20


def decode(data: bytes) -> str:
    """Decodes UTF-8 or UTF-16, with or without a byte order mark; else raises ValueError."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise _not_text(f" (byte {error.start})") from None


def _not_text(where: str = "") -> ValueError:
    advice = 'save it as UTF-8, and a workbook as "CSV UTF-8"'
    return ValueError(f"the file is not UTF-8 or UTF-16 text{where}; {advice}")


def read_lines(path: StrPath, max_length: int) -> Iterator[str]:
    """As `read_text`, a line at a time. The limit is on each line."""
    with open(os.fspath(path), "rb") as file:
        text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)))
        try:
            while line := text.readline(max_length + 1):
                if len(line) > max_length:
                    raise ValueError(f"a line has more than {max_length} characters")
                yield line
        except UnicodeDecodeError:
            raise _not_text() from None


def read_text(path: StrPath, max_bytes: int) -> str:
    with open(os.fspath(path), "rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise ValueError(f"the file has more than {max_bytes} bytes")
    return decode(data)


def flush_to_disk(path: Path) -> None:
    """Makes a file's contents, or the names in a folder, survive a power cut."""
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def write_text(path: StrPath, text: str, secret: bool = False) -> None:
    """Replaces the file in one step, so that a failure leaves the old one whole."""
    if Path(path).exists() and not Path(path).is_file():
        Path(path).write_text(text, encoding="utf-8")
        return
    target = Path(path).resolve()
    draft = target.with_name(f".croupier-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "x", encoding="utf-8", newline="") as file:
            # The new file keeps the permissions of the file that it replaces, because a game record
            # shows every hidden card.
            if secret:
                draft.chmod(0o600)
            elif target.exists():
                shutil.copymode(target, draft)
            file.write(text)
            if secret:  # A secret key cannot be recreated, so it must survive a power cut.
                file.flush()
                os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def make_folder(path: Path) -> None:
    """Creates the folder and its parents, if they are missing."""
    try:
        path.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise OSError(errno.ENOTDIR, "a folder is needed, not a file", error.filename) from None


def raise_open_file_limit() -> int:
    """Lets this process open as many files as it may, and returns how many that is."""
    if sys.platform == "win32":
        return _PLENTY_OF_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = (
        _PLENTY_OF_FILES
        if hard == resource.RLIM_INFINITY
        else max(min(hard, _PLENTY_OF_FILES), soft)
    )
    with contextlib.suppress(
        ValueError, OSError
    ):  # macOS reports a hard limit that it will not grant.
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        soft = wanted
    return soft
