"""Sessions as messages. All that concerns the game itself comes from the engine, per viewer."""

import json

from croupier._api.terms import write_terms
from croupier._core import Table
from croupier._sessions.session import Kind, Session, now_ms
from croupier._store.base import Status
from croupier.v1 import game_pb2
from croupier.v1 import session_pb2 as pb

STATUSES = {
    Status.LOBBY: pb.SESSION_STATUS_LOBBY,
    Status.PLAYING: pb.SESSION_STATUS_PLAYING,
    Status.FINISHED: pb.SESSION_STATUS_FINISHED,
}


def session_message(session: Session) -> pb.Session:
    table = session.table
    seed, commitment = table.secret_seed or ("", "")
    message = pb.Session(
        id=session.id,
        game=table.game,
        seats=[_seat(session, seat) for seat in range(table.players)],
        status=STATUSES[session.status],
        sequence=session.sequence,
        deal_supplied=table.deal_supplied,
        seed_commitment=commitment,
        rematch_id=session.rematch_id,
    )
    write_terms(message, session.terms)
    message.options.update(json.loads(table.options))
    message.create_time.FromMilliseconds(session.created_ms)
    message.update_time.FromMilliseconds(session.latest.time_ms)
    if table.is_over:
        message.seed = seed
        message.result.CopyFrom(game_pb2.View.FromString(table.view(None)).result)
    return message


def write_snapshot(update: pb.Update, session: Session, viewer: int | None) -> None:
    """Fills in the session as it stands, with no events."""
    _write_game(update, session, viewer, False, now_ms())
    update.session.CopyFrom(session_message(session))


def write_step(update: pb.Update, session: Session, viewer: int | None) -> None:
    """Fills in the session's latest step."""
    entry = session.latest
    moved = entry.kind in (Kind.MOVE, Kind.TIMEOUT)
    if entry.kind != Kind.MOVE:
        update.events.extend(_session_events(session))
    _write_game(update, session, viewer, moved, entry.time_ms)
    if not moved or session.table.is_over:
        update.session.CopyFrom(session_message(session))


def add_observation(update: pb.Update, session: Session) -> None:
    if update.legal_moves:
        update.observation.ParseFromString(session.table.observation(update.view.seat))


def write_past(update: pb.Update, table: Table, moves: int | None, viewer: int | None) -> None:
    """Fills in a game after that many moves, or after all."""
    past = table if moves is None else table.rewound(moves)
    update.MergeFromString(past.update(viewer, True))


def _write_game(
    update: pb.Update, session: Session, viewer: int | None, with_events: bool, time_ms: int
) -> None:
    if session.started_at is not None:
        update.MergeFromString(session.table.update(viewer, with_events))
    update.sequence = session.sequence
    if session.clocks:
        update.clock_time.FromMilliseconds(time_ms)
        for clock in session.clocks:
            message = update.clocks.add(running=clock.deadline_ms is not None)
            message.remaining.FromMilliseconds(clock.remaining_ms(time_ms))


def _session_events(session: Session) -> list[pb.Event]:
    seat = session.latest.seat or 0
    match session.latest.kind:
        case Kind.JOIN:
            events = [pb.Event(joined=_seat(session, seat))]
        case Kind.LEAVE:
            events = [pb.Event(left=seat)]
        case Kind.REISSUE:
            events = [pb.Event(token_reissued=seat)]
        case Kind.TIMEOUT:
            events = [pb.Event(timed_out=seat)]
        case _:
            events = []
    if session.started_at == session.sequence:
        events.append(pb.Event(started=pb.Event.Started()))
    return events


def _seat(session: Session, seat: int) -> pb.SeatInfo:
    occupant = session.seats[seat]
    if occupant is None:
        return pb.SeatInfo(seat=seat)
    return pb.SeatInfo(seat=seat, taken=True, name=occupant.name, bot=occupant.bot)
