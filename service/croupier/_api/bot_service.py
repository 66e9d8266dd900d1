"""Implements croupier.v1.BotService."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api.caller import Caller
from croupier._api.fields import bad_request, first_message, page_position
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

if TYPE_CHECKING:
    from croupier._competitions.ladders.submissions import Submissions, Upload

_SECONDS_FOR_A_PART = 60
AFTER_ALL_GAMES = 2**62


class BotService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["BotService"]

    def __init__(
        self,
        queue_finders: QueueFindersByToken,
        archives: ArchivesByToken | None,
        may_resume_with: Callable[[str], bool] = lambda _hashed_token: False,
    ) -> None:
        self._may_resume_with = may_resume_with
        self._queue_finders = queue_finders
        self._archives = archives
        self.is_ready: asyncio.Event | None = None
        self.is_pausing = False
        """Whether the server is stopping with competitions unfinished, so bots should reconnect."""

    async def play(
        self, requests: AsyncIterator[pb.PlayRequest], _: Caller
    ) -> AsyncGenerator[bytes]:
        hello = (await first_message(requests, "hello")).hello
        self._check_running()
        if (find_queue := self._queue_finders.get(token_hash(hello.token))) is None:
            self._check_not_paused(hello.token)
            cause = "that token is no entrant's in a running tournament or on a ladder"
            raise Refusal(Reason.TOKEN_WRONG, cause)
        queue = await asyncio.to_thread(find_queue, hello)
        loop, outbox = asyncio.get_running_loop(), asyncio.Queue[bytes | Refusal | None]()
        connection = queue.connect(
            hello, lambda sent: loop.call_soon_threadsafe(outbox.put_nowait, sent)
        )
        listening = asyncio.create_task(_listen(requests, connection, queue.lets_bots_finish))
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
        query = game_query(request.page_token, request.page_size, request.faults_only)
        page = await asyncio.to_thread(archive.games, query)
        return pb.ListBotGamesResponse(
            games=[bot_game(seats, archive.name) for seats in page.games],
            next_page_token=str(page.next_before or ""),
        )

    async def get_bot_game(self, request: pb.GetBotGameRequest, _: Caller) -> pb.GetBotGameResponse:
        archive = self._archive(request.token)
        seats = await asyncio.to_thread(archive.seats, min(request.game, AFTER_ALL_GAMES))
        if all(row["name"] != archive.name for row in seats):
            raise Refusal(Reason.NOT_ALLOWED, f"this bot did not play in game {request.game}")
        record = record_of(archive.conditions, seats, details_of=[archive.name])
        log = await asyncio.to_thread(archive.log, request.game)
        return pb.GetBotGameResponse(record=record, log=log)

    async def submit_bot(
        self, requests: AsyncIterator[pb.SubmitBotRequest], _: Caller
    ) -> AsyncGenerator[pb.SubmitBotResponse]:
        request: pb.SubmitBotRequest | None = await first_message(requests, "token")
        assert request is not None
        name, submissions = self._submissions(request.token)
        # The thread goes on if the caller hangs up, so its upload is discarded once it returns.
        beginning = asyncio.ensure_future(asyncio.to_thread(submissions.begin_upload, name))
        try:
            upload = await asyncio.shield(beginning)
            while request is not None:
                await asyncio.to_thread(upload.add, list(request.pieces))
                if request.is_last:
                    yield pb.SubmitBotResponse(submission=await asyncio.to_thread(upload.finish))
                    return
                request = None
                with suppress(TimeoutError):
                    async with asyncio.timeout(_SECONDS_FOR_A_PART):
                        request = await anext(requests, None)
            raise bad_request("the upload ended or stalled before its last message")
        finally:
            beginning.add_done_callback(_discard)

    async def get_submission(
        self, request: pb.GetSubmissionRequest, _: Caller
    ) -> pb.GetSubmissionResponse:
        name, submissions = self._submissions(request.token)
        submission = await asyncio.to_thread(submissions.message, name, request.version)
        return pb.GetSubmissionResponse(submission=submission)

    def _submissions(self, token: str) -> "tuple[str, Submissions]":
        if not (archive := self._archive(token)).submissions:
            cause = "this competition takes no submissions; connect the bot with `croupier bot`"
            raise Refusal(Reason.WRONG_STATUS, cause)
        return archive.name, archive.submissions

    def _archive(self, token: str) -> EntrantArchive:
        if self._archives is None:
            raise Refusal(Reason.WRONG_STATUS, "this tournament keeps no games, as it has no --out")
        if archive := self._archives.get(token_hash(token)):
            return archive
        self._check_running()
        self._check_not_paused(token)
        raise Refusal(Reason.TOKEN_WRONG, "that token is no entrant's on this server")

    def _check_not_paused(self, token: str) -> None:
        if self._may_resume_with(token_hash(token)):
            raise Refusal(Reason.STORE_UNAVAILABLE, "a competition of this server is paused")

    def _check_running(self) -> None:
        if self.is_pausing:
            raise Refusal(Reason.SHUTTING_DOWN, "the tournament is pausing; connect again")


def game_query(page_token: str, page_size: int, faults_only: bool) -> GameQuery:
    return GameQuery(
        page_position(page_token, AFTER_ALL_GAMES), min(page_size or 20, 100), faults_only
    )


def bot_game(seats: GameRows, name: str) -> pb.BotGame:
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


async def _listen(
    requests: AsyncIterator[pb.PlayRequest], connection: BotConnection, lets_bots_finish: bool
) -> None:
    async for request in requests:
        if not request.leave:
            connection.receive(request.answers)
        elif lets_bots_finish:
            connection.leave()
        else:
            return


def _discard(beginning: "asyncio.Future[Upload]") -> None:
    if not beginning.cancelled() and not beginning.exception():
        beginning.get_loop().run_in_executor(None, beginning.result().discard)
