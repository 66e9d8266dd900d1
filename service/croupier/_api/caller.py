"""Who is calling. Every limit and every queue tells callers apart by `Caller.origin`."""

import ipaddress
from collections.abc import Callable, Sequence
from typing import Protocol

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

PROXY_HEADERS = frozenset({"x-forwarded-for", "forwarded", "x-real-ip", "x-forwarded-proto"})


class Peer(Protocol):
    """The headers and remote address of a call, from gRPC or HTTP. Each value is looked up only
    when it is needed."""

    @property
    def rpc_system(self) -> str:
        """The transport, as OpenTelemetry names it."""

    def header(self, name: str) -> str:
        """All values of a lower-case header, joined by commas."""

    def has_any_header(self, names: frozenset[str]) -> bool: ...

    def address(self) -> str:
        """The IP address at the other end of the connection."""


class Caller:
    """The client that made a call: its headers, and its address behind any trusted proxies."""

    __slots__ = ("_origin", "_proxies", "header", "peer")

    def __init__(self, peer: Peer, trusted_proxies: Sequence[Network]) -> None:
        self.peer = peer
        self.header: Callable[[str], str] = peer.header
        self._proxies = trusted_proxies
        self._origin: str | None = None

    @property
    def origin(self) -> str:
        """The caller's address: the nearest hop that is not a trusted proxy. Earlier hops in
        X-Forwarded-For can be forged."""
        if self._origin is None:
            self._origin = self._nearest_stranger()
        return self._origin

    def _nearest_stranger(self) -> str:
        nearest = self.peer.address()
        if not self._proxies and ":" not in nearest:
            return nearest
        origin = nearest
        for hop in [nearest, *reversed(self.header("x-forwarded-for").split(","))]:
            if (address := ip_address(hop)) is None:
                break
            # IPv6 addresses are grouped by /64, because one customer usually has a whole /64.
            origin = address.packed[:8].hex() if address.version == 6 else str(address)
            if not any(address in network for network in self._proxies):
                break
        return origin


def ip_address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    text = text.strip()
    if text.count(":") == 1 or text.startswith("["):  # Some proxies add the port.
        text = text.partition("]")[0].lstrip("[") if "]" in text else text.partition(":")[0]
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
