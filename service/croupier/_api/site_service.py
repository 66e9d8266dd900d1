"""croupier.v1.SiteService"""

import math
from collections.abc import AsyncGenerator, Awaitable
from contextlib import suppress
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api import feed, fields
from croupier._api.access import Keys
from croupier._api.caller import Caller
from croupier._core import Change, check_texts
from croupier._sessions.host import SessionHost
from croupier._sites.queues import create_queue, delete_queue, list_queues
from croupier._sites.rating_model import first_rating, rating_message
from croupier._sites.seeks import no_such_queue
from croupier._sites.sites import Sites
from croupier._store import queues, ratings
from croupier.v1 import site_service_pb2 as pb

_DEFAULT_PAGE_SIZE = 100
_MAX_PAGE_SIZE = 200


class SiteService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["SiteService"]

    def __init__(self, host: SessionHost, sites: Sites, keys: Keys) -> None:
        self._host = host
        self._store = host.log.store
        self._sites = sites
        self._keys = keys
        self.admit_get_seat_token = self.admit_create_queue = keys.required

    async def get_seat_token(
        self, request: pb.GetSeatTokenRequest, caller: Caller
    ) -> pb.GetSeatTokenResponse:
        session = await self._host.log.current(fields.session_id(request.session_id))
        key = self._keys.reaching(caller, session.site)
        seat, token = await self._host.seat_token(session, request.player_id, key)
        return pb.GetSeatTokenResponse(seat=seat, token=token)

    def list_changes(self, request: pb.ListChangesRequest, caller: Caller) -> Awaitable[bytes]:
        return feed.list_changes(self._host, self._site(caller), request)

    def watch_changes(
        self, request: pb.WatchChangesRequest, caller: Caller
    ) -> AsyncGenerator[bytes]:
        return feed.watch_changes(self._host, self._site(caller), request, caller.origin)

    async def release_record(
        self, request: pb.ReleaseRecordRequest, caller: Caller
    ) -> pb.ReleaseRecordResponse:
        self._keys.required(caller)
        session = await self._host.log.current(fields.session_id(request.session_id))
        self._keys.reaching(caller, session.site)
        await self._host.change(Change.release_record(session.id))
        return pb.ReleaseRecordResponse()

    async def create_queue(
        self, request: pb.CreateQueueRequest, caller: Caller
    ) -> pb.CreateQueueResponse:
        key = self._keys.required(caller)
        return pb.CreateQueueResponse(queue=await create_queue(self._host, key, request.queue))

    async def list_queues(self, _: pb.ListQueuesRequest, caller: Caller) -> pb.ListQueuesResponse:
        return pb.ListQueuesResponse(queues=await list_queues(self._store, self._site(caller)))

    async def delete_queue(
        self, request: pb.DeleteQueueRequest, caller: Caller
    ) -> pb.DeleteQueueResponse:
        await delete_queue(self._store, self._site(caller, queue=request.queue), request.queue)
        return pb.DeleteQueueResponse()

    async def seek(self, request: pb.SeekRequest, caller: Caller) -> pb.SeekResponse:
        queue, player_id, name = request.queue, request.player_id, request.name
        site = self._site(caller, queue=queue, player_id=player_id, name=name)
        digest = self._keys.credentials(request, caller).digest
        return pb.SeekResponse(
            session_id=await self._sites.seeks.seek(site, queue, player_id, name, digest)
        )

    async def cancel_seek(
        self, request: pb.CancelSeekRequest, caller: Caller
    ) -> pb.CancelSeekResponse:
        queue, player_id = request.queue, request.player_id
        site = self._site(caller, queue=queue, player_id=player_id)
        return pb.CancelSeekResponse(
            session_id=await self._sites.seeks.cancel(site, queue, player_id)
        )

    async def get_rating(
        self, request: pb.GetRatingRequest, caller: Caller
    ) -> pb.GetRatingResponse:
        queue, player_id = request.queue, request.player_id
        site = self._site(caller, queue=queue, player_id=player_id)
        await self._bring_ratings_up_to_date(site, queue)
        found = await ratings.read(self._store, site, queue, [player_id])
        rating = found.get(player_id) or first_rating(player_id)
        return pb.GetRatingResponse(rating=rating_message(queue, rating))

    async def list_ratings(
        self, request: pb.ListRatingsRequest, caller: Caller
    ) -> pb.ListRatingsResponse:
        site, queue = self._site(caller, queue=request.queue), request.queue
        size = min(request.page_size or _DEFAULT_PAGE_SIZE, _MAX_PAGE_SIZE)
        below = _read_page_token(request.page_token) if request.page_token else ratings.TOP
        await self._bring_ratings_up_to_date(site, queue)
        rows = await ratings.leaderboard(self._store, site, queue, below, size + 1)
        page = pb.ListRatingsResponse(ratings=[rating_message(queue, row) for row in rows[:size]])
        if len(rows) > size:
            last = rows[size - 1]
            page.next_page_token = (
                f"{last.is_established}_{last.rating!r}_{last.player_id.encode().hex()}"
            )
        return page

    async def export_player(
        self, request: pb.ExportPlayerRequest, caller: Caller
    ) -> AsyncGenerator[pb.ExportPlayerResponse]:
        site = self._site(caller, player_id=request.player_id)
        with self._host.watchers.watching(caller.origin) as check_open:
            async for part in self._sites.player(site, request.player_id).export():
                check_open()
                yield part

    async def erase_player(
        self, request: pb.ErasePlayerRequest, caller: Caller
    ) -> pb.ErasePlayerResponse:
        await self._sites.erase(self._site(caller, player_id=request.player_id), request.player_id)
        return pb.ErasePlayerResponse()

    def _site(self, caller: Caller, **texts: str) -> str:
        """The caller's site. Also checks the texts of its request."""
        site = self._keys.required(caller).site
        check_texts(**texts)
        return site

    async def _bring_ratings_up_to_date(self, site: str, queue: str) -> None:
        if not await queues.exists(self._store, site, queue):
            raise no_such_queue(queue)
        await self._sites.rater.catch_up(site)


def _read_page_token(token: str) -> ratings.LeaderboardPlace:
    with suppress(ValueError):
        is_established, rating, player_id = token.split("_")
        if math.isfinite(float(rating)):
            return "01".index(is_established), float(rating), bytes.fromhex(player_id)
    raise fields.bad_request("page_token takes the next_page_token of the page before")
