"""Who is calling, what its API key allows, and how often it may call."""

import hashlib
import ipaddress
import time
from collections import OrderedDict
from collections.abc import Sequence
from typing import Protocol

from croupier._hosting.refusal import Reason, Refusal
from croupier._hosting.tokens import Owner, SiteKey

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

_MOST_CALLERS = 100_000


class Caller(Protocol):
    """What a transport knows of a call. Each value is looked up only when it is needed."""

    @property
    def rpc_system(self) -> str:
        """The transport, as OpenTelemetry names it."""

    def header(self, name: str) -> str:
        """All values of a lower-case header, joined by commas."""

    def address(self) -> str:
        """The IP address at the other end of the connection."""


class Keys:
    """Each key belongs to a site: the one that it is listed with, or else one of its own."""

    def __init__(
        self,
        create_keys: Sequence[str],
        admin_keys: Sequence[str],
        site_keys: Sequence[tuple[str, str]],
    ) -> None:
        # Compare hashes, so that the time a comparison takes reveals nothing about a key.
        self._admin = {_hashed(key) for key in admin_keys}
        self._sites = {_hashed(key): _hashed(key).hex()[:16] for key in (*create_keys, *admin_keys)}
        self._sites |= {_hashed(key): site for site, key in site_keys}
        self.guard_creation = bool(create_keys or site_keys)

    def known(self, caller: Caller) -> SiteKey | None:
        if self._sites and (site := self._sites.get(hashed := _hashed(key := _bearer(caller)))):
            return SiteKey(key, site, hashed in self._admin)
        return None

    def required(self, caller: Caller) -> SiteKey:
        if key := self.known(caller):
            return key
        if not self._sites:
            cause = "this takes an API key, but the server has none; start it with --site-keys"
            raise Refusal(Reason.KEY_WRONG if _bearer(caller) else Reason.KEY_MISSING, cause)
        if _bearer(caller):
            raise Refusal.of(Reason.KEY_WRONG, "key_wrong")
        raise Refusal.of(Reason.KEY_MISSING, "key_missing")

    def reaching(self, caller: Caller, site: str) -> SiteKey:
        """The caller's key, if it may act in the sessions of that site."""
        if not (key := self.required(caller)).reaches(site):
            raise Refusal.of(Reason.KEY_WRONG, "key_of_another_site")
        return key

    def owner(self, token: str, caller: Caller) -> Owner:
        key = self.known(caller)
        return Owner(token, key.is_admin, key.site) if key else Owner(token)

    def check_creator(self, caller: Caller) -> None:
        if self.guard_creation:
            self.required(caller)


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
        refusal = Refusal.of(Reason.RATE_LIMITED, "rate_limited", most=self._per_second)
        refusal.retry_seconds = min(calls - level, full) / self._per_second
        return allowed, refusal

    def _origin(self, caller: Caller) -> str:
        """The caller's address: the nearest hop that is not our proxy. Others can be forged."""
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
