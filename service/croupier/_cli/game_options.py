"""The `--option NAME=VALUE` flag."""

import argparse
import json
from pathlib import Path
from typing import Any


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
    """Puts a path, whose text the set-up reads, in place of each `@FILE`."""
    return {
        name: Path(value[1:]) if isinstance(value, str) and value.startswith("@") else value
        for name, value in options.items()
    }
