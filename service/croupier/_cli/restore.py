"""`croupier restore`: fills a store and a folder of competitions from a backup."""

import argparse
from contextlib import ExitStack, closing
from pathlib import Path

from croupier._cli.errors import CommandError
from croupier._cli.stores import scratch_folder, store_failures
from croupier._competitions.backups import TABLE, unpacking
from croupier._server.settings import add_flags, read_settings
from croupier._store.backups import load_copy, mark_restored, write_copy
from croupier._store.location import locate
from croupier._store.sqlite_reading import naming_errors
from croupier._store.sqlite_schema import connect

_NEXT_START = "The next server to start shuffles the undealt cards of every unfinished game."


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser, "store", "tournaments")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "--from", dest="source", type=Path, metavar="FILE", help="a backup, or any SQLite store"
    )
    source.add_argument(
        "--in-place",
        action="store_true",
        help="the store was put back by other means, such as a volume's snapshot: mark it so",
    )
    parser.add_argument(
        "--replace", action="store_true", help="delete the sessions and competitions that are there"
    )


def run(arguments: argparse.Namespace) -> None:
    with store_failures():
        settings = read_settings(arguments)
        store = locate(settings.store)
        root = Path(settings.tournaments) if settings.tournaments else None
        if store is None and (arguments.in_place or root is None):
            raise CommandError("the memory store is inside its server, so it cannot be restored")
        if arguments.source:
            print(*_restore(arguments.source, store, root, arguments.replace), sep="\n")
        elif arguments.replace:
            raise CommandError("--in-place deletes nothing, so it takes no --replace")
        elif store:
            mark_restored(store)
    if store:
        print(_NEXT_START)


def _restore(source: Path, store: Path | str | None, root: Path | None, replace: bool) -> list[str]:
    """Restores a backup, and returns the lines to print. Nothing is changed until the whole backup
    has been read and checked."""
    beside = None
    if isinstance(store, Path):
        if store.exists() and source.exists() and store.samefile(source):
            raise CommandError(f"{source} is the store itself; if it was put back, pass --in-place")
        beside = store.resolve().parent
    with ExitStack() as stack:
        copy = stack.enter_context(scratch_folder(beside)) / "store.db"
        sessions = write_copy(source, copy)
        said = [f"Sessions restored: {sessions}"] if store else []
        with naming_errors(source), closing(connect(copy)) as db:
            if db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [TABLE]).fetchall():
                if root is None:
                    raise CommandError(
                        f"{source} has competitions; name their folder in --tournaments"
                    )
                count = stack.enter_context(unpacking(db, root, replace))
                said.append(f"Tournaments and ladders restored: {count}")
                db.execute(f"DROP TABLE {TABLE}")
            elif store is None:
                raise CommandError(f"{source} was made without --tournaments")
            elif root:
                said.append(f"{source} was made without --tournaments, so {root} is as it was.")
        if store:
            load_copy(copy, store, replace)
    return said
