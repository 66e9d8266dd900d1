"""`croupier export`: reads the store itself, so it needs no server and sees private games."""

import argparse
import asyncio
from contextlib import suppress
from pathlib import Path

from croupier._cli.failure import Failure
from croupier._files import write_text
from croupier._refusal import Refusal
from croupier._server.server import opened_store
from croupier._server.settings import BadSetting, Settings, add_flags, read_settings
from croupier._sessions.log import SessionLog
from croupier._store.base import Filter, Status, StoreUnavailable


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser, "store")
    parser.add_argument("--out", required=True, metavar="DIR", help="gets a file for each game")


def run(arguments: argparse.Namespace) -> None:
    try:
        count = asyncio.run(_export(read_settings(arguments), Path(arguments.out)))
    except (BadSetting, StoreUnavailable) as error:
        raise Failure(str(error)) from None
    print(f"Finished games written to {arguments.out}: {count}")


async def _export(settings: Settings, folder: Path) -> int:
    file = settings.store.removeprefix("sqlite:///")
    if file != settings.store and not await asyncio.to_thread(Path(file).exists):
        raise BadSetting(f"there is no store at {file}")
    await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)
    count, before, finished = 0, None, Filter(status=Status.FINISHED, with_private=True)
    async with opened_store(settings) as store:
        log = SessionLog(store, cache_size=1)
        while rows := await store.page(finished, before, 500):
            for row in rows:
                with suppress(Refusal):  # It expired meanwhile.
                    record = (await log.peek(row.session_id)).table.record()
                    write_text(folder / f"{row.session_id}.json", record + "\n")
                    count += 1
            before = rows[-1].position
    return count
