"""The HTTP port, as a plain HTTP client meets it."""

import base64
import gzip
import itertools
import json
import subprocess
import urllib.error
import urllib.request
import uuid

import pytest
from google.protobuf import json_format
from google.rpc.error_details_pb2 import ErrorInfo

from croupier._api.rpc import MAX_MESSAGE_BYTES
from croupier.v1 import session_service_pb2 as pb
from tests.library.decks import CARDS
from tests.servers import Server
from tests.web.tools import example, require

CREATE, INFO = "/croupier.v1.SessionService/CreateSession", "/croupier.v1.GameService/GetServerInfo"
FRIEND, STRANGER = "https://friend.example", "https://stranger.example"


def ask(server, path, body=None, method=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    headers = {"content-type": "application/json"} | headers
    request = urllib.request.Request(server.http + path, body, headers, method=method)
    try:
        response = urllib.request.urlopen(request)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, response.headers, response.read()


def reason_of(body):
    details = json.loads(body)["details"]
    [info] = (each["value"] for each in details if each["type"] == "google.rpc.ErrorInfo")
    return ErrorInfo.FromString(base64.b64decode(info + "==")).reason


def test_the_manuals_curl_commands_play_a_game(server):
    require("curl", "jq")
    script = example("sh", "curl", server.http)
    result = json.loads(subprocess.check_output(["bash", "-euo", "pipefail", "-c", script]))
    assert result["ending"] == "ENDING_COMPLETED"
    assert max(result["scores"]) >= 15


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"game": "splendor", "playres": 2}', "playres"),
        (b'{"game": ', "CreateSessionRequest"),
        pytest.param(b'{"options": {"a": [%b0]}}' % (b"0," * 50_000), "over 50000", id="values"),
        pytest.param(b'{"gaem": "\\"%b"}' % (b"0," * 50_000), "gaem", id="commas in a string"),
        (b'{"clock": {"bank": 5}}', "clock.bank"),
        (b"[]", "not a JSON object"),
        (b"\xff", "utf-8"),
    ],
)
def test_bad_json_is_refused_with_its_cause(server, body, cause):
    status, _, answer = ask(server, CREATE, body)
    assert (status, reason_of(answer)) == (400, "BAD_REQUEST")
    assert cause in json.loads(answer)["message"]


@pytest.mark.parametrize("padding", [0, 2000, 10_000])
@pytest.mark.parametrize(
    ("fields", "is_read"),
    [
        ('"start": "2", "ownerMay": ["1", 2.0, "MANNER_ADD_TIME"]', True),
        ('"start": 2.0, "bots": {"1.0": "random"}', True),
        ('"bots": {"1e0": "random"}, "seed": "007", "options": {"target": 1e1}', True),
        ('"clock": {"perMove": "30.300000000000004s", "on_expiry": "2"}', True),
        ('"clock": {"bank": "+60s"}, "bots": null, "ownerMay": null, "private": null', True),
        ('"start": "soon"', False),
        ('"bots": {"0.5": "random"}', False),
        ('"private": "true"', False),
        ('"private": true, "private": false', False),
        ('"options": {"target": 10, "target": 12}', False),
        ('"clock": {"bank": "60"}', False),
        ('"clock": {"bank": "60s", "perMove": "60s"}', False),
    ],
)
def test_json_of_any_length_is_read_as_protobufs_own_parser_reads_it(
    server, stub, fields, is_read, padding
):
    body = f'{{"game": "splendor", "players": "2e0", {" " * padding}{fields}}}'
    status, _, answer = ask(server, CREATE, body.encode())
    if is_read:
        expected = stub.CreateSession(json_format.Parse(body, pb.CreateSessionRequest())).session
        session = json_format.Parse(answer, pb.CreateSessionResponse()).session
        for name in ("start", "owner_may", "seats", "clock", "options", "deal_supplied"):
            assert getattr(session, name) == getattr(expected, name)
    else:
        with pytest.raises(json_format.ParseError):
            json_format.Parse(body, pb.CreateSessionRequest())
        assert (status, reason_of(answer)) == (400, "BAD_REQUEST")


def test_an_empty_list_may_stand_for_an_empty_message(server):
    body = b'{"omit": [], "items": []}'
    assert ask(server, "/croupier.v1.GameService/BatchListLegalMoves", body)[0] == 200


def test_loose_spellings_of_numbers_are_read(server):
    answer = ask(server, CREATE, b'{"game": "splendor", "players": "3.0", "start": "3"}')[2]
    session = json.loads(answer)["session"]
    assert (len(session["seats"]), session["start"]) == (3, "START_MODE_BY_OWNER")


def test_a_request_may_be_as_large_as_the_limit_and_no_larger(server):
    assert ask(server, INFO, b"{}".ljust(MAX_MESSAGE_BYTES))[0] == 200
    _, _, answer = ask(server, INFO, b"{}".ljust(MAX_MESSAGE_BYTES + 1))
    assert json.loads(answer)["code"] == "resource_exhausted"


def test_the_rate_limit_holds_over_http():
    with Server("--rate-limit", 1) as server:
        answers = (ask(server, INFO, b"{}") for _ in range(200))
        assert next(answers)[0] == 200
        status, _, answer = next(each for each in answers if each[0] != 200)
    assert (status, reason_of(answer)) == (429, "RATE_LIMITED")


def test_the_rate_limit_and_the_key_come_before_a_request_is_parsed():
    with Server("--rate-limit", 1, "--create-keys", "k" * 16) as server:
        answers = (reason_of(ask(server, CREATE, b"{nonsense")[2]) for _ in range(200))
        assert list(itertools.islice(answers, 2)) == ["KEY_MISSING"] * 2
        assert next(each for each in answers if each != "KEY_MISSING") == "RATE_LIMITED"


@pytest.mark.parametrize("game", ["splendor", "seven-wonders"])
def test_json_is_what_protobufs_own_library_writes_and_reads(server, stub, game):
    def both_ways(method, request):
        path, expected = f"/croupier.v1.SessionService/{method}", getattr(stub, method)(request)
        for keep_names in (False, True):
            body = json_format.MessageToJson(request, preserving_proto_field_name=keep_names)
            answer = ask(server, path, body.encode())[2]
            # Read as text, so that 15 and 15.0 differ.
            assert json.loads(answer, parse_float=str) == json.loads(
                json_format.MessageToJson(expected), parse_float=str
            )
        return expected

    options = {"target": 15, "cards": CARDS} if game == "splendor" else {"sides": "A"}
    create = pb.CreateSessionRequest(
        game=game, players=3, options=options, bots={2: "random"}, request_id=uuid.uuid4().hex
    )
    create.clock.bank.FromMilliseconds(3_600_500)
    session = {"session_id": both_ways("CreateSession", create).session.id}
    token = stub.JoinSession(pb.JoinSessionRequest(**session, name='Zoë "🎲"')).token
    both_ways("GetSession", pb.GetSessionRequest(**session))
    stub.JoinSession(pb.JoinSessionRequest(**session))
    legal = both_ways("ListLegalMoves", pb.ListLegalMovesRequest(**session, token=token))
    move = pb.MakeMoveRequest(
        **session, token=token, move=legal.legal_moves[0].move, request_id=uuid.uuid4().hex
    )
    both_ways("MakeMove", move)
    both_ways("BatchMakeMoves", pb.BatchMakeMovesRequest(moves=[move, pb.MakeMoveRequest()]))


def admits(server, origin):
    """Whether a browser would send the call, and whether it would show the answer."""
    preflight = ask(
        server,
        INFO,
        method="OPTIONS",
        origin=origin,
        access_control_request_method="POST",
        access_control_request_headers="authorization,content-type",
    )
    answers = preflight, ask(server, INFO, b"{}", origin=origin)
    return [headers["access-control-allow-origin"] in (origin, "*") for _, headers, _ in answers]


def test_cors_is_closed_to_all_but_the_listed_origins(server):
    assert admits(server, FRIEND) == [False, False]
    with Server("--cors-origins", FRIEND) as opened:
        assert admits(opened, FRIEND) == [True, True]
        assert admits(opened, STRANGER) == [False, False]


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded"])
def test_a_post_that_needs_no_preflight_is_refused(server, kind):
    body = b'{"game": "splendor", "players": 2}'
    assert ask(server, CREATE, body, content_type=kind)[0] == 415


@pytest.mark.parametrize("path", ["/", "/app.js", "/style.css", "/icon.svg"])
def test_the_table_is_served_under_a_strict_policy(server, path):
    status, headers, _ = ask(server, path)
    policy = dict(rule.split(maxsplit=1) for rule in headers["content-security-policy"].split(";"))
    assert status == 200
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}
    assert headers["x-content-type-options"] == "nosniff"


def test_the_tables_files_come_compressed_and_only_when_they_have_changed(server):
    _, headers, plain = ask(server, "/app.js")
    _, packed_headers, packed = ask(server, "/app.js", accept_encoding="deflate, gzip, br")
    assert (packed_headers["content-encoding"], gzip.decompress(packed)) == ("gzip", plain)
    assert len(packed) < len(plain) / 2
    assert ask(server, "/app.js", accept_encoding="gzip;q=0, br")[2] == plain
    assert ask(server, "/app.js", if_none_match=headers["etag"])[::2] == (304, b"")
    assert ask(server, "/style.css", if_none_match=headers["etag"])[0] == 200
