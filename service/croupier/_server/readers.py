"""Reads settings from text. A reader's `ValueError` says what it expected."""

import ipaddress
import os
import re
from collections.abc import Callable
from typing import TypeVar

from croupier._api.caller import Network
from croupier._library.files import decode

_T = TypeVar("_T")
_SECONDS = {"ms": 0.001, "": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}
_SHORTEST_KEY = 16


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ValueError(f"a whole number from {least} to {most}")
        return int(text)

    return read


def one_of(*names: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in names:
            raise ValueError(f"one of {', '.join(names)}")
        return text.lower()

    return read


def optional(reader: Callable[[str], _T], unset: str) -> Callable[[str], _T | None]:
    return lambda text: None if text.lower() == unset else reader(text)


def flag(text: str) -> bool:
    return one_of("true", "false", "1", "0", "yes", "no")(text) in ("true", "1", "yes")


def seconds(text: str) -> float:
    if not (match := re.fullmatch(r"(\d{1,9}(?:\.\d+)?) *(ms|[smhd]?)", text.lower())):
        raise ValueError("a time such as 500ms, 10s, 5m, 12h or 30d")
    return float(match[1]) * _SECONDS[match[2]]


def items(text: str) -> tuple[str, ...]:
    return tuple(decode(os.fsencode(text)).replace(",", " ").split())


def keys(text: str) -> tuple[str, ...]:
    if not all(len(key) >= _SHORTEST_KEY and key.isascii() for key in items(text)):
        raise ValueError(f"keys of at least {_SHORTEST_KEY} ASCII characters")
    return items(text)


def site_keys(text: str) -> tuple[tuple[str, str], ...]:
    pairs = [item.partition("=") for item in items(text)]
    sites = {key: site.lower() for site, _, key in pairs}
    if not all(re.fullmatch("[a-z0-9_.-]{1,32}", site.lower()) and key for site, _, key in pairs):
        raise ValueError("items such as my-site=KEY, with a name of up to 32 letters, digits and -")
    if any(sites[key] != site.lower() for site, _, key in pairs):
        raise ValueError("each key for one site only")
    return tuple((sites[key], key) for key in keys(" ".join(sites)))


def origins(text: str) -> tuple[str, ...]:
    found = tuple(item.lower().rstrip("/") for item in items(text))
    if not all(re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/*]+", origin) for origin in found):
        raise ValueError("origins such as https://example.com, or *")
    return found


def networks(text: str) -> tuple[Network, ...]:
    try:
        return tuple(ipaddress.ip_network(item, strict=False) for item in items(text))
    except ValueError:
        raise ValueError("addresses or networks such as 10.0.0.0/8") from None
