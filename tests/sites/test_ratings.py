"""Ratings for people, in each queue."""

import uuid

import pytest

from croupier._sites.rating_model import after_game, counts
from croupier.client import Client
from croupier.v1.session_pb2 import DEPARTURE_RESIGNED, SeatResult, Session
from croupier.v1.site_service_pb2 import ListRatingsRequest
from croupier.v1.site_service_pb2_grpc import SiteServiceStub
from tests.servers import Server, wait_until
from tests.sites.keys import FLAGS, KEY
from tests.sites.playing import paired, recount, seat_of


def finished(*ranks, people=None, **changes):
    """A game of 20 moves a seat. `changes` are to the last seat's result."""
    standings = [SeatResult(seat=seat, rank=rank, moves=20) for seat, rank in enumerate(ranks)]
    standings[-1].MergeFrom(SeatResult(**changes))
    return Session(
        standings=standings, player_ids={seat: f"u{seat}" for seat in range(people or len(ranks))}
    )


def test_a_game_is_in_the_ratings_as_soon_as_it_has_ended(site, queue, users):
    site.create_queue(queue, "splendor", 3)
    new = site.rating(queue, users[0])
    assert (new.rating, new.deviation, new.games, new.provisional) == (1500, 500, 0, True)
    game = paired(site, queue, users)
    for user in users[:2]:
        seat_of(site, game, user).resign()
    wanted = recount([site.get_session(game.id)])
    board = list(site.leaderboard(queue))
    assert board == [site.rating(queue, user) for user in reversed(users)]
    for each in board:
        assert (each.rating, each.deviation) == pytest.approx(wanted[each.player_id])
    assert [(each.games, each.wins, each.losses) for each in board] == [
        (1, 1, 0),
        (1, 0, 1),
        (1, 0, 1),
    ]


def test_a_deleted_game_counts_but_no_abort_rematch_or_game_with_the_queues_label(
    site, queue, users
):
    site.create_queue(queue, "splendor", 2)
    site.grant(paired(site, queue, users[:2]).id, "abort")
    loser = seat_of(site, game := paired(site, queue, users[:2]), users[0])
    loser.resign()
    rematch = loser.rematch()
    site.delete_session(game.id)
    for user in users[:2]:
        site.join(rematch.id, player_id=user)
    seat_of(site, rematch, users[0]).resign()
    forged = site.create_session(
        "splendor", 2, player_ids=dict(enumerate(users[:2])), labels={"queue": queue}
    )
    seat_of(site, forged, users[0]).resign()
    assert site.get_session(rematch.id).result.ranks
    assert site.rating(queue, users[0]).games == 1


def test_a_new_queue_of_an_old_name_starts_afresh(site, queue, users):
    site.create_queue(queue, "splendor", 2)
    seat_of(site, paired(site, queue, users[:2]), users[0]).resign()
    assert site.rating(queue, users[0]).games == 1
    running = paired(site, queue, [users[2], uuid.uuid4().hex])
    site.seek(queue, users[0])
    site.delete_queue(queue)
    assert queue not in [each.name for each in site.list_queues()]
    site.create_queue(queue, "splendor", 2)
    seat_of(site, running, users[2]).resign()
    assert list(site.leaderboard(queue)) == []
    assert not site.export_player(users[0]).seeks


def test_the_leaderboard_comes_in_pages_with_ties_kept(site, channel, queue):
    site.create_queue(queue, "splendor", 2)
    for number in range(6):
        site.seek(queue, f"{queue}{number}")
    wait_until(lambda: len(list(site.list_sessions(labels={"queue": queue}))) == 3)
    for game in site.list_sessions(labels={"queue": queue}):
        seat_of(site, game, game.player_ids[0]).resign()
    request, pages = ListRatingsRequest(queue=queue, page_size=2), []
    while request.page_token or not pages:
        page = SiteServiceStub(channel).ListRatings(
            request, metadata=[("authorization", f"Bearer {KEY}")]
        )
        pages.append(page.ratings)
        request.page_token = page.next_page_token
    board = [each for page in pages for each in page]
    assert (len(pages), board) == (3, list(site.leaderboard(queue)))
    assert [each.wins for each in board] == [1, 1, 1, 0, 0, 0]


def test_a_short_lived_feed_loses_no_game(users):
    with (
        Server("--keep-changes", "50ms", *FLAGS) as server,
        Client(server.address, api_key=KEY) as site,
    ):
        site.create_queue("q", "splendor", 2)
        seat_of(site, paired(site, "q", users[:2]), users[0]).resign()
        for _ in range(2):
            later = site.create_session("splendor", 2).id
        wait_until(lambda: next(site.feed(wait=False)).session.id == later)
        assert site.rating("q", users[0]).losses == 1


def test_which_games_count():
    assert counts(finished(1, 2))
    assert counts(finished(1, 2, bot_moves=10))
    assert not counts(finished(1, 2, bot_moves=11))
    assert counts(finished(1, 2, 3, bot_moves=19, departure=DEPARTURE_RESIGNED))
    assert not counts(finished(1, 2, hints=1))
    assert not counts(finished(1, 2, people=1))
    assert counts(finished(1, 2, 3, 4, people=2))
    assert not counts(finished(1, 2, 3, 4, 5, people=2))
    for flaw in ("aborted", "cards_exposed"):
        game = finished(1, 2)
        setattr(game, flaw, True)
        assert not counts(game)


@pytest.mark.parametrize("seats", range(2, 8))
def test_a_better_place_gains_more_at_any_table_and_a_tie_gains_alike(seats):
    ratings = [each.rating for each in after_game(finished(*range(seats, 0, -1)), {})]
    assert ratings == sorted(set(ratings))
    assert ratings[0] < 1500 < ratings[-1]
    one, other, *rest = after_game(finished(1, 1, *range(3, seats + 1)), {})
    assert one[1:] == other[1:]
    assert (one.wins, one.draws, [each.losses for each in rest]) == (0, 1, [1] * (seats - 2))


def test_a_rating_is_provisional_for_nine_games():
    ratings, flags = {}, []
    for _ in range(10):
        ratings = {each.player_id: each for each in after_game(finished(1, 2), ratings)}
        flags.append(ratings["u0"].is_established)
    assert flags == [0] * 9 + [1]
