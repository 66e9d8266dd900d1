"""What a caller's API key allows, and how often it may call."""

import hashlib
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import cache

from croupier._api.caller import Caller
from croupier._api.fields import RepeatableRequest
from croupier._core import Credentials, OwnerClaim, SiteKey, is_repeatable
from croupier._hosting.refusal import Reason, Refusal

_MOST_CALLERS = 100_000


class Keys:
    """The server's API keys, and what each allows.

    A create key may be shared by many people, so it belongs to no site and only creates games. An
    admin key belongs to the site that it is also listed under, or else to a site of its own.
    """

    def __init__(
        self,
        create_keys: Sequence[str],
        admin_keys: Sequence[str],
        site_keys: Sequence[tuple[str, str]],
        secret: Callable[[], str],
    ) -> None:
        # Compare hashes, so that the time a comparison takes reveals nothing about a key.
        self._admin = {_hashed(key) for key in admin_keys}
        self._sites = {hashed: hashed.hex()[:16] for hashed in self._admin}
        self._sites |= {_hashed(key): site for site, key in site_keys}
        self._all = {*map(_hashed, create_keys), *self._sites}
        self._secret = secret
        listed = [*(key for _, key in site_keys), *admin_keys]
        self.of_sites = {self._sites[_hashed(key)]: key for key in reversed(listed)}
        """Each site's first key."""
        self.guard_creation = bool(create_keys or site_keys)

    def known(self, caller: Caller) -> SiteKey | None:
        if self._sites and (site := self._sites.get(hashed := _hashed(key := _bearer(caller)))):
            return SiteKey(key, site, hashed in self._admin)
        return None

    def required(self, caller: Caller) -> SiteKey:
        if key := self.known(caller):
            return key
        if not self._all:
            cause = "this takes an API key, but the server has none; start it with --site-keys"
            raise Refusal(Reason.KEY_WRONG if _bearer(caller) else Reason.KEY_MISSING, cause)
        self.check_any(caller)
        raise Refusal.of(Reason.KEY_WRONG, "site_key_needed")

    def check_any(self, caller: Caller) -> None:
        """If the server has keys, refuses a caller that has none of them."""
        if self._all and _hashed(key := _bearer(caller)) not in self._all:
            if key:
                raise Refusal.of(Reason.KEY_WRONG, "key_wrong")
            raise Refusal.of(Reason.KEY_MISSING, "key_missing")

    def credentials(self, request: RepeatableRequest, caller: Caller) -> Credentials:
        """The request's digest and new token. A request counts as a retry only if it comes from the
        same site, with the same create key, or again with no key."""
        if not is_repeatable(request.request_id):
            return Credentials(self.known(caller))
        hashed = _hashed(_bearer(caller)) if self._all else b""
        who = self._sites.get(hashed) or (f"key {hashed.hex()}" if hashed in self._all else "")
        encoded = type(request).__name__.encode() + request.SerializeToString(deterministic=True)
        return Credentials(self.known(caller), encoded, _caller_secret(self._secret(), who))

    def reaching(self, caller: Caller, site: str | None) -> SiteKey:
        """The caller's key. Refuses a key that may not act in the sessions of `site`."""
        if not (key := self.required(caller)).reaches(site):
            raise Refusal.of(Reason.KEY_WRONG, "key_of_another_site")
        return key

    def owner(self, token: str, caller: Caller) -> OwnerClaim:
        return OwnerClaim(token, self.known(caller))

    def check_creator(self, caller: Caller) -> None:
        if self.guard_creation:
            self.check_any(caller)


class RateLimit:
    """A token bucket for each caller's address. A full bucket holds two seconds' worth of calls."""

    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def admit(self, caller: Caller) -> None:
        if refusal := self.take(caller, 1)[1]:
            raise refusal

    def take(self, caller: Caller, calls: int) -> tuple[int, Refusal | None]:
        """Charges the caller for `calls` calls. Returns how many are allowed, and the refusal for
        the rest."""
        who, now, full = caller.origin, time.monotonic(), 2.0 * self._per_second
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


def _bearer(caller: Caller) -> str:
    scheme, _, key = caller.header("authorization").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


@cache
def _caller_secret(store_secret: str, who: str) -> bytes:
    return _hashed(f"{store_secret} {who}")


def _hashed(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()
