"""What Connect, gRPC-Web and WebSockets share: the caller's headers, and sending a stream."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing

from aiohttp.web import BaseRequest

from croupier._api.status import StatusError

_NEVER_WAITS_BYTES = 1 << 14
"""A write below this size to an empty buffer stays under asyncio's high-water mark."""


class HttpPeer:
    __slots__ = ("_request", "rpc_system")

    def __init__(self, request: BaseRequest, rpc_system: str) -> None:
        self._request = request
        self.rpc_system = rpc_system

    def header(self, name: str) -> str:
        return ",".join(self._request.headers.getall(name, ()))

    def has_any_header(self, names: frozenset[str]) -> bool:
        return any(map(self._request.headers.__contains__, names))

    def address(self) -> str:
        return self._request.remote or ""


async def send_all(
    responses: AsyncGenerator[bytes],
    write: Callable[[bytes], Awaitable[None]],
    request: BaseRequest,
    write_seconds: float | None,
) -> None:
    """Writes each response. Raises `StatusError` if the RPC fails or its client stops reading."""
    if (transport := request.transport) is None:
        raise ConnectionResetError
    unsent_bytes = transport.get_write_buffer_size
    async with aclosing(responses):
        async for response in responses:
            # A timer costs as much as a write, so only a write that may have to wait gets one.
            if len(response) < _NEVER_WAITS_BYTES and not unsent_bytes():
                await write(response)
                continue
            try:
                async with asyncio.timeout(write_seconds):
                    await write(response)
            except TimeoutError:
                await responses.athrow(StatusError.too_slow())
