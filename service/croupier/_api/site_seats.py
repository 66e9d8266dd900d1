"""What a request to create a session says of its site: players, kept seats and labels."""

import secrets

from croupier._api import fields
from croupier._hosting.tokens import SiteKey, token_hash
from croupier._library.errors import InvalidSetup
from croupier._sessions.opening import Occupant, Site
from croupier.v1.session_service_pb2 import CreateSessionRequest


def needs_key(request: CreateSessionRequest) -> bool:
    return bool(request.player_ids or request.reserved_for or request.labels or request.names)


def new_salt() -> str:
    return secrets.token_hex(16)


def seat_players(request: CreateSessionRequest, key: SiteKey, seats: list[Occupant | None]) -> Site:
    """Fills the seats that the site names."""
    seen: set[str] = set()
    for players, awaited in ((request.player_ids, False), (request.reserved_for, True)):
        for seat, player_id in players.items():
            if seat >= len(seats):
                raise InvalidSetup(f"there is no seat {seat} for a player")
            if seats[seat]:
                raise InvalidSetup(f"seat {seat} is given out twice")
            if fields.opaque(player_id, "a player's id") in seen:
                raise InvalidSetup("one player's id is given for two seats")
            seen.add(player_id)
            name, salt = fields.name(request.names.get(seat, "")), new_salt()
            hashed = token_hash(key.seat_token(salt))
            seats[seat] = Occupant(name, hashed, player_id=player_id, salt=salt, awaited=awaited)
    if nobodys := request.names.keys() - request.player_ids.keys() - request.reserved_for.keys():
        raise InvalidSetup(f"seat {nobodys.pop()} has a name, but no player's id")
    return Site(key.site, needs_key(request), fields.labels(request.labels))
