"""The flags that set how games are played: `--option NAME=VALUE`, and the time limits."""

import argparse
import json
from pathlib import Path
from typing import Any

TIME_LIMIT_HELP = {
    "move_timeout": "seconds that a bot may take (default: 5, or its time bank)",
    "time_bank": "seconds that a bot may think in one game",
    "time_increment": "seconds that each move adds to the bank",
}


def add_option_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="an option of the game; repeat it for more. @FILE gives a file's text",
    )


def _option(text: str) -> tuple[str, Any]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise argparse.ArgumentTypeError(f"write NAME=VALUE, not {text!r}")
    try:
        return name, json.loads(value.lower() if value.isalpha() else value)
    except ValueError:
        return name, value


def with_files(options: dict[str, Any]) -> dict[str, Any]:
    """Replaces each option value of the form `@FILE` with a path, which the set-up will read."""
    return {
        name: Path(value[1:]) if isinstance(value, str) and value.startswith("@") else value
        for name, value in options.items()
    }
