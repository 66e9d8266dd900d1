"""`croupier runner`: builds and plays a ladder's submissions, each in a sandbox."""

import argparse
import os
import queue
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from croupier._cli.errors import CommandError
from croupier._cli.remote import add_server_flags, address_of, failure_of, key_metadata, tls_of
from croupier._competitions.locking import locked
from croupier._core import cores
from croupier._library.errors import InvalidSetup
from croupier._library.files import make_folder, raise_open_file_limit
from croupier._runner.games import Coordinator, Runner
from croupier._runner.sandbox import Sandboxes, remove_folder
from croupier.client import ServiceError
from croupier.client._connection import open_channel

_WORK_PREFIX = "croupier-runner-"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ladder", metavar="ID", help="the ladder's id")
    add_server_flags(parser)
    parser.add_argument(
        "--token",
        help="a runner's or the owner's (default: CROUPIER_RUNNER_TOKEN, or CROUPIER_OWNER_TOKEN)",
    )
    parser.add_argument("--tables", type=int, help="games to play at once (default: two a core)")
    parser.add_argument(
        "--runtime",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="a folder that bots may read, and whose bin is on their PATH; repeat it for more",
    )
    parser.add_argument("--work", type=Path, metavar="DIR", help="where to build (default: TMPDIR)")


def run(arguments: argparse.Namespace) -> None:
    variables = (os.environ.get(f"CROUPIER_{whose}_TOKEN") for whose in ("RUNNER", "OWNER"))
    token = (arguments.token or next(filter(None, variables), "")).strip()
    if not token and not key_metadata():
        raise CommandError(
            "give a token with --token, or in CROUPIER_RUNNER_TOKEN or CROUPIER_OWNER_TOKEN"
        )
    tables = 2 * cores() if arguments.tables is None else arguments.tables
    if not 1 <= tables <= 512:
        raise CommandError("tables takes a number from 1 to 512")
    for runtime in arguments.runtime:
        if not runtime.is_dir():
            raise CommandError(f"the runtime {runtime} is no folder")
    if arguments.work:
        make_folder(arguments.work)
    raise_open_file_limit()
    with _work_folder(arguments.work or Path(tempfile.gettempdir())) as work:
        sandboxes = Sandboxes(work, [runtime.resolve() for runtime in arguments.runtime])
        sandboxes.check()
        address = address_of(arguments)
        channel = open_channel(address, tls_of(arguments), blocking=True)
        coordinator = Coordinator(address, channel, arguments.ladder, token, key_metadata())
        try:
            _play(Runner(coordinator, sandboxes), coordinator, tables)
        except ServiceError as error:
            raise failure_of(error) from None


@contextmanager
def _work_folder(parent: Path) -> Iterator[Path]:
    """Makes a runner's own folder, and deletes the code that killed runners have left."""
    for folder in parent.glob(f"{_WORK_PREFIX}*"):
        with suppress(InvalidSetup, OSError):
            # An empty folder may be that of a runner which is starting, and has not locked it yet.
            if (
                not folder.is_symlink()
                and folder.stat().st_uid == os.geteuid()
                and os.listdir(folder)
            ):
                with locked(folder):
                    remove_folder(folder)
    work = Path(tempfile.mkdtemp(prefix=_WORK_PREFIX, dir=parent)).resolve()
    try:
        with locked(work):
            yield work
    finally:
        remove_folder(work)


def _play(runner: Runner, coordinator: Coordinator, tables: int) -> None:
    """Plays until a signal comes, or a table fails. Only this thread prints, so no line repeats."""
    events = queue.SimpleQueue[str | BaseException | None]()

    def play_table() -> None:
        try:
            runner.play(
                lambda: events.put(
                    f"Playing up to {tables} games at once on {coordinator.ladder_id}."
                ),
                lambda failure: events.put(f"Trying again: {failure}"),
            )
        except BaseException as error:
            events.put(error)

    def next_event() -> str | BaseException | None:
        # A signal that lands on another thread is handled only when this one wakes.
        while True:
            with suppress(queue.Empty):
                return events.get(timeout=0.2)

    threads = [threading.Thread(target=play_table, daemon=True) for _ in range(tables)]
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: events.put(None))
    try:
        for thread in threads:
            thread.start()
        told = ""
        for event in iter(next_event, None):
            if not isinstance(event, str):
                raise event
            if event.split()[0] != told:
                print(event, file=sys.stderr, flush=True)
                told = event.split()[0]
    finally:
        # The streams end before the bots do, so that no bot is reported to have crashed.
        coordinator.channel.close()
        runner.stop()
        for thread in threads:
            thread.join(5)
