"""Puts the server together, and takes it apart in the right order."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, NamedTuple

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from prometheus_client import CONTENT_TYPE_LATEST

from croupier._api.game_service import GameService
from croupier._api.grpc_transport import add_rpcs
from croupier._api.rpc import Rpc
from croupier._api.session_service import SessionService
from croupier._game import games
from croupier._metrics import Metrics
from croupier._server import ports
from croupier._server.http import App, HttpServer, Receive, Send, respond, router
from croupier._server.settings import BadSetting, Settings
from croupier._sessions.host import Host
from croupier._store import open_store
from croupier._store.base import Store

MAX_MESSAGE_BYTES = 1 << 20
_GRACE_SECONDS = 10

_logger = logging.getLogger(__name__)


class Addresses(NamedTuple):
    grpc: str
    http: str


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Addresses]:
    """Serves until the block ends, then lets calls in flight finish."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(ports.bind(settings.host, settings.http_port, "--http-port"))
        # gRPC does not say why it cannot bind, so try the port first.
        ports.bind(settings.host, settings.port, "--port").close()
        try:
            store = await open_store(settings.store)
        except ValueError as error:
            raise BadSetting(str(error)) from None
        metrics = Metrics()
        host = Host(store, metrics)
        stack.push_async_callback(host.autoplay.close)
        rpcs = Rpc.all_of([GameService(), SessionService(host)], metrics)

        server = grpc.aio.server(
            options=[
                ("grpc.so_reuseport", 0),
                ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
            ]
        )
        add_rpcs(server, rpcs)
        services = sorted({rpc.service for rpc in rpcs})
        checker = health.aio.HealthServicer()
        health_pb2_grpc.add_HealthServicer_to_server(checker, server)
        for service in services:
            await checker.set(service, health_pb2.HealthCheckResponse.SERVING)
        reflection.enable_server_reflection([*services, health.SERVICE_NAME], server)
        port = server.add_insecure_port(ports.address(settings.host, settings.port))
        await server.start()
        stack.push_async_callback(server.stop, _GRACE_SECONDS)

        http = HttpServer(router({"/metrics": _metrics_page(metrics, store)}), listener)
        stack.push_async_callback(http.stop)
        stack.callback(host.watchers.close)
        stack.push_async_callback(checker.enter_graceful_shutdown)

        http_address = ports.address(settings.host, listener.getsockname()[1])
        addresses = Addresses(ports.address(settings.host, port), f"http://{http_address}")
        _logger.info("listening", extra=addresses._asdict())
        yield addresses
        _logger.info("stopping")


def _metrics_page(metrics: Metrics, store: Store) -> App:
    no_sessions = {game.name: 0 for game in games()}

    async def page(_scope: Any, _receive: Receive, send: Send) -> None:
        body = metrics.exposition({**no_sessions, **await store.count_live()})
        await respond(send, 200, body, CONTENT_TYPE_LATEST)

    return page
