"""`croupier rate`: rates the bots of several tournaments together."""

import argparse
import json
from pathlib import Path

from croupier._cli.tables import show, standings_table
from croupier._competitions.tournaments.merging import joint_report


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR", help="a results folder")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.epilog = "Entrants with the same name count as one bot."


def run(arguments: argparse.Namespace) -> None:
    report = joint_report(arguments.folders)
    if arguments.json:
        print(json.dumps(report, indent=2))
    else:
        show(standings_table(report))
