"""Fetches and builds submissions, and keeps the builds that were used last."""

import tempfile
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from croupier._library.errors import InvalidSetup
from croupier._library.submission import BotManifest, SubmissionChecker
from croupier._runner.sandbox import Sandboxes, remove_folder, run_to_end
from croupier.v1.submission_pb2 import FilePiece

_BUILD_SECONDS = 120
_BUILD_MEMORY_MB = 2048
_BUILD_DISK_MB = 256
_MOST_CACHED_BYTES = 4 << 30

Download = Callable[[int], Iterator[FilePiece]]


@dataclass(eq=False)
class Build:
    """One submission's folder on this runner. It can be played if it has a `folder`."""

    folder: Path | None = None
    command: str = ""
    output: str = ""
    failure: str = ""
    size: int = 0
    users: int = 0
    lock: threading.Lock = field(default_factory=threading.Lock)


class BuildCache:
    """Builds each submission once, however many games need it at the same time."""

    def __init__(self, sandboxes: Sandboxes, download: Download, stopping: threading.Event) -> None:
        self._sandboxes, self._download, self._stopping = sandboxes, download, stopping
        self._builds = OrderedDict[tuple[int, str], Build]()
        self._lock = threading.Lock()

    @contextmanager
    def using(self, submission: int, digest: str) -> Iterator[Build]:
        with self._lock:
            build = self._builds.setdefault((submission, digest), Build())
            self._builds.move_to_end((submission, digest))
            build.users += 1
        try:
            with build.lock:
                if not (build.folder or build.failure):
                    self._make(build, submission, digest)
            yield build
        finally:
            self._release(build)

    def _release(self, build: Build) -> None:
        """Forgets failed builds, so that they are tried again, and the oldest beyond the limit."""
        with self._lock:
            build.users -= 1
            excess, folders = sum(it.size for it in self._builds.values()) - _MOST_CACHED_BYTES, []
            for key, each in list(self._builds.items()):
                if not each.users and (excess > 0 or not each.folder):
                    excess -= self._builds.pop(key).size
                    folders.append(each.folder)
        for folder in filter(None, folders):
            remove_folder(folder)

    def _make(self, build: Build, submission: int, digest: str) -> None:
        folder = Path(tempfile.mkdtemp(prefix="bot-", dir=self._sandboxes.work))
        try:
            manifest = _unpack(self._download(submission), digest, folder)
            if manifest.build:
                limits = (_BUILD_MEMORY_MB, _BUILD_DISK_MB)
                with self._sandboxes.settings(
                    manifest.build, folder, *limits, is_build=True
                ) as settings:
                    process = run_to_end(settings, _BUILD_SECONDS, self._stopping.is_set)
                build.output = process.log
                if process.status != 0:
                    process.wait_if_killed(self._stopping)
                    raise InvalidSetup(f"the build {process.how_it_ended()}")
            build.size = _size_of(folder)
            build.folder, build.command = folder, manifest.run
        except InvalidSetup as error:
            build.failure = str(error)
        finally:
            if not build.folder:
                remove_folder(folder)


def _unpack(pieces: Iterator[FilePiece], digest: str, folder: Path) -> BotManifest:
    checker = SubmissionChecker()
    for piece in pieces:
        checker.add(piece.path, piece.data)
        (path := folder / piece.path).parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o700)  # A submission does not say which of its files are programs.
        with path.open("ab") as file:
            file.write(piece.data)
    if checker.digest != digest:
        raise InvalidSetup("its files are no longer stored, as a later version has replaced it")
    return checker.manifest()


def _size_of(folder: Path) -> int:
    """Also checks a build that ended between two of the sandbox's own measurements."""
    try:
        size = sum(max(path.stat().st_size, 4096) for path in folder.rglob("*"))
    except (OSError, RecursionError):
        raise InvalidSetup("the build made folders that are too deep") from None
    if size > _BUILD_DISK_MB << 20:
        raise InvalidSetup(f"the build used over {_BUILD_DISK_MB} MB of disk")
    return size
