"""`croupier tournament`: plays or resumes a tournament, and prints its standings."""

import argparse
import dataclasses
import json
import shlex
import signal
import sys
import threading
from contextlib import ExitStack, closing, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from croupier._cli.errors import CommandError
from croupier._cli.progress import ProgressDisplay
from croupier._cli.tables import show, standings_table
from croupier._cli.tournament_plan import add_flags, read_plan
from croupier._competitions.archive import ArchivesByToken, GameQuery
from croupier._competitions.locking import locked
from croupier._competitions.tournaments.executor import GameExecutor
from croupier._competitions.tournaments.folder import ResultsFolder
from croupier._competitions.tournaments.keys import TournamentSecrets, new_secrets
from croupier._competitions.tournaments.local_executor import BotStartError, ExecutorSettings
from croupier._competitions.tournaments.parts import ParquetParts
from croupier._competitions.tournaments.plan import TournamentPlan
from croupier._competitions.tournaments.reports import write_reports
from croupier._competitions.tournaments.tournament import Tournament
from croupier._core import cores, search_threads
from croupier._library.extras import missing_extra
from croupier._library.text import indented
from croupier._server.bot_port import executor_with_bot_port
from croupier._server.settings import BadSetting


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser)
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(arguments: argparse.Namespace) -> None:
    plan = read_plan(arguments)
    if arguments.workers is not None and not 1 <= arguments.workers <= 1024:
        raise CommandError("workers takes a number from 1 to 1024")
    out, stopping = arguments.out and Path(arguments.out), threading.Event()
    with locked(out) if out else nullcontext():
        if arguments.skip_broken:
            plan = _without_broken(plan, out)
        secrets, folder, parts = new_secrets(plan), None, None
        if out:
            folder = ResultsFolder.open(out, plan, secrets)
            secrets, parts = folder.secrets, folder.parts()
        tournament = Tournament(plan, secrets.key, parts)
        if tournament.is_finished:
            print(f"{out} is finished, so no game is played.", file=sys.stderr)
        else:
            with ExitStack() as playing:
                archives = folder.archives(parts) if folder and parts else None
                executor = _executor(arguments, plan, secrets, archives, stopping, playing)
                _stop_on_signals(stopping)
                key = folder.begin_play(tournament.games) if folder else secrets.key
                progress = playing.enter_context(closing(ProgressDisplay(tournament, plan.games)))
                tournament.play(executor, key, stopping, progress.task)
        report = tournament.report()
        if out:
            write_reports(out, report)
    if arguments.json:
        print(json.dumps(report, indent=2))
    else:
        show(standings_table(report))
        if parts and (game := _a_forfeit(plan, report, parts)) is not None:
            replay = shlex.join(["croupier", "replay", str(out), "--game", str(game)])
            print(f"To see a fault: {replay}", file=sys.stderr)
    if not tournament.is_finished:
        resume = "; the same command resumes" if out else ""
        raise CommandError(f"stopped after {tournament.games:,} games{resume}")


def _a_forfeit(plan: TournamentPlan, report: dict[str, Any], parts: ParquetParts) -> int | None:
    """The number of a game that the bot with the most faults has forfeited."""
    worst = max(report["standings"], key=lambda standing: sum(standing["faults"].values()))
    entrant = [each.name for each in plan.entrants].index(worst["name"])
    before = report["games"] if any(worst["faults"].values()) else 0
    while before:
        page = parts.games_of(entrant, GameQuery(before, 1, faults_only=True))
        if page.games:
            return int(page.games[0][0]["game"])
        before = page.next_before
    return None


def _stop_on_signals(stopping: threading.Event) -> None:
    is_under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
    for number in (signal.SIGINT, signal.SIGTERM, *[signal.SIGHUP] * (not is_under_nohup)):
        signal.signal(number, lambda *_: stopping.set())


def _without_broken(plan: TournamentPlan, out: Path | None) -> TournamentPlan:
    """The plan without the bots that cannot start. Once games have been played, the same bots stay
    out when the tournament resumes."""
    causes: dict[str, str] = {}
    if out and (begun := ResultsFolder.with_games(out)):
        playing = {entrant.name for entrant in begun.plan.entrants}
        absent = (entrant.name for entrant in plan.entrants if entrant.name not in playing)
        causes = dict.fromkeys(absent, "it was not there when the tournament began")
    else:
        settings = ExecutorSettings(1, keep_records=False)
        try:
            with executor_with_bot_port(plan, new_secrets(plan), settings):
                pass
        except BotStartError as error:
            causes = error.causes
    for name, cause in causes.items():
        print(f"Left out {name}:\n{indented(cause)}", file=sys.stderr)
    sound = tuple(entrant for entrant in plan.entrants if entrant.name not in causes)
    return dataclasses.replace(plan, entrants=sound).checked()


def _executor(
    arguments: argparse.Namespace,
    plan: TournamentPlan,
    secrets: TournamentSecrets,
    archives: ArchivesByToken | None,
    stopping: threading.Event,
    stack: ExitStack,
) -> GameExecutor:
    if arguments.cluster:
        try:
            from croupier._competitions.tournaments.cluster_executor import ClusterExecutor
        except ImportError:
            raise CommandError(f"--cluster {missing_extra('cluster')}") from None
        terms = (arguments.cluster, plan, secrets, bool(arguments.out), executor_with_bot_port)
        executor = ClusterExecutor(*terms, warn=partial(print, file=sys.stderr))
        stack.callback(executor.close)
        executor.connect()  # A mistyped address fails at once, and is not waited for.
        return executor

    def invite(address: str) -> None:
        for number, token in secrets.remote_tokens(plan).items():
            name = plan.entrants[number].name
            print(f"{name}: CROUPIER_ADDRESS={address} CROUPIER_TOKEN={token}", file=sys.stderr)

    host, _, port = (arguments.listen or "127.0.0.1:0").rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise CommandError(f"listen takes HOST:PORT, not {arguments.listen!r}")
    logs = Path(arguments.out, "logs") if arguments.out else None
    threads = search_threads() if plan.has_searching_bots else cores()
    settings = ExecutorSettings(arguments.workers or threads, bool(arguments.out), logs)
    try:
        listen = (host.strip("[]"), int(port))
        entrants = executor_with_bot_port(
            plan, secrets, settings, archives, listen, invite, stopping.is_set
        )
        return stack.enter_context(entrants)
    except BadSetting as error:
        raise CommandError(str(error)) from None
    except BotStartError as error:
        can_go_on = len(plan.entrants) - len(error.causes) >= 2
        advice = "\n--skip-broken plays without such bots" * can_go_on
        raise CommandError(f"{error}{advice}") from None
