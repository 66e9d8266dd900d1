"""Sessions as messages. All that concerns the game itself comes from the engine, per viewer."""

import json

from croupier._sessions.session import Kind, Session
from croupier._store.base import Status
from croupier.v1 import game_pb2
from croupier.v1 import session_pb2 as pb

STATUSES = {
    Status.PLAYING: pb.SESSION_STATUS_PLAYING,
    Status.FINISHED: pb.SESSION_STATUS_FINISHED,
}


def session_message(session: Session) -> pb.Session:
    table = session.table
    message = pb.Session(
        id=session.id,
        game=table.game,
        seats=[_seat(session, seat) for seat in range(table.players)],
        status=STATUSES[session.status],
        sequence=session.sequence,
        deal_supplied=table.deal_supplied,
    )
    message.options.update(json.loads(table.options))
    message.create_time.FromMilliseconds(session.created_ms)
    message.update_time.FromMilliseconds(session.latest.time_ms)
    if table.is_over:
        message.result.CopyFrom(game_pb2.View.FromString(table.view(None)).result)
    return message


def write_snapshot(update: pb.Update, session: Session, viewer: int | None) -> None:
    """Fills in the session as it stands, with no events."""
    _write_game(update, session, viewer, with_events=False)
    update.session.CopyFrom(session_message(session))


def write_step(update: pb.Update, session: Session, viewer: int | None) -> None:
    """Fills in the session's latest step."""
    entry = session.latest
    moved = entry.kind == Kind.MOVE
    if entry.kind == Kind.JOIN and entry.seat is not None:
        update.events.add(joined=_seat(session, entry.seat))
    _write_game(update, session, viewer, with_events=moved)
    if not moved or session.table.is_over:
        update.session.CopyFrom(session_message(session))


def _write_game(update: pb.Update, session: Session, viewer: int | None, with_events: bool) -> None:
    update.MergeFromString(session.table.update(viewer, with_events))
    update.sequence = session.sequence


def _seat(session: Session, seat: int) -> pb.SeatInfo:
    occupant = session.seats[seat]
    if occupant is None:
        return pb.SeatInfo(seat=seat)
    return pb.SeatInfo(seat=seat, taken=True, name=occupant.name, bot=occupant.bot)
