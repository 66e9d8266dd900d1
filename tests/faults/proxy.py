"""A loopback TCP proxy that fails as networks do."""

import socket
import threading
from contextlib import suppress


class ProxiedConnection:
    """One connection through the proxy."""

    def __init__(self, client, server):
        self.deaf = False
        """Whether the proxy drops what the server sends on this connection."""
        self._sockets = (client, server)
        self._pumps = [
            threading.Thread(target=self._pump, args=(client, server, lambda: False)),
            threading.Thread(target=self._pump, args=(server, client, lambda: self.deaf)),
        ]

    def open(self):
        for pump in self._pumps:
            pump.start()

    def _pump(self, source, sink, is_lost):
        with suppress(OSError):
            while data := source.recv(65536):
                if not is_lost():
                    sink.sendall(data)
        self.cut()

    def cut(self):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.cut()
        for pump in self._pumps:
            pump.join()
        for each in self._sockets:
            each.close()


class Proxy:
    def __init__(self, server):
        self._target = ("127.0.0.1", int(server.address.rpartition(":")[2]))
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.settimeout(0.05)
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.links = []
        self._closed = False
        self._acceptor = threading.Thread(target=self._accept)
        self._acceptor.start()

    def _accept(self):
        while not self._closed:
            with suppress(TimeoutError):
                client, _ = self._listener.accept()
                # The connection is listed before it carries any data, so that an injected fault
                # cannot miss it.
                self.links.append(ProxiedConnection(client, socket.create_connection(self._target)))
                self.links[-1].open()

    def go_silent(self):
        """Makes the open connections drop the server's answers but still deliver requests. New
        connections work."""
        for link in self.links:
            link.deaf = True

    def cut(self):
        for link in list(self.links):
            link.cut()

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self._closed = True
        self._acceptor.join()
        self._listener.close()
        for link in self.links:
            link.close()
