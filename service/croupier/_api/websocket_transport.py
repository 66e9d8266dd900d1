"""Serves `Multiplex` over a WebSocket: each binary frame is one request or one response."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import WSMsgType
from aiohttp.web import BaseRequest, Response, StreamResponse, WebSocketResponse

from croupier._api.fields import bad_request
from croupier._api.http_streams import HttpPeer, send_all
from croupier._api.rpc import MAX_MESSAGE_BYTES, Rpc
from croupier._api.status import StatusError

_FIRST_CLOSE_CODE = 4000
"""A failed stream is closed with this number plus its gRPC status code."""
_MOST_CLOSE_BYTES = 123
_CLOSE_SECONDS = 2
_BYTES_PER_TURN, _COST_OF_A_FRAME, _MOST_TURNS = 1024, 64, 32

# Otherwise any caller could fill the log, by offering a subprotocol.
logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)


async def serve_socket(
    rpc: Rpc, request: BaseRequest, write_seconds: float | None
) -> StreamResponse:
    # Compression would take far more memory and time for each socket than all the rest.
    socket = WebSocketResponse(
        timeout=_CLOSE_SECONDS, autoping=False, compress=False, max_msg_size=MAX_MESSAGE_BYTES + 1
    )
    if not socket.can_prepare(request):
        cause = "this path takes a WebSocket; a proxy must pass on the header Upgrade\n"
        return Response(text=cause, status=426, headers={"upgrade": "websocket"})
    with suppress(ConnectionError):
        await socket.prepare(request)
        try:
            responses = rpc.stream(_requests(socket), HttpPeer(request, "websocket"))
            await send_all(responses, socket.send_bytes, request, write_seconds)
        except StatusError as error:
            text = f"{error.reason.name}: {error}".encode()[:_MOST_CLOSE_BYTES]
            await socket.close(
                code=_FIRST_CLOSE_CODE + error.status.code,
                message=text.decode(errors="ignore").encode(),
            )
    return socket


async def _requests(socket: WebSocketResponse) -> AsyncIterator[bytes]:
    cost = 0
    while True:
        frame = await socket.receive()
        if frame.type is WSMsgType.BINARY:
            yield frame.data
        elif frame.type is WSMsgType.TEXT:
            raise bad_request("send each MultiplexRequest as a binary frame, not as text")
        elif frame.type is WSMsgType.PING:
            with suppress(ConnectionError):
                await socket.pong(frame.data)
            cost += _BYTES_PER_TURN
        elif frame.type is not WSMsgType.PONG:
            return
        # Frames that have already arrived are read without suspending, so a flood of them would
        # hold up other callers. Those get turns of the event loop in proportion to this one's work.
        turns, cost = divmod(cost + _COST_OF_A_FRAME + len(frame.data), _BYTES_PER_TURN)
        for _ in range(min(turns, _MOST_TURNS)):
            await asyncio.sleep(0)
