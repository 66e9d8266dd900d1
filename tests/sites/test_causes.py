"""Provokes every refusal cause of the sessions crate, and checks what a client receives."""

import itertools
import re

import pytest

import croupier
from croupier._core import Outages, apply_changes, read_move, wordings
from croupier._hosting.refusal import Refusal
from croupier.client import Client, Clock, ServiceError
from croupier.v1.session_service_pb2 import MakeMoveRequest
from tests.servers import Server
from tests.service.tables import seated
from tests.service.unstored import PLAYER, TOKEN, first_entry, session_of
from tests.sites.keys import CREATE_KEY, FLAGS, KEY, RIVAL_KEY

ENGLISH = {code: english for _, listed in wordings() for code, english, _ in listed}
ALL = ["abort", "pause", "add_time", "take_back"]
SUDDEN = Clock(bank=0.1, forfeit=True)


def made_first(outcomes):
    if isinstance(outcomes[0], ServiceError):
        raise outcomes[0]


def of_access(address, site):
    made = site.create_session("splendor", 2, player_ids={0: "u1"})
    with (
        Client(address) as nobody,
        Client(address, api_key=RIVAL_KEY) as rival,
        Client(address, api_key="guess") as guesser,
        Client(address, api_key=CREATE_KEY) as typist,
    ):
        yield "no_such_session", lambda: site.get_session("0" * 24)
        yield "seat_token_missing", lambda: made_first(site.make_moves([(made.id, "", "pass")]))
        yield "seat_token_wrong", lambda: site.resume(made.id, "guess")
        yield "owner_token_missing", lambda: nobody.start(made.id)
        yield "owner_token_wrong", lambda: nobody.delete_session(made.id, "guess")
        yield "key_missing", lambda: nobody.create_session("splendor", 2)
        yield "key_wrong", lambda: guesser.create_session("splendor", 2)
        yield "key_of_another_site", lambda: rival.seat_token(made.id, "u1")
        yield "site_key_needed", lambda: typist.seat_token(made.id, "u1")
        withheld = site.create_session("splendor", 2, withhold_record=True)
        site.grant(withheld.id, "abort")
        yield "record_withheld", lambda: nobody.record(withheld.id)
    yield "player_not_seated", lambda: site.seat_token(made.id, "u2")
    full = site.create_session("splendor", 2, player_ids={0: "u1", 1: "u2"})
    yield "seat_is_personal", site.resume(full.id, full.seat_tokens[0]).leave
    yield "player_already_seated", lambda: site.join(made.id, 1, player_id="u1")
    yield "name_too_long", lambda: site.join(made.id, name="n" * 65)
    yield "name_not_one_line", lambda: site.join(made.id, name="a\nb")
    yield "time_out_of_range", lambda: site.create_session("splendor", 2, clock=Clock(bank=0))


def of_seats(site):
    made = site.create_session("seven-wonders", 3, start="by_owner", hints=False)
    north = site.join(made.id)
    yield "seat_taken", lambda: site.join(made.id, 0)
    yield "seat_open", lambda: site.start(made.id, made.owner_token)
    yield "no_player_in_seat", lambda: site.reissue_token(made.id, made.owner_token, 1)
    yield "not_started", lambda: north.play("pass")
    site.start(made.id, made.owner_token, "random")
    yield "already_started", lambda: site.start(made.id, made.owner_token)
    yield "table_full", lambda: site.join(made.id)
    yield "seen_hidden_cards", north.leave
    yield "hints_disabled", north.hint
    yield "rematch_too_soon", north.rematch
    yield "record_too_soon", lambda: site.record(made.id)
    yield "owner_may_not", lambda: site.grant(made.id, "pause", made.owner_token)
    yield "players_may_not", lambda: north.propose("abort")

    _, [fickle, *_] = seated(site, "seven-wonders", 3)
    both = [
        (fickle.session_id, fickle.token, move) for move in (fickle.legal_moves()[0], "withdraw")
    ]
    yield "too_many_side_steps", lambda: made_first(site.make_moves(both * 2001, needs=[])[-1:])


def of_play(site):
    made, [a, b, c] = seated(site, players=3, owner_may=ALL, players_may=ALL)
    yield "nothing_to_take_back", lambda: a.propose("take_back")
    yield "no_clock", lambda: a.propose("add_time", seconds=1)
    yield "not_paused", lambda: a.propose("resume")
    a.play("take WUG")
    for code, decision in (("decision_past", 0), ("decision_ahead", 9)):
        yield code, lambda d=decision: made_first(site.make_moves([(made.id, a.token, "pass", d)]))
    offer = a.propose("pause").offer
    yield "offer_open", lambda: b.propose("abort")
    c.resign()
    yield "no_such_offer", lambda: b.answer(offer)
    yield "given_up", lambda: c.play("pass")
    timed = site.create_session("splendor", 2, bots={1: "random"}, clock=SUDDEN)
    late = site.join(timed.id)
    list(late.watch())
    yield "lost_on_time", lambda: late.play("pass")
    _, [first, second] = seated(site, clock=Clock(bank=600))
    first.play("take WUG")
    yield "seat_is_timed", second.leave
    yield "given_up_since", lambda: a.propose("take_back")
    for _ in range(99):
        a.answer(a.propose("abort").offer, agree=False)
    yield "too_many_proposals", lambda: a.propose("abort")
    site.grant(made.id, "pause", made.owner_token)
    yield "paused", lambda: b.play("take WUG")
    site.grant(made.id, "abort", made.owner_token)
    yield "aborted", lambda: b.play("take WUG")


def of_limits():
    limits = ("--rate-limit", 1, "--max-sessions", 1)
    with Server(*limits) as server, Client(server.address, retry_seconds=0) as client:
        client.create_session("splendor", 2)
        yield "too_many_sessions", lambda: client.create_session("splendor", 2)
        yield "rate_limited", lambda: [client.list_games() for _ in range(100)]


def of_races():
    """Yields the refusal causes that need a move to arrive at an exact time, so it calls the engine
    directly."""
    clock, game = {"per_move": {"nanos": 100_000_000}}, "seven-wonders"
    first = first_entry([PLAYER, None, None], game, seed="1", clock=clock)
    session, choice = session_of(first), str(croupier.new_game(game, 3, seed=1).legal_moves(0)[0])

    def apply(after_ms, *texts):
        requests = [MakeMoveRequest(session_id=session.id, token=TOKEN, text=t) for t in texts]
        jobs = [(read_move(each.SerializeToString(), first.time_ms), None) for each in requests]
        [outcomes] = apply_changes([session], [jobs], Outages([]), first.time_ms + after_ms)[2]
        raise outcomes[-1]

    yield "out_of_time", lambda: apply(100, choice)
    yield "too_late_to_withdraw", lambda: apply(99, choice, "withdraw")


def test_every_cause_of_sessions_is_met_with_the_parameters_that_the_reference_lists():
    met = set()
    with Server(*FLAGS) as server, Client(server.address, api_key=KEY) as site:
        for code, call in itertools.chain(
            of_access(server.address, site), of_seats(site), of_play(site), of_limits(), of_races()
        ):
            with pytest.raises((ServiceError, Refusal)) as caught:
                call()
            cause = caught.value.cause
            assert (cause.code, cause.text) == (code, str(caught.value))
            assert set(cause.parameters) == set(re.findall(r"{(\w+)}", ENGLISH[code]))
            met.add(code)
    assert {code for code, *_ in dict(wordings())["sessions"]} - met == set()
