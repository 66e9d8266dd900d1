"""Writes what this version stores into a new folder, which is never changed afterwards.

At a release that changes a format: python -m tests.compatibility.keep tests/compatibility/kept/NAME
"""

import asyncio
import json
import sqlite3
import subprocess
import sys
import tempfile
import uuid
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import grpc
from google.protobuf.json_format import MessageToDict

from croupier._core import Session
from croupier._store import open_store
from croupier._store.base import Summary
from croupier.client import Client, Clock
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.compatibility.sessions import describe, play_on
from tests.postgres import Postgres, find_programs
from tests.servers import Server

_BACKDATE_SESSION = """
UPDATE sessions SET written_ms = 1000,
    due_ms = due_ms - written_ms + 1000, deadline_ms = deadline_ms - written_ms + 1000
WHERE id = ? RETURNING position
"""


class Author:
    """Plays the sessions. No clock may be left running, except one that is meant to run out."""

    def __init__(self, client, stub):
        self.client, self.stub = client, stub
        self.sessions = {}

    def create(self, name, game, players, people, **terms):
        session = self.client.create_session(game, players, **terms)
        seats = [self.client.join(session.id, name=f"Siège {n}") for n in range(people)]
        self.note(name, session.id, session.owner_token, seats)
        return session, seats

    def note(self, name, session_id, owner_token, seats):
        tokens = [seat.token for seat in seats]
        self.sessions[name] = {"id": session_id, "owner_token": owner_token, "tokens": tokens}

    def lobby(self):
        terms = {"start": "by_owner", "private": True, "clock": Clock(bank=3600, increment=5)}
        session, seats = self.create("lobby", "seven-wonders", 4, 3, **terms)
        seats.pop().leave()
        self.client.free_seat(session.id, session.owner_token, 3, "random")
        token = self.client.reissue_token(session.id, session.owner_token, 1)
        self.note("lobby", session.id, session.owner_token, seats[:1])
        self.sessions["lobby"]["tokens"].append(token)

    def playing(self):
        session, seats = self.create("splendor-playing", "splendor", 2, 2, seed=7, target=10)
        move = pb.MakeMoveRequest(
            session_id=session.id,
            token=seats[0].token,
            text="reserve deck 1",
            request_id=uuid.uuid4().hex,
        )
        sequence = self.stub.MakeMove(move).update.sequence
        self.sessions["splendor-playing"]["repeat"] = [MessageToDict(move), sequence]
        seats[1].play("take WUG")

        session, seats = self.create("wonders-playing", "seven-wonders", 3, 3, start="by_owner")
        self.client.start(session.id, session.owner_token)
        for seat in [*seats, *seats, *seats[:2]]:
            seat.play(seat.hint().move)
        seats[1].withdraw()

    def finished(self):
        _, seats = self.create("splendor-finished", "splendor", 3, 2, bots={2: "heuristic"})
        play_on(seats)
        session, seats = self.create("wonders-finished", "seven-wonders", 3, 3)
        play_on(seats)
        self.note("rematch", seats[0].rematch().id, session.owner_token, seats)

        _, seats = self.create("timed-out", "splendor", 2, 2, clock=Clock(per_move=0.1))
        next(update for update in seats[0].watch(after=0) if update.view.move_count >= 2)
        seats[1].resign()
        clock = Clock(bank=0.1, forfeit=True)
        _, seats = self.create("forfeited", "splendor", 2, 2, clock=clock, hints=False)
        list(seats[0].watch())

    def overdue(self):
        session = self.client.create_session(
            "splendor", 2, start="at_once", clock=Clock(per_move=5, forfeit=True)
        )
        return session.id


def write_sqlite(folder, scratch):
    with (
        Server("--store", f"sqlite:///{scratch}") as server,
        Client(server.address) as client,
        grpc.insecure_channel(server.address) as channel,
    ):
        author = Author(client, SessionServiceStub(channel))
        author.lobby()
        author.playing()
        author.finished()
        for name, kept in author.sessions.items():
            kept["shown"] = describe(client, kept)
            if "result" in kept["shown"]["session"]:
                request = pb.GetRecordRequest(session_id=kept["id"])
                (folder / f"{name}.record.json").write_text(author.stub.GetRecord(request).record)
        overdue = author.overdue()
    with closing(sqlite3.connect(scratch)) as db:
        assert db.execute("SELECT id FROM sessions WHERE due_ms").fetchall() == [(overdue,)]
        with db:  # Its deadline must have passed whatever date the testing machine believes.
            [(position,)] = db.execute(_BACKDATE_SESSION, [overdue]).fetchall()
            db.execute("UPDATE entries SET time_ms = 1000 WHERE session = ?", [position])
        ids = [each for (each,) in db.execute("SELECT id FROM sessions ORDER BY position")]
    (folder / "sqlite.db").write_bytes(scratch.read_bytes())
    for name, kept in author.sessions.items():
        (folder / f"{name}.session.json").write_text(json.dumps(kept) + "\n")
    (folder / "overdue.txt").write_text(overdue + "\n")
    return ids


async def copy_sessions(ids, source_url, target_url):
    source, target = await open_store(source_url), await open_store(target_url)
    try:
        for session_id in ids:
            [(_, entries)] = await source.read([(session_id, 0)], 100_000)
            summary = Summary(*Session(session_id, entries).summary())
            await target.create(session_id, entries[0], summary)
            if rows := [
                (session_id, *entry, *summary[2:9], previous.time_ms)
                for previous, entry in pairwise(entries)
            ]:
                assert await target.append(rows) == {}
    finally:
        await source.close()
        await target.close()


def write_postgresql(folder, scratch, ids):
    with Postgres() as postgres:
        url = postgres.new_database()
        asyncio.run(copy_sessions(ids, f"sqlite:///{scratch}", url))
        command = [find_programs() / "pg_dump", "--no-owner", "--rows-per-insert=1000", url]
        dump = subprocess.check_output(command, text=True)
    # Settings and psql's own commands differ between versions of PostgreSQL.
    lines = [line for line in dump.splitlines() if not line.startswith(("--", "SET ", "\\"))]
    (folder / "postgresql.sql").write_text("\n".join(filter(None, lines)) + "\n")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary, "games.db")
        write_postgresql(folder, scratch, write_sqlite(folder, scratch))
