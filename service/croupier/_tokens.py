"""The secrets that hold seats and own sessions and tournaments. Only their hashes are kept."""

import hashlib
import secrets
from typing import NamedTuple

from croupier._refusal import Reason, Refusal

DIGEST_BYTES = 16


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Attempt(NamedTuple):
    """One request, which may have been sent before."""

    request: bytes | None = None
    """All of its encoded message, if it has a request id; else it cannot be told from others."""

    def digest(self) -> bytes | None:
        return self.request and hashlib.sha256(b"request:" + self.request).digest()[:DIGEST_BYTES]

    def token(self) -> str:
        """A new token. Each copy of a request gets the same one, though none is stored."""
        if self.request is None:
            return secrets.token_hex(20)
        return hashlib.sha256(b"token:" + self.request).hexdigest()[:40]


class Owner(NamedTuple):
    """A claim to act as the owner of a session or a tournament."""

    token: str
    is_admin: bool = False

    def check(self, owner_hash: str) -> None:
        if self.is_admin:
            return
        if not self.token:
            raise Refusal(Reason.TOKEN_MISSING, "this call needs the owner's token")
        if token_hash(self.token) != owner_hash:
            raise Refusal(Reason.TOKEN_WRONG, "that is not the owner's token")
