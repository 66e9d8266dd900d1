"""Who sits where. Each function gives the entry for a request, or refuses it."""

import json

from croupier._refusal import Reason, Refusal
from croupier._sessions.session import Kind, Occupant, Session
from croupier._store.base import Entry, Status
from croupier._tokens import Owner, token_hash


def join(session: Session, wanted: int | None, name: str, token: str) -> Entry:
    _check_changeable(session)
    if wanted is None:
        if all(session.seats):
            raise Refusal(Reason.SEAT_TAKEN, "every seat is taken")
        wanted = session.seats.index(None)
    session.check_seat(wanted)
    if session.seats[wanted]:
        raise Refusal(Reason.SEAT_TAKEN, f"seat {wanted} is taken")
    return _seating(session, wanted, Occupant(name, token_hash(token)))


def leave(session: Session, token: str) -> Entry:
    seat = session.seat_of(token)
    _check_changeable(session)
    # Otherwise one player could look at every hand by sitting in each seat in turn.
    if session.status is Status.PLAYING and session.table.knows_a_secret(seat):
        cause = "this seat has seen hidden cards, so it can resign but not leave"
        raise Refusal(Reason.WRONG_STATUS, cause)
    return session.next_entry(Kind.LEAVE, seat)


def start(session: Session, owner: Owner, bot: str) -> Entry:
    owner.check(session.owner_hash)
    if session.status is not Status.LOBBY:
        raise Refusal(Reason.WRONG_STATUS, "the game has already started")
    if not bot and not all(session.seats):
        cause = f"seat {session.seats.index(None)} is open; wait for a player or name a bot"
        raise Refusal(Reason.WRONG_STATUS, cause)
    return session.next_entry(Kind.START, None, bot)


def free(session: Session, owner: Owner, seat: int, bot: str) -> Entry | None:
    owner.check(session.owner_hash)
    session.check_seat(seat)
    _check_changeable(session)
    if bot:
        return _seating(session, seat, Occupant(bot=bot))
    return session.next_entry(Kind.LEAVE, seat) if session.seats[seat] else None


def reissue(session: Session, owner: Owner, seat: int, token: str) -> Entry:
    owner.check(session.owner_hash)
    session.check_seat(seat)
    session.check_side_steps()
    occupant = session.seats[seat]
    if not occupant or occupant.bot:
        raise Refusal(Reason.WRONG_STATUS, f"no player holds seat {seat}")
    return session.next_entry(Kind.REISSUE, seat, token_hash(token))


def _seating(session: Session, seat: int, occupant: Occupant) -> Entry:
    return session.next_entry(Kind.JOIN, seat, json.dumps(occupant._asdict()))


def _check_changeable(session: Session) -> None:
    if session.status is Status.FINISHED:
        raise Refusal(Reason.WRONG_STATUS, "the game is over")
    session.check_side_steps()
