"""A site seats its own users, and no other key or caller reaches them."""

import hashlib
import json
import uuid

import pytest

from croupier import InvalidSetup
from croupier.client import Client, Clock
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_pb2 import SESSION_STATUS_LOBBY, SESSION_STATUS_PLAYING
from tests.servers import Server, serve_in_vain
from tests.service.refusals import refused
from tests.sites.keys import ADMIN_KEY, KEY, NEW_KEY, RIVAL_KEY


def pair(site, users, **terms):
    return site.create_session("splendor", 2, player_ids=dict(enumerate(users[:2])), **terms)


def test_users_are_seated_at_once_and_their_tokens_can_be_had_again(site, client, users):
    made = pair(site, users, names={0: "North"}, private=True)
    assert made.info.player_ids == {0: users[0], 1: users[1]}
    assert [(seat.taken, seat.name) for seat in made.info.seats] == [(True, "North"), (True, "")]
    assert [site.seat_token(made.id, user) for user in users[:2]] == [*made.seat_tokens.values()]
    assert client.resume(made.id, made.seat_tokens[0]).play("take WUG").view.to_move == [1]
    with refused("SEAT_TAKEN", "every seat is taken"):
        client.join(made.id)
    with refused("PLAYER_NOT_FOUND", "holds no seat"):
        site.seat_token(made.id, users[2])


def test_a_reserved_seat_keeps_strangers_out_and_the_lobby_waits_for_its_player(
    site, client, users
):
    made = site.create_session("splendor", 3, reserved_for={0: users[0], 2: users[1]})
    with refused("SEAT_TAKEN", "seat 0 is taken"):
        client.join(made.id, 0)
    assert client.join(made.id).number == 1
    came = client.join(made.id, token=made.seat_tokens[2], name="South")
    assert (came.number, came.token) == (2, made.seat_tokens[2])
    waiting = client.get_session(made.id)
    assert waiting.status == SESSION_STATUS_LOBBY
    assert [(s.awaited, s.name) for s in waiting.seats] == [
        (True, ""),
        (False, ""),
        (False, "South"),
    ]
    assert site.join(made.id, player_id=users[0]).token == made.seat_tokens[0]
    assert client.get_session(made.id).status == SESSION_STATUS_PLAYING


def test_a_site_seats_a_latecomer_once(site, users):
    made = site.create_session("splendor", 3, labels={"queue": "open"})
    first, again = (site.join(made.id, 1, player_id=users[0]) for _ in range(2))
    assert (again.number, again.token) == (1, first.token)
    with refused("SEAT_TAKEN", "already has seat 1"):
        site.join(made.id, 0, player_id=users[0])
    assert site.get_session(made.id).player_ids == {1: users[0]}
    assert [each.id for each in site.list_sessions(player_id=users[0])] == [made.id]
    with refused("BAD_REQUEST", "made with ids or labels"):
        site.join(site.create_session("splendor", 2).id, player_id=users[0])


def test_an_empty_id_is_not_taken_for_no_id(site):
    made = site.create_session("splendor", 2, labels={"queue": "open"})
    with refused("BAD_REQUEST", "a player's id is one line"):
        site.join(made.id, player_id="")


def test_an_id_that_is_not_text_is_named(site):
    for call in (
        lambda: site.create_session("splendor", 2, player_ids={0: 17}),
        lambda: site.create_session("splendor", 2, labels={"round": 17}),
        lambda: site.join("any", player_id=17),
        lambda: site.seat_token("any", 17),
        lambda: next(site.list_sessions(player_id=17)),
    ):
        with pytest.raises(TypeError, match="are text, not 17"):
            call()
    with pytest.raises(TypeError, match="a dict by seat"):
        site.create_session("splendor", 2, player_ids=["u1", "u2"])


def test_a_key_may_come_with_the_line_end_of_its_file(server, users):
    with Client(server.address, api_key=f"{KEY}\r\n") as site:
        assert pair(site, users).info.player_ids[0] == users[0]
    with pytest.raises(ValueError, match="one line of ASCII"):
        Client(server.address, api_key=f"{KEY}\n{KEY}")


def test_a_user_can_leave_a_lobby_or_decline_an_invitation(site, users):
    made = site.create_session("splendor", 2, player_ids={0: users[0]}, reserved_for={1: users[1]})
    for seat, left in ((1, {0: users[0]}), (0, {})):
        site.resume(made.id, made.seat_tokens[seat]).leave()
        assert site.get_session(made.id).player_ids == left
        assert list(site.list_sessions(player_id=users[seat])) == []


def test_ids_and_labels_are_shown_only_to_the_right_keys(server, site, rival, client, users):
    made = pair(site, users, labels={"league": "secret-league"})
    seat = site.resume(made.id, made.seat_tokens[0])
    with Client(server.address, api_key=ADMIN_KEY) as admin:
        for reader, is_shown in ((site, True), (admin, True), (rival, False), (client, False)):
            listed = next(each for each in reader.list_sessions() if each.id == made.id)
            assert listed == reader.get_session(made.id)
            assert dict(listed.labels) == ({"league": "secret-league"} if is_shown else {})
            assert len(listed.player_ids) == 2 * is_shown
    seat.resign()
    sent = b"".join(update.SerializeToString() for update in seat.watch(after=0))
    sent += site.record(made.id, with_notes=True).dumps().encode()
    sent += client.resume(made.id, seat.token).rematch().SerializeToString()
    assert not any(word.encode() in sent for word in (users[0][:32], "secret-league"))


def test_one_key_cannot_list_follow_own_or_get_tokens_for_anothers_sessions(site, rival, users):
    made = pair(site, users, private=True, labels={"of": users[0]}, owner_may=["abort"])
    theirs = pair(rival, users, private=True)
    assert [each.id for each in rival.list_sessions(player_id=users[0])] == [theirs.id]
    assert list(rival.list_sessions(labels={"of": users[0]})) == []
    assert made.id not in {each.id for each in rival.list_sessions(own=True)}
    assert made.id not in {change.session.id for change in rival.feed(wait=False)}
    for claim in (rival.seat_token, lambda id, user: rival.join(id, player_id=user)):
        with refused("KEY_WRONG", "not of the site"):
            claim(made.id, users[0])
    with refused("CURSOR_EXPIRED", "another site's"):
        next(rival.feed(list(site.feed(wait=False))[-1].cursor))
    for act in (
        rival.delete_session,
        lambda id: rival.grant(id, "abort"),
        lambda id: rival.reissue_token(id, "", 0),
    ):
        with refused("TOKEN_MISSING"):
            act(made.id)
    assert site.grant(made.id, "abort").aborted
    site.delete_session(made.id)


def test_nobody_without_a_key_can_claim_list_or_follow(site, client, users):
    made = site.create_session("splendor", 2, player_ids={0: users[0]})
    for call in (
        lambda: client.join(made.id, player_id=users[1]),
        lambda: client.seat_token(made.id, users[0]),
        lambda: next(client.list_sessions(player_id=users[0])),
        lambda: next(client.list_sessions(own=True)),
        lambda: next(client.feed()),
        lambda: next(client.feed(wait=False)),
    ):
        with refused("KEY_MISSING", "takes an API key"):
            call()


def test_a_key_is_no_owner_of_a_session_made_without_ids_or_labels(site):
    made = site.create_session("splendor", 2)
    with refused("TOKEN_MISSING"):
        site.delete_session(made.id)
    with refused("TOKEN_MISSING"):
        site.reissue_token(made.id, "", 0)


def test_a_rotated_key_reaches_the_same_sessions_and_kills_no_token(server, site, users):
    made = pair(site, users, private=True)
    with Client(server.address, api_key=NEW_KEY) as rotated:
        assert [each.id for each in rotated.list_sessions(player_id=users[1])] == [made.id]
        token = rotated.seat_token(made.id, users[1])
        assert rotated.seat_token(made.id, users[1]) == token
        assert rotated.get_session(made.id).sequence == 2
    assert [site.resume(made.id, each).number for each in (token, made.seat_tokens[1])] == [1, 1]

    fresh = site.reissue_token(made.id, "", 1)
    again = site.seat_token(made.id, users[1])
    assert [site.resume(made.id, each).number for each in (fresh, again)] == [1, 1]
    for dead in (token, made.seat_tokens[1]):
        with refused("TOKEN_WRONG"):
            site.resume(made.id, dead)


def test_a_repeated_request_gets_the_same_tokens_and_another_site_none(stub, users):
    request = pb.CreateSessionRequest(
        game="splendor", players=2, player_ids={0: users[0]}, request_id=uuid.uuid4().hex
    )

    def send(key):
        return stub.CreateSession(request, metadata=[("authorization", f"Bearer {key}")])

    first, rivals = send(KEY), send(RIVAL_KEY)
    assert send(KEY) == first
    assert (send(NEW_KEY).session.id, send(NEW_KEY).owner_token) == (
        first.session.id,
        first.owner_token,
    )
    assert rivals.session.id != first.session.id
    assert rivals.owner_token != first.owner_token


def test_a_player_cannot_slip_away_and_keeps_the_game_when_a_bot_takes_over(site, users):
    made = pair(site, users)
    with refused("WRONG_STATUS", "can resign but not leave"):
        site.resume(made.id, made.seat_tokens[1]).leave()
    assert site.free_seat(made.id, "", 1, "random").player_ids[1] == users[1]
    with refused("PLAYER_NOT_FOUND"):
        site.seat_token(made.id, users[1])
    assert 0 not in site.free_seat(made.id, "", 0).player_ids
    assert [len(list(site.list_sessions(player_id=user))) for user in users] == [0, 1, 0]


def test_a_player_whose_place_a_bot_took_is_in_the_record_but_not_the_rematch(site, users):
    made = pair(site, users, names={0: "North", 1: "South"})
    site.free_seat(made.id, "", 1, "random")
    north = site.resume(made.id, made.seat_tokens[0])
    north.resign()
    assert json.loads(site.record(made.id, with_notes=True).dumps())["names"] == ["North", "South"]
    rematch = site.get_session(north.rematch().id)
    assert rematch.player_ids == {1: users[0]}
    assert [(seat.name, seat.bot) for seat in rematch.seats] == [("", "random"), ("North", "")]


def test_a_rematch_keeps_the_site_its_players_and_labels(site, client, users):
    made = pair(site, users, labels={"league": "a"}, clock=Clock(per_move=600))
    seat = client.resume(made.id, made.seat_tokens[0])
    seat.resign()
    rematch = site.get_session(seat.rematch().id)
    assert (rematch.player_ids, rematch.labels) == ({1: users[0], 0: users[1]}, {"league": "a"})
    assert site.seat_token(rematch.id, users[0]) == seat.token


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({"player_ids": {2: "a"}}, "there is no seat 2"),
        ({"player_ids": {0: "a"}, "reserved_for": {0: "b"}}, "seat 0 is given out twice"),
        ({"player_ids": {0: "a"}, "bots": {0: "random"}}, "seat 0 is given out twice"),
        ({"player_ids": {0: "a", 1: "a"}}, "given for two seats"),
        ({"names": {1: "Nobody"}}, "seat 1 has a name, but no player's id"),
        ({"player_ids": {0: ""}}, "a player's id is one line of 1 to 128"),
        ({"player_ids": {0: "a\0"}}, "a player's id is one line"),
        ({"labels": {"a": "b" * 129}}, "a label is one line of 1 to 128"),
        ({"labels": {str(n): "a" for n in range(17)}}, "at most 16 labels"),
    ],
)
def test_a_bad_seating_names_its_cause(site, terms, words):
    with pytest.raises(Exception, match=words) as caught:
        site.create_session("splendor", 2, **terms)
    assert isinstance(caught.value, InvalidSetup) or caught.value.reason == "BAD_REQUEST"


def test_an_admin_key_is_rotated_by_its_fingerprint_and_the_store_holds_no_key_or_token(tmp_path):
    store = ("--store", f"sqlite:///{tmp_path}/games.db")
    with Server(*store, "--admin-keys", KEY) as old, Client(old.address, api_key=KEY) as site:
        made = site.create_session("splendor", 2, player_ids={0: "u1"})
    name = hashlib.sha256(KEY.encode()).hexdigest()[:16]
    with Server(*store, "--site-keys", f"{name}={NEW_KEY}") as new:
        with Client(new.address, api_key=NEW_KEY) as site:
            assert [change.session.id for change in site.feed(wait=False)] == [made.id]
            token = site.seat_token(made.id, "u1")
            assert site.resume(made.id, made.seat_tokens[0]).number == 0
        with Client(new.address, api_key=KEY) as old, refused("KEY_WRONG"):
            old.seat_token(made.id, "u1")
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert made.id.encode() in stored
    assert not any(each.encode() in stored for each in (KEY, NEW_KEY, token, made.seat_tokens[0]))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (KEY, "such as my-site=KEY"),
        ("a=short", "at least 16"),
        (f"a={KEY} b={KEY}", "one site only"),
    ],
)
def test_bad_site_keys_are_refused_without_being_shown(keys, words):
    said = serve_in_vain("--site-keys", keys)
    assert words in said
    assert keys.rpartition("=")[2] not in said


def test_a_server_with_no_keys_says_what_it_lacks():
    with (
        Server() as keyless,
        Client(keyless.address) as client,
        refused("KEY_MISSING", "--site-keys"),
    ):
        client.create_session("splendor", 2, player_ids={0: "u1"})
