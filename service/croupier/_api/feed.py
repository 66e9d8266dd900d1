"""Answers `ListChanges` and `WatchChanges`."""

import asyncio
import time
from collections.abc import AsyncGenerator

from croupier._api import fields
from croupier._sessions.feeds import FeedCursor
from croupier._sessions.host import SessionHost
from croupier._sessions.send_queue import HEARTBEAT_SECONDS
from croupier._sites.changes import ChangeFilter, encoded_change
from croupier._store.rows import FeedRow
from croupier.v1 import site_service_pb2 as pb

_DEFAULT_PAGE_SIZE = 100
_MAX_PAGE_SIZE = 200
_ENOUGH_BYTES = 1 << 20
"""A response takes no more changes once it passes this size, well below gRPC's limit of 4 MiB."""


async def list_changes(host: SessionHost, site: str, request: pb.ListChangesRequest) -> bytes:
    after, wanted = FeedCursor.read(request.after), _filter(request)
    size = min(request.page_size or _DEFAULT_PAGE_SIZE, _MAX_PAGE_SIZE)
    rows = await host.feeds.read(site, after, size)
    parts, count = _encoded(rows, wanted)
    return _response(parts, FeedCursor.at(rows[count - 1]) if rows else None)


async def watch_changes(
    host: SessionHost, site: str, request: pb.WatchChangesRequest, origin: str
) -> AsyncGenerator[bytes]:
    after, wanted, feeds = FeedCursor.read(request.after), _filter(request), host.feeds
    is_behind, heartbeat_at = True, 0.0
    with host.watchers.watching(origin) as check_open:
        while True:
            rows = await (feeds.read if is_behind else feeds.poll)(site, after, _MAX_PAGE_SIZE)
            check_open()
            parts, count = _encoded(rows, wanted)
            is_behind = count < len(rows) or count == _MAX_PAGE_SIZE
            after = FeedCursor.at(rows[count - 1]) if rows else after
            if parts or time.monotonic() >= heartbeat_at:
                yield _response(parts, after)
                heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS
            await asyncio.sleep(0)  # Yields, so a reader far behind cannot starve other tasks.


def _filter(request: pb.ListChangesRequest | pb.WatchChangesRequest) -> ChangeFilter:
    for kind in set(request.kinds):
        if not kind or kind not in pb.ChangeKind.values():
            raise fields.bad_request(f"there is no kind of change {kind}")
    return ChangeFilter(frozenset(request.kinds), dict(request.labels))


def _encoded(rows: list[FeedRow], wanted: ChangeFilter) -> tuple[list[bytes], int]:
    """The wanted changes as fields of a response, and how many of the rows those cover."""
    parts, size = list[bytes](), 0
    for count, row in enumerate(rows):
        if size >= _ENOUGH_BYTES:
            return parts, count
        if wanted.passes(row):
            parts.append(fields.as_first_field(encoded_change(row)))
            size += len(parts[-1])
    return parts, len(rows)


def _response(parts: list[bytes], cursor: FeedCursor | None) -> bytes:
    """The responses of both calls have the same fields."""
    return b"".join(parts) + pb.ListChangesResponse(cursor=str(cursor or "")).SerializeToString()
