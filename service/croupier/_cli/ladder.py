"""`croupier ladder`: creates, changes and shows the ladders of a server."""

import argparse
import json
import math
import os
import sys
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

from google.protobuf.message import Message

from croupier._cli import ladder_tables
from croupier._cli.errors import CommandError
from croupier._cli.game_options import TIME_LIMIT_HELP, add_option_flag, with_files
from croupier._cli.remote import add_server_flags, call, print_json, stream
from croupier._library.game import fewest_players
from croupier._library.setup import setup_json
from croupier.v1 import ladder_service_pb2 as pb
from croupier.v1.tournament_pb2 import Entrant

_COUNTS = {
    "players": "seats at each table (default: the game's fewest)",
    "games_per_hour": "that a version seeks after its first 1,000 (default: 1000)",
    "keep_games": "delete all but so many of the newest games (default: keep all)",
    "memory_mb": "that a submitted bot may use (default: 512)",
}
_SECONDS_BETWEEN_PROGRESS_LINES = 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "If the server needs an API key to create, set CROUPIER_API_KEY."
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def action(
        act: Callable[[argparse.Namespace], None], summary: str, owned: bool = True
    ) -> argparse.ArgumentParser:
        own = actions.add_parser(
            act.__name__[1:].replace("_", "-"), help=summary, description=summary
        )
        own.set_defaults(act=act)
        if act is not _list:
            own.add_argument("ladder", metavar="ID", help="the ladder's id")
        add_server_flags(own)
        if owned:
            own.add_argument("--owner-token", help="default: CROUPIER_OWNER_TOKEN")
        if act in (_add, _show, _history, _list, _final):
            own.add_argument("--json", action="store_true", help="print the answer as JSON")
        if act in (_freeze, _separate, _strike):
            own.add_argument("--undo", action="store_true", help="take this back")
        if act in (_join, _remove, _history, _strike):
            own.add_argument("name", metavar="NAME", help="the bot's name")
        if act in (_add, _separate):
            own.add_argument("names", nargs="+", metavar="NAME")
        return own

    create = action(_create, "start a ladder, and print its owner's token", owned=False)
    create.add_argument("--game", required=True, help="such as splendor")
    create.add_argument(
        "--submissions", action="store_true", help="authors upload code, which runners play"
    )
    add_option_flag(create)
    for name, about in (_COUNTS | TIME_LIMIT_HELP).items():
        kind = int if name in _COUNTS else float
        create.add_argument("--" + name.replace("_", "-"), type=kind, help=about)
    add = action(_add, "add bots, and print each author's token and name")
    add.add_argument("--bot", default="remote", help="a built-in bot, in place of an author's")
    add.add_argument("--replace", action="store_true", help="give a known name a new token")
    invite = action(_invite, "print a code with which authors sign up; the last one stops working")
    invite.add_argument(
        "--single-use", type=int, metavar="N", help="print N codes that work once each"
    )
    join = action(_join, "sign up with an invitation code, and print the bot's token", owned=False)
    join.add_argument("--code", required=True, help="the invitation code")
    action(_runner_token, "print a token that only runs games; the last one stops working")
    action(_remove, "take a bot off")
    action(_show, "print the standings", owned=False)
    action(_history, "print how a bot's rating has moved", owned=False)
    action(_list, "print the server's ladders", owned=False)
    action(_separate, "keep bots from meeting")
    action(_strike, "take a bot's games out of the ratings")
    deadline = action(_deadline, "set when sign-ups and new versions end")
    deadline.add_argument("time", metavar="TIME", help="such as '2030-05-31 23:59', or none")
    action(_freeze, "stop the ladder's games, and take no new version")
    final = action(_final, "freeze the ladder, and play a final between the last versions")
    final.add_argument("--games", type=int, default=200, help="for each bot (default: 200)")
    final.add_argument("--again", action="store_true", help="play another, if a final is over")
    export = action(_export, "write standings, games and head-to-head results as CSV and Parquet")
    export.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="the folder to write"
    )
    action(_delete, "delete a ladder with all its results")


def run(arguments: argparse.Namespace) -> None:
    try:
        arguments.act(arguments)
    except UnicodeEncodeError:
        raise CommandError("a name is not valid text") from None


def _create(arguments: argparse.Namespace) -> None:
    plan = pb.LadderPlan(game=arguments.game, submissions=arguments.submissions)
    for name in _COUNTS:
        if getattr(arguments, name) is not None:
            setattr(plan, name, _count(arguments, name))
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


def _invite(arguments: argparse.Namespace) -> None:
    count = 0 if arguments.single_use is None else _count(arguments, "single_use")
    request = pb.CreateLadderCodesRequest(single_use=count)
    print(*_call_as_owner(arguments, request, pb.CreateLadderCodesResponse).codes, sep="\n")


def _runner_token(arguments: argparse.Namespace) -> None:
    request = pb.CreateLadderCodesRequest(for_runners=True)
    print(*_call_as_owner(arguments, request, pb.CreateLadderCodesResponse).codes)


def _join(arguments: argparse.Namespace) -> None:
    if not arguments.code.strip():
        raise CommandError("the invitation code is empty")
    request = pb.AddLadderBotsRequest(
        ladder_id=arguments.ladder,
        entrants=[Entrant(name=arguments.name)],
        invitation=arguments.code,
    )
    print(*call(arguments, request, pb.AddLadderBotsResponse).entrant_tokens.values())


def _remove(arguments: argparse.Namespace) -> None:
    request = pb.RemoveLadderBotRequest(name=arguments.name)
    _call_as_owner(arguments, request, pb.RemoveLadderBotResponse)


def _delete(arguments: argparse.Namespace) -> None:
    _call_as_owner(arguments, pb.DeleteLadderRequest(), pb.DeleteLadderResponse)


def _show(arguments: argparse.Namespace) -> None:
    (print_json if arguments.json else ladder_tables.print_ladder)(_ladder(arguments))


def _history(arguments: argparse.Namespace) -> None:
    history = _history_of(arguments, arguments.name)
    (print_json if arguments.json else ladder_tables.print_history)(history)


def _list(arguments: argparse.Namespace) -> None:
    response = call(arguments, pb.ListLaddersRequest(), pb.ListLaddersResponse)
    if arguments.json:
        print_json(response)
    else:
        ladder_tables.print_ladders(response.ladders)


def _separate(arguments: argparse.Namespace) -> None:
    group = pb.BotGroup(names=arguments.names)
    _update(arguments, **{"allow_together" if arguments.undo else "keep_apart": group})


def _strike(arguments: argparse.Namespace) -> None:
    _update(arguments, **{"reinstate" if arguments.undo else "strike": arguments.name})


def _freeze(arguments: argparse.Namespace) -> None:
    _update(arguments, frozen=not arguments.undo)


def _deadline(arguments: argparse.Namespace) -> None:
    text, seconds = arguments.time.strip(), 0
    if text.lower() != "none":
        try:
            # A date alone would mean the start of that day, where most people mean its end.
            if ":" not in text:
                raise ValueError
            seconds = max(int(datetime.fromisoformat(text).timestamp()), 1)
        except (ValueError, OverflowError):
            forms = "'2030-05-31 23:59' for this machine's time, or 2030-05-31T23:59+01:00"
            raise CommandError(f"write the deadline as {forms}, not {text!r}") from None
    print(ladder_tables.deadline_text(_update(arguments, deadline={"seconds": seconds})))


def _final(arguments: argparse.Namespace) -> None:
    """Run again, the command follows the same final, which goes on whether or not it is
    followed."""
    ladder = _ladder(arguments)
    if ladder.final.games_left:
        print("Following the final that is under way, with its own --games.", file=sys.stderr)
    elif arguments.again or not (ladder.frozen and ladder.HasField("final")):
        ladder = _update(arguments, final_games=_count(arguments, "games"))
    else:
        print("This final was played before; --again plays another.", file=sys.stderr)
    due = time.monotonic() + 1
    while ladder.final.games_left:
        time.sleep(0.5)
        ladder = _ladder(arguments, retry_seconds=math.inf)
        if ladder.final.games_left and time.monotonic() > due:
            due = time.monotonic() + _SECONDS_BETWEEN_PROGRESS_LINES
            progress = ladder_tables.final_progress(ladder.final)
            print(progress, *ladder_tables.holdups(ladder), file=sys.stderr)
    if arguments.json:
        print_json(ladder.final)
    else:
        ladder_tables.print_final(ladder)


def _export(arguments: argparse.Namespace) -> None:
    from croupier._cli.ladder_export import export  # It loads Arrow, which is slow to import.

    request = _as_owner(arguments, pb.ExportLadderGamesRequest())
    ladder = _ladder(arguments)
    if not ladder.HasField("plan"):
        raise CommandError(f"the ladder is paused: {ladder.problem}")
    histories = [_history_of(arguments, standing.name) for standing in ladder.standings]
    files = (each.parquet for each in stream(arguments, request, pb.ExportLadderGamesResponse))
    export(arguments.out, ladder, histories, files)
    if ladder.final.games_left:
        print(ladder_tables.final_progress(ladder.final), file=sys.stderr)


def _ladder(arguments: argparse.Namespace, **options: float) -> pb.Ladder:
    request = pb.GetLadderRequest(ladder_id=arguments.ladder)
    return call(arguments, request, pb.GetLadderResponse, **options).ladder


def _history_of(arguments: argparse.Namespace, name: str) -> pb.GetRatingHistoryResponse:
    request = pb.GetRatingHistoryRequest(ladder_id=arguments.ladder, name=name)
    return call(arguments, request, pb.GetRatingHistoryResponse)


def _update(arguments: argparse.Namespace, **change: Any) -> pb.Ladder:
    request = _as_owner(arguments, pb.UpdateLadderRequest(**change))
    return call(arguments, request, pb.UpdateLadderResponse).ladder


def _count(arguments: argparse.Namespace, name: str) -> int:
    if not 1 <= (count := int(getattr(arguments, name))) <= 10**9:
        raise CommandError(f"{name} takes a number from 1 to 1,000,000,000")
    return count


def _call_as_owner(arguments: argparse.Namespace, request: Any, kind: type[Message]) -> Any:
    return call(arguments, _as_owner(arguments, request), kind)


def _as_owner(arguments: argparse.Namespace, request: Any) -> Any:
    token = arguments.owner_token or os.environ.get("CROUPIER_OWNER_TOKEN", "")
    if not token and not os.environ.get("CROUPIER_API_KEY"):
        raise CommandError("give the owner's token with --owner-token, or in CROUPIER_OWNER_TOKEN")
    request.ladder_id, request.owner_token = arguments.ladder, token.strip()
    return request
