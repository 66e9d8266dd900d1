"""Commands that read never write: not to an older store, and not beside it."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import croupier
from tests.compatibility.test_kept import KEPT, folder_of, kept_store, read_sessions, restore
from tests.postgres import Postgres
from tests.store.test_backups import files_in, query, succeeds
from tests.tournaments.running import refusal_of

versions = pytest.mark.parametrize("version", ["0.1.0", "01f2ee4"])


def state_of(folder):
    """A folder's files and modification time. The time also reveals a file that was created and
    deleted."""
    times = {path: path.stat().st_mtime_ns for path in (folder, *folder.rglob("*"))}
    return files_in(folder), times


def assert_exports_and_backs_up(url, folder, out):
    out.mkdir()
    succeeds("export", "--store", url, "--out", out / "records")
    sessions = read_sessions(folder)
    assert {path.stem: croupier.load(path).dumps() for path in (out / "records").iterdir()} == {
        sessions[path.name.partition(".")[0]]["id"]: croupier.load(path).dumps()
        for path in folder.glob("*.record.json")
    }
    succeeds("backup", "--store", url, "--out", out / "backup.db")
    assert query(out / "backup.db", "SELECT count(*) FROM sessions") == [(len(sessions) + 1,)]


@versions
def test_an_older_sqlite_store_is_left_as_it_was(request, version, tmp_path):
    (folder := tmp_path / "a folder?").mkdir()
    url = kept_store(request, version, "sqlite", folder)
    before = state_of(folder)
    assert_exports_and_backs_up(url, folder_of(version, "sqlite"), tmp_path / "out")
    assert state_of(folder) == before


def test_a_backup_is_left_as_it_was(tmp_path):
    kept, folder = folder_of("01f2ee4", "sqlite"), tmp_path / "backups"
    folder.mkdir()
    succeeds("backup", "--store", f"sqlite:///{kept}/sqlite.db", "--out", folder / "db")
    before = state_of(folder)
    assert_exports_and_backs_up(f"sqlite:///{folder}/db", kept, tmp_path / "out")
    succeeds("restore", "--from", folder / "db", "--store", f"sqlite:///{tmp_path}/new.db")
    assert state_of(folder) == before


@pytest.mark.parametrize("endings", [["", "-wal"], ["", "-wal", "-shm"]])
def test_commits_that_a_crash_left_in_the_log_are_read_and_left_there(endings, tmp_path):
    live, folder = shutil.copy(KEPT / "0.1.0/sqlite.db", tmp_path), tmp_path / "crashed"
    folder.mkdir()
    with closing(sqlite3.connect(live, isolation_level=None)) as db:
        db.execute("UPDATE sessions SET game = 'changed'")
        for ending in endings:
            shutil.copy(live + ending, folder / f"db{ending}")
    before = files_in(folder)
    succeeds("backup", "--store", f"sqlite:///{folder}/db", "--out", tmp_path / "backup.db")
    assert query(tmp_path / "backup.db", "SELECT DISTINCT game FROM sessions") == [("changed",)]
    # The `-shm` file holds only readers' locks and an index of the log.
    assert files_in(folder) | {folder / "db-shm": b""} == before | {folder / "db-shm": b""}


@versions
def test_an_older_postgresql_store_is_read_by_its_owner_or_a_role_that_may_only_select(
    request, version, postgres, tmp_path
):
    url = kept_store(request, version, "postgresql", tmp_path)
    role = f"reader_of_{url.rpartition('/')[2]}"
    postgres.sql(f"CREATE ROLE {role} LOGIN PASSWORD '{postgres.password}'")
    grants = f"GRANT USAGE ON SCHEMA croupier TO {role};"
    postgres.sql(f"{grants} GRANT SELECT ON ALL TABLES IN SCHEMA croupier TO {role}", url)
    schema = postgres.sql("TABLE croupier.schema_version", url)
    for user in ("croupier", role):
        as_user = url.replace("//croupier:", f"//{user}:")
        assert_exports_and_backs_up(as_user, folder_of(version, "postgresql"), tmp_path / user)
    assert postgres.sql("TABLE croupier.schema_version", url) == schema


def test_a_standby_is_read(postgres, tmp_path):  # `postgres` skips this test if absent.
    folder = folder_of("01f2ee4", "postgresql")
    with Postgres() as primary:
        asyncio.run(restore((folder / "postgresql.sql").read_text(), primary.url()))
        with Postgres(primary) as standby:
            assert_exports_and_backs_up(standby.url(), folder, tmp_path / "out")


@pytest.mark.parametrize("name", ["export", "backup"])
def test_a_database_with_no_store_is_refused_and_gets_none(name, postgres, tmp_path):
    url = postgres.new_database()
    assert "holds no Croupier store" in refusal_of(name, "--store", url, "--out", tmp_path / "out")
    assert postgres.sql("SELECT to_regnamespace('croupier')", url) == ""
    assert list(tmp_path.iterdir()) == []


def test_results_and_competitions_are_left_as_they_were(tmp_path):
    folder = tmp_path / "kept"
    results = shutil.copytree(KEPT / "0.1.0/results", folder / "results")
    root = shutil.copytree(KEPT / "01f2ee4/competitions", folder / "competitions")
    before = state_of(folder)
    succeeds("rate", results)
    succeeds("replay", results, "--game", 0)
    succeeds("analyse", results, "--game", 0, "--bot", "mcts:iterations=2")
    succeeds("rate", root / "ladders/course.db")
    games = json.loads((KEPT / "01f2ee4/competitions.json").read_text())["shown"]["ladder"]["games"]
    succeeds("replay", root / "ladders/course.db", "--game", int(games) - 1)
    succeeds("backup", "--store", "memory", "--tournaments", root, "--out", tmp_path / "backup.db")
    assert state_of(folder) == before
