"""WebSocket clients for tests. The Python client itself speaks only gRPC."""

import asyncio
import threading
from contextlib import contextmanager, suppress

import grpc
import websockets
from websockets.asyncio.client import connect as connect_async
from websockets.sync.client import connect

from croupier.client import ServiceError
from croupier.client._connection import DuplexStream
from croupier.v1 import session_service_pb2 as pb

_BROKEN = (OSError, websockets.WebSocketException)
_OPTIONS = {"proxy": None, "max_size": None, "ping_interval": None}


def socket_url(http):
    return f"ws://{http.removeprefix('http://')}/ws"


class Socket:
    """A `Multiplex` stream, with no retries."""

    def __init__(self, connection):
        self.connection = connection

    def send(self, **fields):
        self.connection.send(pb.MultiplexRequest(**fields).SerializeToString())

    def receive(self):
        """The next response that is no heartbeat."""
        while not (frame := self.connection.recv(60)):
            pass
        return pb.MultiplexResponse.FromString(frame)

    def closing(self):
        """Reads to the end, and gives the code and the text with which the server closed."""
        try:
            while True:
                self.connection.recv(60)
        except websockets.ConnectionClosed as closed:
            return closed.rcvd.code, closed.rcvd.reason


@contextmanager
def open_socket(http, **options):
    with connect(socket_url(http), **_OPTIONS | options) as connection:
        yield Socket(connection)


def open_async_socket(http):
    return connect_async(socket_url(http), **_OPTIONS)


def multiplex_over_sockets(client, replicas):
    """Has the client's `multiplex()` use WebSockets, with its own retries and choice of replica."""
    http_addresses = {each.address: each.http_address for each in replicas}
    connection = getattr(client, "_inner", client)._connection

    def duplex(requests):
        channel = connection._channel
        http, opened = http_addresses[channel.address], []

        def blocking_sender(socket):
            with suppress(*_BROKEN):
                for request in requests:
                    socket.send(request.SerializeToString())

        async def sender(socket):
            with suppress(*_BROKEN):
                async for request in requests:
                    await socket.send(request.SerializeToString())

        async def responses():
            try:
                if connection.is_blocking:
                    with connect(socket_url(http), **_OPTIONS) as socket:
                        opened.append(socket.close_socket)
                        threading.Thread(target=blocking_sender, args=[socket], daemon=True).start()
                        while True:
                            yield pb.MultiplexResponse.FromString(socket.recv())
                socket = await open_async_socket(http)
                opened.extend([socket.transport.abort, asyncio.create_task(sender(socket)).cancel])
                while True:
                    yield pb.MultiplexResponse.FromString(await socket.recv())
            except _BROKEN as error:
                connection._move_on(channel)
                raise ServiceError(str(error), grpc.StatusCode.UNAVAILABLE, "") from None

        return DuplexStream(responses, lambda: [close() for close in opened])

    connection.duplex = duplex
    return client
