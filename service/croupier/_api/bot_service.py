"""Implements croupier.v1.BotService."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api.caller import Caller
from croupier._api.fields import bad_request, page_position
from croupier._competitions.archive import (
    ArchivesByToken,
    EntrantArchive,
    GameQuery,
    GameRows,
    record_of,
)
from croupier._competitions.entrants.connection import BotConnection
from croupier._competitions.entrants.queue import QueueFindersByToken
from croupier._core import token_hash
from croupier._hosting.refusal import Reason, Refusal
from croupier.v1 import bot_service_pb2 as pb

_HELLO_SECONDS = 10
_AFTER_ALL_GAMES = 2**62


class BotService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["BotService"]

    def __init__(
        self, queue_finders: QueueFindersByToken, archives: ArchivesByToken | None
    ) -> None:
        self._queue_finders = queue_finders
        self._archives = archives
        self.is_pausing = False
        """Whether the server is stopping with competitions unfinished, so bots should reconnect."""

    async def play(
        self, requests: AsyncIterator[pb.PlayRequest], _: Caller
    ) -> AsyncGenerator[bytes]:
        hello = await _hello(requests)
        self._check_running()
        if (find_queue := self._queue_finders.get(token_hash(hello.token))) is None:
            cause = "that token is no entrant's in a running tournament or on a ladder"
            raise Refusal(Reason.TOKEN_WRONG, cause)
        queue = await asyncio.to_thread(find_queue, hello)
        loop, outbox = asyncio.get_running_loop(), asyncio.Queue[bytes | Refusal | None]()
        connection = queue.connect(
            hello, lambda sent: loop.call_soon_threadsafe(outbox.put_nowait, sent)
        )
        listening = asyncio.create_task(_listen(requests, connection))
        listening.add_done_callback(lambda _task: outbox.put_nowait(None))
        try:
            while isinstance(message := await outbox.get(), bytes):
                yield message
            if message:
                raise message
            if listening.done():
                listening.result()
            self._check_running()
        finally:
            listening.cancel()
            connection.hang_up()

    async def list_bot_games(
        self, request: pb.ListBotGamesRequest, _: Caller
    ) -> pb.ListBotGamesResponse:
        archive = self._archive(request.token)
        before = page_position(request.page_token, _AFTER_ALL_GAMES)
        query = GameQuery(before, min(request.page_size or 20, 100), request.faults_only)
        page = await asyncio.to_thread(archive.games, query)
        return pb.ListBotGamesResponse(
            games=[_bot_game(seats, archive.name) for seats in page.games],
            next_page_token=str(page.next_before or ""),
        )

    async def get_bot_game(self, request: pb.GetBotGameRequest, _: Caller) -> pb.GetBotGameResponse:
        archive = self._archive(request.token)
        seats = await asyncio.to_thread(archive.seats, min(request.game, _AFTER_ALL_GAMES))
        if all(row["name"] != archive.name for row in seats):
            raise Refusal(Reason.NOT_ALLOWED, f"this bot did not play in game {request.game}")
        record = record_of(archive.conditions, seats, details_of=[archive.name])
        return pb.GetBotGameResponse(record=record)

    def _archive(self, token: str) -> EntrantArchive:
        if self._archives is None:
            raise Refusal(Reason.WRONG_STATUS, "this tournament keeps no games, as it has no --out")
        if archive := self._archives.get(token_hash(token)):
            return archive
        raise Refusal(Reason.TOKEN_WRONG, "that token is no entrant's on this server")

    def _check_running(self) -> None:
        if self.is_pausing:
            raise Refusal(Reason.SHUTTING_DOWN, "the tournament is pausing; connect again")


def _bot_game(seats: GameRows, name: str) -> pb.BotGame:
    own = min((row for row in seats if row["name"] == name), key=lambda row: not row["fault"])
    return pb.BotGame(
        game=own["game"],
        names=[row["name"] for row in seats],
        result=pb.GameResult(
            seat=own["seat"],
            scores=[row["points"] for row in seats],
            ranks=[row["rank"] for row in seats],
            fault=own["fault"],
            fault_detail=own["fault_detail"],
        ),
        seconds=own.get("seconds"),
        version=own.get("version", ""),
    )


async def _hello(requests: AsyncIterator[pb.PlayRequest]) -> pb.Hello:
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            first = await anext(requests, None)
    except TimeoutError:
        first = None
    if first is None or not first.HasField("hello"):
        raise bad_request("the stream starts with a hello")
    return first.hello


async def _listen(requests: AsyncIterator[pb.PlayRequest], connection: BotConnection) -> None:
    async for request in requests:
        connection.receive(request.answers)
