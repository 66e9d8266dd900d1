"""Sessions as messages. All that concerns the game itself comes from the engine, per viewer."""

import json

from google.protobuf.wrappers_pb2 import BytesValue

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
_MOVES = (Kind.MOVE, Kind.TIMEOUT)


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


def write_snapshot(
    update: pb.Update, session: Session, viewer: int | None, with_observation: bool = False
) -> None:
    """Fills in the session as it stands, with no events."""
    if session.started_at is not None:
        update.MergeFromString(session.table.update(viewer, False))
    _write_session(update, session, now_ms())
    update.session.CopyFrom(session_message(session))
    if with_observation:
        _add_observation(update, session, viewer)


def encode_step(session: Session, viewer: int | None, with_observation: bool) -> bytes:
    """The session's latest step. The engine's bytes go out as they are: encodings that are put
    end to end read as one message."""
    entry, table = session.latest, session.table
    moved = entry.kind in _MOVES
    game = b"" if session.started_at is None else table.update(viewer, moved)
    update = pb.Update()
    if entry.kind != Kind.MOVE:
        update.events.extend(_session_events(session))
    _write_session(update, session, entry.time_ms)
    if not moved or table.is_over:
        update.session.CopyFrom(session_message(session))
    if with_observation:
        _add_observation(update, session, viewer)
    return update.SerializeToString() + game


def response_with(update: bytes) -> bytes:
    """Any response whose field 1 is the update. On the wire, a message field is a bytes field."""
    return BytesValue(value=update).SerializeToString()


def _add_observation(update: pb.Update, session: Session, viewer: int | None) -> None:
    if session.started_at is not None and viewer is not None and viewer in session.table.to_move:
        update.observation.ParseFromString(session.table.observation(viewer))


def write_past(update: pb.Update, table: Table, moves: int | None, viewer: int | None) -> None:
    """Fills in a game after that many moves, or after all."""
    past = table if moves is None else table.rewound(moves)
    update.MergeFromString(past.update(viewer, True))


def _write_session(update: pb.Update, session: Session, time_ms: int) -> None:
    update.sequence = session.latest.n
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
