"""Implements croupier.v1.RunnerService."""

import asyncio
import itertools
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api.caller import Caller
from croupier._api.competition_service import CompetitionService
from croupier._api.fields import first_message
from croupier._competitions.ladders.file import CodeKind
from croupier._competitions.ladders.ladder import Ladder
from croupier._hosting.refusal import Reason, Refusal
from croupier.v1 import runner_service_pb2 as pb


class RunnerService(CompetitionService[Ladder]):
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["RunnerService"]
    KIND = Ladder

    async def run_games(
        self, requests: AsyncIterator[pb.RunGamesRequest], caller: Caller
    ) -> AsyncGenerator[pb.RunGamesResponse]:
        hello = (await first_message(requests, "hello")).hello
        ladder = await self._admitted(hello.ladder_id, hello.token, caller)
        async with aclosing(ladder.play.runners.play(requests)) as messages:
            async for message in messages:
                yield message

    async def download_submission(
        self, request: pb.DownloadSubmissionRequest, caller: Caller
    ) -> AsyncGenerator[bytes]:
        ladder = await self._admitted(request.ladder_id, request.token, caller)
        for part in itertools.count():
            submission = min(request.submission, 2**62)
            if not (pieces := await asyncio.to_thread(ladder.submissions.part, submission, part)):
                return
            yield pieces

    async def _admitted(self, ladder_id: str, token: str, caller: Caller) -> Ladder:
        ladder = self._find(ladder_id)
        if ladder.stopping.is_set():
            raise Refusal(Reason.SHUTTING_DOWN, "the ladder is stopping")
        if await asyncio.to_thread(ladder.file.kind_of_code, token) is not CodeKind.RUNNER:
            self._owned(ladder_id, token, caller)
        if not ladder.file.plan.submissions:
            cause = "this ladder takes no submissions, as it was created without --submissions"
            raise Refusal(Reason.WRONG_STATUS, cause)
        return ladder
