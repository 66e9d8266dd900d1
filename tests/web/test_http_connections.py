"""The HTTP port under silent, slow and unusual clients."""

import gzip
import http.client
import json
import resource
import socket
import ssl
import struct
import subprocess
import urllib.request
from contextlib import ExitStack, suppress

import grpc
import psutil
import pytest
import trustme
from connectrpc.client import ConnectClientSync
from connectrpc.compat import google_protobuf_binary_codec
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from google.protobuf import json_format

from croupier._api.rpc import MAX_MESSAGE_BYTES
from croupier.client import Client
from croupier.v1 import session_service_pb2 as pb
from tests.servers import Server, needs, wait_until
from tests.web.test_http import CREATE, ask

FEW_FILES = ["prlimit", "--nofile=1024:1024"]
SETUP = b'{"game": "splendor", "players": 2}'
WATCH = "/croupier.v1.SessionService/WatchSession"


@pytest.fixture
def dial():
    """Opens connections, which stay open to the end of the test."""
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 1 << 20), hard))
    with ExitStack() as stack:

        def dial(address, sent=b""):
            host, _, port = address.rpartition("/")[2].rpartition(":")
            client = stack.enter_context(socket.create_connection((host, int(port)), 60))
            client.sendall(sent)
            return client

        yield dial


def post(path, length, kind="application/json"):
    headers = f"host: a\r\ncontent-type: {kind}\r\ncontent-length: {length}"
    return f"POST {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode()


def framed(message, flags=0):
    return struct.pack(">BI", flags, len(message)) + message


def watch_of(session_id):
    body = framed(json.dumps({"sessionId": session_id}).encode())
    return post(WATCH, len(body), "application/connect+json") + body


def rest_of(client):
    """All that comes until the server closes the connection."""
    with suppress(ConnectionResetError), client.makefile("rb") as stream:
        return stream.read()
    return b""


@needs("prlimit")
@pytest.mark.parametrize("has_tls", [False, True])
def test_more_silent_connections_than_files_lock_nobody_out(dial, tmp_path, has_tls):
    flags, context = ["--http-read-timeout", "1h"], None
    if has_tls:
        authority, context = trustme.CA(), ssl.create_default_context()
        authority.configure_trust(context)
        pem = tmp_path / "server.pem"
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
        flags += ["--tls-cert", pem, "--tls-key", pem]
    with Server(*flags, under=FEW_FILES) as server:
        silent = [dial(server.http) for _ in range(1100)]
        with urllib.request.urlopen(f"{server.http}/healthz", context=context) as page:
            assert page.read() == b"alive\n"
        assert rest_of(silent[0]) == b""
        assert psutil.Process(server.process.pid).num_fds() < 512
        roots = has_tls and grpc.ssl_channel_credentials(authority.cert_pem.bytes())
        with Client(server.address, tls=roots or None) as client:
            assert client.create_session("splendor", 2).info.game == "splendor"
        assert "traceback" not in server.log().lower()


@needs("prlimit")
def test_silent_grpc_connections_leave_files_for_the_http_port_and_are_closed(dial):
    with Server(under=FEW_FILES) as server:
        silent = [dial(server.address) for _ in range(1100)]
        assert ask(server, CREATE, SETUP)[0] == 200
        for each in silent:
            rest_of(each)
        with Client(server.address) as client:
            assert len(list(client.list_sessions())) == 1


def test_a_request_that_stalls_is_closed_and_a_watch_is_not(dial):
    with Server("--http-read-timeout", "1s") as server, Client(server.address) as client:
        seat = client.join(client.create_session("splendor", 2).id)
        watch = dial(server.http, watch_of(seat.session_id))
        stalls = [b"", b"POST / HTT", post(CREATE, 100) + b"{"]
        stalls += [post(CREATE, len(SETUP)) + SETUP + b"GET /healthz HTTP/1.1\r\nho"]
        answers = list(map(rest_of, [dial(server.http, sent) for sent in stalls]))
        assert all(each.endswith(b"the request did not come in time\n") for each in answers)
        assert answers[-1].startswith(b"HTTP/1.1 200")
        seat.resign()
        assert b'"result"' in rest_of(watch)
        assert "traceback" not in server.log().lower()


def test_watches_at_the_cap_leave_room_for_health_checks(dial):
    with Server("--max-http-connections", 20) as server, Client(server.address) as client:
        session_id = client.create_session("splendor", 2).id
        watches = [dial(server.http, watch_of(session_id)) for _ in range(18)]
        assert {watch.recv(12) for watch in watches} == {b"HTTP/1.1 200"}
        status, _, body = ask(server, CREATE, SETUP)
        assert (status, body) == (503, b"this server has too many open HTTP connections\n")
        assert ask(server, "/healthz")[0] == 200
        assert server.log().count("HTTP connections are at their cap") == 1
        watches[0].close()
        wait_until(lambda: ask(server, CREATE, SETUP)[0] == 200)


@needs("curl")
def test_a_client_that_offers_http_2_gets_its_answer(server):
    command = ["curl", "-sS", "--http2", "--json", SETUP, server.http + CREATE]
    assert json.loads(subprocess.check_output(command))["session"]["game"] == "splendor"
    assert "upgrade" not in server.log()


def test_the_connectrpc_client_works_with_its_defaults(server):
    def method(name, stream_type):
        request, response = getattr(pb, f"{name}Request"), getattr(pb, f"{name}Response")
        return MethodInfo(
            name=name,
            service_name="croupier.v1.SessionService",
            input=request,
            output=response,
            idempotency_level=IdempotencyLevel.UNKNOWN,
            stream_type=stream_type,
        )

    with ConnectClientSync(server.http, codec=google_protobuf_binary_codec()) as client:
        request = pb.CreateSessionRequest(
            game="splendor", players=2, bots={0: "random", 1: "random"}
        )
        made = client.execute_unary(
            request=request, method=method("CreateSession", StreamType.UNARY)
        )
        *_, last = client.execute_server_stream(
            request=pb.WatchSessionRequest(session_id=made.session.id),
            method=method("WatchSession", StreamType.SERVER_STREAM),
        )
    assert last.update.session.HasField("result")


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        pytest.param(gzip.compress(SETUP.ljust(MAX_MESSAGE_BYTES)), 200, "splendor", id="largest"),
        pytest.param(gzip.compress(SETUP.ljust(MAX_MESSAGE_BYTES + 1)), 429, "larger", id="larger"),
        pytest.param(gzip.compress(SETUP)[:-3], 400, "one whole gzip", id="cut short"),
        pytest.param(gzip.compress(b"") * 50_000, 400, "one whole gzip", id="many members"),
        pytest.param(SETUP, 400, "decompress", id="not gzip"),
    ],
)
def test_gzip_is_read_within_the_size_limit(server, body, status, words):
    got, _, answer = ask(server, CREATE, body, content_encoding="gzip", accept_encoding="gzip")
    assert (got, words in answer.decode()) == (status, True), answer


def test_grpc_web_works_in_binary_and_json_but_not_as_base64_text(server):
    binary = pb.CreateSessionRequest(game="splendor", players=2).SerializeToString()
    for kind, message in (("", binary), ("+proto", binary), ("+json", SETUP)):
        _, _, answer = ask(
            server, CREATE, framed(message), content_type=f"application/grpc-web{kind}"
        )
        assert b"splendor" in answer
        assert b"grpc-status: 0" in answer
    assert ask(server, CREATE, b"AAAAAAA=", content_type="application/grpc-web-text")[0] == 415


def messages_in(body):
    """The flags and the bytes of each enveloped message."""
    while body:
        flags, length = struct.unpack(">BI", body[:5])
        yield flags, body[5 : 5 + length]
        body = body[5 + length :]


STREAM = {"content_type": "application/connect+json"}


@pytest.mark.parametrize(
    ("body", "headers", "code"),
    [
        (b"", {}, "invalid_argument"),
        (b"{}", {}, "invalid_argument"),
        (framed(b"{}") * 2, {}, "invalid_argument"),
        (framed(b"{}", 1), {"connect_content_encoding": "br"}, "unimplemented"),
        (framed(b"{}"), {"connect_timeout_ms": "soon"}, "invalid_argument"),
        pytest.param(framed(bytes(MAX_MESSAGE_BYTES + 1)), {}, "resource_exhausted", id="large"),
        (
            framed(gzip.compress(b'{"sessionId": "none"}'), 1),
            {"connect_content_encoding": "gzip"},
            "not_found",
        ),
    ],
)
def test_a_streams_bad_request_is_refused_in_its_last_message(server, body, headers, code):
    status, _, answer = ask(server, WATCH, body, **STREAM, **headers)
    [(flags, ending)] = messages_in(answer)
    assert (status, flags, json.loads(ending)["error"]["code"]) == (200, 2, code)


def test_a_watch_ends_at_its_callers_deadline(host, client):
    body = framed(json.dumps({"sessionId": client.create_session("splendor", 2).id}).encode())
    *_, (_, ending) = messages_in(ask(host, WATCH, body, **STREAM, connect_timeout_ms="200")[2])
    assert json.loads(ending)["error"]["code"] == "deadline_exceeded"
    web = {"content_type": "application/grpc-web+json", "grpc_timeout": "200m"}
    *_, (flags, trailers) = messages_in(ask(host, WATCH, body, **web)[2])
    assert (flags, trailers.splitlines()[0]) == (0x80, b"grpc-status: 4")


@pytest.mark.parametrize(
    ("path", "body", "headers", "status"),
    [
        (CREATE, None, {}, 405),
        (CREATE + "s", SETUP, {}, 404),
        (CREATE, framed(SETUP), STREAM, 415),
        (WATCH, b"{}", {}, 415),
        (CREATE, framed(SETUP), {"content_type": "application/grpc"}, 415),
        (CREATE, SETUP, {"content_type": "Application/JSON; charset=UTF-8"}, 200),
        ("/../pyproject.toml", None, {}, 404),
    ],
)
def test_a_request_of_the_wrong_form_gets_the_status_for_it(server, path, body, headers, status):
    assert ask(server, path, body, **headers)[0] == status


def test_a_body_may_come_in_chunks_or_after_asking_leave(server, dial):
    connection = http.client.HTTPConnection(server.http.removeprefix("http://"))
    connection.request("POST", CREATE, [SETUP[:9], SETUP[9:]], {"content-type": "application/json"})
    assert connection.getresponse().status == 200
    connection.close()
    asking = dial(server.http, post(CREATE, len(SETUP))[:-2] + b"expect: 100-continue\r\n\r\n")
    assert asking.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    asking.sendall(SETUP)
    assert asking.recv(12) == b"HTTP/1.1 200"


def test_a_malformed_request_is_refused_and_not_logged(server, dial):
    before = server.log()
    for sent in (b"NONSENSE\r\n\r\n", b"GET / HTTP/1.1\r\n" + b"a" * 100_000 + b": b\r\n\r\n"):
        assert rest_of(dial(server.http, sent))[9:12] in (b"400", b"")
    assert server.log() == before


def test_spectators_share_an_update_in_json_and_a_seat_keeps_its_own(host, client):
    session_id = client.create_session("seven-wonders", 7).id
    seats = [client.join(session_id) for _ in range(7)]
    connections = []
    for token in ("", "", seats[0].token):
        connection = http.client.HTTPConnection(host.http.removeprefix("http://"))
        body = framed(json.dumps({"sessionId": session_id, "token": token}).encode())
        connection.request("POST", WATCH, body, {"content-type": STREAM["content_type"]})
        connections.append((connection, connection.getresponse()))
    assert all(response.peek(1) for _, response in connections)  # Each has its snapshot.
    seats[1].play(seats[1].legal_moves()[0])
    for seat in seats[1:]:
        seat.resign()
    one, other, own = (
        [json_format.Parse(text, pb.WatchSessionResponse()).update for _, text in messages_in(body)]
        for body in (response.read() for _, response in connections)
    )
    for seen, watch in (
        (one, client.watch),
        (other, client.watch),
        (own, lambda _, after: seats[0].watch(after)),
    ):
        steps = [update for update in seen[1:] if update.sequence]
        assert steps == list(watch(session_id, after=8))
