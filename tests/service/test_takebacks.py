"""A takeback restores the table, and gives away no deck."""

import hashlib
import itertools
import json

import pytest

import croupier
from croupier.client import Clock
from tests.service.refusals import refused
from tests.service.tables import play_at_random, seated

MAY = {"owner_may": ["take_back"], "players_may": ["take_back"]}
TABLES = [
    *(
        ("splendor", 3, {"modules": [each]})
        for each in ("cities", "trading_posts", "strongholds", "orient")
    ),
    ("splendor", 2, {}),
    ("splendor-marvel", 2, {}),
    ("seven-wonders", 3, {"boards": ["Halikarnassos B", "Babylon B", "Olympia A"]}),
]


def take_back(client, made, seat):
    return client.grant(made.id, "take_back", made.owner_token, seat=seat)


def table_of(seat):
    view = seat.view()
    view.ClearField("decision")
    return view


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_every_seat_sees_an_earlier_table_again_and_the_record_replays(
    client, game, players, options
):
    # With this deal, a takeback at every table undoes a move that showed a card.
    made, seats = seated(client, game, players, seed=1, **options, **MAY)
    tables = {0: list(map(table_of, seats))}
    for seed in itertools.count():
        play_at_random(client, seats, 1, seed)
        now = list(map(table_of, seats))
        if now[0].HasField("result") or seed > 150:
            break
        tables[now[0].move_count] = now
        if seed % 9 == 8:
            take_back(client, made, last_mover(client, made))
            back = list(map(table_of, seats))
            assert back[0].move_count < now[0].move_count
            assert back == tables[back[0].move_count]
            assert not any(view.can_withdraw for view in back)
    for seat in seats:
        if not seat.view().HasField("result"):
            seat.resign()
    list(client.watch(made.id))
    record = client.record(made.id)
    assert json.loads(record.dumps())["format"] == 4
    for seat in seats:
        replayed = record.view(seat.number)
        replayed.ClearField("decision")
        assert replayed == table_of(seat)
    assert seats[0].view(move_count=5).move_count == 5


def last_mover(client, made):
    update = next(client.watch(made.id, after=client.get_session(made.id).sequence - 1))
    return update.events[0].moved.seat


def test_a_takeback_that_showed_nothing_leaves_no_mark(client):
    made, [north, south] = seated(client, seed=3, clock=Clock(per_move=600), **MAY)
    stale = north.view().decision
    north.play("take WUG")
    south.play("take WUG")
    session = south.answer(north.propose("take_back").offer)
    assert (session.cards_exposed, session.to_move, north.view().move_count) == (False, [0], 0)
    assert session.deadline.ToMilliseconds() - session.update_time.ToMilliseconds() == 600_000
    [late] = client.make_moves([(made.id, north.token, "take WUG", stale)])
    assert late.reason == "STALE_DECISION"
    assert next(north.turns()).view.move_count == 0
    north.resign()
    plain = croupier.new_game("splendor", 2, seed=3)
    plain.play(0, "resign")
    assert client.record(made.id).dumps() == plain.dumps()


@pytest.mark.parametrize(
    "start", [{}, {"seed": 7}, {"position": {"game": "splendor", "players": 2}}]
)
def test_the_card_that_was_turned_up_is_shuffled_back(client, start):
    made, [north, _] = seated(client, **start, **MAY)
    seen = set()
    for _ in range(12):
        seen.add(north.play("reserve deck 1").view.splendor.players[0].reserved[0].card.id)
        assert take_back(client, made, 0).cards_exposed
    assert len(seen) > 3
    north.play("reserve deck 1")
    assert north.resign().view.splendor == client.record(made.id).view(0).splendor


def test_going_back_past_a_shuffle_does_not_restore_the_order_that_was_seen(client):
    def top_card_twice():
        made, [north, south] = seated(client, **MAY)
        north.play("take WUG")
        first = south.play("reserve deck 1").view.splendor.players[1].reserved[0].card.id
        take_back(client, made, 1)
        assert take_back(client, made, 0).cards_exposed
        return first == north.play("reserve deck 1").view.splendor.players[0].reserved[0].card.id

    assert sum(top_card_twice() for _ in range(10)) < 8


def test_the_next_ages_hands_are_dealt_again(client):
    boards = ["Gizah A", "Rhodos A", "Ephesos A"]
    made, seats = seated(client, "seven-wonders", 3, boards=boards, **MAY)
    play_at_random(client, seats, 15)
    hands = set()
    for _ in range(3):
        play_at_random(client, seats, 3)
        assert seats[0].view().seven_wonders.age == 2
        hands.add(str([seat.view().seven_wonders.hand for seat in seats]))
        assert take_back(client, made, 1).cards_exposed
    assert len(hands) == 3


def test_moves_that_were_taken_back_still_count_in_the_metrics(server, client):
    made, [north, _] = seated(client, **MAY)
    before = server.metric("croupier_moves_total", game="splendor")
    for _ in range(2):
        north.play("take WUG")
        take_back(client, made, 0)
    assert server.metric("croupier_moves_total", game="splendor") >= before + 2


def test_a_resignation_is_not_undone(client):
    made, seats = seated(client, players=3, **MAY)
    seats[0].play("take WUG")
    seats[2].resign()
    with refused("ILLEGAL_MOVE", "seat 2 has given up since"):
        take_back(client, made, 0)


def test_a_record_shows_that_the_server_did_not_choose_a_shuffle(client):
    made, [north, _] = seated(client, **MAY)
    north.play("reserve deck 1")
    take_back(client, made, 0)
    north.resign()
    record = json.loads(client.record(made.id).dumps())
    [shuffle] = record["shuffles"]
    derived = hashlib.sha256(bytes.fromhex(record["seed"]) + shuffle["number"].to_bytes(4))
    assert (shuffle["after"], shuffle["seed"]) == (0, derived.hexdigest())
    for spoilt, words in [
        ({"seed": 5}, "does not follow from the seed"),
        ({"after": 2}, "past the last move"),
        ({"after": "x"}, "shuffles is a list of objects"),
    ]:
        with pytest.raises(croupier.InvalidRecord, match=words):
            croupier.loads(json.dumps(record | {"shuffles": [shuffle | spoilt]}))
