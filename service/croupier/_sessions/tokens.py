"""The secrets that hold seats and own sessions. Only their hashes are kept."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_hex(20)


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
