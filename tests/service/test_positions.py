"""Sessions that start from a position, samples at a session, and the stateless calls."""

import json
import subprocess

import grpc
import pytest
from google.protobuf.struct_pb2 import Struct

import croupier
from croupier.client import Client
from croupier.v1 import positions_pb2 as pb
from croupier.v1.game_service_pb2_grpc import GameServiceStub
from croupier.v1.multiplex_pb2 import Omit
from tests.library.decks import CARDS
from tests.library.tables import bots_game
from tests.servers import Server, needs
from tests.service.refusals import refused
from tests.service.test_docs import block

PUZZLE = {
    "game": "splendor",
    "market": [[], [43]],
    "seats": [{"tokens": "RRRY", "cards": [82, 86, 87]}, {"reserved": [{"deck": 3}]}],
}
TEXT = json.dumps(PUZZLE)
WONDERS = croupier.new_game("seven-wonders", 3, seed=1)


@pytest.fixture
def games(channel):
    return GameServiceStub(channel)


def test_a_session_starts_from_a_position_and_outlives_a_restart(tmp_path):
    store = ("--store", f"sqlite:///{tmp_path}/games.db")
    with Server(*store) as server, Client(server.address) as client:
        session = client.create_session(position=PUZZLE | {"secret_deal": True}, bots={1: "random"})
        assert (session.info.deal_supplied, session.info.seed_commitment) == (True, "")
        seat = client.join(session.id)
        before = seat.view()
    assert (before.scores, before.deal_supplied) == ([13, 0], True)
    assert before.splendor.players[1].reserved[0].card.id == 0
    with Server(*store) as server, Client(server.address) as client:
        seat = client.resume(session.id, seat.token)
        assert seat.view() == before
        for _ in seat.turns():
            seat.play("buy 43")
        record = client.record(session.id)
        assert (record.ranks, record.moves[0]) == ([1, 2], (0, "buy 43"))
        assert not seat.rematch().deal_supplied


def test_each_session_deals_the_unknown_cards_anew(client):
    views = [client.view(client.create_session(position=PUZZLE).id) for _ in range(2)]
    assert views[0].splendor.rows != views[1].splendor.rows


@pytest.mark.parametrize(
    ("name", "options"), [("splendor", {"cards": CARDS}), ("seven-wonders", {})]
)
def test_a_session_goes_on_from_any_move_of_a_record(client, name, options):
    game = bots_game(name, 3, **options)
    session = client.create_session(name, 3, record=game, move_count=20)
    seats = [client.join(session.id) for _ in range(3)]
    assert seats[0].view().move_count == 0
    for seat, move in game.moves[20:]:
        seats[seat].play(move)
    record = client.record(session.id)
    assert (record.state_hash(), record.options) == (game.state_hash(), options)
    assert record.moves == game.moves[20:]


@pytest.mark.parametrize(
    ("arguments", "reason", "words"),
    [
        ({"position": PUZZLE | {"decks": [[], [43]]}}, "INVALID_SETUP", "card 43 is in two places"),
        ({"position": PUZZLE, "game": "seven-wonders"}, "INVALID_SETUP", "is of splendor, not"),
        ({"position": PUZZLE, "players": 3}, "INVALID_SETUP", "has 2 seats, not 3"),
        ({"position": PUZZLE, "target": 9}, "INVALID_SETUP", "brings its own options"),
        ({"record": bots_game()}, "INVALID_SETUP", "the game is over in that position"),
        ({"record": bots_game(), "move_count": 999}, "INVALID_SETUP", "no move 999"),
        ({"record": "{}"}, "INVALID_RECORD", "not a game record"),
    ],
)
def test_a_bad_start_is_refused_with_its_cause(client, arguments, reason, words):
    with refused(reason, words):
        client.create_session(**arguments)


def assert_samples_fit(turn):
    first, again, other = (turn.sample(seed) for seed in (1, 1, 2))
    assert first.position() == again.position() != other.position()
    assert (first.view(turn.seat), first.options["cards"]) == (turn.view, CARDS)
    assert list(map(str, first.legal_moves(turn.seat))) == list(map(str, turn.legal_moves))


def test_a_turn_gives_samples_with_the_sessions_components(client):
    def seat():
        session = client.create_session(
            "splendor", 2, cards=CARDS, max_rounds=4, bots={0: "random"}
        )
        return client.join(session.id)

    alone, followed, turns = seat(), seat(), 0
    for turn in alone.turns():
        assert_samples_fit(turn)
        alone.play(turn.action_ids[0])
        turns += 1
    with client.multiplex() as stream:
        stream.follow(followed.session_id, followed.token, turns_only=True)
        for news in filter(lambda news: news.turn, stream):
            assert_samples_fit(news.turn)
            stream.answer(news, news.turn.action_ids[0])
            turns += 1
    assert turns >= 8


def refusals(response):
    return [(answer.refusal.reason, answer.refusal.message) for answer in response.answers]


def test_legal_moves_are_those_of_the_library_and_a_bad_item_fails_alone(games):
    items = [
        {"position": TEXT, "seed": 5},
        {"position": "{}"},
        {"position": WONDERS.position(), "seat": 2},
        {"position": WONDERS.position()},
    ]
    response = games.BatchListLegalMoves(pb.BatchListLegalMovesRequest(items=items))
    puzzle, _, hand, _ = (answer.update for answer in response.answers)
    for update, game, seat in [
        (puzzle, croupier.from_position(TEXT, seed=5), 0),
        (hand, WONDERS, 2),
    ]:
        assert [move.text for move in update.legal_moves] == list(map(str, game.legal_moves(seat)))
        assert update.view == game.view(seat)
    assert refusals(response)[1::2] == [
        ("INVALID_SETUP", "the position cannot be read: missing field `game`"),
        ("BAD_REQUEST", "name the seat, as [0, 1, 2] are all to move"),
    ]
    request = pb.BatchListLegalMovesRequest(
        items=items[2:3], omit=Omit(view=True, legal_moves=True)
    )
    (bare,) = games.BatchListLegalMoves(request).answers
    assert not bare.update.HasField("view")
    assert bare.update.action_ids == sorted({move.action_id for move in hand.legal_moves})


def test_moves_in_each_form_lead_to_the_librarys_position(games):
    game = croupier.from_position(TEXT, seed=5)
    buy = next(move for move in game.legal_moves(0) if str(move) == "buy 43")
    game.play(0, buy)
    game.play(1, "take WUG")
    forms = [{"text": "buy 43"}, {"action_id": buy.action_id, "seat": 0}, {"move": buy.typed}]
    plays = [*([form, {"text": "take WUG"}] for form in forms), [forms[0], forms[0]], [{}]]
    items = [{"position": TEXT, "seed": 5, "moves": moves} for moves in plays]
    response = games.BatchPlayMoves(pb.BatchPlayMovesRequest(items=items))
    for reached in (answer.reached for answer in response.answers[:3]):
        assert (reached.position, reached.scores, reached.to_move) == (game.position(), [15, 0], [])
        assert reached.result.ranks == [1, 2]
    assert refusals(response)[3:] == [
        ("ILLEGAL_MOVE", "move 2: card 43 is neither face up nor reserved by you"),
        ("INVALID_NOTATION", "move 1: give its text, its action id or its typed form"),
    ]


def test_a_refused_move_of_a_batch_has_the_cause_that_a_session_gives(games, client):
    seat = client.join(client.create_session(position=PUZZLE).id)
    # The seat owns card 82, so it is not on offer in the session's deal or in the batch's.
    for move in ("buy 82", "dance"):
        with pytest.raises(croupier.IllegalMove) as caught:
            seat.play(move)
        items = [{"position": TEXT, "moves": [{"text": move}]}]
        [answer] = games.BatchPlayMoves(pb.BatchPlayMovesRequest(items=items)).answers
        cause, expected = answer.refusal.cause, caught.value.cause
        assert (cause.code, cause.parameters) == (expected.code, expected.parameters)
        assert cause.text == answer.refusal.message == f"move 1: {expected.text}"


def test_samples_are_those_of_the_library(games):
    own, options = croupier.new_game("splendor", 2, seed=1, cards=CARDS), Struct()
    options.update({"cards": CARDS})
    items = [
        {"view": WONDERS.view(1), "count": 3, "seed": 8},
        {"position": WONDERS.position(1), "count": 3, "seed": 8},
        {"view": own.view(0), "options": options, "seed": 0},
        {"view": WONDERS.view(1), "count": 2},
        {"position": TEXT, "count": 101},
    ]
    response = games.BatchSample(pb.BatchSampleRequest(items=items))
    by_view, by_position, custom, unseeded, _ = (
        each.samples.positions for each in response.answers
    )
    assert by_view == by_position == [WONDERS.sample(1, seed=n).position() for n in (8, 9, 10)]
    assert custom == [own.sample(0, seed=0).position()]
    assert len(set(unseeded)) == 2
    assert refusals(response)[4] == ("BAD_REQUEST", "an item has at most 100 samples, not 101")


def test_a_real_table_is_scored(games):
    table = block("docs/bot-authors/positions.md", "json", "North")
    response = games.BatchScore(
        pb.BatchScoreRequest(positions=[table, table.replace("Haven", "Altar")])
    )
    seats = response.answers[0].sheet.seats
    assert [(seat.name, seat.total, seat.rank) for seat in seats] == [
        ("North", 37, 1),
        ("East", 19, 3),
        ("West", 21, 2),
    ]
    assert (seats[1].categories[6].name, seats[1].categories[6].points) == ("science", 18)
    assert "Altar is in two places" in response.answers[1].refusal.message


def test_a_response_stays_within_what_a_client_accepts(games):
    items = [{"position": WONDERS.position(0), "count": 100}] * 40
    reasons = [
        reason for reason, _ in refusals(games.BatchSample(pb.BatchSampleRequest(items=items)))
    ]
    answered = reasons.count("")
    assert 10 < answered < 40
    assert reasons[answered:] == ["LIMIT_REACHED"] * (40 - answered)
    with pytest.raises(grpc.RpcError, match="at most 1000 items, not 1001"):
        games.BatchScore(pb.BatchScoreRequest(positions=[TEXT] * 1001))


def test_each_item_counts_against_the_rate_limit():
    with Server("--rate-limit", "10") as server, grpc.insecure_channel(server.address) as channel:
        response = GameServiceStub(channel).BatchScore(pb.BatchScoreRequest(positions=[TEXT] * 500))
    reasons = [reason for reason, _ in refusals(response)]
    assert (reasons[0], reasons[-1], len(reasons)) == ("", "RATE_LIMITED", 500)


@needs("curl")
def test_the_manuals_call_over_http_makes_a_move(server):
    script = block("docs/bot-authors/positions.md", "sh", "curl").replace(
        "http://127.0.0.1:8080", server.http
    )
    (answer,) = json.loads(subprocess.check_output(["sh", "-ec", script]))["answers"]
    assert json.loads(answer["reached"]["position"])["seats"][0] == {"tokens": "WUG"}


def test_the_cards_that_a_record_leaves_out_are_shuffled_in_secret(client):
    decks = [[1, 2, 3, 4], [41, 42, 43, 44], [71, 72, 73, 74]]
    deal, moves = {"decks": decks, "nobles": [1, 2, 3]}, [{"seat": 0, "move": "take WUG"}]
    start = {"game": "splendor", "players": 2, "moves": moves}
    position = {"market": decks, "nobles": [1, 2, 3]}
    for record in ({"format": 1, "deal": deal}, {"format": 2, "position": position}):
        ends = []
        for _ in range(2):
            made = client.create_session(record=json.dumps(start | record))
            client.join(made.id).resign()
            ends.append(json.loads(client.record(made.id).position()))
        assert ends[0]["market"] == ends[1]["market"] == decks
        assert ends[0]["decks"] != ends[1]["decks"]
