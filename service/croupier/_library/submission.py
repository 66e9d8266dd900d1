"""What a submission may hold. `croupier submit`, the server and runners all check it here."""

import hashlib
import tomllib
from typing import NamedTuple

from croupier._library.errors import InvalidSetup
from croupier._library.files import decode
from croupier._library.text import visible

MANIFEST = "bot.toml"
MOST_FILES = 1000
MOST_BYTES = 64 << 20
_MOST_PIECES = 10_000
_MOST_MANIFEST_BYTES = 10_000
_MOST_PATH_BYTES = 250
_MOST_DEPTH = 20


class BotManifest(NamedTuple):
    """The shell commands in a submission's `bot.toml`. `build` is empty if there is none."""

    run: str
    build: str


def read_manifest(data: bytes) -> BotManifest:
    try:
        if len(data) > _MOST_MANIFEST_BYTES:
            raise ValueError(f"the file has more than {_MOST_MANIFEST_BYTES:,} bytes")
        if "\xa0" in (text := decode(data)):  # A shell would not split a command there.
            raise ValueError("it has a no-break space, as from a web page; type its spaces again")
        raw = tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
        fields = {key.lower(): value for key, value in raw.items()}
        if len(fields) < len(raw):
            raise ValueError("a key is set twice")
        if unknown := fields.keys() - BotManifest._fields:
            raise ValueError(f"unknown key {min(unknown)[:40]!r}; it takes run and build")
        for key, command in fields.items():
            if not isinstance(command, str) or "\0" in command:
                raise ValueError(f"{key} takes a command in quotes")
        if not fields.get("run", "").strip():
            raise ValueError('it needs the command that starts the bot, as in run = "sh bot.sh"')
    except (ValueError, RecursionError) as error:
        raise InvalidSetup(f"{MANIFEST}: {error}") from None
    return BotManifest(fields["run"].strip(), fields.get("build", "").strip())


class SubmissionChecker:
    """Checks a submission's files piece by piece, so that one past a limit is refused at once."""

    def __init__(self) -> None:
        self._files: set[str] = set()
        self._folders: set[str] = set()
        self._path: str | None = None
        self._pieces = self._bytes = 0
        self._manifest = b""
        self._hash = hashlib.sha256()

    @property
    def digest(self) -> str:
        return self._hash.hexdigest()

    def add(self, path: str, data: bytes) -> None:
        if path != self._path:
            self._add_file(path)
        self._pieces, self._bytes = self._pieces + 1, self._bytes + len(data)
        if self._bytes > MOST_BYTES:
            raise InvalidSetup(f"a submission holds at most {MOST_BYTES >> 20} MiB")
        if self._pieces > _MOST_PIECES:
            raise InvalidSetup(f"a submission comes in at most {_MOST_PIECES:,} pieces")
        if path == MANIFEST:
            self._manifest = (self._manifest + data)[: _MOST_MANIFEST_BYTES + 1]
        self._hash.update(b"%s\0%d\0" % (path.encode(), len(data)))
        self._hash.update(data)

    def manifest(self) -> BotManifest:
        if MANIFEST not in self._files:
            example = 'run = "python3 bot.py"'
            raise InvalidSetup(f"the folder needs a {MANIFEST}, with a line such as {example}")
        return read_manifest(self._manifest)

    def _add_file(self, path: str) -> None:
        names, shown = path.split("/"), visible(path[:100])
        if visible(path) != path:
            raise InvalidSetup(f"{shown} has a character that a file's name may not have")
        if {"", ".", ".."} & {*names}:
            raise InvalidSetup(f"{shown!r} is no path within the folder")
        if len(path.encode()) > _MOST_PATH_BYTES or len(names) > _MOST_DEPTH:
            raise InvalidSetup(
                f"{shown} is over {_MOST_PATH_BYTES} bytes long, or over {_MOST_DEPTH} names deep"
            )
        folders = {"/".join(names[:depth]) for depth in range(1, len(names))}
        if path in self._files or path in self._folders or folders & self._files:
            raise InvalidSetup(f"{shown} is named twice, or as both a file and a folder")
        self._path = path
        self._files.add(path)
        self._folders |= folders
        if max(len(self._files), len(self._folders)) > MOST_FILES:
            raise InvalidSetup(
                f"a submission has at most {MOST_FILES:,} files, and as many folders"
            )
