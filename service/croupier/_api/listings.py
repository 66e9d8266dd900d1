"""Sessions as a list shows them, from their rows in the store and with no replay."""

from contextlib import suppress

from croupier._refusal import Reason, Refusal
from croupier._sessions.log import SessionLog
from croupier._store.base import Listed, Status, StoreUnavailable, Summary
from croupier.v1 import session_pb2 as pb

STATUSES = {
    Status.LOBBY: pb.SESSION_STATUS_LOBBY,
    Status.PLAYING: pb.SESSION_STATUS_PLAYING,
    Status.FINISHED: pb.SESSION_STATUS_FINISHED,
}


async def listed(log: SessionLog, row: Listed) -> bytes | None:
    """The encoded `Session`; None if it has been deleted since the row was read."""
    from_row = pb.Session(sequence=row.head)
    from_row.update_time.FromMilliseconds(row.written_ms)
    if row.listing is not None:
        return row.listing + from_row.SerializeToString()
    # A session that an older version wrote is replayed once, and has a listing from then on.
    try:
        session = await log.peek(row.session_id)
    except Refusal as refusal:
        if refusal.reason is Reason.SESSION_NOT_FOUND:
            return None
        known = pb.Session(id=row.session_id, game=row.game, status=STATUSES[Status(row.status)])
        return known.SerializeToString() + from_row.SerializeToString()
    with suppress(StoreUnavailable):  # A store that can only be read can still be listed.
        await log.store.summarise(session.id, session.sequence, Summary(*session.summary()))
    return session.info()
