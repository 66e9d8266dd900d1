"""Queues: players seek, and the server pairs them."""

import random
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from croupier import InvalidSetup
from croupier._sites.pairing import Candidate, tables
from croupier.client import Client, Clock
from croupier.v1.session_pb2 import EXPIRY_BOT_MOVES, EXPIRY_FORFEIT
from croupier.v1.site_service_pb2 import SeekRequest
from croupier.v1.site_service_pb2_grpc import SiteServiceStub
from tests.servers import Server, wait_until
from tests.service.refusals import refused
from tests.sites.keys import CREATE_KEY, FLAGS, KEY, NEW_KEY
from tests.sites.playing import game_of, paired, seat_of


def waiting(site, queue):
    return next(each.waiting for each in site.list_queues() if each.name == queue)


def test_a_match_is_a_private_game_of_the_queue_that_arrives_in_the_feed(
    server, site, queue, users
):
    made = site.create_queue(queue, "Splendor", 2, target=12)
    assert (made.game, made.clock.per_move.seconds) == ("splendor", 300)
    assert made.clock.on_expiry == EXPIRY_FORFEIT
    assert site.seek(queue, player_id=users[0], name=" North ") is None
    assert waiting(site, queue) == 1
    site.seek(queue, player_id=users[1], name="South")

    change = next(site.feed(kinds=["created"], labels={"queue": queue}))
    game = site.get_session(change.session.id)
    names = {game.player_ids[seat.seat]: seat.name for seat in game.seats}
    assert names == {users[0]: "North", users[1]: "South"}
    assert (change.session.queue, list(change.called)) == (queue, [0])
    assert (game.private, game.hints_disabled, game.options["target"]) == (True, True, 12)
    assert (game.clock, list(game.players_may)) == (made.clock, [])
    assert waiting(site, queue) == 0
    with Client(server.address, api_key=NEW_KEY) as rotated:
        seat_of(rotated, game, game.player_ids[0]).play("take WUG")


def test_users_who_seek_at_the_same_moment_and_twice_share_one_game_each(site, queue):
    site.create_queue(queue, "seven-wonders", 3)
    users = [uuid.uuid4().hex for _ in range(30)]
    with ThreadPoolExecutor(30) as threads:
        list(threads.map(lambda user: site.seek(queue, player_id=user), users * 2))
    wait_until(lambda: not waiting(site, queue))
    games = list(site.list_sessions(labels={"queue": queue}))
    assert sorted(user for game in games for user in game.player_ids.values()) == sorted(users)
    assert site.seek(queue, player_id=users[0]) == game_of(site, users[0]).id
    assert waiting(site, queue) == 0


def test_a_request_that_comes_again_after_its_game_ended_seeks_no_other(
    site, channel, queue, users
):
    site.create_queue(queue, "splendor", 2)
    request = SeekRequest(queue=queue, player_id=users[0], request_id=uuid.uuid4().hex)

    def send():
        return SiteServiceStub(channel).Seek(request, metadata=[("authorization", f"Bearer {KEY}")])

    send()
    site.seek(queue, users[1])
    site.grant((game := game_of(site, users[0])).id, "abort")
    assert (send().session_id, waiting(site, queue)) == (game.id, 0)


def test_cancelling_works_until_the_match_and_then_names_the_game(site, queue, users):
    site.create_queue(queue, "splendor", 2)
    site.seek(queue, users[0])
    assert site.cancel_seek(queue, users[0]) is None
    assert (site.cancel_seek(queue, users[0]), waiting(site, queue)) == (None, 0)
    game = paired(site, queue, users[1:])
    assert set(game.player_ids.values()) == set(users[1:])
    assert site.cancel_seek(queue, users[1]) == game.id


def test_who_has_left_a_game_that_goes_on_or_is_gone_may_seek_again(site, queue, users):
    site.create_queue(queue, "splendor", 3)
    game = paired(site, queue, users)
    seat_of(site, game, users[0]).resign()
    assert [site.seek(queue, user) for user in users] == [None, game.id, game.id]
    site.delete_session(game.id)
    assert paired(site, queue, users[:0:-1]).id != game.id


def test_a_bot_fills_the_seats_after_the_set_time(site, queue, users):
    site.create_queue(queue, "splendor", 4, bot="heuristic", bot_after=3600)
    for user in users[:2]:
        site.seek(queue, user)
    assert waiting(site, queue) == 2
    site.create_queue(queue, "splendor", 4, bot="heuristic", bot_after=0.1)
    game = game_of(site, users[0])
    assert sorted(game.player_ids.values()) == sorted(users[:2])
    assert sorted(seat.bot for seat in game.seats) == ["", "", "heuristic", "heuristic"]
    wait_until(lambda: site.get_session(game.id).to_move[0] in game.player_ids)


@pytest.mark.parametrize("forfeit", [True, False])
def test_a_game_in_which_a_player_never_moves_is_aborted_and_not_lost(site, queue, users, forfeit):
    site.create_queue(queue, "seven-wonders", 3, clock=Clock(per_move=0.3, forfeit=forfeit))
    for user in users:
        site.seek(queue, user)
    ended = next(site.feed(kinds=["ended"], labels={"queue": queue})).session
    assert (ended.aborted, list(ended.no_shows), list(ended.standings)) == (True, [0, 1, 2], [])
    assert list(site.leaderboard(queue)) == []


def test_only_the_seat_that_never_came_is_a_no_show_and_who_has_moved_loses_on_time(
    site, queue, users
):
    site.create_queue(queue, "splendor", 2, clock=Clock(bank=3, forfeit=True))
    games = []
    for pair, moves in ((users[:2], 1), ([users[2], uuid.uuid4().hex], 2)):
        games.append(game := paired(site, queue, pair))
        for seat in range(moves):
            seat_of(site, game, game.player_ids[seat]).play("take WUG")
    wait_until(lambda: not any(site.get_session(game.id).to_move for game in games))
    absent, late = (site.get_session(game.id) for game in games)
    assert (absent.aborted, list(absent.no_shows)) == (True, [1])
    assert (late.aborted, list(late.result.ranks)) == (False, [2, 1])
    assert {each.player_id for each in site.leaderboard(queue)} == set(late.player_ids.values())


def test_a_queues_clock_forfeits_unless_told_otherwise(site, queue):
    for more, expiry in [({}, EXPIRY_FORFEIT), ({"forfeit": False}, EXPIRY_BOT_MOVES)]:
        made = site.create_queue(queue, "splendor", 2, clock=Clock(bank=60, **more))
        assert made.clock.on_expiry == expiry


def test_an_argument_of_the_wrong_type_is_named(site, queue):
    for players, more, words in [
        ("2", {}, "'2' is neither a seat nor a number of players"),
        (2, {"clock": 300}, "give a clock such as Clock"),
        (2, {"clock": Clock(bank="300")}, "bank is a number of seconds"),
        (2, {"bot": "random", "bot_after": "30"}, "bot_after is a number of seconds"),
    ]:
        with pytest.raises((TypeError, InvalidSetup), match=words):
            site.create_queue(queue, "splendor", players, **more)


def test_a_queue_belongs_to_its_site(server, site, rival, queue, users):
    site.create_queue(queue, "splendor", 2)
    for call in (rival.seek, rival.cancel_seek, rival.rating):
        with refused("QUEUE_NOT_FOUND", "has no queue"):
            call(queue, users[0])
    rival.delete_queue(queue)
    rival.create_queue(queue, "splendor", 3)
    site.seek(queue, users[0])
    assert (waiting(site, queue), waiting(rival, queue)) == (1, 0)
    with Client(server.address, api_key=CREATE_KEY) as stranger, refused("KEY_WRONG"):
        stranger.seek(queue, users[0])


def test_a_queue_that_could_not_deal_is_refused_with_the_cause(site, queue):
    for reason, words, players, more in [
        ("INVALID_SETUP", "2 to 4", 2**32 - 1, {}),
        ("INVALID_SETUP", "colour", 2, {"colour": 1}),
        ("INVALID_SETUP", "unknown bot", 2, {"bot": "deep"}),
        ("INVALID_SETUP", "at most 1000 ms", 2, {"bot": "mcts:ms=5000"}),
        ("BAD_REQUEST", "takes a bot", 2, {"bot_after": 5}),
        ("BAD_REQUEST", "from 0 seconds", 2, {"bot": "random", "bot_after": -1}),
        ("BAD_REQUEST", "per_move or bank", 2, {"clock": Clock()}),
    ]:
        with refused(reason, words):
            site.create_queue(queue, "splendor", players, **more)
    with refused("BAD_REQUEST", "a queue's name is one line"):
        site.create_queue("", "splendor", 2)
    site.create_queue(queue, "splendor", 2)
    with refused("NAME_TAKEN", "splendor with 2 players"):
        site.create_queue(queue, "splendor", 3)
    with refused("BAD_REQUEST", "a player's id"):
        site.seek(queue, "")
    with refused("BAD_REQUEST", "at most 64"):
        site.seek(queue, "u1", "x" * 65)


def test_players_wait_while_the_store_has_no_room_for_their_game(store_url, users):
    with (
        Server("--store", store_url, "--max-sessions", 1, *FLAGS) as server,
        Client(server.address, api_key=KEY) as site,
    ):
        site.create_queue("q", "splendor", 2)
        everyone = [*users, "fourth"]
        for user in everyone:
            site.seek("q", user)
        [first] = wait_until(lambda: list(site.list_sessions(own=True)))
        assert waiting(site, "q") == 2
        site.grant(first.id, "abort")
        wait_until(lambda: not waiting(site, "q"))


def grouped(waits, seats=2, bot_after_ms=None):
    """`waits` maps a rating to the seconds for which its player has waited."""
    candidates = [Candidate(rating, -1000 * wait, str(rating)) for rating, wait in waits.items()]
    return [[each.rating for each in table] for table in tables(candidates, seats, bot_after_ms, 0)]


def test_like_ratings_are_paired_and_the_spread_widens_with_waiting():
    assert grouped({1500: 3, 2000: 2, 1550: 1, 2100: 0}) == [[1500, 1550], [2000, 2100]]
    assert grouped({1500: 5, 2000: 0}) == []
    assert grouped({1500: 6, 2000: 0}) == [[1500, 2000]]
    assert grouped({1000: 60, 1500: 0, 1510: 0}) == [[1000, 1500]]
    assert grouped({1000: 1, 2000: 0}, seats=3, bot_after_ms=2000) == []
    assert grouped({1000: 2, 2000: 0}, seats=3, bot_after_ms=2000) == [[1000, 2000]]


def test_equal_ratings_are_served_in_order_and_a_long_wait_leaves_no_full_table_over():
    rng = random.Random(1)
    equal = [Candidate(1500, since, f"u{since}") for since in rng.sample(range(7), 7)]
    assert [[each.since_ms for each in table] for table in tables(equal, 3, None, 9)] == [
        [0, 1, 2],
        [3, 4, 5],
    ]
    for seats in range(2, 8):
        crowd = [Candidate(rng.gauss(1500, 300), rng.randrange(50), str(n)) for n in range(100)]
        seated = [each for table in tables(crowd, seats, None, 100_000) for each in table]
        assert len(set(seated)) == len(seated) == 100 - 100 % seats
