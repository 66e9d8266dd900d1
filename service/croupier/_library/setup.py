"""A game's set-up or position in the form that the extension reads."""

import json
import operator
import os
from collections.abc import Mapping
from typing import Any

from croupier._library.errors import InvalidSetup
from croupier._library.files import read_text

_MAX_FILE_BYTES = 1 << 19

AnyPosition = str | Mapping[str, Any] | os.PathLike[str]
"""A position, given as JSON text, as a mapping, or as the path of a JSON file."""


def setup_json(
    players: int,
    options: Mapping[str, Any],
    seed: int | str | None = None,
    deal: Mapping[str, Any] | None = None,
) -> str:
    return _encoded({"players": players, "options": options, "seed": seed, "deal": deal})


def options_json(options: Mapping[str, Any]) -> str:
    return _encoded(options)


def position_json(position: AnyPosition) -> str:
    if isinstance(position, str):
        if position.endswith(".json"):
            raise InvalidSetup("a string is read as JSON text; give a file as a pathlib.Path")
        return position
    if isinstance(position, os.PathLike):
        return _file_text(position)
    if isinstance(position, Mapping):
        return _encoded(position)
    raise TypeError(f"a position is JSON text, a dict or a Path, not {type(position).__name__}")


def _encoded(value: object) -> str:
    try:
        return _ENCODER.encode(value)
    except InvalidSetup:
        raise
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidSetup(f"the set-up must be made of JSON values: {error}") from None


def _plain(value: Any) -> object:
    """Converts a value that `json` cannot encode: a mapping, a NumPy integer, or a file's path."""
    if isinstance(value, os.PathLike):
        return _file_text(value)
    return dict(value) if isinstance(value, Mapping) else operator.index(value)


def _file_text(path: os.PathLike[str]) -> str:
    try:
        return read_text(path, _MAX_FILE_BYTES)
    except ValueError as error:
        raise InvalidSetup(f"{path}: {error}") from None


_ENCODER = json.JSONEncoder(allow_nan=False, default=_plain)
