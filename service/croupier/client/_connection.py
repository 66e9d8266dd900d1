"""Wraps gRPC channels in coroutines, so that the asyncio and blocking clients share their code."""

import asyncio
import os
import random
import threading
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

import grpc
from google.protobuf.message import Message
from grpc.experimental import ChannelOptions

from croupier._library.loopback import proxy_option
from croupier.client._errors import ServiceError, service_error
from croupier.client._retries import RetryPolicy
from croupier.v1.bot_service_pb2_grpc import BotServiceStub
from croupier.v1.game_service_pb2_grpc import GameServiceStub
from croupier.v1.ladder_service_pb2_grpc import LadderServiceStub
from croupier.v1.session_service_pb2 import MultiplexRequest, MultiplexResponse
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from croupier.v1.site_service_pb2_grpc import SiteServiceStub

_Response = TypeVar("_Response", bound=Message)

CALL_SECONDS = 15.0
SILENCE_SECONDS = 16.0
"""A stream is taken to be broken after this long, which is three missed heartbeats."""
# Retries end sooner if the server has never answered, because the address may be wrong.
_FIRST_CONTACT_SECONDS = 3.0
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
    # Game clocks restart soon after an outage, so the client must reconnect quickly.
    ("grpc.max_reconnect_backoff_ms", 400),
    ("grpc.dns_min_time_between_resolutions_ms", 500),
    # This is the timeout of one connection attempt. It is short because the kernel waits longer
    # each time before it resends a lost TCP SYN.
    ("grpc.min_reconnect_backoff_ms", 4_000),
    ("grpc.max_receive_message_length", 64 << 20),
    # If a host name resolves to several addresses, spread the calls over them all.
    ("grpc.lb_policy_name", "round_robin"),
    ("grpc.use_local_subchannel_pool", 1),
    # nginx allows a connection 128 streams, and further calls would wait for a watch to end.
    ("grpc.service_config", '{"connectionScaling": {"maxConnectionsPerSubchannel": 100}}'),
    ("grpc.max_connections_per_subchannel_cap", 100),
]


def open_channel(address: str, tls: grpc.ChannelCredentials | None, blocking: bool) -> Any:
    library: Any = grpc if blocking else grpc.aio
    options = [*_CHANNEL_OPTIONS, proxy_option(address)]
    if blocking:
        # Without this, a thread of gRPC's reads each message of a watch and hands it over.
        options.append((ChannelOptions.SingleThreadedUnaryStream, 1))
    if tls:
        return library.secure_channel(address, tls, options)
    return library.insecure_channel(address, options)


def authorization(api_key: str | None) -> tuple[tuple[str, str], ...] | None:
    """The metadata that sends an API key with a call."""
    api_key = (api_key or "").strip()
    if not (api_key.isascii() and api_key.isprintable()):
        raise ValueError("an API key is one line of ASCII")
    return (("authorization", f"Bearer {api_key}"),) if api_key else None


class _ReplicaChannel:
    """The gRPC channel to one replica, which finds an RPC by the type of its request."""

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
    """Makes RPCs to a server's replicas, with retries and failover.

    With `blocking`, the coroutines block the thread and never suspend.
    """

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
        self._metadata = authorization(api_key)
        self._channels = [_ReplicaChannel(address, tls, blocking) for address in addresses]
        self._channel = random.choice(self._channels)
        self.retries = RetryPolicy(retry_seconds, _FIRST_CONTACT_SECONDS, blocking)
        self.is_blocking = blocking

    async def call(self, request: Message, response_class: type[_Response]) -> _Response:
        """Makes the RPC that takes this type of request, and retries until it is answered."""
        if hasattr(request, "request_id"):
            request.request_id = os.urandom(16).hex()

        async def attempt() -> AsyncGenerator[_Response]:
            yield await self.call_once(request, response_class)

        [response] = [each async for each in self.retries.run(attempt)]
        return response

    async def call_once(self, request: Message, _response_class: type[_Response]) -> _Response:
        channel = self._channel
        try:
            call = channel.method(request)(request, timeout=CALL_SECONDS, metadata=self._metadata)
            response: _Response = call if self.is_blocking else await call
        except grpc.RpcError as error:
            raise self._failure(error, channel) from None
        return response

    def stream(
        self,
        request: Message,
        _response_class: type[_Response],
        on_retry: Callable[[ServiceError], None] = lambda _failure: None,
    ) -> AsyncGenerator[_Response]:
        """Reads a server stream that has heartbeats, and reopens the stream when it breaks.

        The caller keeps the resume position in `request` up to date.
        """

        def attempt() -> AsyncGenerator[_Response]:
            channel = self._channel
            call = channel.method(request)(request, metadata=self._metadata)
            return self._responses(call, channel)

        return self.retries.run(attempt, on_retry)

    def duplex(self, requests: Iterator[Message] | AsyncIterator[Message]) -> "DuplexStream":
        """Opens a multiplexed stream, with no retry."""
        channel = self._channel
        call = channel.method(MultiplexRequest())(requests, metadata=self._metadata)
        return DuplexStream(lambda: self._responses(call, channel), call.cancel)

    async def _responses(self, call: Any, channel: _ReplicaChannel) -> AsyncGenerator[Any]:
        reader = _BlockingStreamReader(call) if self.is_blocking else _StreamReader(call)
        try:
            while (response := await reader.read()) is not grpc.aio.EOF:
                yield response
        except grpc.RpcError as error:
            raise self._failure(error, channel) from None
        except TimeoutError:
            self._move_on(channel)
            cause = f"the server at {channel.address} went silent"
            raise ServiceError(cause, grpc.StatusCode.UNAVAILABLE, "") from None
        finally:
            # A stream that the client does not cancel stays open on the server.
            reader.cancel()

    def move_on(self) -> bool:
        """Sends further calls to another replica, if there is one."""
        self._move_on(self._channel)
        return len(self._channels) > 1

    async def close(self) -> None:
        self.retries.retry_seconds = 0
        for channel in self._channels:
            closing = channel.channel.close()
            if not self.is_blocking:
                await closing

    def _failure(self, error: grpc.RpcError, channel: _ReplicaChannel) -> ServiceError:
        failure = service_error(error, channel.address)
        if failure.is_passing:
            self._move_on(channel)
        return failure

    def _move_on(self, failed: _ReplicaChannel) -> None:
        if self._channel is failed:
            self._channel = self._channels[self._channels.index(failed) - 1]


class DuplexStream(NamedTuple):
    """The receiving side of an open bidirectional stream."""

    responses: Callable[[], AsyncGenerator[MultiplexResponse]]
    cancel: Callable[[], object]


class _StreamReader:
    """Reads a stream, and raises `TimeoutError` if it goes silent."""

    def __init__(self, call: Any) -> None:
        self._call = call

    async def read(self) -> Any:
        async with asyncio.timeout(SILENCE_SECONDS):
            return await self._call.read()

    def cancel(self) -> None:
        self._call.cancel()


class _BlockingStreamReader(_StreamReader):
    """Reads a blocking stream. gRPC's blocking read has no timeout, so a watchdog thread cancels
    the call when the stream goes silent."""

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
