"""Accepts HTTP connections, and keeps idle connections from using up the file descriptors."""

import asyncio
import logging
import socket
import ssl
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from typing import Any

_BYTES_FOR_MORE_TIME = 1 << 16
_SECONDS_BETWEEN_WARNINGS = 60
_TIMER_SECONDS = 0.05
_TIMED_OUT = (
    b"HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-length: 33\r\n\r\n"
    b"the request did not come in time\n"
)
_logger = logging.getLogger(__name__)


class Connections:
    """A port's open HTTP connections. At the cap, a new connection evicts the connection that has
    waited longest for a request."""

    def __init__(self, most: int, read_seconds: float) -> None:
        self._read_seconds = read_seconds
        self._most = most
        self._open: set[Connection] = set()
        self._waiting: OrderedDict[Connection, float] = OrderedDict()
        """The connections that have yet to send a whole request, and since when, oldest first."""
        self._timer: asyncio.TimerHandle | None = None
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
        new_protocol: Callable[[], asyncio.Protocol],
    ) -> None:
        """Accepts connections until cancelled. A connection counts against the cap even before its
        TLS handshake."""
        loop = asyncio.get_running_loop()

        async def shake_hands(connection: Connection) -> None:
            try:
                await loop.connect_accepted_socket(lambda: connection, connection.socket, ssl=tls)
            except OSError:
                self.remove(connection)
                connection.socket.close()

        listener.setblocking(False)
        while True:
            try:
                client, _ = await loop.sock_accept(listener)
            except OSError as error:
                _logger.warning("cannot accept a connection", extra={"cause": str(error)})
                await asyncio.sleep(0.1)
                continue
            self._open.add(connection := Connection(client, new_protocol(), self))
            self.wait_for_request(connection)
            self._handshakes.add(task := asyncio.create_task(shake_hands(connection)))
            task.add_done_callback(self._handshakes.discard)
            if len(self._open) > self._most:
                self._warn_of_cap()
                self._cut(next(iter(self._waiting)))
                await asyncio.sleep(0)  # Let the evicted socket be closed.

    def wait_for_request(self, connection: "Connection") -> None:
        """Gives the connection its time to send a request, from now."""
        if connection in self._open:
            self._waiting[connection] = time.monotonic()
            self._waiting.move_to_end(connection)
            if self._read_seconds and not self._timer:
                self._time_out_after(self._read_seconds)

    def stop_waiting(self, connection: "Connection") -> None:
        self._waiting.pop(connection, None)

    def remove(self, connection: "Connection") -> None:
        self._open.discard(connection)
        self.stop_waiting(connection)

    def _time_out_after(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._time_out)

    def _time_out(self) -> None:
        """One timer serves all connections, as they time out in the order of `_waiting`."""
        now = time.monotonic()
        while self._waiting:
            connection, since = next(iter(self._waiting.items()))
            if (left := since + self._read_seconds - now) > 0:
                self._time_out_after(max(left, _TIMER_SECONDS))
                return
            if not (transport := connection.transport):
                self._cut(connection)
            elif transport.get_write_buffer_size():
                self.wait_for_request(connection)  # The last response is still being sent.
            elif transport.is_closing():
                self._cut(connection)
            else:
                transport.write(_TIMED_OUT)
                transport.close()
                self.wait_for_request(connection)  # Closing TLS waits for the client.
        self._timer = None

    def _cut(self, connection: "Connection") -> None:
        """Shuts a socket down. Its transport then sees the end of the stream and closes it."""
        self.remove(connection)
        with suppress(OSError):
            connection.socket.shutdown(socket.SHUT_RDWR)

    def _warn_of_cap(self) -> None:
        if (now := time.monotonic()) > self._quiet_until:
            self._quiet_until = now + _SECONDS_BETWEEN_WARNINGS
            _logger.warning("HTTP connections are at their cap", extra={"cap": self._most})


class Connection(asyncio.Protocol):
    """Stands between a transport and the HTTP library's protocol, to learn when either ends."""

    def __init__(self, client: socket.socket, http: asyncio.Protocol, port: Connections) -> None:
        self.socket = client
        self.transport: asyncio.Transport | None = None
        self._http = http
        self._port = port
        self._received = 0
        self.data_received = http.data_received  # type: ignore[method-assign]

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        self._http.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._port.remove(self)
        self.transport = None
        self._http.connection_lost(exc)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def note_progress(self, body_bytes: int) -> None:
        """Renews the time for a request after each 64 KiB of its body."""
        self._received += body_bytes
        if self._received >= _BYTES_FOR_MORE_TIME:
            self._received = 0
            self._port.wait_for_request(self)
