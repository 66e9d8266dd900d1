"""A game's set-up in the form that the extension reads."""

import json
import operator
import os
from collections.abc import Mapping
from typing import Any

from croupier._errors import InvalidSetup
from croupier._files import read_text

_MAX_FILE_BYTES = 1 << 19


def setup_json(
    players: int,
    options: Mapping[str, Any],
    seed: int | str | None = None,
    deal: Mapping[str, Any] | None = None,
) -> str:
    setup = {"players": players, "options": options, "seed": seed, "deal": deal}
    try:
        return _ENCODER.encode(setup)
    except InvalidSetup:
        raise
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidSetup(f"the set-up must be made of JSON values: {error}") from None


def _plain(value: Any) -> object:
    """Lets any mapping and NumPy's integers stand for JSON's own, and a path for its text."""
    if isinstance(value, os.PathLike):
        try:
            return read_text(value, _MAX_FILE_BYTES)
        except ValueError as error:
            raise InvalidSetup(f"{value}: {error}") from None
    return dict(value) if isinstance(value, Mapping) else operator.index(value)


_ENCODER = json.JSONEncoder(allow_nan=False, default=_plain)
