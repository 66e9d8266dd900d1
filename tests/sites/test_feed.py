"""One feed for all of a site's sessions."""

import itertools

import pytest

from croupier.client import Client, Clock
from croupier.v1.site_service_pb2 import ChangeKind
from tests.faults.replicas import running
from tests.servers import Server, wait_until
from tests.service.refusals import refused
from tests.sites.keys import FLAGS, KEY


def latest_cursor(site):
    return next((change.cursor for change in reversed(list(site.feed(wait=False)))), None)


def told(change):
    kinds = " ".join(ChangeKind.Name(kind).removeprefix("CHANGE_KIND_") for kind in change.kinds)
    return kinds, list(change.session.to_move), list(change.called)


def test_a_game_from_its_lobby_to_its_deletion(site, users):
    start = latest_cursor(site)
    live = site.feed(start)
    made = site.create_session(
        "splendor",
        2,
        player_ids={0: users[0]},
        reserved_for={1: users[1]},
        labels={"a": "b"},
        clock=Clock(per_move=600),
        owner_may=["add_time"],
        private=True,
    )
    stored = [site.get_session(made.id)]
    north, south = (site.resume(made.id, token) for token in made.seat_tokens.values())
    for step in (
        lambda: site.join(made.id, token=south.token),
        lambda: site.grant(made.id, "add_time", seat=0, seconds=60),
        lambda: north.play("take WUG"),
        south.resign,
    ):
        step()
        stored.append(site.get_session(made.id))
    site.delete_session(made.id)

    changes = list(site.feed(start, wait=False))
    assert list(map(told, changes)) == [
        ("CREATED", [], []),
        ("STARTED TURN DEADLINE DETAILS", [0], [0]),
        ("DEADLINE DETAILS", [0], []),
        ("TURN DEADLINE", [1], [1]),
        ("TURN DEADLINE ENDED", [], []),
        ("DELETED", [], []),
    ]
    assert [change.session for change in changes[:-1]] == stored
    assert changes[-2].session.result.ranks == [1, 2]
    assert changes[-1].session.id == made.id
    assert list(itertools.islice(live, 6)) == changes
    for place, change in enumerate(changes, 1):
        assert list(site.feed(change.cursor, wait=False)) == changes[place:]


def test_seats_that_choose_at_once_are_each_called_once(site, users):
    start = latest_cursor(site)
    made = site.create_session("seven-wonders", 3, player_ids=dict(enumerate(users)))
    for token in made.seat_tokens.values():
        seat = site.resume(made.id, token)
        seat.play(seat.legal_moves()[0])
    assert [told(change)[1:] for change in site.feed(start, wait=False)] == [
        ([0, 1, 2], [0, 1, 2]),
        ([1, 2], []),
        ([2], []),
        ([0, 1, 2], [0, 1, 2]),
    ]


def test_a_backlog_of_many_pages_comes_whole_and_in_order_without_the_options(site):
    start, bots = latest_cursor(site), {0: "random", 1: "random"}
    ids = [site.create_session("splendor", 2, bots=bots, max_rounds=30).id for _ in range(10)]
    wait_until(lambda: all(site.get_session(each).HasField("result") for each in ids))
    steps = {each: list(range(1, site.get_session(each).sequence + 1)) for each in ids}
    changes = list(itertools.islice(site.feed(start), sum(map(len, steps.values()))))
    assert len(changes) > 400
    assert changes == list(site.feed(start, wait=False))
    for session_id, sequences in steps.items():
        assert [c.session.sequence for c in changes if c.session.id == session_id] == sequences
    assert not any(change.session.options or change.called for change in changes)


@pytest.mark.parametrize("cursor", ["7", "1-2-3", "1-2-0123abcd; --", "9" * 30 + "-1-00000000"])
def test_text_that_is_no_cursor_is_refused(site, cursor):
    with refused("BAD_REQUEST", "not the cursor of a change"):
        next(site.feed(cursor))


def test_a_cursor_of_a_change_that_the_store_lacks_is_refused(site):
    site.create_session("splendor", 2)
    serial, time_ms, session = latest_cursor(site).split("-")
    for lost in (
        f"{int(serial) + 1}-{time_ms}-{session}",
        f"{serial}-{int(time_ms) - 1}-{session}",
    ):
        with refused("CURSOR_EXPIRED", "the store has lost it"):
            next(site.feed(lost))


def test_old_changes_go_but_a_reader_that_missed_none_of_them_goes_on(store_url):
    flags = ("--store", store_url, "--keep-changes", "300ms", *FLAGS)
    with Server(*flags) as server, Client(server.address, api_key=KEY) as site:
        cursors = []
        for _ in range(3):
            site.create_session("splendor", 2)
            cursors.append(latest_cursor(site))
        wait_until(lambda: len(list(site.feed(wait=False))) == 1)
        with refused("CURSOR_EXPIRED", "no longer kept"):
            next(site.feed(cursors[1]))
        assert list(site.feed(cursors[2], wait=False)) == []


def test_a_session_that_expires_is_reported_deleted(store_url):
    flags = ("--store", store_url, "--keep-abandoned", "300ms", *FLAGS)
    with Server(*flags) as server, Client(server.address, api_key=KEY) as site:
        made = site.create_session("splendor", 2, player_ids={0: "u1"})
        changes = list(itertools.islice(site.feed(), 2))
        assert (told(changes[1])[0], changes[1].session.id) == ("DELETED", made.id)
        assert list(site.list_sessions(player_id="u1")) == []


def test_a_stream_hears_another_replica_and_outlives_its_own(store_url):
    with (
        running(2, store_url, flags=FLAGS) as [writing, reading],
        Client(writing.address, api_key=KEY) as writer,
        Client(reading.address, api_key=KEY) as reader,
    ):
        feed = reader.feed()
        assert writer.create_session("splendor", 2).id == next(feed).session.id
        assert reading.server.stop() == 0
        missed = writer.create_session("splendor", 2)
        reading.start()
        assert next(feed).session.id == missed.id


@pytest.mark.parametrize("wait", [True, False])
def test_a_filter_finds_its_changes_behind_pages_of_others(site, users, wait):
    start, wanted = latest_cursor(site), {"league": users[0]}
    first = site.create_session("splendor", 2, labels=wanted | {"round": "1"})
    for _ in range(3):
        other = site.create_session("splendor", 2, labels={"league": "other"})
        for _ in range(75):
            site.join(other.id).leave()
    site.grant(other.id, "abort")
    site.grant(first.id, "abort")
    site.delete_session(first.id)

    def found(count, **filters):
        changes = itertools.islice(site.feed(start, wait=wait, **filters), count if wait else None)
        return [(change.session.id, told(change)[0]) for change in changes]

    assert found(2, kinds=["ended"]) == [(other.id, "TURN ENDED"), (first.id, "TURN ENDED")]
    assert found(2, kinds=["ended", ChangeKind.CHANGE_KIND_DELETED], labels=wanted) == [
        (first.id, "TURN ENDED"),
        (first.id, "DELETED"),
    ]
    with refused("BAD_REQUEST", "no kind of change 99"):
        found(1, kinds=[99])
