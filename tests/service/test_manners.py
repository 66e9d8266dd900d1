"""Aborting, pausing, adding time and offers. Takebacks have a file of their own."""

import time
import uuid

import pytest

import croupier
from croupier.client import Clock
from croupier.v1 import manners_pb2
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_pb2 import (
    SESSION_STATUS_FINISHED,
    SESSION_STATUS_LOBBY,
    SESSION_STATUS_PLAYING,
)
from tests.service.refusals import refused
from tests.service.tables import seated

ALL = ["abort", "pause", "add_time", "take_back"]


def clocks(client, session_id):
    update = next(client.watch(session_id))
    return [(clock.remaining.ToMilliseconds(), clock.running) for clock in update.clocks]


def kinds(updates):
    return [event.WhichOneof("kind") for update in updates for event in update.events]


def test_nothing_is_allowed_unless_the_creator_said_so(client):
    made, [north, _] = seated(client, owner_may=["abort"], players_may=["pause"])
    with refused("NOT_ALLOWED", "did not allow its players to abort"):
        north.propose("abort")
    with refused("NOT_ALLOWED", "did not allow its owner to take back"):
        client.grant(made.id, "take_back", made.owner_token, seat=0)
    with refused("TOKEN_WRONG"):
        client.grant(made.id, "abort", "guess")
    with refused("TOKEN_MISSING"):
        client.grant(made.id, "abort")
    with pytest.raises(croupier.InvalidSetup, match="the manners are abort, pause"):
        north.propose("draw")


@pytest.mark.parametrize("start", ["by_owner", "at_once"])
def test_an_aborted_session_is_over_with_no_result(client, start):
    made, [north, _] = seated(client, owner_may=["abort"], start=start, clock=Clock(bank=60))
    ended = client.grant(made.id, "abort", made.owner_token)
    assert (ended.status, ended.aborted, ended.to_move) == (SESSION_STATUS_FINISHED, True, [])
    assert not (ended.HasField("result") or ended.HasField("deadline") or ended.standings)
    assert next(client.list_sessions(status=SESSION_STATUS_FINISHED)) == ended
    assert kinds(north.watch(after=0))[-1] == "granted"
    assert list(north.turns()) == north.legal_moves() == []
    for move in ("take WUG", "resign"):
        with refused("OUT_OF_TURN", "the game was aborted"):
            north.play(move)
    with refused("WRONG_STATUS", "the game was aborted"):
        client.start(made.id, made.owner_token)
    assert not client.record(made.id).is_over
    assert '"result":{"ending":"aborted"}' in client.record(made.id, with_notes=True).dumps()


def test_an_offer_takes_effect_when_every_other_player_has_agreed(client):
    made, [a, b, c] = seated(client, players=4, bots={3: "random"}, players_may=ALL)
    offer = b.propose("abort").offer
    assert (offer.by, offer.waiting_for, offer.proposal.manner) == (
        1,
        [0, 2],
        manners_pb2.MANNER_ABORT,
    )
    with refused("WRONG_STATUS", "seat 1 has an offer open"):
        a.propose("pause")
    for _ in range(2):
        assert a.answer(offer).offer.waiting_for == [2]
    assert c.propose("abort").aborted
    assert kinds(client.watch(made.id, after=4)) == ["offered", "offered", "granted"]


def test_an_offer_ends_when_declined_or_at_a_players_move_and_cannot_be_answered_late(client):
    made, [north, south] = seated(client, players_may=ALL)
    declined = north.propose("abort").offer
    assert not south.answer(declined, agree=False).HasField("offer")
    lapsed = north.propose("abort").offer
    with refused("WRONG_STATUS", f"offer {declined.number} is not open"):
        south.answer(declined)
    moved = north.play("take WUG")
    assert moved.session.id == made.id
    assert not moved.session.HasField("offer")
    assert not next(client.list_sessions()).HasField("offer")
    with refused("WRONG_STATUS", "is not open"):
        south.answer(lapsed)


def test_against_bots_a_player_needs_nobodys_leave(client):
    _, [north] = seated(client, bots={1: "heuristic"}, players_may=["abort"])
    assert north.propose("abort").aborted


def test_a_pause_stops_clocks_moves_and_bots_and_the_turn_is_offered_again(client):
    made, [north, south] = seated(client, clock=Clock(bank=600), players_may=["pause"])
    turns = north.turns()
    before = next(turns).view.decision
    paused = south.answer(north.propose("pause").offer)
    assert (paused.paused, paused.status, paused.to_move) == (True, SESSION_STATUS_PLAYING, [])
    stopped = clocks(client, made.id)
    assert [running for _, running in stopped] == [False, False]
    unasked = client.resume(made.id, north.token)
    for call in (lambda: unasked.play("take WUG"), north.hint, lambda: north.check("take WUG")):
        with refused("OUT_OF_TURN", "the game is paused"):
            call()
    with refused("WRONG_STATUS", "the game is paused"):
        north.propose("pause")

    resumed = client.grant(made.id, "resume", made.owner_token)
    left_ms = resumed.deadline.ToMilliseconds() - resumed.update_time.ToMilliseconds()
    assert (resumed.paused, left_ms) == (False, stopped[0][0])
    assert next(turns).view.decision > before
    assert north.play("take WUG").view.to_move == [1]


def test_a_move_chosen_before_a_pause_is_good_after_it_and_only_once(client):
    made, [north, south] = seated(client, owner_may=["pause"])
    turns = north.turns()
    before = next(turns).view.decision
    for manner in ("pause", "resume") * 2:
        client.grant(made.id, manner, made.owner_token)
    reached = north.play("take WUG").view.decision
    south.play("take WUG")
    assert next(turns).view.decision == reached
    late = [(made.id, north.token, "take WUG", number) for number in range(before, reached)]
    assert [error.reason for error in client.make_moves(late)] == ["STALE_DECISION"] * 3


def test_a_move_from_before_a_takeback_is_refused_after_a_pause(client):
    made, [north, south] = seated(client, owner_may=ALL)
    north.play("take WUG")
    south.play("take WUG")
    for manner in ("pause", "resume", "pause"):
        client.grant(made.id, manner, made.owner_token)
    undone = north.view().decision
    client.grant(made.id, "take_back", made.owner_token, seat=0)
    client.grant(made.id, "resume", made.owner_token)
    [error] = client.make_moves([(made.id, north.token, "take WUG", undone)])
    assert error.reason == "STALE_DECISION"


def test_bots_wait_out_a_pause_and_a_player_can_still_resign(client):
    made, [north] = seated(
        client, "seven-wonders", 3, bots={1: "random", 2: "random"}, owner_may=["pause"]
    )
    client.grant(made.id, "pause", made.owner_token)
    moves = north.resign().view.move_count
    assert client.get_session(made.id).paused
    assert client.view(made.id).move_count == moves
    client.grant(made.id, "resume", made.owner_token)
    assert list(client.watch(made.id))[-1].session.standings[0].rank == 3


def test_a_choice_that_is_withdrawn_after_a_pause_has_lost_no_time_to_it(client):
    made, seats = seated(client, "seven-wonders", 3, clock=Clock(per_move=600), owner_may=["pause"])
    chosen = seats[0].play(seats[0].legal_moves()[0]).clocks
    client.grant(made.id, "pause", made.owner_token)
    time.sleep(0.01)
    client.grant(made.id, "resume", made.owner_token)
    again = seats[0].withdraw().clocks
    assert again[0].running and again[0].remaining == chosen[0].remaining


@pytest.mark.parametrize("clock", [Clock(per_move=600), Clock(bank=600)])
def test_added_time_moves_the_deadline_and_a_repeat_adds_none(client, stub, clock):
    made, [north, south] = seated(client, clock=clock, owner_may=ALL, players_may=ALL)
    before = client.get_session(made.id).deadline.ToMilliseconds()
    proposal = manners_pb2.Proposal(manner="MANNER_ADD_TIME", seat=0, time={"seconds": 30})
    request = pb.ProposeRequest(
        session_id=made.id, token=made.owner_token, proposal=proposal, request_id=uuid.uuid4().hex
    )
    assert stub.Propose(request) == stub.Propose(request)
    assert client.get_session(made.id).deadline.ToMilliseconds() == before + 30_000
    north.answer(south.propose("add_time", seconds=5).offer)
    assert clocks(client, made.id)[1] == (605_000, False)


def test_what_cannot_be_done_is_not_offered(client):
    made, [north, _] = seated(client, owner_may=ALL, players_may=ALL)
    for manner, named, reason, words in [
        ("add_time", {"seconds": 5}, "WRONG_STATUS", "no clock"),
        ("add_time", {}, "BAD_REQUEST", "from 100 ms to 30 days"),
        ("add_time", {"seconds": 5, "seat": 2}, "INVALID_SETUP", "no seat 2"),
        ("pause", {"seconds": 60}, "BAD_REQUEST", "only add_time takes a time"),
        ("abort", {"seat": 1}, "BAD_REQUEST", "only add_time and take_back take a seat"),
        ("resume", {}, "WRONG_STATUS", "not paused"),
        ("take_back", {}, "ILLEGAL_MOVE", "no turn to take back"),
    ]:
        with refused(reason, words):
            north.propose(manner, **named)
    with refused("BAD_REQUEST", "names no seat"):
        client.grant(made.id, "take_back", made.owner_token)
    north.resign()
    with refused("WRONG_STATUS", "the game is over"):
        north.propose("take_back")


def test_one_player_cannot_use_up_the_others_proposals(client):
    _, [north, south] = seated(client, players_may=["abort"])
    for _ in range(100):
        north.answer(north.propose("abort").offer, agree=False)
    with refused("LIMIT_REACHED", "100 proposals"):
        north.propose("abort")
    assert north.answer(south.propose("abort").offer).aborted


def test_the_clock_of_a_seat_with_nobody_in_it_does_not_run(client):
    made = client.create_session(
        "splendor", 2, start="at_once", clock=Clock(per_move=0.1, forfeit=True)
    )
    assert not made.info.HasField("deadline")
    assert clocks(client, made.id) == [(100, False), (100, False)]
    ended = list(client.join(made.id).watch())[-1].session
    assert ended.result.ranks == [2, 1]


def test_a_bot_can_be_seated_only_if_the_seat_is_open(client):
    made = client.create_session("splendor", 2)
    north = client.join(made.id)
    with refused("SEAT_TAKEN", "seat 0 is taken"):
        client.free_seat(made.id, made.owner_token, 0, "random", only_if_open=True)
    assert client.free_seat(made.id, made.owner_token, 1, "random", only_if_open=True).seats[1].bot
    assert north.play("take WUG").view.move_count == 1


def test_everyone_learns_of_a_rematch_and_its_clocks_wait_for_them(client):
    made, [north, south] = seated(client, clock=Clock(per_move=600))
    watches = [south.watch(until_rematch=True), client.watch(made.id, until_rematch=True)]
    with client.multiplex() as stream:
        stream.follow(made.id, south.token, turns_only=True, until_rematch=True)
        watches.append(news.update for news in stream)
        north.resign()
        assert all(next(watch).session.HasField("result") for watch in watches)
        rematch = north.rematch()
        for [update] in watches:
            assert update.events[0].rematch == update.session.rematch_id == rematch.id

    assert [seat.awaited for seat in rematch.seats] == [True, True]
    assert client.join(rematch.id, token=north.token).number == 1
    assert client.get_session(rematch.id).status == SESSION_STATUS_LOBBY
    client.join(rematch.id, token=south.token)
    assert [running for _, running in clocks(client, rematch.id)] == [True, False]


def test_if_the_owner_starts_a_rematch_a_clock_runs_from_its_players_first_move(client):
    made, [north, south] = seated(client, clock=Clock(per_move=600))
    north.resign()
    rematch = client.start(north.rematch().id, made.owner_token)
    assert (rematch.to_move, rematch.HasField("deadline")) == ([0], False)
    for seat, move in ((south, "take WUG"), (north, "take WUG")):
        assert not client.resume(rematch.id, seat.token).play(move).session.seats[0].awaited
    assert [running for _, running in clocks(client, rematch.id)] == [True, False]
