"""Opening ports, with an error that a person can act on."""

import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from croupier._server.settings import BadSetting, Settings


class Addresses(NamedTuple):
    """The addresses on which a running server listens."""

    grpc: str
    http: str
    admin: str | None
    probe: str | None


class Ports(NamedTuple):
    """The listening sockets and port numbers that are reserved before a server starts."""

    grpc: int
    """A port number that is free for gRPC to bind. With one worker it may be 0, for any free
    port."""
    http: socket.socket
    admin: socket.socket | None
    probe: int | None

    def addresses(self, settings: Settings) -> Addresses:
        def url(scheme: str, listener: socket.socket) -> str:
            return f"{scheme}://{address(settings.host, listener.getsockname()[1])}"

        return Addresses(
            address(settings.host, self.grpc),
            url("https" if settings.tls_cert else "http", self.http),
            url("http", self.admin) if self.admin else None,
            None if self.probe is None else address(settings.host, self.probe),
        )


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


@contextmanager
def opened(settings: Settings) -> Iterator[Ports]:
    with ExitStack() as stack:
        http = stack.enter_context(listen(settings.host, settings.http_port, "--http-port"))
        admin = None
        if settings.admin_port is not None:
            admin = stack.enter_context(listen(settings.host, settings.admin_port, "--admin-port"))
        if settings.probe_port is not None:
            listen(settings.host, settings.probe_port, "--probe-port").close()
        # The port is tried first, because gRPC does not say why it cannot bind, and workers would
        # silently share a port that another server has.
        with listen(settings.host, settings.port, "--port") as trial:
            (host, port, *_), family = trial.getsockname(), trial.family
        if settings.workers == 1:
            yield Ports(settings.port, http, admin, settings.probe_port)
            return
        # Bound but not listening: this reserves the port for the workers and gets no connections.
        holder = stack.enter_context(socket.socket(family))
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        holder.bind((host, port))
        yield Ports(port, http, admin, settings.probe_port)


def listen(host: str, port: int, flag: str) -> socket.socket:
    try:
        if host == "::" and not socket.has_dualstack_ipv6():
            host = "0.0.0.0"  # Without IPv6, "::" falls back to IPv4, as it does in gRPC.
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
        where = address(host, port)
        raise BadSetting(f"cannot listen on {where}: {cause}; see --host and {flag}") from None
