"""Puts one server process together, and takes it apart in the right order."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from croupier._api.access import Keys, RateLimit
from croupier._api.game_service import GameService
from croupier._api.grpc_transport import add_rpcs, new_server
from croupier._api.rpc import Middleware, Rpc, Service
from croupier._api.session_service import SessionService
from croupier._api.site_service import SiteService
from croupier._core import cores, search_threads
from croupier._hosting.metrics import Metrics
from croupier._library.extras import missing_extra
from croupier._server import tls
from croupier._server.http import HttpServer, limit_stalls, pages_only
from croupier._server.http_connections import Connections
from croupier._server.open_files import share_files
from croupier._server.ports import Addresses, Ports, address
from croupier._server.readiness import Readiness
from croupier._server.settings import BadSetting, Settings
from croupier._server.site import Site, unless_public
from croupier._sessions.host import HostLimits, SessionHost
from croupier._sessions.pool import LargeJobs
from croupier._sessions.sweeper import Retention, repeat, sweep
from croupier._sites.sites import Sites
from croupier._store import open_store
from croupier._store.base import Store
from croupier._store.errors import BadStore, StoreUnavailable

_GRACE_SECONDS = 10
_SECONDS_TO_READ_AN_ERROR = 20
_RATE_BEYOND_LOOPBACK = 500


@asynccontextmanager
async def serving(settings: Settings, ports: Ports) -> AsyncIterator[Addresses]:
    """Serves until the block ends, then lets calls in flight finish."""
    async with AsyncExitStack() as stack:
        http_tls = tls.http_context(settings)
        most = share_files(settings)
        middleware = _middleware(settings, stack)
        store = await stack.enter_async_context(opened_store(settings))
        limits = HostLimits(
            settings.max_sessions,
            settings.max_watchers,
            settings.cached_sessions,
            settings.cache_mb * 1_000_000,
            settings.max_bot_ms,
            search_threads=min(
                max(cores() // settings.workers, 1), search_threads(settings.search_pools)
            ),
        )
        host = SessionHost(store, middleware.large_jobs, middleware.metrics, limits)
        stack.push_async_callback(host.close)
        keys = Keys(
            settings.create_keys, settings.admin_keys, settings.site_keys, host.uptime.secret
        )
        sites = Sites(host, keys.of_sites, settings.webhooks, middleware.metrics)
        stack.push_async_callback(sites.close)
        services: list[Service] = []
        coordinating = await stack.enter_async_context(AsyncExitStack())
        tournament_records = None
        if settings.tournaments:
            from croupier._server.tournaments import start_coordinator

            services, tournament_records = await start_coordinator(
                settings, keys, host.watchers, middleware.metrics, coordinating
            )
        services += [
            GameService(host, keys, middleware.rate_limit, tournament_records),
            SessionService(host, keys, middleware.rate_limit),
            SiteService(host, sites, keys),
        ]
        rpcs = Rpc.all_of(services, middleware)

        readiness = Readiness(
            store, host.uptime, middleware.metrics, sorted({rpc.service for rpc in rpcs})
        )
        await readiness.check()
        await host.quota.recount()
        sweeping = await stack.enter_async_context(AsyncExitStack())
        sweeping.push_async_callback(host.autoplay.close)
        await sweeping.enter_async_context(_in_background(repeat(2, readiness.check)))
        await sweeping.enter_async_context(_in_background(sweep(host, _retention(settings))))
        await sites.prepare()
        await sweeping.enter_async_context(_in_background(sites.run()))

        server, port = _grpc_server(settings, ports.grpc, most.grpc, rpcs, readiness)
        await server.start()
        pages = readiness.pages()
        if ports.admin:
            admin = Connections(most.admin, settings.http_read_timeout)
            stack.push_async_callback(HttpServer(pages_only(pages), ports.admin, admin).stop)
            pages = {path: page for path, page in pages.items() if path != "/metrics"}
        else:
            pages["/metrics"] = unless_public(pages["/metrics"])
        if ports.probe is not None:
            ports = ports._replace(
                probe=await _serve_probes(settings, ports.probe, readiness, stack)
            )
        if settings.watch_write_timeout:
            limit_stalls(ports.http, settings.watch_write_timeout + _SECONDS_TO_READ_AN_ERROR)
        callers = Connections(most.http, settings.http_read_timeout)
        site = Site(settings, rpcs, pages, callers)
        http = HttpServer(site.answer, ports.http, callers, http_tls)
        try:
            yield ports._replace(grpc=port).addresses(settings)
            await readiness.drain()
            await asyncio.sleep(settings.drain_delay)
        finally:
            # A stopping server takes no new move, so it must not enforce deadlines or send
            # heartbeats.
            await sweeping.aclose()
            host.watchers.close()
            await coordinating.aclose()
            await asyncio.gather(server.stop(_GRACE_SECONDS), http.stop())


@asynccontextmanager
async def opened_store(settings: Settings) -> AsyncIterator[Store]:
    try:
        store = await open_store(settings.store, settings.store_listen_url)
    except (BadStore, StoreUnavailable) as error:
        raise BadSetting(f"cannot open the store: {error}") from None
    try:
        yield store
    finally:
        await store.close()


def _grpc_server(
    settings: Settings, port: int, most_connections: int, rpcs: list[Rpc], readiness: Readiness
) -> tuple[grpc.aio.Server, int]:
    server = new_server(settings.workers > 1, settings.max_connection_age, most_connections)
    add_rpcs(server, rpcs, settings.watch_write_timeout or None)
    health_pb2_grpc.add_HealthServicer_to_server(readiness.servicer, server)
    services = sorted({rpc.service for rpc in rpcs} | {health.SERVICE_NAME})
    reflection.enable_server_reflection(services, server)
    where = address(settings.host, port)
    if settings.tls_cert:
        return server, server.add_secure_port(where, tls.grpc_credentials(settings))
    return server, server.add_insecure_port(where)


async def _serve_probes(
    settings: Settings, port: int, readiness: Readiness, stack: AsyncExitStack
) -> int:
    """Kubernetes' gRPC probes cannot speak TLS, so they get a plain port that serves only health
    checks."""
    server = new_server(share_port=settings.workers > 1)
    health_pb2_grpc.add_HealthServicer_to_server(readiness.servicer, server)
    port = server.add_insecure_port(address(settings.host, port))
    await server.start()
    stack.push_async_callback(server.stop, None)
    return port


def _middleware(settings: Settings, stack: AsyncExitStack) -> Middleware:
    rate = settings.rate_limit
    if rate is None:
        private = settings.on_loopback and not settings.trusted_proxies
        rate = 0 if private else _RATE_BEYOND_LOOPBACK
    rate_limit = RateLimit(rate) if rate else None
    large_jobs = LargeJobs()
    stack.push_async_callback(large_jobs.close)
    middleware = Middleware(
        Metrics(),
        large_jobs,
        rate_limit,
        None,
        settings.trusted_proxies,
        not settings.may_be_public,
    )
    if not settings.otlp_endpoint:
        return middleware
    try:
        from croupier._api.traces import Traces
    except ImportError:
        raise BadSetting(f"--otlp-endpoint {missing_extra('traces')}") from None
    traces = Traces(settings.otlp_endpoint)
    stack.callback(traces.close)
    return middleware._replace(begin_span=traces.begin)


def _retention(settings: Settings) -> Retention:
    finished = settings.keep_finished
    if finished is None:
        finished = 3600 if settings.in_memory else 0
    changes = settings.keep_changes
    if changes is None:
        changes = 3600 if settings.in_memory else 7 * 86400
    ages = (finished, settings.keep_abandoned, changes)
    return Retention(*(int(seconds * 1000) or None for seconds in ages))


@asynccontextmanager
async def _in_background(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
