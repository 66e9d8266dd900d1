import json

import pytest

from croupier._core import Recipient, Session, Table, apply_changes, read_move
from croupier._hosting.tokens import token_hash
from croupier._sessions.opening import ClockRule, Occupant, Start, Terms, opening_entry
from croupier._store.base import Entry, Summary
from croupier.client import Clock
from croupier.v1 import session_service_pb2 as pb
from tests.service.refusals import refused

ID = "0" * 24


def session_at_time_zero(game, rule, bots=(), bot="random"):
    """Each player's token is its seat's number."""
    table = Table(game, json.dumps({"players": 3, "seed": 1}))
    seats = [
        Occupant(bot=bot) if seat in bots else Occupant(token_hash=token_hash(str(seat)))
        for seat in range(3)
    ]
    first = opening_entry(table, Terms(False, Start.WHEN_FULL, rule, True), "", seats, None)
    return Session(ID, [first._replace(time_ms=0)])


def latest(session, seat=None):
    return pb.GetViewResponse.FromString(session.response(Recipient(seat))).update


def moved(session, time_ms, seat, text=None):
    text = text or latest(session, seat).legal_moves[0].text
    return session.after([Entry(session.sequence + 1, time_ms, "move", seat, text)])


def deadlines(session):
    update = latest(session)
    now = update.clock_time.ToMilliseconds()
    return [now + c.remaining.ToMilliseconds() if c.running else None for c in update.clocks]


def attempted(session, time_ms, seat, arrived_ms=None, **fields):
    """The kind, seat and detail of each entry that a move leads to, and the move's outcome."""
    fields.setdefault("text", latest(session, seat).legal_moves[0].text)
    request = pb.MakeMoveRequest(session_id=ID, token=str(seat), **fields)
    move = read_move(request.SerializeToString(), arrived_ms or time_ms)
    rows, _, [[outcome]] = apply_changes([session], [[(move, None)]], time_ms)
    return [row[3:6] for row in rows], outcome


@pytest.mark.parametrize("fields", [{}, {"decision": 0}, {"text": "resign"}])
@pytest.mark.parametrize("forfeits", [True, False])
def test_a_move_at_or_after_its_deadline_never_counts(forfeits, fields):
    rule = ClockRule(1000, False, 0, forfeits)
    session = session_at_time_zero("seven-wonders", rule, bots=[1, 2], bot="mcts:ms=1000")
    [(kind, _, _)], answer = attempted(session, 999, 0, **fields)
    assert (kind, type(answer)) == ("move", bytes)
    for time_ms, arrived_ms in ((1000, 999), (1000, 1000), (5000, 5000)):
        [(kind, seat, text)], refusal = attempted(session, time_ms, 0, arrived_ms, **fields)
        assert (kind, seat, text == "forfeit") == ("timeout", 0, forfeits)
        assert refusal.reason.name == "STALE_DECISION"


def test_a_late_move_does_not_answer_the_decision_after_the_one_that_it_missed():
    session = session_at_time_zero("seven-wonders", ClockRule(1000, False, 0, False))
    entries, refusal = attempted(moved(moved(session, 1, 1), 2, 2), 1500, 0)
    assert [entry[:2] for entry in entries] == [("timeout", 0)]
    assert "ran out of time" in str(refusal)


def test_a_deadline_that_has_passed_comes_before_another_seats_move():
    session = session_at_time_zero("seven-wonders", ClockRule(1000, True, 5000, True), bots=[2])
    for seat in range(3):
        session = moved(session, 100 + 800 * (seat == 1), seat)
    assert deadlines(session) == [6000, 5200, None]
    entries, _ = attempted(session, 5500, 0)
    assert [entry[:2] for entry in entries] == [("timeout", 1), ("move", 0)]


def test_a_bank_loses_the_time_taken_and_gains_the_increment():
    session = session_at_time_zero("splendor", ClockRule(1000, True, 50, False), bots=[2])
    assert deadlines(session) == [1000, None, None]
    session = moved(moved(session, 300, 0), 400, 1)
    assert deadlines(session) == [None, None, None]
    assert deadlines(moved(session, 5000, 2)) == [5000 + 700 + 50, None, None]


def test_a_per_move_clock_starts_afresh_and_withdrawing_gains_no_time():
    session = session_at_time_zero("seven-wonders", ClockRule(1000, False, 0, False))
    session = moved(session, 900, 0)
    assert deadlines(session) == [None, 1000, 1000]
    session = moved(session, 950, 0, "withdraw")
    assert deadlines(session) == [1000, 1000, 1000]
    for seat in range(3):
        session = moved(session, 990, seat)
    assert deadlines(session) == [1990, 1990, 1990]
    assert Summary(*session.summary())[3:5] == (1990, 1990)


def test_a_clock_waits_in_the_lobby_and_then_shows_in_updates(client):
    session = client.create_session("splendor", 2, clock=Clock(bank=600, increment=5))
    first = client.join(session.id)
    assert [clock.running for clock in next(first.watch()).clocks] == [False, False]
    client.join(session.id)
    clocks = first.play("take WUG").clocks
    assert [clock.running for clock in clocks] == [False, True]
    assert clocks[1].remaining.seconds == 600


def test_a_seat_out_of_time_forfeits_if_the_creator_chose_so(client):
    clock = Clock(per_move=0.1, forfeit=True)
    session = client.create_session("splendor", 2, clock=clock, bots={1: "random"})
    last = list(client.join(session.id).watch(after=0))[-1]
    assert [e.WhichOneof("kind") for e in last.events] == ["timed_out", "forfeited", "ended"]
    assert client.record(session.id).ranks == [2, 1]


def test_a_bot_moves_for_a_seat_out_of_time(client):
    session = client.create_session("seven-wonders", 3, clock=Clock(bank=0.1), start="by_owner")
    seat = client.join(session.id)
    updates = seat.watch()
    next(updates)
    client.start(session.id, session.owner_token, bot="random")
    assert sum(bool(u.events) and u.events[0].HasField("timed_out") for u in updates) >= 18
    assert client.record(session.id).ending == "completed"


@pytest.mark.parametrize(
    ("clock", "words"),
    [
        (Clock(), "needs per_move or bank"),
        (Clock(per_move=0.01), "from 100 ms"),
        (Clock(bank=1e9), "to 30 days"),
        (Clock(per_move=1, increment=1), "only a bank"),
    ],
)
def test_a_bad_clock_names_its_cause(client, clock, words):
    with refused("BAD_REQUEST", words):
        client.create_session("splendor", 2, clock=clock)
