"""Writes what this version stores into a new folder, which is never changed afterwards.

At a release that changes a format: python -m tests.compatibility.keep tests/compatibility/kept/NAME
"""

import json
import pickle
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import grpc
from google.protobuf.json_format import MessageToDict

import croupier
from croupier import envs
from croupier.client import Client
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.compatibility import sessions
from tests.compatibility.author import FixturePlayer, played
from tests.compatibility.competitions import LADDER, describe_competitions
from tests.compatibility.library import TABLES, fingerprint, first_actions
from tests.compatibility.sessions import SITE_FLAGS, SITES, describe, describe_site
from tests.postgres import Postgres, find_programs
from tests.servers import CROUPIER, Server, wait_until
from tests.tournaments.organiser import FirstMoveBot, connect, coordinating

# Backdates a session, so that its deadline has passed whatever the date on the testing machine.
_BACKDATE = """
UPDATE entries SET time_ms = 1000 WHERE session = (SELECT {key} FROM sessions WHERE id = '{id}');
UPDATE sessions SET updated_ms = 1000,
    due_ms = due_ms - updated_ms + 1000, deadline_ms = deadline_ms - updated_ms + 1000
WHERE id = '{id}';
"""
_DUE = "SELECT id FROM sessions WHERE due_ms IS NOT NULL"
_LEAGUE = """\
game = "seven-wonders"
players = 3
options = { edition = 2020 }
format = "swiss"
rounds = 2
games = 12
bots = ["random", "heuristic", "random", "heuristic", "random", { bot = "random", name = "Zoë" }]
"""


def write_json(path, value):
    path.write_text(json.dumps(value, separators=(",", ":")) + "\n")


@contextmanager
def authoring(server, kept, key=None):
    with (
        Client(server.address, api_key=key) as client,
        grpc.insecure_channel(server.address) as channel,
    ):
        yield FixturePlayer(client, SessionServiceStub(channel), kept)


def write_sessions(folder, url):
    """Fills the store through real servers, and saves what they show. Returns the overdue
    session."""
    folder.mkdir()
    kept = {}
    keys = f"kept={sessions.SITE_KEY},rival={sessions.RIVAL_KEY}"
    with Server(
        "--store", url, "--site-keys", keys, "--create-keys", sessions.CREATE_KEY
    ) as server:
        for key, write in [
            (sessions.SITE_KEY, FixturePlayer.site),
            (sessions.RIVAL_KEY, FixturePlayer.rival_site),
            (sessions.CREATE_KEY, FixturePlayer.create_key),
        ]:
            with authoring(server, kept, key) as author:
                write(author)
    with Server("--store", url, *SITE_FLAGS) as server:
        shown = {}
        for name, key in SITES.items():
            with Client(server.address, api_key=key) as client:
                shown[name] = describe_site(client)
        write_json(folder / "sites.json", shown)
    with Server("--store", url) as server, authoring(server, kept) as author:
        author.lobby()
        author.playing()
        author.finished()
        author.starts()
        author.takebacks()
        author.manners()
        author.time_outs()
        for name, session in kept.items():
            session["shown"] = describe(author.client, session)
            write_json(folder / f"{name}.session.json", session)
            if session["shown"]["session"]["status"] == "SESSION_STATUS_FINISHED":
                request = pb.GetRecordRequest(session_id=session["id"])
                (folder / f"{name}.record.json").write_text(author.stub.GetRecord(request).record)
    # The session is a site's, so that the fixture also has unread changes in PostgreSQL's
    # `feed_inbox`.
    with (
        Server("--store", url, *SITE_FLAGS) as server,
        authoring(server, kept, sessions.RIVAL_KEY) as author,
    ):
        overdue = author.overdue()
    (folder / "overdue.txt").write_text(overdue + "\n")
    return overdue


def write_sqlite(folder, scratch):
    overdue = write_sessions(folder, f"sqlite:///{scratch}/games.db")
    with closing(sqlite3.connect(scratch / "games.db")) as db:
        assert (due := db.execute(_DUE).fetchall()) == [(overdue,)], due
        db.executescript(_BACKDATE.format(key="position", id=overdue))
    shutil.copyfile(scratch / "games.db", folder / "sqlite.db")


def write_postgresql(folder):
    with Postgres() as postgres:
        url = postgres.new_database()
        overdue = write_sessions(folder, url)
        assert postgres.sql(f"SET search_path = croupier; {_DUE}", url) == overdue
        postgres.sql("SET search_path = croupier;" + _BACKDATE.format(key="id", id=overdue), url)
        command = [find_programs() / "pg_dump", "--no-owner", "--rows-per-insert=1000", url]
        dump = subprocess.check_output(command, text=True)
    # Settings and psql's own commands differ between versions of PostgreSQL.
    lines = [line for line in dump.splitlines() if not line.startswith(("--", "SET ", "\\"))]
    (folder / "postgresql.sql").write_text("\n".join(filter(None, lines)) + "\n")


class Faulty(FirstMoveBot):
    def choose(self, turn):
        return "nonsense" if turn.game_id % 4 == 0 else turn.action_ids[-1]


def write_competitions(folder, scratch):
    with coordinating(scratch) as organiser:
        plan = {"game": "splendor", "options": {"max_rounds": 4}, "keep_games": 20}
        owner = organiser.call("CreateLadder", ladder_id=LADDER, plan=plan).owner_token
        entrants = [{"name": name} for name in ("steady", "faulty", "absent")]
        added = organiser.call(
            "AddLadderBots", ladder_id=LADDER, owner_token=owner, entrants=entrants
        )
        tokens = dict(added.entrant_tokens)
        for name, bot in (("faulty", Faulty()), ("steady", FirstMoveBot())):
            connect(bot, organiser.server.address, tokens[name], version="v1")
        wait_until(lambda: organiser.call("GetLadder", ladder_id=LADDER).ladder.games >= 40)
        tournament = organiser.create("random", "heuristic", key=None, games=2).tournament.id
        organiser.finish(tournament)
    kept = {"owner_token": owner, "tokens": tokens, "tournament": tournament}
    with coordinating(scratch) as organiser:
        kept["shown"] = describe_competitions(organiser, kept)
    with closing(sqlite3.connect(scratch / f"ladders/{LADDER}.db")) as db:
        db.execute("VACUUM")  # Expired games have left it large.
    shutil.copytree(scratch, folder / "competitions", ignore=shutil.ignore_patterns("*.html"))
    write_json(folder / "competitions.json", kept)


def write_results(folder, scratch):
    """Keeps only the first round of a tournament's results, so that the tests can resume the
    tournament."""
    (folder / "games").mkdir(parents=True)
    (folder / "league.toml").write_text(_LEAGUE)
    command = [*CROUPIER, "tournament", folder / "league.toml", "--out", scratch]
    subprocess.run(command, check=True, capture_output=True)
    for name in ("tournament.json", "games/part-0000000000.parquet"):
        shutil.copyfile(scratch / name, folder / name)


def write_library(folder):
    folder.mkdir()
    games, positions = [], []
    for name, options in TABLES:
        game = played(croupier.new_game(name, 3, seed=1, **options), 20)
        games += [game, played(game.sample(1, seed=2), 5)]
        for seat in (None, 1):  # With every card, and with only those that the seat knows.
            position = json.loads(game.position(seat))
            positions.append({"position": position, "view": MessageToDict(game.view(1))})
    write_json(folder / "positions.json", positions)
    kept = [(game, game.moves, game.observation(0).tobytes()) for game in games]
    (folder / "games.pickle").write_bytes(pickle.dumps(kept))

    vectors = []
    for name, options in TABLES:
        vector = envs.VectorEnv(name, 3, games=2, seed=1, **options)
        first_actions(vector, 30)
        vectors.append((vector, fingerprint(vector.copy())))
    (folder / "vectors.pickle").write_bytes(pickle.dumps(vectors))

    flags = ["--game", "splendor", "--players", "2", "--option", "max_rounds=5", "--games", "2"]
    flags += ["--bot", "mcts:iterations=10", "--seed", "1", "--out", folder / "selfplay.parquet"]
    subprocess.run([*CROUPIER, "selfplay", *flags], check=True, capture_output=True)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as temporary:
        write_library(folder / "library")
        write_results(folder / "results", Path(temporary, "results"))
        write_competitions(folder, Path(temporary, "competitions"))
        write_sqlite(folder / "sqlite", Path(temporary))
        write_postgresql(folder / "postgresql")
