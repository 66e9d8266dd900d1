"""A site's feed, sent to a URL."""

import base64
import itertools
import json
import signal
import threading

import pytest
from google.protobuf.json_format import ParseDict

from croupier.client import Client
from croupier.v1.site_service_pb2 import SessionChange
from tests.servers import Server, serve_in_vain, wait_until
from tests.sites.keys import FLAGS, KEY, RIVAL_KEY
from tests.sites.receiver import SECRET, Receiver


def serving(*webhooks, store="memory", flags=()):
    env = {"CROUPIER_WEBHOOKS": json.dumps(webhooks)}
    return Server("--store", store, *FLAGS, *flags, env=env)


def play(server, key=KEY, **labels):
    """Makes three changes, and returns the cursors of the whole feed."""
    with Client(server.address, api_key=key) as site:
        made = site.create_session("splendor", 2, player_ids={0: "u1", 1: "کاربر"}, labels=labels)
        site.resume(made.id, made.seat_tokens[0]).play("take WUG")
        site.grant(made.id, "abort")
        return [change.cursor for change in site.feed(wait=False)]


def test_each_webhook_gets_its_sites_changes_signed_and_filtered():
    rotating = f"whsec_{base64.b64encode(bytes(24)).decode()} {SECRET}"
    with Receiver() as whole, Receiver() as some, Receiver() as rivals:
        filtered = some.setting(name="ends", kinds=["ended"], labels={"a": "b"}, secret=rotating)
        with serving(whole.setting(), filtered, rivals.setting("rival")) as server:
            play(server)
            own, theirs = play(server, a="b"), play(server, RIVAL_KEY, a="b")
            wait_until(
                lambda: (
                    (whole.cursors(), some.cursors(), rivals.cursors()) == (own, own[-1:], theirs)
                )
            )
            with Client(server.address, api_key=KEY) as site:
                sent = [ParseDict(event["data"], SessionChange()) for event in whole.attempts]
                assert sent == list(site.feed(wait=False))
            last = whole.attempts[-1]
            assert last["type"] == "session.changed"
            assert last["timestamp"][:19] == last["data"]["session"]["updateTime"][:19]
            wait_until(lambda: server.metric("croupier_webhook_attempts_total", site="first") == 7)


def test_a_failure_is_tried_again_ever_later_and_nothing_overtakes_it():
    elsewhere = Receiver()
    answers = iter(
        [500, 404, (307, {"location": elsewhere.url}), 503, 500, 200, (429, {"retry-after": "1"})]
    )
    with (
        elsewhere,
        Receiver(lambda _: next(answers, 200)) as receiver,
        serving(receiver.setting()) as server,
    ):
        cursors = play(server)
        wait_until(lambda: receiver.cursors() == cursors)
        log = server.log()
    sent = [cursors.index(event["data"]["cursor"]) for event in receiver.attempts]
    assert (sent, elsewhere.attempts) == ([0] * 6 + [1, 1, 2], [])
    assert len({event["id"] for event in receiver.attempts}) == 3
    gaps = [b["arrived"] - a["arrived"] for a, b in itertools.pairwise(receiver.attempts)]
    assert all(
        gap >= least for gap, least in zip(gaps, [0.05, 0.1, 0.2, 0.4, 0.8, 0, 1, 0], strict=True)
    )
    assert "private" not in log


def test_a_receiver_that_hangs_or_is_gone_delays_nobody_else():
    release = threading.Event()
    with (
        Receiver(lambda _: release.wait(60) and 200) as slow,
        Receiver(lambda _: 410) as gone,
        Receiver() as quick,
    ):
        webhooks = slow.setting(name="slow"), gone.setting(name="gone"), quick.setting()
        with serving(*webhooks) as server:
            cursors = play(server)
            wait_until(lambda: quick.cursors() == cursors and slow.attempts)
            wait_until(lambda: "a webhook answered 410" in server.log())
            wait_until(lambda: server.metric("croupier_webhook_lag_seconds", webhook="slow") > 0)
            assert slow.accepted == []
            release.set()
            wait_until(lambda: slow.cursors() == cursors)
            wait_until(lambda: server.metric("croupier_webhook_lag_seconds", webhook="slow") == 0)
    assert len(gone.attempts) == 1


def test_deliveries_start_with_the_webhook_and_survive_restarts_and_a_new_url(tmp_path):
    store = f"sqlite:///{tmp_path}/games.db"
    with serving(store=store) as server:
        before = len(play(server))
    with Receiver() as first, serving(first.setting(), store=store) as server:
        cursors = play(server)[before:]
        wait_until(lambda: server.metric("croupier_webhook_attempts_total") == 3)
        first.answer = lambda _: 500
        play(server)
    assert first.cursors() == cursors
    with serving(first.setting(), store=store) as server:  # Nothing listens there any more.
        cursors = play(server)[before + 3 :]
        wait_until(lambda: server.metric("croupier_webhook_attempts_total", outcome="failed"))
        server.stop(signal.SIGKILL)
    with Receiver() as second, serving(second.setting(), store=store):
        wait_until(lambda: second.cursors() == cursors)


def test_changes_that_expire_unsent_are_reported_and_the_rest_arrive():
    with (
        Receiver(lambda _: 500) as receiver,
        serving(receiver.setting(), flags=["--keep-changes", "200ms"]) as server,
    ):
        last = play(server)[-1]
        wait_until(lambda: "changes expired before a webhook took them" in server.log())
        receiver.answer = lambda _: 200
        wait_until(lambda: last in receiver.cursors())


def test_a_change_that_waits_is_sent_without_a_player_who_was_erased_meanwhile():
    with Receiver(lambda _: 500) as receiver, serving(receiver.setting()) as server:
        play(server)
        with Client(server.address, api_key=KEY) as site:
            wait_until(lambda: receiver.attempts)
            site.erase_player("u1")
        count = len(receiver.attempts)
        wait_until(lambda: len(receiver.attempts) > count + 1)
        receiver.answer = lambda _: 200
        wait_until(lambda: len(receiver.accepted) == 4)
    assert [event["data"]["session"]["playerIds"] for event in receiver.accepted] == [
        {"1": "کاربر"}
    ] * 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"site": "third"}, "names the site third, but --site-keys does not"),
        ({"url": "example.com/private"}, "a url such as"),
        ({"secret": "private"}, "a secret of 24 to 64 bytes"),
        ({"kinds": "ended"}, "kinds as a list of created, started"),
        ({"label": {}}, "only the fields site, url"),
        ({"name": "a"}, "a different name for each"),
    ],
)
def test_a_wrong_setting_is_named_and_not_quoted(change, cause):
    good = {"site": "first", "url": "http://127.0.0.1/private", "secret": SECRET}
    said = serve_in_vain(*FLAGS, "--webhooks", json.dumps([good | {"name": "a"}, good | change]))
    assert cause in said
    assert "private" not in said
    assert SECRET not in said
