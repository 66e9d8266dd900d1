"""What people who share a create key, or have no key, cannot do to others."""

import hashlib
import uuid

import grpc
import pytest

import croupier
from croupier.client import Client
from croupier.client._errors import service_error
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.analysis_pb2 import AnalysePositionRequest, AnalyseRecordRequest
from croupier.v1.game_service_pb2_grpc import GameServiceStub
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.servers import Server
from tests.service.refusals import refused
from tests.service.tables import seated
from tests.sites.keys import CREATE_KEY, FLAGS, KEY

QUICK = "mcts:iterations=20"


def bearing(key):
    return [("authorization", f"Bearer {key}")] if key else []


def test_a_create_key_only_creates(server, site, users):
    backends = site.create_session("splendor", 2, player_ids={0: users[0]})
    with Client(server.address, api_key=CREATE_KEY) as person:
        assert person.create_session("splendor", 2, private=True).owner_token
        for call in (
            lambda: list(person.list_sessions(own=True)),
            lambda: list(person.feed(wait=False)),
            lambda: next(person.feed()),
            lambda: person.seat_token(backends.id, users[0]),
            lambda: person.create_session("splendor", 2, labels={"league": "spring"}),
        ):
            with refused("KEY_WRONG", "only creates"):
                call()


def test_a_create_keys_sessions_have_no_site_and_write_no_feed(tmp_path):
    store, name = f"sqlite:///{tmp_path}/db", hashlib.sha256(CREATE_KEY.encode()).hexdigest()[:16]
    with (
        Server("--store", store, *FLAGS) as server,
        Client(server.address, api_key=CREATE_KEY) as person,
    ):
        seated(person)[1][0].play("take WUG")
    with (
        Server("--store", store, "--site-keys", f"{name}={KEY}") as server,
        Client(server.address, api_key=KEY) as site,
    ):
        assert list(site.feed(wait=False)) == list(site.list_sessions(own=True)) == []


def test_a_request_is_a_repeat_only_from_the_same_caller_on_the_same_store(stub):
    request = pb.CreateSessionRequest(game="splendor", players=2, request_id=uuid.uuid4().hex)
    made = [stub.CreateSession(request, metadata=bearing(key)) for key in (KEY, CREATE_KEY)]
    assert stub.CreateSession(request, metadata=bearing(CREATE_KEY)) == made[1]
    with Server(*FLAGS) as other, grpc.insecure_channel(other.address) as channel:
        made.append(SessionServiceStub(channel).CreateSession(request, metadata=bearing(KEY)))
    assert len({each.session.id for each in made}) == len({each.owner_token for each in made}) == 3

    join = pb.JoinSessionRequest(session_id=made[0].session.id, request_id=request.request_id)
    first, second = (stub.JoinSession(join, metadata=bearing(key)) for key in (KEY, ""))
    assert (first.seat, second.seat) == (0, 1) and first.token != second.token


def test_hints_are_off_where_players_have_ids_and_are_counted_where_they_are_on(site, users):
    def seats_of(**terms):
        made = site.create_session("splendor", 2, player_ids=dict(enumerate(users[:2])), **terms)
        return made, [site.resume(made.id, made.seat_tokens[seat]) for seat in range(2)]

    made, seats = seats_of()
    assert made.info.hints_disabled
    with refused("HINTS_DISABLED"):
        seats[0].hint()

    made, seats = seats_of(hints=True)
    assert not made.info.hints_disabled
    seats[0].hint()
    seats[0].play(seats[0].hint().move)
    seats[1].resign()
    assert [each.hints for each in site.get_session(made.id).standings] == [1, 0]


def test_analysis_takes_a_key_unless_it_is_of_a_finished_session(channel, site):
    games, game = GameServiceStub(channel), croupier.new_game("splendor", 2, seed=1)
    game.play(0, "take WUG")

    def refusal(call, request, key=""):
        with pytest.raises(grpc.RpcError) as caught:
            call(request, metadata=bearing(key))
        return service_error(caught.value, "").reason

    for call, request in (
        (games.AnalysePosition, AnalysePositionRequest(position=game.position(), bot=QUICK)),
        (games.AnalyseRecord, AnalyseRecordRequest(record=game.dumps(), bot=QUICK)),
    ):
        assert (refusal(call, request), refusal(call, request, "guess")) == (
            "KEY_MISSING",
            "KEY_WRONG",
        )
        assert call(request, metadata=bearing(CREATE_KEY)).ByteSize()

    made, seats = seated(site)
    seats[0].play("take WUG")
    request = AnalyseRecordRequest(session_id=made.id, bot=QUICK)
    assert refusal(games.AnalyseRecord, request) == "WRONG_STATUS"
    seats[1].resign()
    assert [move.played.move.text for move in games.AnalyseRecord(request).moves] == ["take WUG"]


def test_a_rematch_with_no_clock_waits_for_the_rival_who_may_decline(site, users):
    made = site.create_session("splendor", 2, player_ids=dict(enumerate(users[:2])))
    asker, rival = (site.resume(made.id, made.seat_tokens[seat]) for seat in range(2))
    asker.resign()
    rematch = asker.rematch()
    assert [seat.awaited for seat in rematch.seats] == [True, False]
    with refused("WRONG_STATUS", "not started"):
        site.resume(rematch.id, asker.token).resign()
    site.resume(rematch.id, rival.token).leave()
    assert list(site.get_session(rematch.id).player_ids.values()) == [users[0]]
    assert not rival.rematch().to_move
