"""Opening ports, with an error that a person can act on."""

import os
import socket

from croupier._server.settings import BadSetting


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def bind(host: str, port: int, flag: str) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
        where = address(host, port)
        raise BadSetting(f"cannot listen on {where}: {cause}; see --host and {flag}") from None
