"""Keeps a server's tournaments and ladders in a table of a backup, and puts them back.

Other things in the server's folder are neither copied nor touched.
"""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from croupier._library.errors import InvalidSetup
from croupier._competitions.tournaments.hosted import STATE_FILE
from croupier._competitions.tournaments.folder import ResultsFolder, locked

TABLE = "competition_files"
_LADDERS = "ladders"
_PIECE_BYTES = 1 << 20


def pack(
    root: Path, db: sqlite3.Connection, scratch: Path, copy_database: Callable[[Path, Path], None]
) -> int:
    """Works while the folder is served. Gives the number of competitions."""
    db.execute(f"CREATE TABLE {TABLE} (path BLOB, piece INTEGER, data BLOB, UNIQUE (path, piece))")
    count = 0
    for path in _competitions(root):
        db.execute("BEGIN")
        try:
            if path.is_dir():
                for file in _files_of(path):
                    _add(db, file.relative_to(root), file)
            else:
                copy_database(path, copy := scratch / f"ladder-{path.name}")
                _add(db, path.relative_to(root), copy)
                copy.unlink()
        except Exception:
            if _exists(path):
                raise
        is_kept = _exists(path)  # Its owner may have deleted it meanwhile.
        db.execute("COMMIT" if is_kept else "ROLLBACK")
        count += is_kept
    return count


@contextmanager
def unpacking(db: sqlite3.Connection, root: Path, replace: bool) -> Iterator[int]:
    """Gives the number of competitions, and puts them in place only if the block succeeds."""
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
            with suppress(InvalidSetup):  # A damaged one is put back as it was, and cannot resume.
                ResultsFolder.mark_restored(path)
        for place in arriving.values():
            if os.path.lexists(place) and place not in present:
                raise InvalidSetup(f"{place} is in the way of a competition of that name")
        yield len(arriving)
        old.mkdir()
        # A ladder's log would damage another file of its name.
        for number, path in enumerate([*present, *root.glob(f"{_LADDERS}/*.db-*")]):
            path.rename(old / str(number))
        for path, place in arriving.items():
            place.parent.mkdir(exist_ok=True)
            path.rename(place)
        for folder in {root, *(place.parent for place in arriving.values())}:
            _flush(folder)


def _competitions(root: Path) -> list[Path]:
    """Each tournament's folder and each ladder's file."""
    # Not by `glob`, which passes over a folder that it may not read.
    folders = sorted(root.iterdir()) if root.exists() else []
    ladders = sorted((root / _LADDERS).iterdir()) if root / _LADDERS in folders else []
    tournaments = [path for path in folders if path.name != "lost+found" and _is_tournament(path)]
    return tournaments + [path for path in ladders if path.suffix == ".db"]


def _is_tournament(path: Path) -> bool:
    return (path / STATE_FILE).is_file()


def _exists(path: Path) -> bool:
    return path.is_file() or _is_tournament(path)


def _files_of(tournament: Path) -> Iterator[Path]:
    """In an order that makes a copy whole, though the tournament goes on as they are read.

    Each file is replaced in one step. The state is first, as it says `finished` only once all else
    is written; the manifest is after the games, as it notes each start before that start's games.
    """
    yield tournament / STATE_FILE
    games = tournament / "games"
    if games.exists() and (parts := _visible(games)):
        # A listing can miss a part that appears during it, yet have the next.
        yield from (part for part in _visible(games) if part <= parts[-1])
    for path in _visible(tournament):
        if path.is_dir() and path != games:
            yield from (file for file in sorted(path.rglob("*")) if file.is_file())
        elif path.name != STATE_FILE and path.is_file():
            yield path


def _visible(folder: Path) -> list[Path]:
    """Drafts start with a dot."""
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
        _flush(path)


def _flush(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
