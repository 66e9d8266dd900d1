"""Divides the limit on open files among the ports, so that one port cannot starve another."""

from typing import NamedTuple

from croupier._library.files import raise_open_file_limit
from croupier._server.settings import BadSetting, Settings

_RESERVED = 128
"""File descriptors kept for the store, logs and tournaments."""
_ADMIN = 32
_ENOUGH_FOR_GRPC = 8192
"""A gRPC client needs one connection for all its calls, and so there are fewer of them."""


class MostConnections(NamedTuple):
    """How many connections each of the server's ports may have open at once."""

    http: int
    grpc: int
    admin: int


def share_files(settings: Settings) -> MostConnections:
    files = raise_open_file_limit()
    free = max(files - _RESERVED - _ADMIN, files // 2)
    # The cap is twice the watchers, as a browser has one connection to watch and one for calls.
    share = free - min(free // 2, _ENOUGH_FOR_GRPC)
    http = settings.max_http_connections or min(2 * settings.max_watchers + 100, share)
    if http >= free:
        raise BadSetting(
            f"--max-http-connections must be below {free}, as the process may open {files} files"
        )
    return MostConnections(http, free - http, _ADMIN)
