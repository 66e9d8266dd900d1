"""Databases and records that earlier versions wrote open whole, and their games play on."""

import asyncio
import itertools
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest
from google.protobuf.json_format import MessageToDict, ParseDict

import croupier
from croupier._core import ENTRY_KINDS
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_pb2 import SESSION_STATUS_LOBBY
from tests.compatibility.sessions import describe, play_on
from tests.servers import Server

KEPT = Path(__file__).parent / "kept"
VERSIONS = sorted(folder.name for folder in KEPT.iterdir())
KEPT_LOGS = sorted(KEPT.with_name("kept_logs").glob("*.json"))


def read_session(version, name):
    return json.loads((KEPT / version / f"{name}.session.json").read_text())


def read_sessions(version):
    names = (file.name.partition(".")[0] for file in (KEPT / version).glob("*.session.json"))
    return {name: read_session(version, name) for name in sorted(names)}


def known_part(now, then):
    """Drops the fields that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_part(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_part, now, then))
    return now


async def restore(dump, url):
    connection = await asyncpg.connect(url)
    await connection.execute(dump)
    await connection.close()


@pytest.fixture(params=VERSIONS)
def version(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgresql"])
def server(request, version, tmp_path):
    if request.param == "sqlite":
        url = f"sqlite:///{shutil.copy(KEPT / version / 'sqlite.db', tmp_path)}"
    else:
        url = request.getfixturevalue("postgres").new_database()
        asyncio.run(restore((KEPT / version / "postgresql.sql").read_text(), url))
    # The games are as old as the files, and would expire.
    with Server("--store", url, "--keep-abandoned", "0") as running:
        yield running
        assert "traceback" not in running.log()


def test_a_kept_database_opens_whole(version, client, stub):
    sessions = read_sessions(version)
    public = {(KEPT / version / "overdue.txt").read_text().strip()}
    for name, kept in sessions.items():
        shown = kept["shown"]
        assert known_part(describe(client, kept), shown) == shown, name
        # A watch ends with the game, so before the note of a rematch.
        last = shown["session"]["sequence"] - ("rematchId" in shown["session"])
        updates = itertools.islice(client.watch(kept["id"], after=0), last)
        assert [update.sequence for update in updates] == [*range(1, last + 1)]
        if "result" in shown["session"]:
            record = croupier.load(KEPT / version / f"{name}.record.json")
            assert client.record(kept["id"]).dumps() == record.dumps()
        if not shown["session"].get("private"):
            public.add(kept["id"])
    assert {session.id for session in client.list_sessions()} == public

    request, sequence = sessions["splendor-playing"]["repeat"]
    assert stub.MakeMove(ParseDict(request, pb.MakeMoveRequest())).update.sequence == sequence


def test_the_games_in_a_kept_database_play_on(version, client):
    for name in ("lobby", "splendor-playing", "wonders-playing", "rematch"):
        kept = read_session(version, name)
        if client.get_session(kept["id"]).status == SESSION_STATUS_LOBBY:
            client.start(kept["id"], kept["owner_token"], bot="heuristic")
        play_on([client.resume(kept["id"], token) for token in kept["tokens"]])
        assert client.record(kept["id"]).is_over

    overdue = (KEPT / version / "overdue.txt").read_text().strip()
    list(client.watch(overdue))
    assert client.record(overdue).moves == [(0, "forfeit")]
    newest = client.create_session("splendor", 2)
    assert next(client.list_sessions()).id == newest.id


@pytest.mark.parametrize(
    "file", sorted(KEPT.glob("*/*.record.json")), ids=lambda file: str(file.relative_to(KEPT))
)
def test_a_kept_record_replays_to_the_same_table(file):
    shown = read_session(file.parent.name, file.name.partition(".")[0])["shown"]
    game = croupier.load(file)
    assert game.is_over
    views = [MessageToDict(game.view(seat)) for seat in shown["seats"]]
    assert known_part(views, shown["views"]) == shown["views"]


def test_every_kind_of_log_entry_is_kept(tmp_path):
    kinds = {entry[2] for file in KEPT_LOGS for entry in json.loads(file.read_text())["entries"]}
    for version in VERSIONS:
        copy = shutil.copy(KEPT / version / "sqlite.db", tmp_path / version)
        with closing(sqlite3.connect(copy)) as db:
            kinds.update(kind for (kind,) in db.execute("SELECT kind FROM entries"))
    assert kinds == set(ENTRY_KINDS)
