import re

import grpc
import pytest
from google.rpc import error_details_pb2, status_pb2
from grpc import StatusCode

import croupier
from croupier._hosting.refusal import Reason
from croupier.v1 import game_pb2
from croupier.v1 import session_service_pb2 as pb
from tests.servers import ROOT

BAD = StatusCode.INVALID_ARGUMENT


@pytest.fixture
def seats(client):
    """Two seats of a new game, which must still go on after the test."""
    session = client.create_session("splendor", 2)
    joined = [client.join(session.id), client.join(session.id)]
    yield joined
    assert joined[0].play("take WUG").view.move_count == 1


def assert_refused(method, request, code, reason, words):
    with pytest.raises(grpc.RpcError) as caught:
        method(request)
    assert caught.value.code() == code
    assert words in caught.value.details()
    trailer = dict(caught.value.trailing_metadata())["grpc-status-details-bin"]
    info = error_details_pb2.ErrorInfo()
    assert status_pb2.Status.FromString(trailer).details[0].Unpack(info)
    assert (info.reason, info.domain) == (reason, "croupier")


@pytest.mark.parametrize(
    ("change", "code", "reason", "words"),
    [
        ({"token": "guess"}, StatusCode.PERMISSION_DENIED, "TOKEN_WRONG", "holds no seat"),
        ({"token": ""}, StatusCode.UNAUTHENTICATED, "TOKEN_MISSING", "needs a seat's token"),
        ({"session_id": "0" * 24}, StatusCode.NOT_FOUND, "SESSION_NOT_FOUND", "no session 000"),
        ({"session_id": "\0" * 9999}, StatusCode.NOT_FOUND, "SESSION_NOT_FOUND", "no session"),
        ({"session_id": ""}, BAD, "BAD_REQUEST", "session_id is missing"),
        ({"text": None}, BAD, "BAD_REQUEST", "the move is missing"),
        ({"text": ""}, BAD, "INVALID_NOTATION", "is not a move"),
        ({"text": "x" * 5000}, BAD, "INVALID_NOTATION", "at most 200 bytes"),
        ({"text": "take WU"}, BAD, "ILLEGAL_MOVE", "take 3 different"),
        ({"text": None, "action_id": 9999}, BAD, "INVALID_NOTATION", "no action id 9999"),
        ({"text": None, "move": game_pb2.Move()}, BAD, "INVALID_NOTATION", "not a move of"),
    ],
)
def test_a_bad_move_names_its_cause(stub, seats, change, code, reason, words):
    good = {"session_id": seats[0].session_id, "token": seats[0].token, "text": "take WUG"}
    assert_refused(stub.MakeMove, pb.MakeMoveRequest(**good | change), code, reason, words)


def test_a_move_out_of_turn_is_refused(seats):
    with pytest.raises(croupier.OutOfTurn, match="waits for seat 0") as caught:
        seats[1].play("take WUG")
    assert caught.value.code == StatusCode.FAILED_PRECONDITION


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"players": 5}, "2 to 4 players, not 5"),
        ({"players": 0}, "2 to 4 players, not 0"),
        ({"game": ""}, "the games are splendor"),
        ({"options": {"targt": 3}}, 'unknown option "targt"'),
        ({"options": {"target": 1.5}}, "a whole number"),
        ({"options": {"target": float("nan")}}, "JSON values"),
        ({"seed": "abc"}, "64 hex digits"),
        ({"deal": {"decks": []}}, "the deal is not one of splendor"),
        ({"bots": {2: "random"}}, "no seat 2"),
        ({"bots": {0: "clever"}}, 'unknown bot "clever"'),
    ],
)
def test_a_bad_setup_names_its_cause(stub, change, words):
    request = pb.CreateSessionRequest(**{"game": "splendor", "players": 2} | change)
    assert_refused(stub.CreateSession, request, BAD, "INVALID_SETUP", words)


@pytest.mark.parametrize(
    ("fields", "code", "reason", "words"),
    [
        ({}, StatusCode.ALREADY_EXISTS, "SEAT_TAKEN", "every seat is taken"),
        ({"seat": 0}, StatusCode.ALREADY_EXISTS, "SEAT_TAKEN", "seat 0 is taken"),
        ({"seat": 2}, BAD, "INVALID_SETUP", "no seat 2"),
        ({"name": "n" * 65}, BAD, "BAD_REQUEST", "at most 64 characters"),
        ({"name": "\x1b[2J"}, BAD, "BAD_REQUEST", "control characters"),
    ],
)
def test_a_bad_join_names_its_cause(stub, seats, fields, code, reason, words):
    request = pb.JoinSessionRequest(session_id=seats[0].session_id, **fields)
    assert_refused(stub.JoinSession, request, code, reason, words)


def test_a_watch_from_the_future_is_refused(stub, seats):
    request = pb.WatchSessionRequest(session_id=seats[0].session_id, after_sequence=99)
    assert_refused(lambda r: next(stub.WatchSession(r)), request, BAD, "BAD_REQUEST", "is at 3")


def test_a_made_up_page_token_is_refused(stub):
    request = pb.ListSessionsRequest(page_token="²")
    assert_refused(stub.ListSessions, request, BAD, "BAD_REQUEST", "page_token")


@pytest.mark.parametrize(("raw", "words"), [(b"", "is missing"), (b"\xff\xff", "not a valid")])
def test_an_empty_or_broken_message_is_refused(channel, seats, raw, words):
    method = channel.unary_unary("/croupier.v1.SessionService/MakeMove")
    assert_refused(method, raw, BAD, "BAD_REQUEST", words)


def test_an_oversized_message_is_refused(stub, seats):
    with pytest.raises(grpc.RpcError) as caught:
        stub.MakeMove(pb.MakeMoveRequest(session_id=seats[0].session_id, text="x" * 2**21))
    assert caught.value.code() == StatusCode.RESOURCE_EXHAUSTED
    assert "larger than max" in caught.value.details()


def test_every_reason_has_a_status_code_and_the_engine_names_no_other():
    assert all(StatusCode[reason.status_code] != StatusCode.OK for reason in Reason)
    sources = "".join(path.read_text() for path in ROOT.glob("core_rs/[sp]*/src/**/*.rs"))
    named = set(re.findall(r'(?:refuse!\(\s*|reason: "|=> \(")([A-Z_]{4,})\b', sources))
    assert {"SESSION_DAMAGED", "ILLEGAL_MOVE", "INVALID_RECORD"} < named
    assert named - {"REASON"} <= {reason.name for reason in Reason}
