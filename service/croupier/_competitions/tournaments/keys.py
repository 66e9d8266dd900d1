"""The secrets from which a tournament's deals and tokens derive."""

import hashlib
import secrets
from typing import NamedTuple

from croupier._competitions.roster import EntrantKind
from croupier._competitions.tournaments.plan import TournamentPlan
from croupier._core import token_hash


class TournamentSecrets(NamedTuple):
    """The two secrets of a tournament: one for its deals, and one for its entrants' tokens."""

    key: bytes
    """The key from which all deals derive."""
    token_source: str
    """The secret behind entrants' tokens. It differs from `key`, which may be a guessable seed."""

    def deal_key(self, restarts: int, restore_salt: bytes) -> bytes:
        """The key of the deals after some restarts. It differs after each restart, because the
        interrupted games are played again and a bot may have seen their deals."""
        salt = b"restart" + restarts.to_bytes(8) + restore_salt
        return hashlib.sha256(self.key + salt).digest() if restarts or restore_salt else self.key

    def entrant_token(self, entrant: int) -> str:
        return token_hash(f"{self.token_source}:{entrant}")[:40]

    def remote_tokens(self, plan: TournamentPlan) -> dict[int, str]:
        """The token of each remote entrant, by entrant number."""
        remote = (
            n for n, entrant in enumerate(plan.entrants) if entrant.kind is EntrantKind.REMOTE
        )
        return {number: self.entrant_token(number) for number in remote}


def new_secrets(plan: TournamentPlan) -> TournamentSecrets:
    key = secrets.token_bytes(32) if plan.seed is None else bytes.fromhex(plan.seed)
    return TournamentSecrets(key, secrets.token_hex(20))
