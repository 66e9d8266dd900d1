"""`croupier export`: reads the store itself, so it needs no server and sees private games."""

import argparse
import asyncio
import sys
from pathlib import Path

from croupier._cli.errors import CommandError
from croupier._cli.stores import store_failures
from croupier._core import Session
from croupier._library.files import make_folder, write_text
from croupier._server.settings import add_flags, read_settings
from croupier._store.finished_logs import finished_logs
from croupier._store.location import locate
from croupier._store.rows import LogPage


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser, "store")
    parser.add_argument("--out", required=True, metavar="DIR", help="gets a file for each game")


def run(arguments: argparse.Namespace) -> None:
    with store_failures():
        if (store := locate(read_settings(arguments).store)) is None:
            raise CommandError("the memory store is inside its server, so it cannot be exported")
        count, unread = asyncio.run(_export(store, Path(arguments.out)))
    print(f"Finished games written to {arguments.out}: {count}")
    if unread:
        raise CommandError(f"these games could not be read, and were left out: {', '.join(unread)}")


async def _export(store: Path | str, folder: Path) -> tuple[int, list[str]]:
    """Writes the records. Returns their number, and the ids of the sessions that are unreadable."""
    count, unread = 0, []
    async with finished_logs(store) as logs:
        await asyncio.to_thread(make_folder, folder)
        async for session_id, log in logs:
            try:
                record = _record(session_id, log)
            except Exception as error:  # One damaged session must not stop the others' export.
                print(f"session {session_id}: {error}", file=sys.stderr)
                unread.append(session_id)
            else:
                write_text(folder / f"{session_id}.json", record + "\n")
                count += 1
    return count, unread


def _record(session_id: str, log: LogPage) -> str:
    entries = log.entries[: log.head]
    if [entry.n for entry in entries] != [*range(1, log.head + 1)]:
        raise ValueError("an entry of its log is missing")
    return Session(session_id, entries).record()
