"""Servers that can be killed and come back at the same address."""

import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from tests.servers import Server


class Replica:
    def __init__(self, store_url, stack):
        self._store_url = store_url
        self._stack = stack
        # Bound but not listening: no other socket gets the port while the server is dead.
        holder = stack.enter_context(socket.socket())
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        self._port = holder.getsockname()[1]
        self.address = f"127.0.0.1:{self._port}"
        self.lives = []

    @property
    def server(self):
        return self.lives[-1]

    def start(self, env=None):
        server = Server("--store", self._store_url, "--port", self._port, env=env)
        self.lives.append(self._stack.enter_context(server))

    def kill(self):
        assert self.server.stop(signal.SIGKILL) == -signal.SIGKILL


def start_together(replicas, env=None):
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda replica: replica.start(env), replicas))


@contextmanager
def running(count, store_url, env=None):
    with ExitStack() as stack:
        replicas = [Replica(store_url, stack) for _ in range(count)]
        start_together(replicas, env)
        yield replicas
        for replica in replicas:
            for server in replica.lives:
                assert "traceback" not in server.log().lower(), server.log()
