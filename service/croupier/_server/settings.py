"""The server's settings. Each is a flag, `--http-port`, and a variable, `CROUPIER_HTTP_PORT`."""

import argparse
import dataclasses
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

_T = TypeVar("_T")


class BadSetting(Exception):
    """The server cannot start as it was asked to."""


def _setting(default: _T, read: Callable[[str], _T], about: str) -> _T:
    return dataclasses.field(default=default, metadata={"read": read, "about": about})


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ValueError(f"a whole number from {least} to {most}")
        return int(text)

    return read


def _one_of(*names: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in names:
            raise ValueError(f"one of {', '.join(names)}")
        return text.lower()

    return read


@dataclass(frozen=True)
class Settings:
    host: str = _setting("127.0.0.1", str, "the address to listen on")
    port: int = _setting(50051, _whole(0, 65535), "the gRPC port; 0 picks a free one")
    http_port: int = _setting(8080, _whole(0, 65535), "the HTTP port; 0 picks a free one")
    store: str = _setting("memory", str, "where sessions are kept")
    log_level: str = _setting(
        "info", _one_of("debug", "info", "warning", "error"), "the least level that is logged"
    )


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Each flag is also a variable: --http-port is CROUPIER_HTTP_PORT."
    for field in dataclasses.fields(Settings):
        about = f"{field.metadata['about']} (default: {field.default})"
        parser.add_argument(_flag(field.name), help=about)


def read_settings(arguments: argparse.Namespace) -> Settings:
    """A flag wins over a variable; an empty variable counts as unset."""
    values: dict[str, Any] = {}
    for field in dataclasses.fields(Settings):
        source, text = _flag(field.name), getattr(arguments, field.name)
        if text is None:
            source = f"CROUPIER_{field.name.upper()}"
            text = os.environ.get(source) or None
        if text is not None:
            try:
                values[field.name] = field.metadata["read"](text.strip())
            except ValueError as expected:
                raise BadSetting(f"{source} takes {expected}, not {text!r}") from None
    return Settings(**values)


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
