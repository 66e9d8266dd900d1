"""Tells load balancers whether to send calls here, and shows the metrics."""

import logging
from contextlib import suppress

from aiohttp.web import BaseRequest, Response
from grpc_health.v1 import health
from grpc_health.v1.health_pb2 import HealthCheckResponse
from prometheus_client import CONTENT_TYPE_LATEST

from croupier._hosting.metrics import Metrics
from croupier._library.game import games
from croupier._server.http import PageHandler
from croupier._sessions.uptime import Uptime
from croupier._store.base import Store
from croupier._store.errors import StoreUnavailable

LIVENESS = "liveness"
"""The health service that stays up while the store is down, as a restart would not help."""

_logger = logging.getLogger(__name__)


class Readiness:
    def __init__(self, store: Store, uptime: Uptime, metrics: Metrics, services: list[str]) -> None:
        self.servicer = health.aio.HealthServicer()
        self._store = store
        self._uptime = uptime
        self._metrics = metrics
        self._services = ["", *services]
        self._store_up = True
        self._draining = False
        self._no_sessions = {game.name: 0 for game in games()}

    async def check(self) -> None:
        try:
            await self._uptime.beat()
            if not self._store_up:
                _logger.info("the store is back")
            self._store_up = True
        except StoreUnavailable as error:
            if self._store_up:
                _logger.error("the store is unavailable", extra={"cause": str(error)})
            self._store_up = False
        self._metrics.store_up.set(self._store_up)
        await self._publish()

    async def drain(self) -> None:
        self._draining = True
        await self._publish()

    def pages(self) -> dict[str, PageHandler]:
        return {"/healthz": _alive, "/readyz": self._ready_page, "/metrics": self._metrics_page}

    @property
    def _ready(self) -> bool:
        return self._store_up and not self._draining

    async def _publish(self) -> None:
        status = HealthCheckResponse.SERVING if self._ready else HealthCheckResponse.NOT_SERVING
        await self.servicer.set(LIVENESS, HealthCheckResponse.SERVING)
        for service in self._services:
            await self.servicer.set(service, status)

    async def _ready_page(self, _request: BaseRequest) -> Response:
        return Response(text="ready\n") if self._ready else Response(text="not ready\n", status=503)

    async def _metrics_page(self, _request: BaseRequest) -> Response:
        live: dict[str, int] = {}
        with suppress(StoreUnavailable):
            if self._store_up:
                live = self._no_sessions | await self._store.count_live()
        return Response(
            body=self._metrics.exposition(live), headers={"content-type": CONTENT_TYPE_LATEST}
        )


async def _alive(_request: BaseRequest) -> Response:
    return Response(text="alive\n")
