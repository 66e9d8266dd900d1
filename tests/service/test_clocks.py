import json

import pytest

from croupier._core import Table
from croupier._sessions.session import Kind, Occupant, Session
from croupier._sessions.terms import ClockRule, Start, Terms
from croupier._store.base import Entry
from croupier.client import Clock
from tests.service.refusals import refused


def session_at_time_zero(game, rule, bots=()):
    table = Table(game, json.dumps({"players": 3, "seed": 1}))
    seats = tuple(Occupant(bot="random" if seat in bots else "") for seat in range(3))
    first = Session.opening_entry(table, Terms(False, Start.WHEN_FULL, rule, True), "", seats, None)
    return Session.open("id", first._replace(time_ms=0))


def moved(session, time_ms, seat, text=None):
    text = text or str(session.table.legal_moves(seat)[0])
    return session.after([Entry(session.sequence + 1, time_ms, Kind.MOVE, seat, text)])


def deadlines(session):
    return [clock.deadline_ms for clock in session.clocks]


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
    assert session.summary().due_ms == 1990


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
