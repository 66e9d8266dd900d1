import os
import queue
import time
from collections.abc import Callable, Iterator
from functools import partial

import grpc

from croupier.client._bots import Bot, answers_to, hello_of
from croupier.client._connection import open_channel
from croupier.client._errors import ServiceError, service_error
from croupier.v1.bot_service_pb2 import Answers, Hello, PlayRequest, PlayResponse
from croupier.v1.bot_service_pb2_grpc import BotServiceStub

_CONNECTING_SECONDS = 30
"""gRPC gives up connecting sooner, so a stream that lasts longer was waiting for its turn."""


def run_bot(
    bot: Bot,
    address: str | None = None,
    token: str | None = None,
    *,
    tls: grpc.ChannelCredentials | None = None,
    retry_seconds: float = 60,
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
) -> None:
    failing_since = None
    with open_channel(address, tls, blocking=True) as channel:
        while True:
            outbox: queue.SimpleQueue[PlayRequest | None] = queue.SimpleQueue()
            outbox.put(PlayRequest(hello=hello))
            opened = time.monotonic()
            call = BotServiceStub(channel).Play(iter(outbox.get, None))
            try:
                for response in call:
                    for answers in answer(response):
                        outbox.put(PlayRequest(answers=answers))
                    failing_since = None
                return
            except grpc.RpcError as error:
                failure = service_error(error, address)
                now = time.monotonic()
                if failing_since is None or now - opened > _CONNECTING_SECONDS:
                    failing_since = now
                if not failure.is_passing or now - failing_since >= retry_seconds:
                    raise failure from None
                on_retry(failure)
            finally:
                outbox.put(None)
                call.cancel()
            time.sleep(0.25)
