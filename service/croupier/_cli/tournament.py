"""`croupier tournament`"""

import argparse
import json
import signal
import sys
import threading
from contextlib import ExitStack, closing
from pathlib import Path

from croupier._cli.failure import Failure
from croupier._cli.progress import Progress
from croupier._cli.tournament_plan import add_flags, read_plan
from croupier._core import cores
from croupier._library.extras import missing_extra
from croupier._server.bot_port import local_entrants
from croupier._server.settings import BadSetting
from croupier._tournaments.keys import Secrets, new_secrets
from croupier._tournaments.plan import Kind, Plan
from croupier._tournaments.results.folder import Folder, locked
from croupier._tournaments.results.reports import standings_text, write_reports
from croupier._tournaments.running.executor import Executor, ThreadExecutor
from croupier._tournaments.tournament import Tournament


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser)
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(arguments: argparse.Namespace) -> None:
    plan = read_plan(arguments)
    if arguments.workers is not None and not 1 <= arguments.workers <= 1024:
        raise Failure("workers takes a number from 1 to 1024")
    secrets, parts, halt = new_secrets(plan), None, threading.Event()
    with ExitStack() as stack:
        if out := arguments.out and Path(arguments.out):
            stack.enter_context(locked(out))
            folder = Folder.open(out, plan, secrets)
            secrets, parts = folder.secrets, folder.parts()
        tournament = Tournament(plan, secrets.key, parts)
        if not tournament.is_finished:
            with ExitStack() as playing:
                executor = _executor(arguments, plan, secrets, halt, playing)
                for number in (signal.SIGINT, signal.SIGTERM):
                    signal.signal(number, lambda *_: halt.set())
                progress = playing.enter_context(closing(Progress(tournament, plan.games)))
                tournament.play(executor, halt, lambda _outcomes: progress.show())
        report = tournament.report()
        if out:
            write_reports(out, report)
    print(json.dumps(report, indent=2) if arguments.json else standings_text(report))
    if not tournament.is_finished:
        resume = "; the same command resumes" if out else ""
        raise Failure(f"stopped after {tournament.games:,} games{resume}")


def _executor(
    arguments: argparse.Namespace,
    plan: Plan,
    secrets: Secrets,
    halt: threading.Event,
    stack: ExitStack,
) -> Executor:
    if arguments.cluster:
        try:
            from croupier._tournaments.running.cluster import Cluster
        except ImportError:
            raise Failure(f"--cluster {missing_extra('cluster')}") from None
        return stack.enter_context(
            closing(Cluster(arguments.cluster, plan, secrets, local_entrants))
        )

    def invite(address: str) -> None:
        for number, entrant in enumerate(plan.entrants):
            if entrant.kind is Kind.REMOTE:
                token = secrets.entrant_token(number)
                print(
                    f"{entrant.name}: CROUPIER_ADDRESS={address} CROUPIER_TOKEN={token}",
                    file=sys.stderr,
                )

    host, _, port = (arguments.listen or "127.0.0.1:0").rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise Failure(f"listen takes HOST:PORT, not {arguments.listen!r}")
    try:
        listen = (host.strip("[]"), int(port))
        local = stack.enter_context(local_entrants(plan, secrets, listen, invite, halt.is_set))
    except BadSetting as error:
        raise Failure(str(error)) from None
    return stack.enter_context(closing(ThreadExecutor(local, arguments.workers or cores())))
