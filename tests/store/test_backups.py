"""`croupier backup` and `croupier restore`, with real servers and real PostgreSQL."""

import asyncio
import json
import shutil
import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from croupier._competitions.tournaments.folder import ResultsFolder
from croupier._store import postgres_copies, sqlite_reading, sqlite_schema
from croupier._store.postgres_reading import connected
from croupier.client import Client
from croupier.v1.tournament_pb2 import TOURNAMENT_STATUS_FINISHED
from tests.compatibility.sessions import SITE_FLAGS, SITES, play_on
from tests.compatibility.test_kept import (
    KEEP_ALL,
    KEPT,
    finish,
    folder_of,
    kept_store,
    read_session,
    read_sessions,
)
from tests.ladders.organising import LadderClient
from tests.middleboxes import PgBouncer
from tests.servers import Server, needs, wait_until
from tests.store.samples import on_a_loop, opened
from tests.tournaments.organiser import FirstMoveBot, connect, coordinating
from tests.tournaments.running import command, refusal_of

RELEASED = KEPT / "01f2ee4"


def succeeds(*arguments):
    status, output, errors = command(*arguments)
    assert (status, errors) == (0, "")
    return output


def query(path, statement):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(statement).fetchall()


def contents(path):
    """Every row of the tables that both kinds of store have."""
    with closing(sqlite3.connect(path)) as db:
        tables = postgres_copies.sqlite_tables(db)
    return {name: sorted(query(path, f"SELECT * FROM {name}"), key=repr) for name in tables}


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def restores_in(url):
    """How many restores the next server to open this store finds."""

    async def count():
        async with opened(url) as store:
            await store.heartbeat(1000, 10**15, 0)
            return sum(outage.is_restore for outage in await store.outages())

    return asyncio.run(count())


@pytest.fixture
def backup(tmp_path):
    """A backup of the store and the competitions that the latest release wrote."""
    flags = ["--store", f"sqlite:///{RELEASED}/sqlite/sqlite.db", "--out", tmp_path / "backup.db"]
    succeeds("backup", *flags, "--tournaments", RELEASED / "competitions")
    return tmp_path / "backup.db"


@pytest.fixture
def other_url(request, store_url, tmp_path):
    """The URL of an empty store: PostgreSQL if the test's own store is SQLite, and the reverse."""
    if store_url.startswith("sqlite"):
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path}/other.db"


def test_a_backup_made_under_load_is_consistent_and_plays_on_in_either_store(
    store_url, other_url, tmp_path
):
    out, done, made = tmp_path / "backup.db", threading.Event(), []
    with (
        Server("--store", store_url, *SITE_FLAGS) as server,
        Client(server.address, api_key=SITES["kept"]) as site,
        ThreadPoolExecutor(1) as thread,
    ):

        def write():
            while not done.is_set():
                bots = {0: "random", 1: "random"}
                made.append(site.create_session("splendor", 2, bots=bots, labels={"a": "b"}))

        session = site.create_session("splendor", 2, player_ids={0: "u1", 1: "u2"})
        site.resume(session.id, session.seat_tokens[0]).play("take WUG")
        view, writing = site.view(session.id), thread.submit(write)
        try:
            wait_until(lambda: len(made) > 10)
            succeeds("backup", "--store", store_url, "--out", out)
        finally:
            done.set()
        writing.result()
        site.resume(session.id, session.seat_tokens[1]).resign()

    assert stat.S_IMODE(out.stat().st_mode) == 0o600
    assert [path.name for path in tmp_path.iterdir() if "games" not in path.name] == [out.name]
    torn = """SELECT id FROM sessions
        WHERE sequence <> (SELECT count(*) FROM entries WHERE session = position)
        OR sequence <> (SELECT count(*) FROM feed WHERE session = id)"""
    assert query(out, torn) == []
    succeeds("restore", "--from", out, "--store", other_url)
    for url in (other_url, f"sqlite:///{out}"):
        with (
            Server("--store", url, *SITE_FLAGS) as server,
            Client(server.address, api_key=SITES["kept"]) as site,
        ):
            assert site.view(session.id).splendor == view.splendor
            wait_until(lambda: site.get_session(session.id).cards_exposed)
            assert [each.id for each in site.list_sessions(player_id="u2")] == [session.id]
            play_on([site.resume(session.id, token) for token in session.seat_tokens.values()])
            newest = site.create_session("splendor", 2)
            assert next(site.list_sessions(own=True)).id == newest.id


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
@pytest.mark.parametrize("version", ["0.1.0", "01f2ee4"])
def test_an_older_store_goes_through_both_kinds_of_store_unchanged(
    request, version, store, postgres, tmp_path
):
    old, new = kept_store(request, version, store, tmp_path), postgres.new_database()
    first, second = tmp_path / "first.db", tmp_path / "second.db"
    succeeds("backup", "--store", old, "--out", first)
    succeeds("restore", "--from", first, "--store", new)
    succeeds("backup", "--store", new, "--out", second)
    assert contents(second) == contents(first)
    folder = folder_of(version, store)
    assert len(contents(second)["sessions"]) == len(read_sessions(folder)) + 1
    with Server("--store", new, *KEEP_ALL) as server, Client(server.address) as client:
        finished = read_session(folder, "wonders-finished")
        assert (
            client.record(finished["id"]).ranks == finished["shown"]["session"]["result"]["ranks"]
        )
        finish(client, read_session(folder, "splendor-playing"))


def test_a_sites_cursors_are_good_in_a_backup_of_postgresql_and_unread_changes_follow(
    request, tmp_path
):
    url, out = kept_store(request, "01f2ee4", "postgresql", tmp_path), tmp_path / "backup.db"
    succeeds("backup", "--store", url, "--out", out)
    feed = json.loads((RELEASED / "postgresql/sites.json").read_text())["rival"]["feed"]
    with (
        Server("--store", f"sqlite:///{out}", *SITE_FLAGS, *KEEP_ALL) as server,
        Client(server.address, api_key=SITES["rival"]) as site,
    ):
        later = [change.session for change in site.feed(feed[-1]["cursor"], wait=False)]
    overdue = (RELEASED / "postgresql/overdue.txt").read_text().strip()
    assert [(each.id, each.sequence) for each in later[:3]] == [(overdue, n) for n in (1, 2, 3)]


@on_a_loop
async def test_the_two_schemas_differ_only_where_copies_expect_it(postgres, tmp_path):
    url = postgres.new_database()
    async with opened(url), connected(url) as connection:
        theirs = await postgres_copies.postgres_tables(connection)
    sqlite_schema.prepare(tmp_path / "db")
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        ours = postgres_copies.sqlite_tables(db)
    assert theirs.keys() - postgres_copies.ONLY_IN_POSTGRESQL == ours.keys()
    for table, columns in ours.items():
        # A boolean `id` is only there to give a table of one row a key.
        kept = {name for name, kind in theirs[table].items() if (name, kind) != ("id", "boolean")}
        assert kept == columns.keys(), table


def test_a_tournament_and_a_ladder_that_are_being_played_go_on_after_a_restore(
    tmp_path, monkeypatch
):
    class Stopping(FirstMoveBot):
        def choose(self, turn):
            seen.add(turn.game_id)
            if len(seen) > 100:
                raise SystemExit
            return super().choose(turn)

    seen, out = set(), tmp_path / "backup.db"
    monkeypatch.setenv("CROUPIER_STORE", "memory")
    monkeypatch.setenv("CROUPIER_TOURNAMENTS", str(tmp_path / "first"))
    with coordinating(tmp_path / "first") as organiser:
        ladder = LadderClient(organiser)
        [token] = ladder.add("steady")
        ladder.connect(FirstMoveBot(), token)
        terms = {"options": {"max_rounds": 2}, "format": "TOURNAMENT_FORMAT_SWISS", "rounds": 40}
        created = organiser.create("random", "remote", games=160, **terms)
        [entrant] = created.entrant_tokens.values()
        stopped = connect(Stopping(), organiser.server.address, entrant)
        wait_until(stopped.done)
        games = ladder.wait_for_games("steady", 10).rating.games
        assert succeeds("backup", "--out", out).endswith(": 2\n")
        assert "another process is writing" in refusal_of("restore", "--from", out, "--replace")

    monkeypatch.setenv("CROUPIER_TOURNAMENTS", str(second := tmp_path / "second"))
    assert succeeds("restore", "--from", out) == "Tournaments and ladders restored: 2\n"
    assert {stat.S_IMODE(path.stat().st_mode) for path in files_in(second)} == {0o600}
    parts = {path: data for path, data in files_in(second).items() if path.suffix == ".parquet"}
    assert parts
    with coordinating(second) as ladder.organiser:
        restored = ladder.standing("steady").rating.games
        assert restored >= games
        ladder.owned("RemoveLadderBot", name="steady")
        [token] = ladder.add("steady")
        ladder.connect(FirstMoveBot(), token)
        ladder.wait_for_games("steady", restored + 1)
        connect(FirstMoveBot(), ladder.organiser.server.address, entrant)
        tournament = ladder.organiser.finish(created.tournament.id)
        assert (tournament.status, tournament.report.games) == (TOURNAMENT_STATUS_FINISHED, 160)
    assert parts.items() <= files_in(second).items()

    # The run that the restore undid has revealed its deal key, so its deals must not be used again.
    succeeds("restore", "--from", out, "--tournaments", again := tmp_path / "again")
    folders = (
        ResultsFolder.read(root / created.tournament.id) for root in (tmp_path / "first", again)
    )
    assert len({folder.begin_play(0) for folder in folders}) == 2


def test_restore_refuses_a_served_store_and_deletes_sessions_only_when_told(
    store_url, backup, tmp_path
):
    root = tmp_path / "competitions"
    restore = ["restore", "--from", backup, "--store", store_url, "--tournaments", root]
    with Server("--store", store_url) as server, Client(server.address) as client:
        session = client.create_session("splendor", 2)
        assert "being served" in refusal_of(*restore, "--replace")
        assert client.get_session(session.id).id == session.id
    assert "the store has sessions (1)" in refusal_of(*restore)
    assert list(root.iterdir()) == []
    assert restores_in(store_url) == 0

    succeeds(*restore, "--replace")
    succeeds("backup", "--store", store_url, "--out", tmp_path / "again.db")
    assert contents(tmp_path / "again.db") == contents(backup)


def test_a_store_with_no_sessions_is_filled_even_from_a_plain_copy_of_an_older_one(store_url):
    assert restores_in(store_url) == 0
    succeeds("restore", "--from", KEPT / "0.1.0/sqlite.db", "--store", store_url)
    assert restores_in(store_url) == 1


def test_a_store_that_was_put_back_by_other_means_can_be_marked(store_url):
    assert "no " in refusal_of("restore", "--in-place", "--store", store_url)
    assert restores_in(store_url) == 0
    succeeds("restore", "--in-place", "--store", store_url)
    assert restores_in(store_url) == 1


def test_replacing_competitions_leaves_the_folders_other_files(backup, tmp_path):
    root = shutil.copytree(RELEASED / "competitions", tmp_path / "competitions")
    (root / "ladders/course.db").rename(root / "ladders/later.db")
    (root / "ladders/course.db-wal").write_text("of another ladder")
    (root / "notes.txt").write_text("mine")
    before = files_in(root)
    restore = ["restore", "--from", backup, "--store", f"sqlite:///{tmp_path}/db"]
    assert "--tournaments" in refusal_of(*restore)
    assert "has tournaments or ladders" in refusal_of(*restore, "--tournaments", root)
    assert (files_in(root), (tmp_path / "db").exists()) == (before, False)

    succeeds(*restore, "--tournaments", root, "--replace")
    assert [path.name for path in (root / "ladders").iterdir()] == ["course.db"]
    assert (root / "notes.txt").read_text() == "mine"
    assert (
        query(tmp_path / "db", "SELECT 1 FROM sqlite_master WHERE name LIKE 'competition%'") == []
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("backup --store sqlite:///store.db --out store.db", "already exists"),
        ("backup --store sqlite:///store.db --out text", "already exists"),
        ("backup --store sqlite:///store.db --out gone.db", "gone.db-wal is left from another"),
        ("backup --store sqlite:///store.db --out nowhere/new", "nowhere does not exist"),
        ("backup --store sqlite:///store.db --out new --tournaments nowhere", "no folder"),
        ("backup --store sqlite:///missing.db --out new", "there is no store at missing.db"),
        ("backup --store sqlite:///text --out new", "not a Croupier database"),
        ("backup --store sqlite:///recipes.db --out new", "not a Croupier database"),
        ("backup --store sqlite:///newer.db --out new", "upgrade Croupier"),
        ("backup --store memory --out new", "memory store"),
        ("backup --store store.db --out new", "the store must be"),
        ("restore --from store.db --store sqlite:///store.db --replace", "--in-place"),
        ("restore --from empty --store sqlite:///store.db --replace", "holds no Croupier store"),
        ("restore --from cut.db --store sqlite:///store.db --replace", "cut.db is damaged"),
        ("restore --from newer.db --store sqlite:///store.db --replace", "upgrade Croupier"),
        ("restore --from store.db --store sqlite:///recipes.db --replace", "not a Croupier"),
        ("restore --from store.db --store sqlite:///text --replace", "not a Croupier"),
        ("restore --from store.db --store sqlite:///gone.db", "gone.db-wal is left from another"),
        ("restore --from store.db --store sqlite:///nowhere/db", "nowhere"),
        ("restore --from store.db --store memory", "memory store"),
        ("restore --from store.db --store sqlite:///new.db?mode=rw", "takes no parameters"),
        ("restore --from store.db --store sqlite:///:memory:", "pass --store memory"),
        ("export --store sqlite:///store.db --out text", "text: a folder is needed, not a file"),
        ("tournament --game splendor --bot random --bot heuristic --out text", "folder is needed"),
        ("restore --in-place --store sqlite:///store.db --replace", "takes no --replace"),
    ],
)
def test_a_mistake_is_refused_by_its_cause_and_harms_nothing(
    arguments, cause, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    whole = (KEPT / "0.1.0/sqlite.db").read_bytes()
    files = {"store.db": whole, "newer.db": whole, "cut.db": whole[: len(whole) // 2]}
    for name, data in (
        files | {"text": b"words " * 200, "empty": b"", "gone.db-wal": b"x"}
    ).items():
        (tmp_path / name).write_bytes(data)
    query("newer.db", "PRAGMA user_version = 1000")
    query("recipes.db", "CREATE TABLE recipes (name)")
    before = files_in(tmp_path)
    assert cause in refusal_of(*arguments.split())
    assert files_in(tmp_path) == before
    assert len(list(tmp_path.iterdir())) == len(before)


def test_a_backup_cannot_put_a_file_outside_the_folder(backup, tmp_path):
    with closing(sqlite3.connect(backup)) as db, db:
        db.execute("INSERT INTO competition_files VALUES (?, 0, x'00')", [b"a/../../../../out"])
    flags = ["--from", backup, "--store", "memory", "--tournaments", tmp_path / "competitions"]
    assert "outside any competition" in refusal_of("restore", *flags)
    assert list(files_in(tmp_path)) == [backup]


def test_a_file_that_a_server_opens_while_it_is_read_without_locks_is_not_trusted(tmp_path):
    path = tmp_path / "db"
    sqlite_schema.prepare(path)
    with (
        closing(sqlite3.connect(path)) as server,
        pytest.raises(sqlite_reading.StoreUnavailable, match="a server opened"),
        sqlite_reading.reading(path),
    ):
        server.execute("SELECT * FROM sessions").fetchall()


@needs("pgbouncer")
def test_both_commands_work_through_a_pooler(postgres, backup, tmp_path):
    database = postgres.new_database().rpartition("/")[2]
    with PgBouncer(postgres, "transaction", pool_size=1) as pooler:
        store = ["--store", pooler.url(database)]
        restore = ["restore", "--from", backup, *store, "--tournaments", tmp_path / "competitions"]
        succeeds(*restore)
        succeeds("backup", *store, "--out", tmp_path / "again.db")
        assert contents(tmp_path / "again.db") == contents(backup)
        with Server(*store):
            assert "being served" in refusal_of(*restore, "--replace")


def test_a_restore_over_a_damaged_store_keeps_it_and_says_what_to_do(backup, tmp_path):
    (store := tmp_path / "cut.db").write_bytes(cut := backup.read_bytes()[:5000])
    flags = ["--from", backup, "--store", f"sqlite:///{store}", "--tournaments", tmp_path / "new"]
    status, _, errors = command("restore", *flags, "--replace")
    assert (status, "move it away" in errors, store.read_bytes()) == (1, True, cut)
    store.rename(tmp_path / "damaged.db")
    assert "Sessions restored" in succeeds("restore", *flags, "--replace")


def test_a_backup_names_the_results_of_the_command_that_it_leaves_out(tmp_path):
    folder = shutil.copytree(RELEASED / "results", tmp_path / "root/league")
    flags = ["--store", "memory", "--tournaments", folder.parent, "--out", tmp_path / "backup.db"]
    assert f"Left out, as no server hosts it: {folder}" in succeeds("backup", *flags)
