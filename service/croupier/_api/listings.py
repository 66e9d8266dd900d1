"""Answers `ListSessions` from the sessions' rows in the store, without replaying their logs."""

import re
from collections.abc import Sequence
from contextlib import suppress

from google.protobuf.timestamp_pb2 import Timestamp

from croupier._api import fields
from croupier._api.access import Keys
from croupier._api.caller import Caller
from croupier._api.fields import bad_request
from croupier._core import SiteKey, requested_tags
from croupier._hosting.refusal import Reason, Refusal
from croupier._sessions.log import SessionLog
from croupier._store.errors import StoreUnavailable
from croupier._store.rows import STATUSES, ListedSession, PageBoundary, SessionFilter, SiteFilter
from croupier.v1 import session_pb2 as pb
from croupier.v1.session_service_pb2 import ListSessionsRequest, ListSessionsResponse

_DEFAULT_PAGE_SIZE = 50
_MAX_PAGE_SIZE = 100
_SEATS = [[seat for seat in range(8) if bits >> seat & 1] for bits in range(256)]


async def list_sessions(
    log: SessionLog, games: Sequence[str], request: ListSessionsRequest, keys: Keys, caller: Caller
) -> bytes:
    """The encoded `ListSessionsResponse`."""
    if (game := request.game.lower() or None) and game not in games:
        raise bad_request(f"unknown game {game[:40]!r}; the games are {', '.join(games)}")
    status = next((key for key, value in STATUSES.items() if value == request.status), None)
    if request.status and not status:
        raise bad_request(f"there is no status {request.status}")
    size = min(request.page_size or _DEFAULT_PAGE_SIZE, _MAX_PAGE_SIZE)
    by_change, before = request.by_latest_change, _read_page_token(request)
    of_player = request.HasField("player_id") or request.to_move
    if request.own or of_player or request.labels or by_change:
        site = keys.required(caller).site
        tags = requested_tags(site, request.SerializeToString())
        wanted = SiteFilter(
            site, [game] if game else games, tags, request.to_move, status, by_change
        )
        is_possible = not request.to_move or status in (None, "playing")
        rows = await log.store.site_page(wanted, before, size + 1) if is_possible else []
    else:
        rows = await log.store.page(
            SessionFilter(game, status), before and before.position, size + 1
        )

    key, rest = keys.known(caller), ListSessionsResponse()
    sessions = [
        await _replayed(log, row) if row.listing is None else row.listing + _of_row(row, key)
        for row in rows[:size]
    ]
    if len(rows) > size:
        last = rows[size - 1]
        rest.next_page_token = f"{last.updated_ms}-" * by_change + str(last.position)
    return b"".join([*map(fields.as_first_field, filter(None, sessions)), rest.SerializeToString()])


def _read_page_token(request: ListSessionsRequest) -> PageBoundary | None:
    if not request.page_token:
        return None
    time = "([0-9]{1,18})-" if request.by_latest_change else "()"
    if not (found := re.fullmatch(time + "([0-9]{1,18})", request.page_token)):
        raise bad_request("page_token is not one that this server gave")
    return PageBoundary(int(found[1] or 0), int(found[2]))


def _of_row(row: ListedSession, key: SiteKey | None) -> bytes:
    """The encoded fields of the `Session` message that its stored listing leaves out."""
    changing = pb.Session(sequence=row.sequence, to_move=_SEATS[(row.to_move or 0) % 256])
    _set_time(changing.update_time, row.updated_ms)
    if row.deadline_ms is not None:
        _set_time(changing.deadline, row.deadline_ms)
    site_fields = key and key.reaches(row.site) and row.site_fields
    return changing.SerializeToString() + (site_fields or b"")


def _set_time(time: Timestamp, ms: int) -> None:
    """As `FromMilliseconds`, which is written in Python and takes as long as the rest of a row."""
    time.seconds, time.nanos = ms // 1000, ms % 1000 * 1_000_000


async def _replayed(log: SessionLog, row: ListedSession) -> bytes | None:
    """The encoded `Session` message of a session that was stored without a listing, which it then
    gets. None if the session was deleted since its row was read."""
    try:
        session = await log.peek(row.id)
    except Refusal as refusal:
        if refusal.reason is Reason.SESSION_NOT_FOUND:
            return None
        known = pb.Session(id=row.id, game=row.game, status=STATUSES[row.status])
        return known.SerializeToString() + _of_row(row._replace(to_move=0, deadline_ms=None), None)
    with suppress(StoreUnavailable):  # Sessions are still listed if the store is read-only.
        await log.store.add_listing(session.row())
    return session.info()
