"""The secrets from which a tournament's deals and tokens derive."""

import hashlib
import secrets
from typing import NamedTuple

from croupier._core import token_hash
from croupier._competitions.tournaments.plan import TournamentPlan


class TournamentSecrets(NamedTuple):
    key: bytes
    """All deals derive from it."""
    token_source: str
    """Remote entrants' tokens derive from this, not from `key`: a chosen seed could be guessed."""

    def deal_key(self, restarts: int, restore_salt: bytes) -> bytes:
        """Games that a restart cut short are played again, but must not be dealt as before."""
        salt = b"restart" + restarts.to_bytes(8) + restore_salt
        return hashlib.sha256(self.key + salt).digest() if restarts or restore_salt else self.key

    def entrant_token(self, entrant: int) -> str:
        return token_hash(f"{self.token_source}:{entrant}")[:40]


def new_secrets(plan: TournamentPlan, token_source: str | None = None) -> TournamentSecrets:
    key = secrets.token_bytes(32) if plan.seed is None else bytes.fromhex(plan.seed)
    return TournamentSecrets(key, token_source or secrets.token_hex(20))
