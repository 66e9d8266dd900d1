"""Sessions that are made directly in the engine, with no server or store."""

import json

from croupier._core import Credentials, Session, create_session, token_hash
from croupier._hosting.clock import now_ms
from croupier._store.rows import Entry
from croupier.v1.session_service_pb2 import CreateSessionRequest

TOKEN = "token"
PLAYER = {"token_hash": token_hash(TOKEN)}
"""A seat that `TOKEN` holds."""


def first_entry(seats, game="splendor", age_ms=0, **fields):
    """The first log entry of a game that has started. A seat is `PLAYER`, a bot's name or None."""
    request = CreateSessionRequest(
        game=game, players=len(seats), start="START_MODE_AT_ONCE", **fields
    )
    [first] = create_session(request.SerializeToString(), Credentials(), 1000, 0).row.entries
    occupants = [{"bot": seat} if isinstance(seat, str) else seat for seat in seats]
    detail = json.dumps(json.loads(first.detail) | {"seats": occupants})
    return Entry(1, now_ms() - age_ms, first.kind, None, detail)


def session_of(first, session_id="0" * 24):
    return Session(session_id, [first])
