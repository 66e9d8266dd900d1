"""A store that cannot be written acknowledges nothing, and the server outlives the outage."""

import resource
import sqlite3
import urllib.error
import urllib.request
import uuid
from contextlib import closing, contextmanager

import grpc
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from croupier.client import Client
from croupier.client._errors import service_error
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.servers import Server, wait_until

READY = (HealthCheckResponse.SERVING, 200)
NOT_READY = (HealthCheckResponse.NOT_SERVING, 503)


def test_a_locked_sqlite_file_is_an_outage_that_passes(tmp_path):
    @contextmanager
    def locked(_server):
        with closing(sqlite3.connect(tmp_path / "games.db", 60, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            yield

    check_outage(f"sqlite:///{tmp_path}/games.db", locked)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="it takes Linux to limit a process")
def test_a_full_disk_is_an_outage_that_passes(tmp_path):
    @contextmanager
    def full(server):
        pid, size = server.process.pid, resource.RLIMIT_FSIZE
        limits = resource.prlimit(pid, size)
        # This file size limit is below the size of the write-ahead log, but above that of the
        # server's log.
        resource.prlimit(pid, size, (4096, limits[1]))
        try:
            yield
        finally:
            resource.prlimit(pid, size, limits)

    check_outage(f"sqlite:///{tmp_path}/games.db", full)


def test_an_unreachable_postgresql_is_an_outage_that_passes(postgres):
    @contextmanager
    def stopped(_server):
        postgres.stop("immediate")
        try:
            yield
        finally:
            postgres.start()

    check_outage(postgres.new_database(), stopped)


def http_status(url):
    try:
        with urllib.request.urlopen(url) as page:
            return page.status
    except urllib.error.HTTPError as error:
        with error:
            return error.code


def check_outage(store_url, outage):
    with (
        Server("--store", store_url, "--max-sessions", 2) as server,
        Client(server.address) as client,
        grpc.insecure_channel(server.address) as channel,
    ):
        stub = SessionServiceStub(channel)

        def health(service="", page="readyz"):
            status = HealthStub(channel).Check(HealthCheckRequest(service=service)).status
            return status, http_status(f"{server.http}/{page}")

        session = client.create_session("splendor", 2)
        token = client.join(session.id).token
        writes = [
            (
                stub.MakeMove,
                pb.MakeMoveRequest(session_id=session.id, token=token, text="take WUG"),
            ),
            (stub.JoinSession, pb.JoinSessionRequest(session_id=session.id)),
            (stub.CreateSession, pb.CreateSessionRequest(game="splendor", players=2)),
        ]
        for _, request in writes:
            request.request_id = uuid.uuid4().hex
        assert health() == READY

        with outage(server):
            for call in [method.future(request) for method, request in writes]:
                assert call.code() == grpc.StatusCode.UNAVAILABLE
                assert service_error(call, server.address).reason == "STORE_UNAVAILABLE"
            # Creates that fail must not use up the one place that is left.
            for call in [stub.CreateSession.future(writes[-1][1]) for _ in range(3)]:
                assert call.code() == grpc.StatusCode.UNAVAILABLE
            wait_until(lambda: health() == NOT_READY)
            assert health("liveness", "healthz") == READY

        wait_until(lambda: health() == READY)
        assert [(each.id, each.sequence) for each in client.list_sessions()] == [(session.id, 2)]
        for method, request in writes:
            method(request)
        assert [each.sequence for each in client.list_sessions()] == [1, 4]
        assert client.view(session.id).move_count == 1
        assert "traceback" not in server.log()
