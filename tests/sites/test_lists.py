"""A site's lists, on every store, against what each session says of itself."""

import itertools
import random

from croupier.client import Clock
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_pb2 import SessionStatus
from tests.service.refusals import refused
from tests.sites.keys import KEY


def populate(site, users):
    chooser, ids = random.Random(1), []
    for number in range(24):
        game, players = chooser.choice([("splendor", 2), ("seven-wonders", 3)])
        made = site.create_session(
            game,
            players,
            player_ids=dict(enumerate(chooser.sample(users, players))),
            labels={"league": chooser.choice("ab"), "round": chooser.choice("12")}
            | dict.fromkeys("wxyz"[: number % 5], "1"),
            private=number % 2 == 0,
            start="by_owner" if number % 6 == 0 else "at_once",
            clock=Clock(bank=3600) if number % 3 else None,
        )
        ids.append(made.id)
    for session_id in chooser.choices(ids, k=60):
        if (session := site.get_session(session_id)).to_move:
            user = session.player_ids[chooser.choice(session.to_move)]
            seat = site.resume(session_id, site.seat_token(session_id, user))
            moves = seat.legal_moves()
            seat.play("resign" if len(session.seats) == 2 and chooser.random() < 0.2 else moves[0])
    return ids


def test_every_filter_and_order_gives_exactly_its_matches(site, stub, users):
    ids = populate(site, users)
    site.delete_session(ids.pop(5))
    sessions = [site.get_session(each) for each in reversed(ids)]
    assert {session.status for session in sessions} == set(SessionStatus.values()[1:])

    def pages(**wanted):
        request = pb.ListSessionsRequest(own=True, page_size=4, **wanted)
        while True:
            page = stub.ListSessions(request, metadata=[("authorization", f"Bearer {KEY}")])
            yield from page.sessions
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    players = [(None, False), (users[0], False), (users[0], True)]
    labels = [
        {},
        {"league": "a"},
        {"league": "b", "round": "1"},
        {"league": "a", "w": "1", "x": "1"},
    ]
    labels += [{"league": "a"} | dict.fromkeys("wxyz", "1")]
    filters = itertools.product(
        players, labels, ["", "splendor"], SessionStatus.values(), [False, True]
    )
    for (user, to_move), labelled, game, status, by_change in filters:
        expected = [
            each
            for each in sessions
            if user
            in (
                None,
                *(each.player_ids[seat] for seat in (each.to_move if to_move else each.player_ids)),
            )
            and labelled.items() <= dict(each.labels).items()
            and game in ("", each.game)
            and status in (0, each.status)
        ]
        if by_change:
            expected.sort(key=lambda each: -each.update_time.ToMilliseconds())
        wanted = {"labels": labelled, "game": game, "status": status, "by_latest_change": by_change}
        assert list(pages(player_id=user, to_move=to_move, **wanted)) == expected


def test_with_a_key_the_plain_list_is_still_everyones_public_sessions(site, rival):
    hidden, shown = (
        site.create_session("splendor", 2, private=True),
        rival.create_session("splendor", 2),
    )
    assert next(site.list_sessions()).id == shown.id
    assert hidden.id not in {each.id for each in site.list_sessions()}
    assert next(site.list_sessions(own=True)).id == hidden.id


def test_a_list_shows_who_is_to_move_and_the_deadline(site, users):
    made = site.create_session(
        "splendor", 2, player_ids=dict(enumerate(users[:2])), clock=Clock(per_move=3600)
    )
    update = site.resume(made.id, made.seat_tokens[0]).play("take WUG")
    assert list(site.list_sessions(player_id=users[0], to_move=True)) == []
    [listed] = site.list_sessions(player_id=users[1], to_move=True)
    assert listed.to_move == [1]
    assert listed.deadline.ToMilliseconds() == update.time.ToMilliseconds() + 3_600_000


def test_a_filter_that_could_mislead_is_refused(site):
    with refused("BAD_REQUEST", "to_move takes a player_id"):
        next(site.list_sessions(to_move=True))
    with refused("BAD_REQUEST", "a player's id is one line"):
        next(site.list_sessions(player_id=""))
