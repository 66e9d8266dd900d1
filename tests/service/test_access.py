import ssl
import urllib.request

import grpc
import pytest
import trustme

from croupier._api.access import RateLimit
from croupier._api.caller import Caller
from croupier._hosting.refusal import Refusal
from croupier._server.readers import networks
from croupier.client import Client, ServiceError
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.servers import Server, serve_in_vain
from tests.service.refusals import refused

CREATE, ADMIN = "create-key-0123456789", "admin-key-0123456789"


def test_keys_guard_creating_and_administering_apart_and_no_secret_is_kept(tmp_path):
    keys = {
        "CROUPIER_CREATE_KEYS": f"another-key-0123456789, {CREATE}\n",
        "CROUPIER_ADMIN_KEYS": ADMIN,
    }
    with (
        Server("--store", f"sqlite:///{tmp_path}/db", "--log-level", "debug", env=keys) as server,
        Client(server.address) as player,
        Client(server.address, api_key="guess") as guesser,
        Client(server.address, api_key=CREATE) as creator,
        Client(server.address, api_key=ADMIN) as admin,
    ):
        for client, reason in ((player, "KEY_MISSING"), (guesser, "KEY_WRONG")):
            with refused(reason):
                client.create_session("splendor", 2)
        session = creator.create_session("splendor", 2)
        seat = player.join(session.id)
        seat.play("take WUG")
        kept = server.log().encode() + b"".join(path.read_bytes() for path in tmp_path.iterdir())
        assert session.id.encode() in kept
        for secret in (seat.token, session.owner_token, CREATE, ADMIN):
            assert secret.encode() not in kept
        with refused("TOKEN_MISSING"):
            creator.delete_session(session.id, "")
        admin.delete_session(session.id, "")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--host", "0.0.0.0"], "--allow-open-access"),
        (["--create-keys", "short"], "at least 16"),
        (["--tls-cert", "cert.pem"], "both --tls-cert and --tls-key"),
        (["--tls-cert", "none.pem", "--tls-key", "none.pem"], "No such file"),
        (["--workers", "2"], "cannot share the memory store"),
        (["--store", "mysql://db"], "cannot open the store"),
    ],
)
def test_unsafe_or_broken_settings_are_refused(flags, words):
    assert words in serve_in_vain("--port", "0", "--http-port", "0", *flags)


@pytest.mark.parametrize("mutual", [False, True])
def test_tls_covers_both_ports_and_mutual_tls_admits_only_certified_clients(tmp_path, mutual):
    authority = trustme.CA()
    own, guest = authority.issue_cert("127.0.0.1"), authority.issue_cert("guest")
    own.private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    flags = ["--tls-cert", tmp_path / "server.pem", "--tls-key", tmp_path / "server.pem"]
    flags += ["--tls-client-ca", tmp_path / "ca.pem"] * mutual
    identity = (guest.private_key_pem.bytes(), guest.cert_chain_pems[0].bytes())

    def grpc_admits(tls):
        with Client(server.address, tls=tls, retry_seconds=0) as client:
            try:
                return bool(client.list_games())
            except ServiceError:
                return False

    def http_admits(certified):
        context = ssl.create_default_context(cafile=tmp_path / "ca.pem")
        if certified:
            guest.configure_cert(context)
        try:
            return urllib.request.urlopen(f"{server.http}/readyz", context=context).status == 200
        except OSError:
            return False

    with Server(*flags) as server:
        roots = authority.cert_pem.bytes()
        assert not grpc_admits(None)
        assert grpc_admits(grpc.ssl_channel_credentials(roots, *identity))
        assert http_admits(certified=True)
        assert grpc_admits(grpc.ssl_channel_credentials(roots)) == (not mutual)
        assert http_admits(certified=False) == (not mutual)


class Peer:
    def __init__(self, address, forwarded=""):
        self.address = lambda: address
        self.header = lambda _name: forwarded


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (Peer("192.0.2.1", "1.1.1.1"), Peer("192.0.2.1", "2.2.2.2"), True),
        (Peer("10.0.0.1", "192.0.2.1"), Peer("10.0.0.1", "192.0.2.2"), False),
        (
            Peer("10.0.0.1", "1.1.1.1, 192.0.2.1"),
            Peer("10.0.0.2", "192.0.2.1:80, 10.0.0.3"),
            True,
        ),
        (Peer("2001:db8::1"), Peer("2001:db8::2"), True),
        (Peer("::ffff:192.0.2.1"), Peer("::ffff:192.0.2.2"), False),
        (Peer("10.0.0.1", "junk"), Peer("10.0.0.1", "other junk"), True),
    ],
)
def test_a_caller_is_the_nearest_hop_that_is_not_our_proxy(monkeypatch, one, other, same):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    limit = RateLimit(1)
    one, other = (Caller(peer, networks("10.0.0.0/8")) for peer in (one, other))
    limit.admit(one)
    limit.admit(one)
    if same:
        with pytest.raises(Refusal):
            limit.admit(other)
    else:
        limit.admit(other)


def test_the_rate_limit_counts_callers_behind_a_trusted_proxy_apart():
    with (
        Server(
            "--rate-limit", 1, "--trusted-proxies", "127.0.0.1", "--allow-open-access"
        ) as server,
        grpc.insecure_channel(server.address) as channel,
    ):
        page = SessionServiceStub(channel).ListSessions
        with pytest.raises(grpc.RpcError, match="1 calls a second") as caught:
            for _ in range(100):
                page(pb.ListSessionsRequest(), metadata=[("x-forwarded-for", "192.0.2.1")])
        assert caught.value.code() == grpc.StatusCode.RESOURCE_EXHAUSTED
        page(pb.ListSessionsRequest(), metadata=[("x-forwarded-for", "192.0.2.2")])
