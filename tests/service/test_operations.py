import json
import os
import signal
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import grpc
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest
from grpc_health.v1.health_pb2_grpc import HealthStub
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2, trace_service_pb2_grpc

from croupier.client import Client
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.servers import Server, wait_until


def http_status(url):
    try:
        return urllib.request.urlopen(url).status
    except urllib.error.HTTPError as error:
        return error.code


def test_workers_share_sessions_watchers_and_metrics_and_a_dead_one_is_replaced(tmp_path):
    def worker_ids():
        lines = map(json.loads, server.log().split("\n")[:-1])
        return [line["pid"] for line in lines if line["message"] == "a worker started"]

    with ExitStack() as stack:
        server = stack.enter_context(Server("--workers", 2, "--store", f"sqlite:///{tmp_path}/db"))
        # Each connection goes to a worker at random, so this many use both.
        clients = [stack.enter_context(Client(server.address)) for _ in range(16)]
        session = clients[0].create_session("splendor", 2)
        seats = [client.join(session.id) for client in clients[:2]]
        watches = [client.watch(session.id) for client in clients]
        assert {next(watch).sequence for watch in watches} == {3}
        assert server.metric("croupier_watchers") == 16
        seats[0].play("take WUG")
        assert {next(watch).sequence for watch in watches} == {4}
        assert server.metric("croupier_rpcs_total", method="JoinSession") == 2
        for pid in worker_ids():
            assert server.metric("process_resident_memory_bytes", pid=str(pid)) > 10**7
            assert server.metric("process_cpu_seconds_total", pid=str(pid)) > 0

        os.kill(worker_ids()[0], signal.SIGKILL)
        seats[1].play("take WUG")
        assert {next(watch).sequence for watch in watches} == {5}
        wait_until(lambda: len(worker_ids()) == 3)
        started = [server.metric("process_start_time_seconds", pid=str(p)) for p in worker_ids()]
        assert list(map(bool, started)) == [False, True, True]
        assert server.metric("croupier_moves_total") == 2
        assert server.metric("croupier_live_sessions") == 1
        assert server.stop() == 0


def test_a_draining_server_is_not_ready_but_still_answers():
    with Server("--drain-delay", "10m") as server, Client(server.address) as client:
        assert http_status(f"{server.http}/readyz") == 200
        server.process.terminate()
        wait_until(lambda: http_status(f"{server.http}/readyz") == 503)
        assert http_status(f"{server.http}/healthz") == 200
        assert client.create_session("splendor", 2).id
        server.stop(signal.SIGKILL)


@pytest.mark.parametrize(
    ("env", "name"),
    [
        ({}, "croupier"),
        ({"OTEL_SERVICE_NAME": "cell-1"}, "cell-1"),
        ({"OTEL_RESOURCE_ATTRIBUTES": "service.name=cell-2"}, "cell-2"),
    ],
)
def test_a_call_is_traced_under_its_callers_span(env, name):
    spans, resource = [], {}

    def values(attributes):
        return {each.key: each.value.string_value for each in attributes}

    class Collector(trace_service_pb2_grpc.TraceServiceServicer):
        def Export(self, request, _context):
            spans.extend(request.resource_spans[0].scope_spans[0].spans)
            resource.update(values(request.resource_spans[0].resource.attributes))
            return trace_service_pb2.ExportTraceServiceResponse()

    collector = grpc.server(ThreadPoolExecutor(1))
    trace_service_pb2_grpc.add_TraceServiceServicer_to_server(Collector(), collector)
    port = collector.add_insecure_port("127.0.0.1:0")
    collector.start()
    with (
        Server("--otlp-endpoint", f"http://127.0.0.1:{port}", env=env) as server,
        grpc.insecure_channel(server.address) as channel,
    ):
        parent = [("traceparent", f"00-{'ab' * 16}-{'cd' * 8}-01")]
        SessionServiceStub(channel).ListSessions(pb.ListSessionsRequest(), metadata=parent)
    collector.stop(0)
    assert [(span.name, span.trace_id.hex()) for span in spans] == [
        ("croupier.v1.SessionService/ListSessions", "ab" * 16)
    ]
    assert resource["service.name"] == name
    assert values(spans[0].attributes) == {
        "rpc.system.name": "grpc",
        "rpc.method": "croupier.v1.SessionService/ListSessions",
        "rpc.status_code": "OK",
    }


def test_metrics_and_probes_can_have_ports_of_their_own():
    with Server("--admin-port", 0, "--probe-port", 0) as server:
        assert http_status(f"{server.http}/metrics") == 404
        assert http_status(f"{server.admin}/metrics") == 200
        with grpc.insecure_channel(server.probe) as channel:
            response = HealthStub(channel).Check(HealthCheckRequest(service="liveness"))
            assert response.status == response.SERVING
            with pytest.raises(grpc.RpcError, match="UNIMPLEMENTED"):
                SessionServiceStub(channel).ListSessions(pb.ListSessionsRequest())
