"""Databases and records that earlier versions wrote open whole, and their games play on."""

import asyncio
import itertools
import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest
from google.protobuf.json_format import MessageToDict, ParseDict

import croupier
from croupier._core import ENTRY_KINDS
from croupier.client import Client
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_pb2 import SESSION_STATUS_LOBBY
from tests.compatibility.sessions import (
    SITE_FLAGS,
    SITE_KEY,
    SITES,
    describe,
    describe_site,
    play_on,
)
from tests.servers import CROUPIER, Server

KEPT = Path(__file__).parent / "kept"
VERSIONS = sorted(folder.name for folder in KEPT.iterdir())
KEPT_LOGS = sorted(KEPT.with_name("kept_logs").glob("*.json"))
# The games and their changes are as old as the files, and would expire.
KEEP_ALL = ["--keep-abandoned", "0", "--keep-changes", "0"]


def folder_of(version, store):
    """The first version's two stores hold the same sessions, and so share a folder."""
    return KEPT / version / store if (KEPT / version / store).is_dir() else KEPT / version


def read_session(folder, name):
    return json.loads((folder / f"{name}.session.json").read_text())


def read_sessions(folder):
    names = (file.name.partition(".")[0] for file in folder.glob("*.session.json"))
    return {name: read_session(folder, name) for name in sorted(names)}


def known_part(now, then):
    """Returns `now` without the fields that `then` lacks, which later versions have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_part(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_part, now, then))
    return now


async def restore(dump, url):
    connection = await asyncpg.connect(url)
    await connection.execute(dump)
    await connection.close()


def kept_store(request, version, store, scratch):
    """Copies a release's stored database, and returns the URL of the copy."""
    folder = folder_of(version, store)
    if store == "sqlite":
        return f"sqlite:///{shutil.copy(folder / 'sqlite.db', scratch)}"
    url = request.getfixturevalue("postgres").new_database()
    asyncio.run(restore((folder / "postgresql.sql").read_text(), url))
    return url


@pytest.fixture(params=VERSIONS)
def version(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request):
    return request.param


@pytest.fixture
def folder(version, store):
    return folder_of(version, store)


@pytest.fixture
def server(request, version, store, tmp_path):
    url = kept_store(request, version, store, tmp_path)
    with Server("--store", url, *SITE_FLAGS, *KEEP_ALL) as running:
        yield running
        assert "traceback" not in running.log()


def assert_sessions_are_whole(folder, client):
    public = {(folder / "overdue.txt").read_text().strip()}
    for name, kept in read_sessions(folder).items():
        shown = kept["shown"]
        if name in ("withdrew-late", "wonders-paused"):
            # These were wrong: a seat that withdrew was charged for its wait, and a choice that
            # could still be withdrawn showed its increment.
            del shown["clocks"]
        assert known_part(describe(client, kept), shown) == shown, name
        # A watch ends with the game, so it does not get the later entry that links a rematch.
        last = shown["session"]["sequence"] - ("rematchId" in shown["session"])
        updates = itertools.islice(client.watch(kept["id"], after=0), last)
        assert [update.sequence for update in updates] == [*range(1, last + 1)]
        if shown["session"]["status"] == "SESSION_STATUS_FINISHED":
            record = croupier.load(folder / f"{name}.record.json")
            assert client.record(kept["id"]).dumps() == record.dumps()
        if not shown["session"].get("private"):
            public.add(kept["id"])
    assert {session.id for session in client.list_sessions()} == public


def assert_site_is_whole(folder, site, shown):
    overdue = (folder / "overdue.txt").read_text().strip()
    now = describe_site(site)
    # The overdue session was made after the site was described, and its clock is running.
    sessions = [each for each in now["sessions"] if each["id"] != overdue]
    assert known_part(sessions, shown["sessions"]) == shown["sessions"]
    lists = {name: [id for id in ids if id != overdue] for name, ids in now["lists"].items()}
    assert lists == shown["lists"]
    count = len(shown["feed"])
    assert known_part(now["feed"][:count], shown["feed"]) == shown["feed"]
    cursor = shown["feed"][-1]["cursor"] if count else None
    later = [change.session for change in site.feed(cursor, wait=False)]
    steps = [1, 2, 3] if overdue in now["lists"]["own"] else []
    assert [each.sequence for each in later if each.id == overdue][:3] == steps
    assert all(each.id == overdue for each in later)
    for session in sessions:
        for seat, player in session.get("playerIds", {}).items():
            token = site.seat_token(session["id"], player)
            assert site.resume(session["id"], token).number == int(seat)


def test_a_kept_database_opens_whole(folder, server, client, stub):
    assert_sessions_are_whole(folder, client)
    for file in folder.glob("sites.json"):
        for name, shown in json.loads(file.read_text()).items():
            with Client(server.address, api_key=SITES[name]) as site:
                assert_site_is_whole(folder, site, shown)

    request, sequence = read_session(folder, "splendor-playing")["repeat"]
    assert stub.MakeMove(ParseDict(request, pb.MakeMoveRequest())).update.sequence == sequence


def finish(client, kept):
    """Takes an unfinished session to its end, from whatever it was waiting for."""
    session = client.get_session(kept["id"])
    seats = [client.resume(session.id, token) for token in kept["tokens"]]
    if session.status == SESSION_STATUS_LOBBY:
        client.start(session.id, kept["owner_token"], bot="heuristic")
    if session.paused:
        client.grant(session.id, "resume", kept["owner_token"])
    if session.HasField("offer"):
        seats[1].answer(session.offer)
        assert client.view(session.id).move_count == 0
    # Each kept session was created with hints, so it must still allow them whatever today's default
    # is.
    to_move = client.get_session(session.id).to_move
    for seat in [seat for seat in seats if seat.number in to_move][:1]:
        seat.play(seat.hint().move)
    play_on(seats)
    assert client.record(session.id).is_over


def test_the_games_in_a_kept_database_play_on(folder, server, client):
    for kept in read_sessions(folder).values():
        if kept["shown"]["session"]["status"] != "SESSION_STATUS_FINISHED":
            finish(client, kept)

    overdue = (folder / "overdue.txt").read_text().strip()
    list(client.watch(overdue))
    assert client.record(overdue).moves == [(0, "forfeit")]
    with Client(server.address, api_key=SITE_KEY) as site:
        newest = site.create_session("splendor", 2)
        assert [*site.feed(wait=False)][-1].session.id == newest.id
    assert next(client.list_sessions()).id == newest.id


@pytest.mark.parametrize(
    "file", sorted(KEPT.rglob("*.record.json")), ids=lambda file: str(file.relative_to(KEPT))
)
def test_a_kept_record_replays_to_the_same_table(file):
    shown = read_session(file.parent, file.name.partition(".")[0])["shown"]
    game = croupier.load(file)
    assert game.is_over != shown["session"].get("aborted", False)
    assert game.ranks == shown["session"].get("result", {}).get("ranks")
    views = [MessageToDict(game.view(seat)) for seat in shown["seats"]]
    if "MANNER_TAKE_BACK" in shown["session"].get("playersMay", []):
        # A session also numbers the decisions that were undone, which its record leaves out.
        for view in shown["views"]:
            view.pop("decision", None)
    assert known_part(views, shown["views"]) == shown["views"]


def test_a_released_session_whose_nobles_are_worth_0_goes_on_so(tmp_path):
    store = shutil.copy(KEPT / "0.1.0/nobles-worth-0/sqlite.db", tmp_path)
    with (
        Server("--store", f"sqlite:///{store}", *KEEP_ALL) as server,
        Client(server.address) as client,
    ):
        [session] = client.list_sessions()
        assert [each.noble.points for each in client.view(session.id).splendor.nobles] == [0] * 3


def test_records_of_every_format_are_kept():
    formats = {json.loads(file.read_text())["format"] for file in KEPT.rglob("*.record.json")}
    assert formats >= {1, 2, 3}


def test_every_kind_of_log_entry_is_kept(tmp_path):
    kinds = {entry[2] for file in KEPT_LOGS for entry in json.loads(file.read_text())["entries"]}
    for version in VERSIONS:
        copy = shutil.copy(folder_of(version, "sqlite") / "sqlite.db", tmp_path / version)
        with closing(sqlite3.connect(copy)) as db:
            kinds.update(kind for (kind,) in db.execute("SELECT kind FROM entries"))
    assert kinds == set(ENTRY_KINDS)


def test_a_player_is_erased_from_what_an_earlier_release_stored(request, store, tmp_path):
    url, traces = kept_store(request, "01f2ee4", store, tmp_path), ['"ü2"', '"u1"', "Nörd"]

    def traces_in_logs(name):
        command = [*CROUPIER, "backup", "--store", url, "--out", tmp_path / name]
        subprocess.run(command, check=True, capture_output=True)
        with closing(sqlite3.connect(tmp_path / name)) as db:
            own = "SELECT position FROM sessions WHERE site = 'kept'"
            details = "".join(
                *zip(
                    *db.execute(f"SELECT detail FROM entries WHERE session IN ({own})"), strict=True
                )
            )
        # That release escaped all but ASCII.
        return [
            each
            for each in traces
            if each in details.replace(r"\u00fc", "ü").replace(r"\u00f6", "ö")
        ]

    assert traces_in_logs("before.db") == traces
    with (
        Server("--store", url, *SITE_FLAGS, *KEEP_ALL) as server,
        Client(server.address, api_key=SITE_KEY) as site,
    ):
        before = [session.id for session in site.list_sessions(own=True)]
        for player_id in ("u1", "ü2"):
            site.erase_player(player_id)
        after = [*map(site.get_session, before), *(each.session for each in site.feed(wait=False))]
        assert {each for session in after for each in session.player_ids.values()} == {"u3"}
    assert traces_in_logs("after.db") == []
