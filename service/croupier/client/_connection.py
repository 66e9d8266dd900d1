"""gRPC channels behind coroutines, so that one client serves asyncio and blocking code."""

import asyncio
import random
import threading
import time
import uuid
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator, Sequence
from contextlib import aclosing
from typing import Any, NamedTuple, TypeVar

import grpc
from google.protobuf.message import Message

from croupier._library.loopback import proxy_option
from croupier.client._errors import ServiceError, service_error
from croupier.v1.bot_service_pb2_grpc import BotServiceStub
from croupier.v1.game_service_pb2_grpc import GameServiceStub
from croupier.v1.ladder_service_pb2_grpc import LadderServiceStub
from croupier.v1.session_service_pb2 import MultiplexRequest, MultiplexResponse
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from croupier.v1.site_service_pb2_grpc import SiteServiceStub

_Response = TypeVar("_Response", bound=Message)

CALL_SECONDS = 15.0
SILENCE_SECONDS = 16.0
"""A stream that misses three heartbeats is dead."""
# How long to retry before the first answer: until then, the address may well be wrong.
_FIRST_CONTACT_SECONDS = 3.0
# The longest pauses between tries: for a server that is out of reach, and one that asks for rest.
_OUTAGE_PAUSE_SECONDS = 0.4
_BUSY_PAUSE_SECONDS = 2.0
_STUBS: tuple[Any, ...] = (
    BotServiceStub,
    GameServiceStub,
    LadderServiceStub,
    SessionServiceStub,
    SiteServiceStub,
)
_CHANNEL_OPTIONS = [
    ("grpc.keepalive_time_ms", 10_000),
    ("grpc.keepalive_timeout_ms", 5_000),
    ("grpc.http2.ping_timeout_ms", 5_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.initial_reconnect_backoff_ms", 100),
    # Clocks run again soon after an outage, so a server that is back must be found at once.
    ("grpc.max_reconnect_backoff_ms", 400),
    ("grpc.dns_min_time_between_resolutions_ms", 500),
    # How long one try to connect may take. The system resends a lost SYN ever more slowly.
    ("grpc.min_reconnect_backoff_ms", 4_000),
    ("grpc.max_receive_message_length", 64 << 20),
    # If a name has several addresses, use them all.
    ("grpc.lb_policy_name", "round_robin"),
    ("grpc.use_local_subchannel_pool", 1),
    # nginx allows a connection 128 streams, and further calls would wait for a watch to end.
    ("grpc.service_config", '{"connectionScaling": {"maxConnectionsPerSubchannel": 100}}'),
    ("grpc.max_connections_per_subchannel_cap", 100),
]


def open_channel(address: str, tls: grpc.ChannelCredentials | None, blocking: bool) -> Any:
    library: Any = grpc if blocking else grpc.aio
    options = [*_CHANNEL_OPTIONS, proxy_option(address)]
    if tls:
        return library.secure_channel(address, tls, options)
    return library.insecure_channel(address, options)


class _Channel:
    def __init__(self, address: str, tls: grpc.ChannelCredentials | None, blocking: bool) -> None:
        self.address = address
        self.channel = open_channel(address, tls, blocking)
        stubs = [stub(self.channel) for stub in _STUBS]
        self._methods = {
            f"{name}Request": rpc for stub in stubs for name, rpc in vars(stub).items()
        }

    def method(self, request: Message) -> Any:
        return self._methods[type(request).__name__]


class Connection:
    """Calls replicas, with retries. With `blocking`, its coroutines block and never suspend."""

    def __init__(
        self,
        addresses: Sequence[str],
        api_key: str | None,
        tls: grpc.ChannelCredentials | None,
        retry_seconds: float,
        blocking: bool,
    ) -> None:
        if not addresses:
            raise ValueError("a client needs at least one address")
        api_key = (api_key or "").strip()
        if not (api_key.isascii() and api_key.isprintable()):
            raise ValueError("an API key is one line of ASCII")
        self._channels = [_Channel(address, tls, blocking) for address in addresses]
        self._channel = random.choice(self._channels)
        self._metadata = (("authorization", f"Bearer {api_key}"),) if api_key else None
        self._retry_seconds = retry_seconds
        self.is_blocking = blocking
        self._has_answered = False
        self._closed = False

    async def call(self, request: Message, _response_class: type[_Response]) -> _Response:
        """Makes the RPC that takes this kind of request, repeating it until it is answered."""
        if hasattr(request, "request_id"):
            request.request_id = uuid.uuid4().hex
        failing_since = None
        while True:
            channel = self._channel
            try:
                call = channel.method(request)(
                    request, timeout=CALL_SECONDS, metadata=self._metadata
                )
                response: _Response = call if self.is_blocking else await call
            except grpc.RpcError as error:
                failure = self._failure(error, channel)
                failure._was_repeated = failing_since is not None
                failing_since = await self.back_off(failure, failing_since)
            else:
                self._has_answered = True
                return response

    async def stream(
        self, request: Message, _response_class: type[_Response]
    ) -> AsyncGenerator[_Response]:
        """Opens a stream that has heartbeats, with no retry."""
        channel = self._channel
        call = channel.method(request)(request, metadata=self._metadata)
        async with aclosing(self._responses(call, channel)) as responses:
            async for response in responses:
                yield response

    def duplex(self, requests: Iterator[Message] | AsyncIterator[Message]) -> "Duplex":
        """Opens a multiplexed stream, with no retry."""
        channel = self._channel
        call = channel.method(MultiplexRequest())(requests, metadata=self._metadata)
        return Duplex(lambda: self._responses(call, channel), call.cancel)

    async def _responses(self, call: Any, channel: _Channel) -> AsyncGenerator[Any]:
        reader = _BlockingReader(call) if self.is_blocking else _Reader(call)
        try:
            while (response := await reader.read()) is not grpc.aio.EOF:
                self._has_answered = True
                yield response
        except grpc.RpcError as error:
            raise self._failure(error, channel) from None
        except TimeoutError:
            self._move_on(channel)
            cause = f"the server at {channel.address} went silent"
            raise ServiceError(cause, grpc.StatusCode.UNAVAILABLE, "") from None
        finally:
            # Unless it is cancelled, the stream stays open on the server.
            reader.cancel()

    async def back_off(self, failure: ServiceError, failing_since: float | None) -> float:
        """Waits before a retry and returns when the failures began; or gives up and raises."""
        now = time.monotonic()
        failing_since = failing_since or now
        if (pause := self.pause_after(failure, now - failing_since)) is None:
            raise failure from None
        if self.is_blocking:
            time.sleep(pause)  # noqa: ASYNC251
        else:
            await asyncio.sleep(pause)
        return failing_since

    def pause_after(self, failure: ServiceError, failing_for: float) -> float | None:
        """How long to wait before another try; None if there is to be none."""
        patience = self._retry_seconds
        if not self._has_answered:
            patience = min(patience, _FIRST_CONTACT_SECONDS)
        may_go_on = failure.is_passing or failure.reason == "HISTORY_LOST"
        if self._closed or not may_go_on or failing_for >= patience:
            return None
        is_busy = failure.reason in ("RATE_LIMITED", "OVERLOADED")
        longest = _BUSY_PAUSE_SECONDS if is_busy else _OUTAGE_PAUSE_SECONDS
        pause = min(0.05 + failing_for / 2, longest) * random.uniform(0.5, 1)
        return failure._retry_seconds or pause

    def move_on(self) -> bool:
        """Sends further calls to another replica, if there is one."""
        self._move_on(self._channel)
        return len(self._channels) > 1

    async def close(self) -> None:
        self._closed = True
        for channel in self._channels:
            closing = channel.channel.close()
            if not self.is_blocking:
                await closing

    def _failure(self, error: grpc.RpcError, channel: _Channel) -> ServiceError:
        failure = service_error(error, channel.address)
        self._has_answered |= bool(failure.reason)
        if failure.is_passing:
            self._move_on(channel)
        return failure

    def _move_on(self, failed: _Channel) -> None:
        if self._channel is failed:
            self._channel = self._channels[self._channels.index(failed) - 1]


class Duplex(NamedTuple):
    responses: Callable[[], AsyncGenerator[MultiplexResponse]]
    cancel: Callable[[], object]


class _Reader:
    """Reads a stream, and raises `TimeoutError` if it goes silent."""

    def __init__(self, call: Any) -> None:
        self._call = call

    async def read(self) -> Any:
        async with asyncio.timeout(SILENCE_SECONDS):
            return await self._call.read()

    def cancel(self) -> None:
        self._call.cancel()


class _BlockingReader(_Reader):
    """A blocking read takes no timeout, so a thread cancels the call instead."""

    def __init__(self, call: Any) -> None:
        super().__init__(call)
        self._reading_since: float | None = None
        self._ended = threading.Event()
        threading.Thread(target=self._guard, daemon=True).start()

    async def read(self) -> Any:
        self._reading_since = time.monotonic()
        try:
            return next(self._call, grpc.aio.EOF)
        except grpc.RpcError:
            if self._ended.is_set():
                raise TimeoutError from None
            raise
        finally:
            self._reading_since = None

    def cancel(self) -> None:
        self._ended.set()
        super().cancel()

    def _guard(self) -> None:
        while not self._ended.wait(SILENCE_SECONDS / 8):
            since = self._reading_since
            if since and time.monotonic() - since > SILENCE_SECONDS:
                self.cancel()
