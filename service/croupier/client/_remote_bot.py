import math
import os
import queue
import time
from collections.abc import AsyncGenerator, Callable, Iterator
from functools import partial

import grpc

from croupier.client._blocking import blocking_items
from croupier.client._bots import Bot, answers_to, hello_of
from croupier.client._connection import open_channel
from croupier.client._errors import ServiceError, service_error
from croupier.client._retries import RetryPolicy
from croupier.v1.bot_service_pb2 import Answers, Hello, PlayRequest, PlayResponse
from croupier.v1.bot_service_pb2_grpc import BotServiceStub

_CONNECTING_SECONDS = 30
"""A stream that lasts this long was connected, even with no game: gRPC stops connecting sooner."""


def run_bot(
    bot: Bot,
    address: str | None = None,
    token: str | None = None,
    *,
    tls: grpc.ChannelCredentials | None = None,
    retry_seconds: float = math.inf,
    version: str = "",
) -> None:
    """Plays as a remote entrant until its tournament ends, and reconnects if it must.

    By default the address and token are CROUPIER_ADDRESS and CROUPIER_TOKEN, which a tournament
    sets for a bot that it launches. On a ladder, each `version` is rated by itself.
    """
    address = address or os.environ.get("CROUPIER_ADDRESS") or "localhost:50051"
    hello = hello_of(bot, token or os.environ.get("CROUPIER_TOKEN", ""), version)
    stay_connected(address, tls, hello, partial(answers_to, bot), retry_seconds)


def stay_connected(
    address: str,
    tls: grpc.ChannelCredentials | None,
    hello: Hello,
    answer: Callable[[PlayResponse], Iterator[Answers]],
    retry_seconds: float,
    on_retry: Callable[[ServiceError], None] = lambda _failure: None,
    on_open: Callable[[Callable[[PlayRequest], None]], None] = lambda _send: None,
) -> None:
    """Answers decisions on the `Play` stream until the server ends it, reconnecting as needed."""

    async def attempt() -> AsyncGenerator[None]:
        outbox: queue.SimpleQueue[PlayRequest | None] = queue.SimpleQueue()
        outbox.put(PlayRequest(hello=hello))
        on_open(outbox.put)
        opened = time.monotonic()
        call = BotServiceStub(channel).Play(iter(outbox.get, None))
        try:
            for response in call:
                hello.is_returning = True
                for answers in answer(response):
                    outbox.put(PlayRequest(answers=answers))
                yield
        except grpc.RpcError as error:
            if time.monotonic() - opened > _CONNECTING_SECONDS:
                yield
            raise service_error(error, address) from None
        finally:
            outbox.put(None)
            call.cancel()

    # A bot may be started before its server, so first contact gets the full time.
    retries = RetryPolicy(retry_seconds, first_contact_seconds=retry_seconds, is_blocking=True)
    with open_channel(address, tls, blocking=True) as channel:
        for _ in blocking_items(retries.run(attempt, on_retry)):
            pass
