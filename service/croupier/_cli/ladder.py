"""`croupier ladder`: creates, changes and shows the ladders of a server."""

import argparse
import json
import math
import os
from collections.abc import Callable
from typing import Any

from google.protobuf.message import Message

from croupier._cli.errors import CommandError
from croupier._cli.game_options import TIME_LIMIT_HELP, add_option_flag, with_files
from croupier._cli.remote import add_server_flags, call, print_json
from croupier._cli.tables import interval_heading, show, table
from croupier._competitions.ladders.time_rule import time_rule
from croupier._library.game import fewest_players
from croupier._library.setup import setup_json
from croupier.v1 import ladder_service_pb2 as pb
from croupier.v1.tournament_pb2 import Entrant

_COUNTS = {
    "players": "seats at each table (default: the game's fewest)",
    "games_per_hour": "that a version seeks after its first 1,000 (default: 1000)",
    "keep_games": "the newest games that can be fetched (default: 200000)",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "If the server needs an API key to create, set CROUPIER_API_KEY."
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def action(
        act: Callable[[argparse.Namespace], None], summary: str, owned: bool = False
    ) -> argparse.ArgumentParser:
        own = actions.add_parser(act.__name__[1:], help=summary, description=summary)
        own.set_defaults(act=act)
        if act is not _list:
            own.add_argument("ladder", metavar="ID", help="the ladder's id")
        add_server_flags(own)
        if owned:
            own.add_argument("--owner-token", help="default: CROUPIER_OWNER_TOKEN")
        if act in (_add, _show, _history, _list):
            own.add_argument("--json", action="store_true", help="print the answer as JSON")
        return own

    create = action(_create, "start a ladder, and print its owner's token")
    create.add_argument("--game", required=True, help="such as splendor")
    add_option_flag(create)
    for name, about in (_COUNTS | TIME_LIMIT_HELP).items():
        kind = int if name in _COUNTS else float
        create.add_argument("--" + name.replace("_", "-"), type=kind, help=about)
    add = action(_add, "add bots, and print each remote one's token and name", owned=True)
    add.add_argument("names", nargs="+", metavar="NAME")
    add.add_argument("--bot", default="remote", help="a built-in bot, in place of a remote one")
    add.add_argument("--replace", action="store_true", help="give a known name a new token")
    action(_remove, "take a bot off", owned=True).add_argument("name", metavar="NAME")
    action(_show, "print the standings")
    action(_history, "print how a bot's rating has moved").add_argument("name", metavar="NAME")
    action(_list, "print the server's ladders")
    action(_delete, "delete a ladder with all its results", owned=True)


def run(arguments: argparse.Namespace) -> None:
    try:
        arguments.act(arguments)
    except UnicodeEncodeError:
        raise CommandError("a name is not valid text") from None


def _create(arguments: argparse.Namespace) -> None:
    plan = pb.LadderPlan(game=arguments.game)
    for name in _COUNTS:
        if (count := getattr(arguments, name)) is not None:
            if not 1 <= count <= 10**9:
                raise CommandError(f"{name} takes a number from 1 to 1,000,000,000")
            setattr(plan, name, count)
    for name in TIME_LIMIT_HELP:
        if (seconds := getattr(arguments, name)) is not None:
            if not math.isfinite(seconds) or abs(seconds) > 86_400:
                raise CommandError(f"{name} is at most a day")
            getattr(plan, name).FromNanoseconds(round(seconds * 1e9))
    players = plan.players or fewest_players(plan.game)
    setup = setup_json(players, with_files(dict(arguments.option)))
    plan.options.update(json.loads(setup)["options"])
    request = pb.CreateLadderRequest(ladder_id=arguments.ladder, plan=plan)
    print(call(arguments, request, pb.CreateLadderResponse).owner_token)


def _add(arguments: argparse.Namespace) -> None:
    entrants = [Entrant(name=name, bot=arguments.bot) for name in arguments.names]
    request = pb.AddLadderBotsRequest(entrants=entrants, replace=arguments.replace)
    response = _call_as_owner(arguments, request, pb.AddLadderBotsResponse)
    if arguments.json:
        print_json(response)
        return
    for name in map(str.strip, arguments.names):
        if name in response.entrant_tokens:
            print(response.entrant_tokens[name], name)


def _remove(arguments: argparse.Namespace) -> None:
    request = pb.RemoveLadderBotRequest(name=arguments.name)
    _call_as_owner(arguments, request, pb.RemoveLadderBotResponse)


def _delete(arguments: argparse.Namespace) -> None:
    _call_as_owner(arguments, pb.DeleteLadderRequest(), pb.DeleteLadderResponse)


def _show(arguments: argparse.Namespace) -> None:
    request = pb.GetLadderRequest(ladder_id=arguments.ladder)
    ladder = call(arguments, request, pb.GetLadderResponse).ladder
    if arguments.json:
        print_json(ladder)
        return
    rows = []
    for place, each in enumerate(ladder.standings, 1):
        row = [str(place), each.name, *_figures(each.rating), f"{each.mean_seconds:.2f}"]
        row = [*row, f"{sum(each.faults.values()):,}"]
        row = row if each.HasField("rating") else ["", each.name, *[""] * 6]
        rows.append([*row, "yes" if each.connected else "no"])
    headings = ["#", "Bot", *_figure_headings(), "Seconds", "Faults", "Connected"]
    show(table(headings, rows, left=["Bot", "Version"]))
    if ladder.problem:
        print(f"The ladder is held up: {ladder.problem}")


def _history(arguments: argparse.Namespace) -> None:
    request = pb.GetRatingHistoryRequest(ladder_id=arguments.ladder, name=arguments.name)
    response = call(arguments, request, pb.GetRatingHistoryResponse)
    if arguments.json:
        print_json(response)
        return
    rows = ([each.time.ToJsonString(), *_figures(each)] for each in response.ratings)
    show(table(["Time", *_figure_headings()], rows, left=["Time", "Version"]))


def _list(arguments: argparse.Namespace) -> None:
    response = call(arguments, pb.ListLaddersRequest(), pb.ListLaddersResponse)
    if arguments.json:
        print_json(response)
        return
    rows = (
        [each.id, each.plan.game, str(each.plan.players), f"{each.games:,}", time_rule(each.plan)]
        for each in response.ladders
    )
    headings = ["Ladder", "Game", "Players", "Games", "Time"]
    show(table(headings, rows, left=["Ladder", "Game", "Time"]))


def _call_as_owner(arguments: argparse.Namespace, request: Any, kind: type[Message]) -> Any:
    token = arguments.owner_token or os.environ.get("CROUPIER_OWNER_TOKEN", "")
    if not token and not os.environ.get("CROUPIER_API_KEY"):
        raise CommandError("give the owner's token with --owner-token, or in CROUPIER_OWNER_TOKEN")
    request.ladder_id, request.owner_token = arguments.ladder, token.strip()
    return call(arguments, request, kind)


def _figure_headings() -> list[str]:
    return ["Version", "Elo", interval_heading(), "Games"]


def _figures(rating: pb.LadderRating) -> list[str]:
    margin = (rating.rating_high - rating.rating_low) / 2
    return [rating.version, f"{rating.rating:z.0f}", f"{margin:.0f}", f"{rating.games:,}"]
