"""`croupier backup`: reads the store itself, whether or not it is being served."""

import argparse
from contextlib import closing
from pathlib import Path

from croupier._cli.errors import CommandError
from croupier._cli.stores import scratch_folder, store_failures
from croupier._competitions.backups import TABLE, left_out, pack
from croupier._server.settings import add_flags, read_settings
from croupier._store.backups import write_copy
from croupier._store.location import locate
from croupier._store.sqlite_reading import copy_database, naming_errors
from croupier._store.sqlite_restore import check_free, publish
from croupier._store.sqlite_schema import connect


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser, "store", "tournaments")
    parser.add_argument(
        "--out", required=True, type=Path, metavar="FILE", help="a new file, itself an SQLite store"
    )


def run(arguments: argparse.Namespace) -> None:
    out: Path = arguments.out
    with store_failures():
        settings = read_settings(arguments)
        store, root = locate(settings.store), Path(settings.tournaments)
        if store is None and not settings.tournaments:
            raise CommandError("the memory store is inside its server, so it cannot be backed up")
        if settings.tournaments and not root.is_dir():
            raise CommandError(f"there is no folder of tournaments at {root}")
        check_free(out)
        with scratch_folder(out.parent) as scratch:
            draft = scratch / "backup.db"
            counts = [f"Sessions written to {out}: {write_copy(store, draft)}"]
            with naming_errors(out), closing(connect(draft)) as db:
                # A store that began as a backup still holds that backup's competitions.
                db.execute(f"DROP TABLE IF EXISTS {TABLE}")
                if settings.tournaments:
                    count = pack(root, db, scratch, copy_database)
                    counts.append(f"Tournaments and ladders written to {out}: {count}")
                    counts += (f"Left out, as no server hosts it: {it}" for it in left_out(root))
            publish(draft, out)
    print(*counts, sep="\n")
