"""croupier.v1.SiteService"""

import asyncio
import time
from collections.abc import AsyncGenerator
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api import fields
from croupier._api.access import Keys
from croupier._api.caller import Caller
from croupier._sessions.feeds import FeedCursor
from croupier._sessions.host import SessionHost
from croupier._sessions.send_queue import HEARTBEAT_SECONDS
from croupier._store.rows import FeedRow
from croupier.v1 import site_service_pb2 as pb
from croupier.v1.session_pb2 import Session

_DEFAULT_PAGE_SIZE = 100
_MAX_PAGE_SIZE = 200
_ENOUGH_BYTES = 1 << 20
"""A response takes no more changes once it passes this size, well below gRPC's limit of 4 MiB."""


class SiteService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["SiteService"]

    def __init__(self, host: SessionHost, keys: Keys) -> None:
        self._host = host
        self._keys = keys
        self.admit_get_seat_token = keys.required

    async def get_seat_token(
        self, request: pb.GetSeatTokenRequest, caller: Caller
    ) -> pb.GetSeatTokenResponse:
        session = await self._host.log.current(fields.session_id(request.session_id))
        key = self._keys.reaching(caller, session.site)
        seat, token = await self._host.seat_token(session, request.player_id, key)
        return pb.GetSeatTokenResponse(seat=seat, token=token)

    async def list_changes(self, request: pb.ListChangesRequest, caller: Caller) -> bytes:
        site, after = self._keys.required(caller).site, FeedCursor.read(request.after)
        size = min(request.page_size or _DEFAULT_PAGE_SIZE, _MAX_PAGE_SIZE)
        return _response(await self._host.feeds.read(site, after, size))[0]

    async def watch_changes(
        self, request: pb.WatchChangesRequest, caller: Caller
    ) -> AsyncGenerator[bytes]:
        site, after = self._keys.required(caller).site, FeedCursor.read(request.after)
        feeds, watchers = self._host.feeds, self._host.watchers
        is_behind, heartbeat_at = True, 0.0
        with watchers.watching(caller.origin) as check_open:
            while True:
                rows = await (feeds.read if is_behind else feeds.poll)(site, after, _MAX_PAGE_SIZE)
                check_open()
                response, count = _response(rows)
                is_behind = count < len(rows) or count == _MAX_PAGE_SIZE
                after = FeedCursor.at(rows[count - 1]) if rows else after
                if rows or time.monotonic() >= heartbeat_at:
                    yield response
                    heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS
                await asyncio.sleep(0)  # Yields, so a reader far behind cannot starve other tasks.


def _response(rows: list[FeedRow]) -> tuple[bytes, int]:
    """Encodes a `ListChanges` or `WatchChanges` response. Also returns how many rows fitted in
    it."""
    parts, size = list[bytes](), 0
    for row in rows:
        if size >= _ENOUGH_BYTES:
            break
        own = pb.SessionChange(cursor=str(FeedCursor.at(row)))
        if row.change is None:
            own.MergeFrom(
                pb.SessionChange(session=Session(id=row.session_id), kinds=[pb.CHANGE_KIND_DELETED])
            )
        parts.append(fields.as_first_field((row.change or b"") + own.SerializeToString()))
        size += len(parts[-1])
    return b"".join(parts), len(parts)
