"""Checks the arguments for which protobuf's own errors would not name the cause."""

from collections.abc import Mapping
from typing import SupportsIndex

from croupier._library.errors import InvalidSetup


def check_count(number: int) -> None:
    """Refuses a number that does not fit a uint32 field. The server checks the real range."""
    if not (isinstance(number, SupportsIndex) and 0 <= number < 2**32):
        raise InvalidSetup(f"{number!r} is neither a seat nor a number of players or moves")


def milliseconds(name: str, seconds: float) -> int:
    try:
        return round(seconds * 1000)
    except (TypeError, ValueError, OverflowError):
        raise InvalidSetup(f"{name} is a number of seconds, not {seconds!r}") from None


def check_texts(*texts: object) -> None:
    for text in texts:
        if not isinstance(text, str):
            raise TypeError(f"ids, labels, names and bots are text, not {text!r}")


def check_by_seat(texts: object) -> None:
    if not isinstance(texts, Mapping):
        raise TypeError(f"give a dict by seat, such as {{0: ...}}, not {texts!r}")
    for seat in texts:
        check_count(seat)
    check_texts(*texts.values())
