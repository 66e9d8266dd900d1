import hashlib
import uuid

import grpc
import pytest

import croupier
from croupier._core import Outages, apply_changes, read_move
from croupier.v1 import session_service_pb2 as pb
from tests.service.unstored import PLAYER, TOKEN, first_entry, session_of


def twice(method, request):
    request.request_id = str(uuid.uuid4())
    first = method(request)
    assert method(request) == first
    return first


def test_a_repeated_request_takes_effect_once_and_gets_the_same_answer(client, stub):
    created = twice(stub.CreateSession, pb.CreateSessionRequest(game="splendor", players=2))
    session = {"session_id": created.session.id}
    joined = twice(stub.JoinSession, pb.JoinSessionRequest(**session))
    move = pb.MakeMoveRequest(**session, token=joined.token, text="reserve deck 1")
    answer = twice(stub.MakeMove, move)
    client.join(created.session.id).play("take WUG")
    # It is seat 0's turn again and the move is legal again, so only the request id prevents a
    # second move.
    assert stub.MakeMove(move) == answer
    assert client.view(created.session.id).move_count == 2

    reissue = pb.ReissueTokenRequest(**session, owner_token=created.owner_token, seat=0)
    assert client.resume(created.session.id, twice(stub.ReissueToken, reissue).token).number == 0
    with pytest.raises(grpc.RpcError, match="holds no seat"):
        stub.MakeMove(move)


def test_a_request_id_must_be_too_long_to_guess(stub):
    with pytest.raises(grpc.RpcError, match="16 to 128"):
        stub.CreateSession(pb.CreateSessionRequest(game="splendor", players=2, request_id="1"))


def test_a_move_chosen_for_an_earlier_decision_is_refused(client):
    session = client.create_session("splendor", 2)
    seat, rival = client.join(session.id), client.join(session.id)
    seat.legal_moves()
    client.resume(session.id, seat.token).play("take WUG")
    rival.play("take WUG")
    with pytest.raises(croupier.OutOfTurn, match="decision 0, but seat 0 is at 1") as caught:
        seat.play("reserve deck 1")
    assert caught.value.code == grpc.StatusCode.ABORTED
    assert seat.play("reserve deck 1").view.decision == 2


def test_a_move_has_the_digest_that_the_first_release_stored_for_it():
    table = croupier.new_game("splendor", 2, seed=1)
    session = session_of(first_entry([PLAYER, None], seed="1"))
    for form in ({"text": "take WUG"}, {"action_id": 0}, {"move": table.legal_moves(0)[0].typed}):
        for more in ({}, {"decision": 0, "with_observation": True}):
            fields = {"session_id": session.id, "token": TOKEN, "request_id": "é" * 16}
            request = pb.MakeMoveRequest(**fields, **form, **more).SerializeToString()
            [row], _, _ = apply_changes(
                [session], [[(read_move(request, 0), None)]], Outages([]), 0
            )
            assert (
                row.entries[0].request
                == hashlib.sha256(b"request:MakeMoveRequest" + request).digest()[:16]
            )
