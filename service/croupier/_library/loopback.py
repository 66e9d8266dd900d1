"""Keeps connections to this machine away from a proxy named in `http_proxy`."""

import ipaddress
import os
import re

_EXEMPTIONS = ("no_proxy", "NO_PROXY", "no_grpc_proxy")
_TARGET = re.compile(r"(?:\w+://[^/]*/(?=.)|\w+://|(?:dns|ipv4|ipv6):)?(\[[^\]]*|[^:/]*)")
"""Finds the host in a URL, or in a gRPC target such as dns:///localhost:50051."""


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def proxy_option(target: str) -> tuple[str, int]:
    """The gRPC channel option that bypasses the HTTP proxy when `target` is on this machine."""
    host = _host_of(target)
    return "grpc.enable_http_proxy", int(not is_loopback(host) and host not in ("0.0.0.0", "::"))


def proxy_exemptions(target: str) -> dict[str, str]:
    """The environment variables that make a child process reach `target` without a proxy."""
    hosts = [*filter(None, map(os.environ.get, _EXEMPTIONS)), _host_of(target)]
    return dict.fromkeys(_EXEMPTIONS, ",".join(dict.fromkeys(hosts)))


def _host_of(target: str) -> str:
    match = _TARGET.match(target)
    return match[1].lstrip("[") if match else ""
