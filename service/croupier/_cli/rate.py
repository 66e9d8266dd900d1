"""`croupier rate`: rates the bots of several tournaments together, or those of a ladder."""

import argparse
import json
from pathlib import Path

from croupier._cli.errors import CommandError
from croupier._cli.records import copy_ladder, is_a_ladder
from croupier._cli.tables import show, standings_table
from croupier._competitions.tournaments.merging import joint_report


def configure(parser: argparse.ArgumentParser) -> None:
    about = "a tournament's results folder; or one ladder's file or export"
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR", help=about)
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.epilog = "Entrants with the same name count as one bot."


def run(arguments: argparse.Namespace) -> None:
    if any(map(is_a_ladder, arguments.folders)):
        _rate_ladder(arguments.folders, arguments.json)
    elif arguments.json:
        print(json.dumps(joint_report(arguments.folders), indent=2))
    else:
        show(standings_table(joint_report(arguments.folders)))


def _rate_ladder(paths: list[Path], as_json: bool) -> None:
    # These modules load gRPC, which rating tournaments does not need.
    from croupier._cli.ladder_export import exported_ladder
    from croupier._cli.ladder_tables import print_ladder
    from croupier._cli.remote import print_json
    from croupier._competitions.ladders.reading import stored_standings

    if len(paths) > 1:
        raise CommandError("a ladder is rated by itself, as each of its names covers many versions")
    ladder = (
        exported_ladder(paths[0]) if paths[0].is_dir() else stored_standings(paths[0], copy_ladder)
    )
    if as_json:
        print_json(ladder)
    else:
        print_ladder(ladder, is_live=False)
