"""Accepts HTTP connections, and keeps idle connections from using up the file descriptors."""

import asyncio
import logging
import socket
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

_BYTES_FOR_MORE_TIME = 1 << 16
_SECONDS_BETWEEN_WARNINGS = 60
_TIMED_OUT = (
    b"HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-length: 33\r\n\r\n"
    b"the request did not come in time\n"
)
_logger = logging.getLogger(__name__)


class Connections:
    """A port's open HTTP connections. At the cap, a new connection evicts the connection that has
    waited longest for a request."""

    def __init__(self, most: int, read_seconds: float) -> None:
        self.read_seconds = read_seconds
        self._most = most
        self._open: set[socket.socket] = set()
        self._waiting: dict[socket.socket, None] = {}
        """The connections that have yet to send a whole request, oldest first."""
        self._handshakes: set[asyncio.Task[None]] = set()
        self._quiet_until = 0.0

    def are_busy(self) -> bool:
        """Whether calls and watches hold over 90% of the cap. The rest is for health checks."""
        if are_busy := len(self._open) - len(self._waiting) > self._most * 0.9:
            self._warn_of_cap()
        return are_busy

    async def accept(
        self,
        listener: socket.socket,
        tls: ssl.SSLContext | None,
        new_protocol: Callable[[socket.socket], "Connection"],
    ) -> None:
        """Accepts connections until cancelled. A connection counts against the cap even before its
        TLS handshake."""
        loop = asyncio.get_running_loop()

        async def shake_hands(client: socket.socket) -> None:
            limit = (self.read_seconds or None) if tls else None
            try:
                await loop.connect_accepted_socket(
                    lambda: new_protocol(client), client, ssl=tls, ssl_handshake_timeout=limit
                )
            except OSError:
                self.remove(client)
                client.close()

        listener.setblocking(False)
        while True:
            try:
                client, _ = await loop.sock_accept(listener)
            except OSError as error:
                _logger.warning("cannot accept a connection", extra={"cause": str(error)})
                await asyncio.sleep(0.1)
                continue
            self._open.add(client)
            self._waiting[client] = None
            self._handshakes.add(task := asyncio.create_task(shake_hands(client)))
            task.add_done_callback(self._handshakes.discard)
            if len(self._open) > self._most:
                self._warn_of_cap()
                self.cut(next(iter(self._waiting)))
                await asyncio.sleep(0)  # Let the evicted socket be closed.

    def set_waiting(self, client: socket.socket, is_waiting: bool) -> None:
        self._waiting.pop(client, None)
        if is_waiting and client in self._open:
            self._waiting[client] = None

    def cut(self, client: socket.socket) -> None:
        """Shuts a socket down. Its transport then sees the end of the stream and closes it."""
        self.remove(client)
        with suppress(OSError):
            client.shutdown(socket.SHUT_RDWR)

    def remove(self, client: socket.socket) -> None:
        self._open.discard(client)
        self._waiting.pop(client, None)

    def _warn_of_cap(self) -> None:
        if (now := time.monotonic()) > self._quiet_until:
            self._quiet_until = now + _SECONDS_BETWEEN_WARNINGS
            _logger.warning("HTTP connections are at their cap", extra={"cap": self._most})


class Connection(H11Protocol):
    """An HTTP connection. A request has `read_seconds` to arrive, renewed after each 64 KiB.

    It always parses with h11. Uvicorn would pick httptools if installed, which drops the body of a
    request that offers HTTP/2.
    """

    def __init__(self, client: socket.socket, connections: Connections, **uvicorn: Any) -> None:
        super().__init__(**uvicorn)
        self._socket = client
        self._all = connections
        self._deadline: asyncio.TimerHandle | None = None
        self._received = 0

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._wait()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        self._all.remove(self._socket)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        if self._deadline and self._received >= _BYTES_FOR_MORE_TIME:
            self._wait()
        super().data_received(data)

    def handle_events(self) -> None:
        super().handle_events()
        has_request = self.conn.their_state not in (h11.IDLE, h11.SEND_BODY)
        if has_request and self.cycle and not self.cycle.response_complete:
            self._stop_waiting()

    def on_response_complete(self) -> None:
        self._wait()
        super().on_response_complete()

    def _should_upgrade(self) -> bool:
        """Declines an upgrade to HTTP/2 without the warning that uvicorn would log."""
        return False

    def _wait(self) -> None:
        self._stop_waiting()
        self._all.set_waiting(self._socket, True)
        if self._all.read_seconds:
            self._deadline = self.loop.call_later(self._all.read_seconds, self._time_out)

    def _stop_waiting(self) -> None:
        self._all.set_waiting(self._socket, False)
        if self._deadline:
            self._deadline.cancel()
        self._deadline, self._received = None, 0

    def _time_out(self) -> None:
        if self.transport.get_write_buffer_size():
            self._wait()  # The last response is still being sent.
            return
        is_unanswered = self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE)
        if is_unanswered and not self.transport.is_closing():
            self.transport.write(_TIMED_OUT)
        self.transport.close()
