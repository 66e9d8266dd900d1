"""`croupier export`: reads the store itself, so it needs no server and sees private games."""

import argparse
import asyncio
from pathlib import Path

from croupier._cli.failure import Failure
from croupier._hosting.metrics import Metrics
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.files import write_text
from croupier._server.logs import configure_logs
from croupier._server.server import opened_store
from croupier._server.settings import BadSetting, Settings, add_flags, read_settings
from croupier._sessions.cache import SessionCache
from croupier._sessions.log import SessionLog
from croupier._sessions.pool import LargeJobs
from croupier._store.base import Filter, Status, StoreUnavailable

_FINISHED = Filter(status=Status.FINISHED, with_private=True)


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser, "store")
    parser.add_argument("--out", required=True, metavar="DIR", help="gets a file for each game")


def run(arguments: argparse.Namespace) -> None:
    configure_logs("error")  # The log says what is wrong with each damaged game.
    try:
        count, unread = asyncio.run(_export(read_settings(arguments), Path(arguments.out)))
    except (BadSetting, StoreUnavailable) as error:
        raise Failure(str(error)) from None
    print(f"Finished games written to {arguments.out}: {count}")
    if unread:
        raise Failure(f"these games could not be read, and were left out: {', '.join(unread)}")


async def _export(settings: Settings, folder: Path) -> tuple[int, list[str]]:
    """How many games were written, and the ids of those that could not be read."""
    file = settings.store.removeprefix("sqlite:///")
    if file != settings.store and not await asyncio.to_thread(Path(file).exists):
        raise BadSetting(f"there is no store at {file}")
    await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)
    count, unread, before = 0, [], None
    async with opened_store(settings) as store:
        log = SessionLog(store, SessionCache(0, 0), LargeJobs(), Metrics())
        while rows := await store.page(_FINISHED, before, 500):
            for row in rows:
                try:
                    record = (await log.peek(row.session_id)).record()
                except Refusal as refusal:
                    if refusal.reason is not Reason.SESSION_NOT_FOUND:  # Else it has just expired.
                        unread.append(row.session_id)
                else:
                    write_text(folder / f"{row.session_id}.json", record + "\n")
                    count += 1
            before = rows[-1].position
    return count, unread
