"""Servers that can be killed and come back at the same address."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from tests.servers import Server, reserve_port


class Replica:
    def __init__(self, store_url, stack, flags=()):
        self._stack = stack
        port, http_port = reserve_port(stack), reserve_port(stack)
        self._flags = ["--store", store_url, "--port", port, "--http-port", http_port, *flags]
        self.address, self.http_address = f"127.0.0.1:{port}", f"127.0.0.1:{http_port}"
        self.lives = []

    @property
    def server(self):
        return self.lives[-1]

    def start(self, env=None):
        server = Server(*self._flags, env=env)
        self.lives.append(self._stack.enter_context(server))

    def kill(self):
        assert self.server.stop(signal.SIGKILL) == -signal.SIGKILL


def start_together(replicas, env=None):
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda replica: replica.start(env), replicas))


@contextmanager
def running(count, store_url, env=None, flags=()):
    with ExitStack() as stack:
        replicas = [Replica(store_url, stack, flags) for _ in range(count)]
        start_together(replicas, env)
        yield replicas
        for replica in replicas:
            for server in replica.lives:
                assert "traceback" not in server.log().lower(), server.log()
