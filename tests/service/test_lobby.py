import hashlib
import json
import subprocess

import pytest

import croupier
from croupier.v1 import game_service_pb2, game_service_pb2_grpc, session_pb2
from tests.servers import CROUPIER
from tests.service.refusals import refused


def kinds(updates):
    return [[event.WhichOneof("kind") for event in update.events] for update in updates]


def test_a_lobby_shows_no_cards_and_starts_when_it_is_full(client):
    session = client.create_session("seven-wonders", 3, start="when_full", bots={2: "random"})
    first = client.join(session.id, name="north")
    assert not first.view().HasField("seven_wonders")
    assert first.legal_moves() == []
    for call in (lambda: first.play(150), first.hint, lambda: first.view(0)):
        with refused("WRONG_STATUS", "not started"):
            call()
    first.leave()
    with refused("TOKEN_WRONG"):
        first.view()
    assert [seat.taken for seat in client.get_session(session.id).seats] == [False, False, True]
    second = client.join(session.id, name="south")
    client.join(session.id)
    assert len(second.view().seven_wonders.hand) == 7
    steps = [update for _, update in zip(range(5), client.watch(session.id, 0), strict=False)]
    assert kinds(steps) == [[], ["joined"], ["left"], ["joined"], ["joined", "started"]]


def test_the_owner_starts_and_bots_take_the_open_seats(client):
    session = client.create_session("splendor", 3, start="by_owner")
    seat = client.join(session.id, seat=1)
    with refused("TOKEN_WRONG"):
        client.start(session.id, seat.token, bot="random")
    with refused("WRONG_STATUS", "seat 0 is open"):
        client.start(session.id, session.owner_token)
    started = client.start(session.id, session.owner_token, bot="Random")
    assert [info.bot for info in started.seats] == ["random", "", "random"]
    assert next(seat.turns()).view.move_count == 1


def test_a_seat_that_has_seen_a_hand_cannot_leave(client):
    with refused("WRONG_STATUS", "resign"):
        client.join(client.create_session("seven-wonders", 3).id).leave()
    client.join(client.create_session("splendor", 2).id).leave()


@pytest.mark.parametrize("revoke", ["free_seat", "reissue_token"])
def test_a_revoked_token_dies_at_once_even_in_an_open_watch(client, revoke):
    session = client.create_session("splendor", 2)
    seat = client.join(session.id, name="north")
    updates = seat.watch()
    next(updates)
    result = getattr(client, revoke)(session.id, session.owner_token, 0)
    for call in (lambda: next(updates), seat.view, lambda: seat.play("take WUG")):
        with refused("TOKEN_WRONG"):
            call()
    heir = client.join(session.id) if revoke == "free_seat" else client.resume(session.id, result)
    assert heir.play("take WUG").view.seat == 0


def test_the_owner_can_give_a_seat_to_a_bot(client):
    session = client.create_session("splendor", 2, bots={1: "heuristic"})
    client.join(session.id)
    client.free_seat(session.id, session.owner_token, 0, bot="heuristic")
    assert list(client.watch(session.id))[-1].view.HasField("result")


def test_all_who_ask_get_one_rematch_with_their_tokens_and_a_new_deal(client):
    session = client.create_session("splendor", 2, seed=1, target=9, private=True)
    seats = [client.join(session.id, name=name) for name in ("north", "south")]
    with refused("WRONG_STATUS"):
        seats[0].rematch()
    seats[0].resign()
    first, second = (seat.rematch() for seat in seats)
    assert first.id == second.id == client.get_session(session.id).rematch_id
    assert [info.name for info in first.seats] == ["south", "north"]
    assert (first.options["target"], first.private, first.deal_supplied) == (9, True, False)
    assert client.resume(first.id, seats[1].token).play("take WUG").view.seat == 0


def test_a_private_session_is_never_listed(client):
    hidden = client.create_session("splendor", 2, private=True)
    lobby = client.create_session("splendor", 2, start="when_full")
    assert hidden.id not in {session.id for session in client.list_sessions()}
    assert next(client.list_sessions(status=session_pb2.SESSION_STATUS_LOBBY)).id == lobby.id


@pytest.mark.parametrize("game", [info.name for info in croupier.games()])
def test_a_hint_is_a_legal_move_with_a_reason_unless_turned_off(client, game):
    seat = client.join(client.create_session(game, 3).id)
    hint = seat.hint()
    assert str(hint.move) in map(str, seat.legal_moves())
    assert hint.reason.endswith(".")
    with refused("HINTS_DISABLED"):
        client.join(client.create_session(game, 3, hints=False).id).hint()


def test_past_views_are_what_was_seen_then_in_a_session_and_in_its_record(client, channel):
    session = client.create_session("seven-wonders", 3)
    seats = [client.join(session.id) for _ in range(3)]
    seen = [(seats[0].view(), client.view(session.id))]
    for seat in seats * 2:
        seat.play(seat.legal_moves()[-1])
        seen.append((seats[0].view(), client.view(session.id)))
    assert [(seats[0].view(n), client.view(session.id, n)) for n in range(7)] == seen
    with refused("INVALID_SETUP", "no move 7"):
        seats[0].view(7)
    seats[0].resign()
    seats[1].resign()
    record = client.record(session.id)
    request = game_service_pb2.ReplayRecordRequest(record=record.dumps(), move_count=3, seat=0)
    replayed = game_service_pb2_grpc.GameServiceStub(channel).ReplayRecord(request)
    assert (replayed.update.view, replayed.total_moves) == (seen[3][0], len(record.moves))
    assert replayed.update.events[-1].seven_wonders.hands_passed.left


def test_the_seed_is_committed_to_at_the_start_and_revealed_at_the_end(client, tmp_path):
    session = client.create_session("splendor", 2)
    commitment = session.info.seed_commitment
    assert session.info.seed == ""
    ended = client.join(session.id).resign().session
    assert hashlib.sha256(bytes.fromhex(ended.seed)).hexdigest() == commitment
    client.record(session.id).save(tmp_path / "game.json")
    replay = [*CROUPIER, "replay", tmp_path / "game.json", "--json", "--commitment"]
    assert json.loads(subprocess.check_output([*replay, commitment]))["commitment"] == commitment
    assert subprocess.run([*replay, "0" * 64], capture_output=True).returncode == 1
