"""croupier.v1.BotService"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api.access import Caller
from croupier._api.fields import bad_request
from croupier._hosting.refusal import Reason, Refusal
from croupier._hosting.tokens import token_hash
from croupier._tournaments.entrants.remote_link import BotStream, RemoteEntrants
from croupier.v1 import bot_service_pb2 as pb

_HELLO_SECONDS = 10


class BotService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["BotService"]

    def __init__(self, remote_entrants: RemoteEntrants) -> None:
        self._remote_entrants = remote_entrants
        self.is_pausing = False
        """Set when the server stops with tournaments unfinished, to tell bots to reconnect."""

    async def play(
        self, requests: AsyncIterator[pb.PlayRequest], _: Caller
    ) -> AsyncGenerator[bytes]:
        hello = await _hello(requests)
        link = self._remote_entrants.get(token_hash(hello.token))
        if link is None:
            self._check_running()
            raise Refusal(Reason.TOKEN_WRONG, "that token is no entrant's in a running tournament")
        loop, outbox = asyncio.get_running_loop(), asyncio.Queue[bytes | None]()
        stream = BotStream(hello, lambda batch: loop.call_soon_threadsafe(outbox.put_nowait, batch))
        link.attach(stream)
        listening = asyncio.create_task(_listen(requests, stream))
        listening.add_done_callback(lambda _task: outbox.put_nowait(None))
        try:
            while batch := await outbox.get():
                yield batch
            if listening.done():
                listening.result()
            self._check_running()
        finally:
            listening.cancel()
            link.detach(stream)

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


async def _listen(requests: AsyncIterator[pb.PlayRequest], stream: BotStream) -> None:
    async for request in requests:
        stream.hear(request.answers)
