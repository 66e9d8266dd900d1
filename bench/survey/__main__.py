"""Times every feature through every interface, and prints the worst gaps first.

A gap is a feature's processor time over the least that it could take: an idle call of the same
interface, and the engine's own work.
"""

import argparse
import json
import math
import secrets
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack

import grpc

from bench.rig import BenchmarkRig, run_command
from bench.survey.clients import build_typescript, python_clients, typescript_client
from bench.survey.commands import commands
from bench.survey.library import environments, library
from bench.survey.requests import KEY, ServiceFixture
from bench.survey.tables import SurveyTable, survey_tables
from bench.survey.timing import SurveyRow
from bench.survey.transports import CHANNEL_OPTIONS, transports
from croupier import games
from croupier._cli.tables import show, table
from croupier.client import Client

_LOCAL = {"library": library, "environments": environments, "commands": commands}
_PARTS = [*_LOCAL, "transports", "clients"]


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m bench.survey", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument("--games", nargs="+", choices=[each.name for each in games()], default=[])
    parser.add_argument("--small", action="store_true", help="leave out the large inputs")
    parser.add_argument("--seconds", type=float, default=0.1, help="for each row (default: 0.1)")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32), help="default: a new one")
    parser.add_argument("--json", action="store_true", help="print the rows as JSON")
    arguments = parser.parse_args()
    if not 0 < arguments.seconds < math.inf or arguments.seed < 0:
        parser.error("--seconds takes a number above 0, and --seed at least 0")
    return arguments


def _served(
    rig: BenchmarkRig, at: SurveyTable, parts: list[str], seconds: float
) -> Iterator[SurveyRow]:
    with (
        rig.serving(rig.empty_store("sqlite"), tournaments=True, site_keys=f"site={KEY}") as server,
        Client(address := f"127.0.0.1:{server.port}", api_key=KEY) as client,
        grpc.insecure_channel(address, CHANNEL_OPTIONS) as channel,
    ):
        fixture = ServiceFixture(at, client, channel)
        if "transports" in parts:
            yield from transports(server, fixture, channel, seconds)
        if "clients" in parts:
            yield from python_clients(server, fixture, seconds)
            yield from typescript_client(server, fixture, seconds)


def _survey(arguments: argparse.Namespace) -> Iterator[SurveyRow]:
    parts, seconds = arguments.parts, arguments.seconds
    if "clients" in parts:
        build_typescript()
    with ExitStack() as stack:
        rig = BenchmarkRig(stack, []) if set(parts) - set(_LOCAL) else None
        for each in survey_tables(arguments.games, arguments.seed):
            if each.count > 1 and arguments.small:
                continue
            print(f"{each.name} players", file=sys.stderr)
            for name in (name for name in _LOCAL if name in parts):
                yield from _LOCAL[name](each, seconds)
            if rig:
                yield from _served(rig, each, parts, seconds)


def main() -> None:
    arguments = _arguments()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Leaves no server behind.
    rows = sorted(_survey(arguments), reverse=True)
    if arguments.json:
        print(json.dumps({"seed": arguments.seed, "rows": [row._asdict() for row in rows]}))
        return
    headings = ["gap", "interface", "feature", "table", "µs", "idle µs", "engine µs"]
    cells = ([each if isinstance(each, str) else f"{each:,.1f}" for each in row] for row in rows)
    show(table(headings, cells, left=headings[1:4]))
    print(f"The seed was {arguments.seed}.")


if __name__ == "__main__":
    run_command(main)
