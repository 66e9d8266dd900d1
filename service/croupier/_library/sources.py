"""Finds the files that make up a bot, so that an edit to any of them makes it a new version.

A bot may load a file at any time and through any library, so loading cannot be watched. Instead, a
file belongs to a bot if its command or one of its other files mentions it by name.
"""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path

_MOST_FILES = 5000
_MOST_BYTES_SEARCHED = 8 << 20
_MODULES = {".py", ".so", ".js", ".mjs", ".cjs", ".ts", ".json", ".rb", ".lua", ".class", ".jl"}
"""Code names files with these suffixes by their stem alone."""
_OUTPUTS = {".log", ".out", ".err", ".tmp", ".pid", ".lock", ".pyc"}
_OTHER_FOLDERS = ("tournament.json", "ladders", "pyvenv.cfg", "CACHEDIR.TAG")
"""A folder with one of these holds results, a Python environment or a build's cache."""


def source_files(named: Iterable[str]) -> list[Path]:
    """The named files, and the files that they mention, directly or through one another."""
    found = list(dict.fromkeys(Path(name) for name in named))
    seen = {path.resolve() for path in found}
    roots = {Path(), *(root for path in found for root in _import_roots(path))}
    for path in found:  # The list grows during the loop.
        # An interpreter that is named by its path, such as /usr/bin/python3, mentions many names.
        is_installed = path.resolve().parent.name in ("bin", "sbin") and path.is_absolute()
        words = set[str]() if is_installed else _words_in(path)
        for folder in sorted({path.parent, *roots}) if words else ():
            for file in _mentioned(folder, words):
                if len(found) < _MOST_FILES and file.resolve() not in seen:
                    seen.add(file.resolve())
                    found.append(file)
    return found


def file_hash(path: Path, length: int | None = None) -> str:
    """The SHA-256 of a file, or of its first `length` bytes."""
    with path.open("rb") as file:
        if length is None:
            return hashlib.file_digest(file, "sha256").hexdigest()
        return hashlib.sha256(file.read(length)).hexdigest()


def is_code(path: Path) -> bool:
    return path.suffix in _MODULES or path.suffix == ".sh"


def _import_roots(path: Path) -> list[Path]:
    """A file's folder, and the folders above it up to the one that holds its Python package."""
    if path.is_absolute() and path.parent.name in ("bin", "sbin"):
        return []
    folders = [path.parent, *path.resolve().parents[1:]]
    packages = list(takewhile(lambda folder: (folder / "__init__.py").is_file(), folders))
    return folders[: len(packages) + 1]


def _words_in(path: Path) -> set[str]:
    if path.stat().st_size > _MOST_BYTES_SEARCHED:
        return set()
    names = {os.fsdecode(name) for name in re.findall(rb"[\w.\x80-\xff-]{2,}", path.read_bytes())}
    return names | {part for name in names for part in name.split(".")}


def _mentioned(folder: Path, words: set[str]) -> Iterator[Path]:
    for path in _visible(folder):
        if path.name in words or (path.suffix in _MODULES and path.name.split(".")[0] in words):
            yield from _files_under(path)


def _files_under(path: Path) -> Iterator[Path]:
    if path.is_file():
        if path.suffix not in _OUTPUTS or (path.name == "a.out"):
            yield path
    elif not (path.is_symlink() or path.name in ("node_modules", "logs")) and not any(
        os.path.exists(path / name) for name in _OTHER_FOLDERS
    ):
        for each in _visible(path):
            yield from _files_under(each)


def _visible(folder: Path) -> list[Path]:
    if not (folder.is_dir() and os.access(folder, os.R_OK | os.X_OK)):
        return []
    shown = (path for path in folder.iterdir() if not path.name.startswith("."))
    return sorted(path for path in shown if os.access(path, os.R_OK))
