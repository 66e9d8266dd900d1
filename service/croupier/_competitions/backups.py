"""Copies the files of a server's tournaments and ladders into a backup, and restores them.

Other files in the server's folder are neither copied nor touched.
"""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from croupier._competitions.game_files import parts_in
from croupier._competitions.ladders.database import LADDERS_FOLDER, LadderDatabase
from croupier._competitions.ladders.games import parts_folder
from croupier._competitions.locking import locked
from croupier._competitions.tournaments.folder import MANIFEST_FILE, STATE_FILE, ResultsFolder
from croupier._competitions.tournaments.hosted import HostedTournament
from croupier._library.errors import InvalidSetup
from croupier._library.files import flush_to_disk

TABLE = "competition_files"
_PIECE_BYTES = 1 << 20


def pack(
    root: Path, db: sqlite3.Connection, scratch: Path, copy_database: Callable[[Path, Path], None]
) -> int:
    """Copies every competition in `root` into a table of `db`, and returns how many there are.
    A server may be playing the competitions meanwhile."""
    db.execute(f"CREATE TABLE {TABLE} (path BLOB, piece INTEGER, data BLOB, UNIQUE (path, piece))")
    count = 0
    for path in _stored_in(root):
        db.execute("BEGIN")
        is_copy = False
        try:
            if path.is_dir():
                is_copy = _is_a_copy(path, path.name)
                for file in _files_of(path):
                    _add(db, file.relative_to(root), file)
            else:
                # Only the snapshot is opened as a ladder, as that would write beside the file.
                copy_database(path, snapshot := scratch / f"ladder-{path.name}")
                is_copy = _is_a_copy(snapshot, path.stem)
                _add(db, path.relative_to(root), snapshot)
                snapshot.unlink()
                # Games move to these files before they leave the ladder's own, so none is missed.
                for part in parts_in(parts_folder(path)):
                    _add(db, part.relative_to(root), part)
        except Exception:
            if _exists(path):
                raise
        # The competition may have been deleted meanwhile.
        is_kept = _exists(path) and not is_copy
        db.execute("COMMIT" if is_kept else "ROLLBACK")
        count += is_kept
    return count


def left_out(root: Path) -> list[Path]:
    """The results folders in `root` that `croupier tournament` wrote, and so no server hosts."""
    folders = (manifest.parent for manifest in sorted(root.glob(f"*/{MANIFEST_FILE}")))
    return [folder for folder in folders if not _is_tournament(folder)]


@contextmanager
def unpacking(db: sqlite3.Connection, root: Path, replace: bool) -> Iterator[int]:
    """Yields the number of competitions in a backup, and moves them into `root` only if the block
    succeeds."""
    with locked(root), tempfile.TemporaryDirectory(dir=root, prefix=".restoring-") as scratch:
        if (present := _competitions(root)) and not replace:
            raise InvalidSetup(
                f"{root} has tournaments or ladders; restore into an empty folder, or pass"
                " --replace to delete them"
            )
        new, old = Path(scratch, "new"), Path(scratch, "old")
        _extract(db, new)
        arriving = {path: root / path.relative_to(new) for path in _competitions(new)}
        for path in filter(Path.is_dir, arriving):
            # A damaged tournament is restored unchanged, which is safe as it cannot resume.
            with suppress(InvalidSetup):
                ResultsFolder.mark_restored(path)
        for place in arriving.values():
            if os.path.lexists(place) and place not in present:
                raise InvalidSetup(f"{place} is in the way of a competition of that name")
        yield len(arriving)
        old.mkdir()
        # A write-ahead log that was left behind would corrupt a restored ladder of the same name.
        ladders = {path for path in (*present, *arriving.values()) if path.suffix == ".db"}
        beside = [Path(f"{path}{suffix}") for path in ladders for suffix in ("-wal", "-shm")]
        for number, path in enumerate(
            filter(Path.exists, [*present, *beside, *map(parts_folder, ladders)])
        ):
            path.rename(old / str(number))
        for path, place in arriving.items():
            place.parent.mkdir(exist_ok=True)
            if path.is_file() and parts_folder(path).exists():
                parts_folder(path).rename(parts_folder(place))
            path.rename(place)
        for folder in {root, *(place.parent for place in arriving.values())}:
            flush_to_disk(folder)


def _competitions(root: Path) -> list[Path]:
    """Each tournament's folder and each ladder's file, but no copy of one under another name."""
    return [
        path
        for path in _stored_in(root)
        if not _is_a_copy(path, path.stem if path.is_file() else path.name)
    ]


def _stored_in(root: Path) -> list[Path]:
    # `glob` would silently skip an unreadable folder, whereas `iterdir` raises an error.
    folders = sorted(root.iterdir()) if root.exists() else []
    ladders = sorted((root / LADDERS_FOLDER).iterdir()) if root / LADDERS_FOLDER in folders else []
    tournaments = [path for path in folders if path.name != "lost+found" and _is_tournament(path)]
    return tournaments + [path for path in ladders if path.suffix == ".db"]


def _is_a_copy(path: Path, stored_as: str) -> bool:
    try:
        if path.is_dir():
            return HostedTournament.identity(path / STATE_FILE).id not in ("", stored_as)
        return LadderDatabase.identity(path).id not in ("", stored_as)
    except (OSError, ValueError, LookupError, AttributeError, sqlite3.Error):
        return False  # A damaged competition is backed up as it is.


def _is_tournament(path: Path) -> bool:
    return (path / STATE_FILE).is_file()


def _exists(path: Path) -> bool:
    return path.is_file() or _is_tournament(path)


def _files_of(tournament: Path) -> Iterator[Path]:
    """A tournament's files, in an order that gives a consistent copy while play goes on.

    Each file is replaced atomically. The state file is copied first, because it says `finished`
    only once all other files are written. The manifest is copied after the games, because each
    restart is noted in the manifest before any of that restart's games are written.
    """
    yield tournament / STATE_FILE
    games = tournament / "games"
    if games.exists() and (parts := _visible(games)):
        # One listing can miss a Parquet file that is created meanwhile and yet include the next
        # file, so a second listing fills any gap in the first.
        yield from (part for part in _visible(games) if part <= parts[-1])
    for path in _visible(tournament):
        if path.is_dir() and path != games:
            yield from (file for file in sorted(path.rglob("*")) if file.is_file())
        elif path.name != STATE_FILE and path.is_file():
            yield path


def _visible(folder: Path) -> list[Path]:
    """The files of a folder, except half-written drafts, whose names start with a dot."""
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def _add(db: sqlite3.Connection, name: Path, source: Path) -> None:
    with source.open("rb") as file:
        piece = 0
        while (data := file.read(_PIECE_BYTES)) or not piece:
            db.execute(f"INSERT INTO {TABLE} VALUES (?, ?, ?)", (bytes(name), piece, data))
            piece += 1


def _extract(db: sqlite3.Connection, folder: Path) -> None:
    for (name,) in db.execute(f"SELECT DISTINCT path FROM {TABLE}").fetchall():
        relative = PurePosixPath(os.fsdecode(name))
        if relative.is_absolute() or ".." in relative.parts or len(relative.parts) < 2:
            raise InvalidSetup(f"the backup names a file outside any competition: {relative}")
        path = folder / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)  # Manifests hold the keys of deals that are yet to be played.
        with path.open("wb") as file:
            pieces = db.execute(f"SELECT data FROM {TABLE} WHERE path = ? ORDER BY piece", [name])
            file.writelines(data for (data,) in pieces)
    for path in folder.rglob("*"):
        flush_to_disk(path)
