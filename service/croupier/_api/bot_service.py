"""croupier.v1.BotService"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api.access import Caller
from croupier._api.fields import bad_request
from croupier._refusal import Reason, Refusal
from croupier._tokens import token_hash
from croupier._tournaments.remote_link import Line, Switchboard
from croupier.v1 import bot_service_pb2 as pb

_HELLO_SECONDS = 10


class BotService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["BotService"]

    def __init__(self, switchboard: Switchboard) -> None:
        self._switchboard = switchboard
        self.is_pausing = False
        """Set when the server stops with tournaments unfinished, so that bots come back."""

    async def play(
        self, requests: AsyncIterator[pb.PlayRequest], _: Caller
    ) -> AsyncGenerator[bytes]:
        hello = await _hello(requests)
        link = self._switchboard.get(token_hash(hello.token))
        if link is None:
            self._check_running()
            raise Refusal(Reason.TOKEN_WRONG, "that token is no entrant's in a running tournament")
        loop, outbox = asyncio.get_running_loop(), asyncio.Queue[bytes | None]()
        line = Line(hello, lambda batch: loop.call_soon_threadsafe(outbox.put_nowait, batch))
        link.attach(line)
        listening = asyncio.create_task(_listen(requests, line))
        listening.add_done_callback(lambda _task: outbox.put_nowait(None))
        try:
            while batch := await outbox.get():
                yield batch
            if listening.done():
                listening.result()
            self._check_running()
        finally:
            listening.cancel()
            link.detach(line)

    def _check_running(self) -> None:
        if self.is_pausing:
            raise Refusal(Reason.SHUTTING_DOWN, "the tournament is pausing; connect again")


async def _hello(requests: AsyncIterator[pb.PlayRequest]) -> pb.Hello:
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            first = await anext(requests, None)
    except TimeoutError:
        first = None
    if first is None or not first.HasField("hello"):
        raise bad_request("the stream starts with a hello")
    return first.hello


async def _listen(requests: AsyncIterator[pb.PlayRequest], line: Line) -> None:
    async for request in requests:
        line.hear(request.answers)
