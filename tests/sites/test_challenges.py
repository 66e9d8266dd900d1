"""One deal for everyone: a seed fixes the bots, and the site keeps the record."""

import json

import grpc
import pytest

import croupier
from croupier.client import Client
from croupier.v1.analysis_pb2 import AnalyseRecordRequest
from croupier.v1.game_service_pb2_grpc import GameServiceStub
from tests.servers import wait_until
from tests.service.refusals import refused

BOTS = ["random", "mcts:ms=2", "mcts:level=2", "heuristic"]


def moves_by_seat(site, game, seed, waits_for_bots):
    """Plays the first legal move each time, either at once or when the bots have chosen."""
    bots = dict(enumerate(BOTS[: 3 if game == "splendor" else 4], 1))
    made = site.create_session(game, len(bots) + 1, seed=seed, player_ids={0: "u1"}, bots=bots)
    seat = site.resume(made.id, made.seat_tokens[0])
    for turn in seat.turns():
        if waits_for_bots:
            wait_until(lambda: site.get_session(made.id).to_move == [0], pause=0.002)
        seat.play(turn.legal_moves[0])
    return sorted(json.loads(site.record(made.id).dumps())["moves"], key=lambda move: move["seat"])


@pytest.mark.parametrize("game", ["splendor", "seven-wonders"])
def test_equal_moves_give_equal_games_whoever_chooses_first(site, game):
    first = moves_by_seat(site, game, 7, waits_for_bots=False)
    assert moves_by_seat(site, game, 7, waits_for_bots=True) == first


def test_a_bots_choice_does_not_depend_on_whether_a_player_has_chosen(site):
    def choice(seed, bot, player_is_first):
        made = site.create_session(
            "seven-wonders", 3, seed=seed, player_ids={0: "u1"}, bots={2: "random"}
        )
        player = site.resume(made.id, made.seat_tokens[0])
        if player_is_first:
            player.play(player.legal_moves()[0])
        site.free_seat(made.id, "", 1, bot)
        wait_until(lambda: 1 not in site.get_session(made.id).to_move)
        site.grant(made.id, "abort")
        moves = json.loads(site.record(made.id).dumps())["moves"]
        return next(move for move in moves if move["seat"] == 1)

    for seed, bot in enumerate(["mcts:iterations=20", "mcts:level=1", "heuristic"] * 4):
        assert choice(seed, bot, True) == choice(seed, bot, False)


def test_bots_still_vary_in_a_game_from_a_position(site):
    position, records = croupier.new_game("splendor", 2, seed=1).position(), set()
    for _ in range(2):
        made = site.create_session(position=position, bots={0: "random", 1: "random"})
        list(site.watch(made.id))
        records.add(site.record(made.id).dumps())
    assert len(records) == 2


@pytest.mark.parametrize("seed", [None, "c0ffee11" * 8])
def test_only_the_site_has_the_record_and_seed_until_it_releases_them(
    server, channel, site, rival, seed
):
    made = site.create_session("splendor", 2, seed=seed, bots={1: "random"}, withhold_record=True)
    with Client(server.address) as player:
        seat = player.join(made.id)
        seat.resign()
        secret = json.loads(site.record(made.id).dumps())["seed"]
        assert secret not in str([*seat.watch(after=0), player.get_session(made.id)])
        for client in (player, rival):
            with refused("NOT_ALLOWED", "has not released"):
                client.record(made.id)
        with pytest.raises(grpc.RpcError, match="has not released"):
            GameServiceStub(channel).AnalyseRecord(AnalyseRecordRequest(session_id=made.id))
        with refused("KEY_WRONG"):
            rival.release_record(made.id)
        assert player.get_session(made.id).record_withheld
        assert not player.get_session(seat.rematch().id).record_withheld

        site.release_record(made.id)
        assert json.loads(player.record(made.id).dumps())["seed"] == secret
        assert player.get_session(made.id).seed == ("" if seed else secret)


def test_a_rematch_is_no_second_try_at_a_challenge(site, users):
    today = {"challenge": users[0]}
    seats = {"player_ids": {0: users[0]}, "bots": {1: "random"}}
    made = site.create_session("splendor", 2, seed=1, labels=today, withhold_record=True, **seats)
    seat = site.resume(made.id, made.seat_tokens[0])
    seat.resign()
    rematch = seat.rematch()
    assert [game.id for game in site.list_sessions(labels=today)] == [made.id]
    assert [game.id for game in site.list_sessions(player_id=users[0])] == [rematch.id, made.id]


def test_a_sites_key_aborts_any_of_its_own_sessions_and_no_other(site, rival):
    for more in ({}, {"player_ids": {0: "u1"}}):
        made = site.create_session("splendor", 2, **more)
        with refused("TOKEN_MISSING"):
            rival.grant(made.id, "abort")
        with refused("NOT_ALLOWED"):
            rival.grant(made.id, "abort", made.owner_token)
        with refused("NOT_ALLOWED"):
            site.grant(made.id, "pause", made.owner_token)
        assert site.grant(made.id, "abort").aborted
