import grpc
import pytest

import croupier
from croupier.v1 import analysis_pb2 as pb
from croupier.v1.game_service_pb2_grpc import GameServiceStub
from tests.library.tables import bots_game
from tests.library.test_analysis import race

BOT = "mcts:iterations=40"


@pytest.fixture
def games(channel):
    return GameServiceStub(channel)


def test_a_position_gets_the_librarys_analysis(games):
    position = race(1).position(1)
    answer = games.AnalysePosition(pb.AnalysePositionRequest(position=position, bot=BOT, seed=5))
    expected = croupier.from_position(position, seed=5).analyse(1, BOT, seed=5)
    assert answer.seat == 1
    assert [(one.move.text, one.visits, one.value) for one in answer.candidates] == [
        (str(one.move), one.visits, one.value) for one in expected
    ]
    best = games.AnalysePosition(pb.AnalysePositionRequest(position=position)).candidates[0]
    assert (best.move.text, best.reason.code) == ("reserve 43", "hint_block_rival")


def test_a_record_is_reviewed_move_by_move_but_for_withdrawals(games):
    game = croupier.new_game("seven-wonders", 3, seed=7)
    game.play(0, game.legal_moves(0)[-1])
    game.play(0, "withdraw")
    for seat, move in bots_game("seven-wonders", 3).moves:
        game.play(seat, move)
    moves = games.AnalyseRecord(pb.AnalyseRecordRequest(record=game.dumps(), bot=BOT)).moves
    made = [(number, *move) for number, move in enumerate(game.moves, 1) if number != 2]
    assert [(one.number, one.seat, one.played.move.text) for one in moves] == made
    assert all(one.loss == one.best.value - one.played.value >= 0 for one in moves)
    assert any(one.loss > 0 for one in moves)


def test_a_payment_that_is_not_listed_is_reviewed_as_it_was_made(games):
    position = {"game": "splendor", "market": [[1]], "seats": [{"tokens": "RRKY"}, {}]}
    game = croupier.from_position(position)
    game.play(0, "buy 1 pay RRY")
    (review,) = games.AnalyseRecord(pb.AnalyseRecordRequest(record=game.dumps(), bot=BOT)).moves
    assert review.played.move.text == game.moves[0][1] != "buy 1"


def long_record():
    game = croupier.new_game("seven-wonders", 3, seed=1)
    for move in [game.legal_moves(0)[0], "withdraw"] * 501:
        game.play(0, move)
    return game.dumps()


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (pb.AnalysePositionRequest(position="{"), "position"),
        (pb.AnalysePositionRequest(position=race(0).position(), bot="random"), "not random"),
        (pb.AnalysePositionRequest(position=race(0).position(), bot="mcts:ms=1001"), "1000 ms"),
        (
            pb.AnalysePositionRequest(position=croupier.new_game("seven-wonders", 3).position()),
            "name the seat",
        ),
        (pb.AnalyseRecordRequest(record="[]"), "record"),
        (pb.AnalyseRecordRequest(record=long_record()), "at most 1000 moves, not 1002"),
    ],
    ids=range(6),
)
def test_a_bad_request_is_refused_with_its_cause(games, request_, cause):
    with pytest.raises(grpc.RpcError) as caught:
        getattr(games, type(request_).__name__.removesuffix("Request"))(request_)
    assert caught.value.code() is grpc.StatusCode.INVALID_ARGUMENT
    assert cause in caught.value.details()
