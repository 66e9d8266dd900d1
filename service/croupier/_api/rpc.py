"""One RPC: its handler, with the limits, errors, metrics and traces that every transport shares."""

import asyncio
import re
import time
from collections import OrderedDict
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from contextlib import aclosing
from typing import Any, ClassVar, NamedTuple, Protocol

from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from croupier._api.access import RateLimit
from croupier._api.caller import PROXY_HEADERS, Caller, Network, Peer
from croupier._api.status import StatusError
from croupier._hosting.metrics import Metrics
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.json_form import json_form
from croupier._sessions.pool import SMALL_BYTES, LargeJobs

MAX_MESSAGE_BYTES = 1 << 20
_MOST_SHARED, _MOST_SHARED_BYTES = 64, 1 << 16


class Service(Protocol):
    """A gRPC service, with a snake-case method for each RPC. A method may return encoded bytes.

    The RPCs named in an optional `UNPARSED` get their requests as bytes. An optional method
    `admit_NAME(caller)` may refuse a call of that RPC before its request is read. If the service
    has an event `is_ready`, calls wait for it.
    """

    DESCRIPTOR: ClassVar[ServiceDescriptor]


class JsonRequest(NamedTuple):
    """The body of a request that came as JSON, and so must be answered in JSON."""

    text: bytes


class Middleware(NamedTuple):
    """What every RPC of a server shares: metrics, rate limit, tracing and the trusted proxies."""

    metrics: Metrics
    large_jobs: LargeJobs
    rate_limit: RateLimit | None
    begin_span: Callable[[str, Caller], Callable[[str], None]] | None
    trusted_proxies: Sequence[Network] = ()
    is_local_only: bool = False
    """Whether the server has no keys and relies on being reachable only from this machine."""


class Rpc:
    """One RPC's handler, wrapped with admission, parsing, error mapping, metrics and tracing."""

    def __init__(self, service: Service, method: MethodDescriptor, middleware: Middleware) -> None:
        self.name: str = method.name
        self.service: str = service.DESCRIPTOR.full_name
        self.streams: bool = method.server_streaming
        self.takes_stream: bool = method.client_streaming
        self.request_class = GetMessageClass(method.input_type)
        self.response_class = GetMessageClass(method.output_type)
        snake_name = re.sub("(?<=.)(?=[A-Z])", "_", self.name).lower()
        self._handler: Any = getattr(service, snake_name)
        self._admit_caller: Any = getattr(service, f"admit_{snake_name}", None)
        self._is_ready: asyncio.Event | None = getattr(service, "is_ready", None)
        self._is_unparsed = self.name in getattr(service, "UNPARSED", ())
        self._metrics, self._large_jobs, self._rate_limit, self._begin_span = middleware[:4]
        self._proxies, self._is_local_only = middleware.trusted_proxies, middleware.is_local_only
        self._recent_json: OrderedDict[bytes, asyncio.Future[bytes]] = OrderedDict()

    @staticmethod
    def all_of(services: list[Service], middleware: Middleware) -> "list[Rpc]":
        return [
            Rpc(each, method, middleware) for each in services for method in each.DESCRIPTOR.methods
        ]

    async def call(self, request: bytes | JsonRequest, peer: Peer) -> bytes:
        """Answers an encoded request, or raises `StatusError`."""
        caller = Caller(peer, self._proxies)
        start, code = time.perf_counter(), "CANCELLED"
        failure: StatusError | None
        end_span = self._begin_span and self._begin_span(f"{self.service}/{self.name}", caller)
        try:
            self._admit(caller)
            if self._is_ready:
                await self._is_ready.wait()
            if self._is_unparsed and isinstance(request, bytes):
                response = _encoded(await self._handler(request, caller))
            else:
                response = _encoded(await self._handler(await self._read(request, caller), caller))
            if isinstance(request, JsonRequest):
                response = await self._as_json(response, caller)
            code = "OK"
            return response
        except Exception as error:
            failure = StatusError.of(error, self.name)
            code = failure.code.name
            raise failure from None
        finally:
            failure = None  # Breaks a reference cycle through the traceback, freeing the request.
            self._metrics.rpc_ended(self.name, code, time.perf_counter() - start)
            if end_span:
                end_span(code)

    async def stream(
        self, request: bytes | JsonRequest | AsyncIterator[bytes], peer: Peer
    ) -> AsyncGenerator[bytes]:
        """As `call`, for an RPC that streams its responses."""
        caller, code = Caller(peer, self._proxies), "CANCELLED"
        failure: StatusError | None
        end_span = self._begin_span and self._begin_span(f"{self.service}/{self.name}", caller)
        try:
            self._admit(caller)
            if self._is_ready:
                await self._is_ready.wait()
            if isinstance(request, bytes | JsonRequest):
                read = await self._read(request, caller)
            else:
                read = request if self._is_unparsed else (self._parse(r) async for r in request)
            is_json = isinstance(request, JsonRequest)
            async with aclosing(self._handler(read, caller)) as responses:
                async for response in responses:
                    if type(response) is not bytes:
                        response = response.SerializeToString()
                    if is_json:
                        known = self._recent_json.get(response) or self._share_json(
                            response, caller
                        )
                        response = known.result() if known.done() else await asyncio.shield(known)
                    yield response
            code = "OK"
        except Exception as error:
            failure = StatusError.of(error, self.name)
            code = failure.code.name
            raise failure from None
        finally:
            failure = None  # Breaks a reference cycle through the traceback, freeing the request.
            self._metrics.rpc_ended(self.name, code, None)
            if end_span:
                end_span(code)

    def _admit(self, caller: Caller) -> None:
        """Limits come before any parsing, so that a caller who is refused costs little."""
        if self._is_local_only and caller.peer.has_any_header(PROXY_HEADERS):
            cause = (
                "this call came through a proxy, so the server is public;"
                " start it with --create-keys, --site-keys or --allow-open-access"
            )
            raise Refusal(Reason.KEY_MISSING, cause)
        if self._rate_limit:
            self._rate_limit.admit(caller)
        if self._admit_caller:
            self._admit_caller(caller)

    async def _read(self, request: bytes | JsonRequest, caller: Caller) -> object:
        def read() -> object:
            encoded = self._from_json(request.text) if isinstance(request, JsonRequest) else request
            return encoded if self._is_unparsed else self._parse(encoded)

        size = len(request.text if isinstance(request, JsonRequest) else request)
        if size <= SMALL_BYTES:
            return read()
        return await self._large_jobs.start(caller.origin, size, read)

    async def _as_json(self, response: bytes, caller: Caller) -> bytes:
        form = json_form(self.response_class.DESCRIPTOR)
        return await self._large_jobs.finish(
            caller.origin, len(response), lambda: form.write(response)
        )

    def _share_json(self, response: bytes, caller: Caller) -> asyncio.Future[bytes]:
        """Converts a stream's response to JSON, for all streams that send the same bytes. A game's
        spectators all do, one straight after another."""
        converted: asyncio.Future[bytes]
        if len(response) <= SMALL_BYTES:
            converted = asyncio.get_running_loop().create_future()
            converted.set_result(json_form(self.response_class.DESCRIPTOR).write(response))
        else:
            converted = asyncio.create_task(self._as_json(response, caller))
        if len(response) <= _MOST_SHARED_BYTES:
            self._recent_json[response] = converted
            if len(self._recent_json) > _MOST_SHARED:
                self._recent_json.popitem(last=False)
        return converted

    def _from_json(self, request: bytes) -> bytes:
        try:
            text = request.decode("utf-8-sig").strip() or "{}"
            if not text.startswith("{"):
                raise ValueError("it is not a JSON object")
            return json_form(self.request_class.DESCRIPTOR).read(text)
        except ValueError as error:
            cause = f"the request is not a valid {self.name}Request: {error}"[:500]
            raise Refusal(Reason.BAD_REQUEST, cause) from None

    def _parse(self, request: bytes) -> Message:
        try:
            return self.request_class.FromString(request)
        except DecodeError:
            cause = f"the request is not a valid {self.name}Request"
            raise Refusal(Reason.BAD_REQUEST, cause) from None


def _encoded(response: Message | bytes) -> bytes:
    return response if isinstance(response, bytes) else response.SerializeToString()
