"""A tournament's settings, from flags and a TOML file with the same names."""

import argparse
import difflib
import shlex
import shutil
import tomllib
from datetime import date, time
from typing import Any

from croupier._cli.errors import CommandError
from croupier._cli.game_options import TIME_LIMIT_HELP, add_option_flag, with_files
from croupier._competitions.conditions import default_move_timeout
from croupier._competitions.roster import Entrant, EntrantKind
from croupier._competitions.tournaments.plan import PairingFormat, SprtPlan, TournamentPlan
from croupier._library.files import read_text
from croupier._library.game import fewest_players
from croupier.client._loading import STDIO_PREFIX

_SETTINGS: dict[str, tuple[type, str]] = {
    "game": (str, "such as splendor"),
    "players": (int, "seats at each table (default: the game's fewest)"),
    "games": (int, "how many in all (default: 1000, or at most a million with --sprt)"),
    "format": (str, "round-robin (default), gauntlet (the first bot against the rest) or swiss"),
    "rounds": (int, "of a Swiss tournament"),
    "sprt": (str, "ELO0,ELO1[,ALPHA,BETA]: stop once the first bot's lead is decided"),
    "seed": (str, "fixes the whole tournament; only for bots that you trust"),
    "independent_deals": (bool, "give every game its own deal"),
    "trust_remote": (bool, "allow a seed and rotated deals with bots that connect from outside"),
    **{name: (float, about) for name, about in TIME_LIMIT_HELP.items()},
    "connect_timeout": (
        float,
        "seconds that a bot may take to start (default: 60) or connect (a day)",
    ),
    "skip_broken": (bool, "leave out the bots that cannot start, and name them"),
    "workers": (int, "threads (default: one a core, if memory allows)"),
    "cluster": (str, "a Dask scheduler's address, to play on its workers"),
    "listen": (str, "HOST:PORT for remote bots (default: a free port on loopback)"),
    "out": (str, "the results folder; the same command resumes it"),
}


class _NameLastBot(argparse.Action):
    """The action of `--name`, which names the entrant of the `--bot` flag before it."""

    def __call__(self, parser: argparse.ArgumentParser, arguments: Any, name: Any, *_: Any) -> None:
        if not arguments.bot:
            parser.error("--name follows the --bot that it names")
        arguments.bot[-1] = arguments.bot[-1]._replace(name=name)


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE.toml", help="settings; flags win over it")
    parser.add_argument(
        "--bot",
        type=Entrant,
        action="append",
        default=[],
        help="an entrant: built in (mcts:iterations=2000), FILE.py:Class, 'stdio:COMMAND',"
        " 'cmd:COMMAND' or remote",
    )
    parser.add_argument("--name", action=_NameLastBot, help="names the --bot before it")
    add_option_flag(parser)
    for name, (kind, about) in _SETTINGS.items():
        flag = "--" + name.replace("_", "-")
        if kind is bool:
            parser.add_argument(flag, action="store_true", default=None, help=about)
        else:
            parser.add_argument(flag, type=kind, help=about)


def read_plan(arguments: argparse.Namespace) -> TournamentPlan:
    """Builds the plan. Settings from the TOML file are also copied to `arguments`, unless a flag
    has set them."""
    file = _read_file(arguments.file) if arguments.file else {}
    for name in _SETTINGS:
        if getattr(arguments, name) is None:
            setattr(arguments, name, file.get(name))
    if not arguments.game:
        raise CommandError("name a game with --game, and two or more bots with --bot")
    pairing = (arguments.format or "round-robin").lower().replace("_", "-").replace(" ", "-")
    if pairing not in tuple(PairingFormat):
        raise CommandError(f"format takes {', '.join(PairingFormat)}, not {arguments.format!r}")
    defaults: dict[str, Any] = {
        "players": fewest_players(arguments.game),
        "games": 1_000_000 if arguments.sprt else 1000,
        "move_timeout": default_move_timeout(arguments.time_bank),
    }
    direct = vars(arguments).keys() & TournamentPlan.__dataclass_fields__.keys() - {"sprt"}
    given = {name: value for name in direct if (value := getattr(arguments, name)) is not None}
    entrants = tuple(arguments.bot or file.get("bots", ()))
    for bot in (entrant.bot for entrant in entrants if entrant.kind is EntrantKind.BUILT_IN):
        if _looks_like_a_command(bot):
            raise CommandError(f"to enter a program, write --bot {shlex.quote(STDIO_PREFIX + bot)}")
    return TournamentPlan(
        entrants=entrants,
        options=with_files(file.get("options", {}) | dict(arguments.option)),
        pairing=PairingFormat(pairing),
        sprt=_sprt(arguments.sprt) if arguments.sprt else None,
        **defaults | given,
    ).checked()


def _looks_like_a_command(bot: str) -> bool:
    program, *arguments = bot.split() or [""]
    return "/" in program or bool(arguments and shutil.which(program))


def _sprt(text: str) -> SprtPlan:
    try:
        return SprtPlan(*map(float, text.split(",")))
    except (TypeError, ValueError):
        raise CommandError(f"sprt takes ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, not {text!r}") from None


def _read_file(path: str) -> dict[str, Any]:
    try:
        raw = tomllib.loads(read_text(path, 1 << 20).replace("\r\n", "\n").replace("\r", "\n"))
        names = [name.lower().replace("-", "_") for name in raw]
        if twice := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"{twice[0]} is set twice")
        return {name: _value(name, value) for name, value in zip(names, raw.values(), strict=True)}
    except (ValueError, RecursionError) as error:
        raise CommandError(f"{path}: {error}") from None


def _value(name: str, value: Any) -> Any:
    match name, value:
        case "bots", list():
            return [_entrant(item) for item in value]
        case "options", dict():
            for option, setting in value.items():
                if isinstance(setting, date | time):
                    raise ValueError(f"the option {option} takes no date or time")
            return value
        case "seed", int() if not isinstance(value, bool):
            return str(value)
        case "sprt", list():
            return ",".join(map(str, value))
        case "bots" | "options", _:
            raise ValueError("bots takes a list, and options a table")
    if name not in _SETTINGS:
        close = difflib.get_close_matches(name, [*_SETTINGS, "bots", "options"], 1)
        raise ValueError(f"unknown setting {name!r}" + "".join(f"; try {n}" for n in close))
    kind: Any = _SETTINGS[name][0]
    if type(value) is not kind and not (kind is float and type(value) is int):
        expected = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}
        raise ValueError(f"{name} takes {expected[kind]}, not {value!r}")
    return kind(value)


def _entrant(item: Any) -> Entrant:
    fields = (
        {key.lower(): v for key, v in item.items()} if isinstance(item, dict) else {"bot": item}
    )
    if fields.keys() - {"name"} != {"bot"} or not all(isinstance(v, str) for v in fields.values()):
        raise ValueError(f"a bot is text, or a table with bot and name, not {item!r}")
    return Entrant(**fields)
