"""Clocks through the API. Their arithmetic is tested in `core_rs/sessions/`."""

import pytest

from croupier.client import Clock
from tests.service.refusals import refused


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
