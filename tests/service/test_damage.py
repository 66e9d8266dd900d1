"""A session whose stored log does not replay fails alone."""

import json
import sqlite3
import subprocess
from contextlib import closing

import grpc
import pytest

from croupier.client import Client, Clock
from tests.servers import CROUPIER, Server, wait_until
from tests.service.refusals import refused

ADMIN = "an-admin-key-for-the-test"
DAMAGE = {
    "an illegal move": "UPDATE entries SET detail = 'buy 90' WHERE n = 4 AND {}",
    "a seat that is not there": "UPDATE entries SET seat = 900 WHERE n = 4 AND {}",
    "a join that is not JSON": "UPDATE entries SET detail = '[' WHERE n = 2 AND {}",
    "a missing entry": "DELETE FROM entries WHERE n = 3 AND {}",
    "a missing last entry": "DELETE FROM entries WHERE n >= 4 AND {}",
    "an opening that is not JSON": "UPDATE entries SET detail = 'x' WHERE n = 1 AND {}",
}


@pytest.fixture
def run_sql(request, store_url):
    def run(statement, session_id=None):
        if store_url.startswith("sqlite"):
            chosen = f"session = (SELECT position FROM sessions WHERE id = '{session_id}')"
            with closing(sqlite3.connect(store_url.removeprefix("sqlite:///"))) as db, db:
                db.execute(statement.format(chosen))
        else:
            statement = statement.format(f"session = '{session_id}'")
            request.getfixturevalue("postgres").sql(
                f"SET search_path = croupier; {statement}", store_url
            )

    return run


def played(client, *moves, **terms):
    session = client.create_session("splendor", 2, **terms)
    seats = [client.join(session.id), client.join(session.id)]
    for number, move in enumerate(moves):
        seats[number % 2].play(move)
    return session, seats


def test_only_damaged_sessions_fail_and_each_is_named_counted_and_deletable(store_url, run_sql):
    with Server("--store", store_url) as server, Client(server.address) as client:
        games = [played(client, "take WUG", clock=Clock(per_move=3600)) for _ in DAMAGE]
    for (session, _), statement in zip(games, DAMAGE.values(), strict=True):
        run_sql(statement, session.id)
    # The damaged sessions are made first in line for the sweeper, and one loses its listing.
    run_sql("UPDATE sessions SET due_ms = 1, deadline_ms = 1")
    run_sql(f"UPDATE sessions SET listing = NULL WHERE id = '{games[0][0].id}'")

    with (
        Server("--store", store_url, "--admin-keys", ADMIN) as server,
        Client(server.address) as client,
        Client(server.address, api_key=ADMIN) as admin,
    ):
        wait_until(lambda: server.metric("croupier_damaged_sessions_total") == len(games))
        sound, _ = played(client, clock=Clock(per_move=1.5, forfeit=True))
        assert list(client.watch(sound.id, after=0))[-1].events[0].HasField("timed_out")
        ids = [session.id for session, _ in games]
        assert [session.id for session in client.list_sessions()] == [sound.id, *ids[::-1]]

        for session, seats in games:
            with refused("SESSION_DAMAGED", f"session {session.id} does not replay"):
                next(client.watch(session.id))
            [error] = client.make_moves([(session.id, seats[1].token, "take WUG")])
            assert error.code == grpc.StatusCode.DATA_LOSS
            assert "90" not in str(error).replace(session.id, "")
        lines = [json.loads(line) for line in server.log().splitlines()]
        named = {each["session"]: each["cause"] for each in lines if "damaged" in each["message"]}
        assert (sorted(named), len(lines)) == (sorted(ids), len(ids) + 1)
        assert named[ids[0]].startswith("entry 4: ") and "card 90" in named[ids[0]]
        assert server.metric("croupier_damaged_sessions_total") == len(games)

        with refused("TOKEN_WRONG"):
            client.delete_session(ids[0], sound.owner_token)
        for session, _ in games[:-1]:
            client.delete_session(session.id, session.owner_token)
        admin.delete_session(ids[-1])
        assert [session.id for session in client.list_sessions()] == [sound.id]


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ("UPDATE entries SET detail = '{{\"format\": 99}}' WHERE n = 1 AND {}", "has format 99"),
        ("UPDATE entries SET kind = 'novel' WHERE n = 2 AND {}", "has a novel entry"),
    ],
)
@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
def test_a_session_that_a_newer_server_wrote_is_left_to_that_server(
    store_url, run_sql, edit, words
):
    with (
        Server("--store", store_url, "--cached-sessions", 1) as server,
        Client(server.address, retry_seconds=0) as client,
    ):
        (newer, _), _ = played(client), played(client)
        run_sql(edit, newer.id)
        with refused("STORE_UNAVAILABLE", words):
            client.join(newer.id)
        assert server.metric("croupier_damaged_sessions_total") == 0


def test_export_writes_the_rest_names_the_damaged_game_and_fails(store_url, run_sql, tmp_path):
    with Server("--store", store_url) as server, Client(server.address) as client:
        ids = [played(client, "take WUG", "resign")[0].id for _ in range(3)]
    run_sql(DAMAGE["an illegal move"], ids[1])
    command = [*CROUPIER, "export", "--store", store_url, "--out", tmp_path / "out"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stdout.endswith(": 2\n")
    assert done.stderr.splitlines()[-1].endswith(f"were left out: {ids[1]}")
    assert {path.stem for path in (tmp_path / "out").iterdir()} == {ids[0], ids[2]}


def test_a_list_replays_nothing_once_each_session_has_a_listing(store_url, run_sql):
    with Server("--store", store_url) as server, Client(server.address) as client:
        ids = [played(client, "take WUG", last, target=9)[0].id for last in ("resign", "take WUG")]
        shown = [client.get_session(each) for each in ids[::-1]]
        assert list(client.list_sessions()) == shown
    for statement in (
        "UPDATE sessions SET listing = NULL",
        "DELETE FROM entries",
    ):
        run_sql(statement)
        with Server("--store", store_url) as server, Client(server.address) as client:
            assert list(client.list_sessions()) == shown
