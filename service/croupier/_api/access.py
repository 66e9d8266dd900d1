"""Who is calling, what its API key allows, and how often it may call."""

import hashlib
import ipaddress
import time
from collections import OrderedDict
from collections.abc import Sequence
from typing import Protocol

from croupier._refusal import Reason, Refusal

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

_MOST_CALLERS = 100_000


class Caller(Protocol):
    """What a transport knows of a call. It is asked only when it matters."""

    @property
    def rpc_system(self) -> str:
        """The transport, as OpenTelemetry names it."""

    def header(self, name: str) -> str:
        """All values of a lower-case header, joined by commas."""

    def address(self) -> str:
        """The IP address at the other end of the connection."""


class Keys:
    def __init__(self, create_keys: Sequence[str], admin_keys: Sequence[str]) -> None:
        # Comparing hashes keeps the time of a comparison from telling anything of a key.
        self._create = {_hashed(key) for key in create_keys}
        self._admin = {_hashed(key) for key in admin_keys}

    def is_admin(self, caller: Caller) -> bool:
        return bool(self._admin) and _hashed(_bearer(caller)) in self._admin

    def check_creator(self, caller: Caller) -> None:
        if not self._create or self.is_admin(caller):
            return
        if not (key := _bearer(caller)):
            cause = "creating takes an API key, sent as 'authorization: Bearer KEY'"
            raise Refusal(Reason.KEY_MISSING, cause)
        if _hashed(key) not in self._create:
            raise Refusal(Reason.KEY_WRONG, "that API key is not one that may create")


class RateLimit:
    """A token bucket for each caller's address, which holds two seconds' worth of calls."""

    def __init__(self, per_second: int, trusted_proxies: Sequence[Network]) -> None:
        self._per_second = per_second
        self._proxies = trusted_proxies
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def admit(self, caller: Caller) -> None:
        if refusal := self.take(caller, 1)[1]:
            raise refusal

    def take(self, caller: Caller, calls: int) -> tuple[int, Refusal | None]:
        """How many of these calls are allowed, and the refusal for any others."""
        who, now, full = self._origin(caller), time.monotonic(), 2.0 * self._per_second
        level, then = self._buckets.pop(who, (full, now))
        level = min(level + (now - then) * self._per_second, full)
        allowed = max(min(calls, int(level)), 0)
        self._buckets[who] = (level - allowed, now)
        if len(self._buckets) > _MOST_CALLERS:
            self._buckets.popitem(last=False)
        if allowed >= calls:
            return allowed, None
        cause = f"this server allows a caller {self._per_second} calls a second"
        wait = min(calls - level, full) / self._per_second
        return allowed, Refusal(Reason.RATE_LIMITED, cause, retry_seconds=wait)

    def _origin(self, caller: Caller) -> str:
        """The nearest hop that is not one of our proxies; a caller can forge all before it."""
        nearest = caller.address()
        if not self._proxies and ":" not in nearest:
            return nearest
        origin = nearest
        for hop in [nearest, *reversed(caller.header("x-forwarded-for").split(","))]:
            if (address := _ip(hop)) is None:
                break
            # One IPv6 customer has a whole /64.
            origin = address.packed[:8].hex() if address.version == 6 else str(address)
            if not any(address in network for network in self._proxies):
                break
        return origin


def _ip(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    text = text.strip()
    if text.count(":") == 1 or text.startswith("["):  # Some proxies add the port.
        text = text.partition("]")[0].lstrip("[") if "]" in text else text.partition(":")[0]
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _bearer(caller: Caller) -> str:
    scheme, _, key = caller.header("authorization").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


def _hashed(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()
