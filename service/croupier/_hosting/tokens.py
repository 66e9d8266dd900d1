"""The secrets that hold seats and own sessions and tournaments. Only their hashes are kept."""

import hashlib
import hmac
import secrets
from typing import NamedTuple

from croupier._hosting.refusal import Reason, Refusal

DIGEST_BYTES = 16


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Attempt(NamedTuple):
    """One request, which may have been sent before."""

    request: bytes | None = None
    """The whole encoded request. None if it has no request id, so repeats cannot be recognised."""
    key: bytes = b""
    """Made of the store's secret and who is calling. So another caller's copy of a request is no
    repeat, and a request that was logged somewhere does not give its token away."""

    def digest(self) -> bytes | None:
        return self.request and self._signed(b"request:" + self.request)[:DIGEST_BYTES]

    def token(self) -> str:
        """A new token. It derives from the request, so a repeat gets it again with none stored."""
        if self.request is None:
            return secrets.token_hex(20)
        return self._signed(b"token:" + self.request).hex()[:40]

    def _signed(self, message: bytes) -> bytes:
        return hmac.digest(self.key, message, "sha256")


class SiteKey(NamedTuple):
    """A site key or an admin key, as a caller gave it."""

    key: str
    site: str
    is_admin: bool

    def reaches(self, site: str | None) -> bool:
        return self.is_admin or self.site == site

    def seat_token(self, salt: str) -> str:
        """It takes both the key and the store's salt, so the store alone gives no seat away."""
        return hmac.new(self.key.encode(), f"seat:{salt}".encode(), "sha256").hexdigest()[:40]


class Owner(NamedTuple):
    """A claim to act as the owner of a session or a tournament."""

    token: str
    is_admin: bool = False
    site: str = ""
    """That of the caller's key, if it has one."""

    def check(self, owner_hash: str) -> None:
        if self.is_admin:
            return
        if not self.token:
            raise Refusal.of(Reason.TOKEN_MISSING, "owner_token_missing")
        if token_hash(self.token) != owner_hash:
            raise Refusal.of(Reason.TOKEN_WRONG, "owner_token_wrong")
