"""What a rater needs: why a game ended, what decided its ranks, and who made its moves."""

import json

import pytest

import croupier
from croupier.client import Clock
from croupier.v1.session_pb2 import Departure
from tests.service.tables import seated


def ended(client, made):
    return list(client.watch(made.id))[-1].session


def departures(session):
    return [Departure.Name(each.departure).removeprefix("DEPARTURE_") for each in session.standings]


@pytest.mark.parametrize(("move", "departure"), [("resign", "RESIGNED"), ("forfeit", "FORFEITED")])
def test_giving_up_is_no_loss_on_time(client, move, departure):
    made, [_, south] = seated(client, clock=Clock(bank=600, forfeit=True))
    south.play(move)
    session = ended(client, made)
    assert departures(session) == ["UNSPECIFIED", departure]
    [why] = session.result.precedences
    assert (why.above, why.below, why.cause.code) == (0, 1, "dropped_out")


def test_a_loss_on_time_is_no_resignation(client):
    made, _ = seated(client, clock=Clock(bank=0.1, forfeit=True))
    assert departures(ended(client, made)) == ["TIMED_OUT", "UNSPECIFIED"]
    noted = json.loads(client.record(made.id, with_notes=True).dumps())
    assert noted["result"]["standings"][0]["departure"] == "timed_out"
    assert [(each["move"], each["by"]) for each in noted["moves"]] == [("forfeit", "clock")]


def test_a_game_that_bots_finished_for_absent_players_says_so(client):
    made, _ = seated(client, clock=Clock(per_move=0.1), max_rounds=2)
    standings = ended(client, made).standings
    assert [(each.moves, each.bot_moves) for each in standings] == [(2, 2), (2, 2)]


def test_each_move_has_its_time_and_author(client):
    made = client.create_session("splendor", 3, bots={2: "random"}, max_rounds=2)
    north, south = client.join(made.id, name="North"), client.join(made.id, name="<b>South")
    north.play("take WUG")
    south.play("take WUG")
    north.resign()
    next(south.turns())
    south.play(south.legal_moves()[0])
    session = ended(client, made)
    assert [(each.moves, each.bot_moves) for each in session.standings] == [(2, 1), (2, 0), (2, 2)]
    assert [each.rank for each in session.standings] == session.result.ranks

    game = client.record(made.id, with_notes=True)
    noted = json.loads(game.dumps())
    assert (noted["format"], noted["names"]) == (4, ["North", "<b>South", "random"])
    assert noted["result"]["ending"] == "round_limit"
    assert [each["by"] for each in noted["moves"] if each["seat"] == 0] == [
        "player",
        "player",
        "bot",
    ]
    times = [update.time.ToMilliseconds() for update in client.watch(made.id, after=3)]
    assert [each["time_ms"] for each in noted["moves"]] == times
    assert croupier.loads(game.dumps()).dumps() == game.dumps()
    assert not {"names", "result"} & json.loads(client.record(made.id).dumps()).keys()


def test_a_record_that_uses_the_notes_names_for_something_else_still_opens():
    moves = [{"seat": 0, "move": "resign", "by": {"engine": 1}, "time_ms": "noon"}]
    record = {"format": 1, "game": "splendor", "players": 2, "seed": 1, "moves": moves}
    game = croupier.loads(json.dumps(record | {"names": "ab", "result": 7, "shuffles": 1}))
    assert json.loads(game.dumps()) == record | {
        "format": 4,
        "options": {},
        "moves": [{"seat": 0, "move": "resign"}],
    }
