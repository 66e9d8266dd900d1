import asyncio
import os
import resource
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from croupier._store import open_store
from croupier._store.errors import BadStore, StoreUnavailable, ValueRefused
from croupier._store.sqlite_checkpoints import Checkpoints
from croupier._store.sqlite_schema import connect
from tests.store.samples import (
    PLAYING,
    append,
    assert_unavailable,
    assert_untouched_and_writable,
    beat,
    changes_of,
    entry,
    on_a_loop,
    opened,
    read,
    row,
    writes,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def url(path):
    return f"sqlite:///{path}"


def outsider(path):
    return closing(sqlite3.connect(path, isolation_level=None))


@pytest.mark.parametrize("url", ["", "a.db", "sqlite://a.db", "sqlite:///", "mysql://a:secret@/b"])
@on_a_loop
async def test_an_unknown_url_is_refused_without_being_repeated(url):
    with pytest.raises(BadStore, match="must be memory") as refusal:
        await open_store(url)
    assert "secret" not in str(refusal.value)


@on_a_loop
async def test_a_relative_path_makes_files_that_only_their_owner_reads(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with opened("sqlite:///my games.db", "a"):
        modes = {name: os.stat(name).st_mode & 0o777 for name in os.listdir()}
    assert modes == {f"my games.db{end}": 0o600 for end in ("", "-wal", "-shm")}


@on_a_loop
async def test_a_missing_folder_and_a_folder_for_a_file_are_named(tmp_path):
    with pytest.raises(BadStore, match="missing does not exist"):
        await open_store(f"sqlite:///{tmp_path}/missing/games.db")
    with pytest.raises(BadStore, match="is a folder"):
        await open_store(f"sqlite:///{tmp_path}")


@pytest.mark.parametrize("is_database", [True, False])
def test_a_strangers_file_is_refused_and_left_as_it_was(path, url, is_database):
    if is_database:
        with outsider(path) as db:
            db.execute("CREATE TABLE recipes (name)")
    else:
        path.write_text("flour, eggs\n" * 100)
    before = path.read_bytes()
    with pytest.raises(BadStore, match="not a Croupier database"):
        asyncio.run(open_store(url))
    assert path.read_bytes() == before


@on_a_loop
async def test_appends_that_wait_together_are_one_durable_commit(url):
    names = [str(number) for number in range(64)]
    async with opened(url, *names) as store:
        db = store._writer._db
        assert db.execute("PRAGMA journal_mode").fetchall() == [("wal",)]
        assert db.execute("PRAGMA synchronous").fetchall() == [(2,)]
        with outsider(url.removeprefix("sqlite:///")) as other:
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            other.execute("BEGIN IMMEDIATE")
            calls = [asyncio.create_task(append(store, at, entry(2), PLAYING)) for at in names]
            await asyncio.sleep(0)
            other.execute("ROLLBACK")
            assert all(await asyncio.gather(*calls))
            [(_, pages_logged, _)] = other.execute("PRAGMA wal_checkpoint")
        assert pages_logged < len(names)  # Each commit logs at least a page.


@on_a_loop
async def test_a_batch_keeps_within_an_older_sqlites_limit_on_values(url, monkeypatch):
    def limited(*arguments):
        db = connect(*arguments)
        db.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
        return db

    monkeypatch.setattr("croupier._store.sqlite.connect", limited)
    names = [str(number) for number in range(400)]
    async with opened(url, *names) as store:
        assert await append(store, "399", entry(2, "winner"), PLAYING)
        assert await store.append([row(name, entry(2)) for name in names]) == {"399": None}
        logs = [await read(store, name, 1) for name in names]
        assert logs == [[entry(2)]] * 399 + [[entry(2, "winner")]]


@on_a_loop
async def test_a_value_that_cannot_be_stored_fails_only_its_own_append(url):
    async with opened(url, *"abc") as store:
        details = {"a": "fine", "b": "\ud800", "c": "fine"}
        calls = [append(store, at, entry(2, detail), PLAYING) for at, detail in details.items()]
        a, b, c = await asyncio.gather(*calls, return_exceptions=True)
        assert (a, type(b), type(b.__cause__), c) == (True, ValueRefused, UnicodeEncodeError, True)


@on_a_loop
async def test_a_locked_file_fails_every_queued_write_and_still_reads(path, url):
    async with opened(url, "a") as store:
        with outsider(path) as db:
            db.execute("BEGIN IMMEDIATE")
            queued = [append(store, "a", entry(2), PLAYING) for _ in range(10_000)]
            await assert_unavailable(*writes(store), *queued)
            assert await read(store, "a", 0) == [entry(1)]
        await assert_untouched_and_writable(store)


@on_a_loop
async def test_a_full_disk_acknowledges_nothing_and_recovers(url):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    async with opened(url, "a") as store:
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        try:
            await assert_unavailable(append(store, "a", entry(2), PLAYING))
            await assert_unavailable(beat(store))
            await assert_unavailable(*writes(store))
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        await assert_untouched_and_writable(store)


@on_a_loop
async def test_a_database_that_turns_read_only_acknowledges_nothing_and_recovers(url):
    async with opened(url, "a") as store:
        store._writer._db.execute("PRAGMA query_only = ON")
        with pytest.raises(StoreUnavailable, match="readonly"):
            await append(store, "a", entry(2), PLAYING)
        await assert_unavailable(*writes(store))
        store._writer._db.execute("PRAGMA query_only = OFF")
        await assert_untouched_and_writable(store)


@on_a_loop
async def test_the_change_feed_stays_short(path, url):
    async with opened(url, "a") as store:
        calls = (append(store, "a", entry(n), PLAYING) for n in range(2, 3000))
        assert all(await asyncio.gather(*calls))
    with outsider(path) as db:
        assert db.execute("SELECT count(*) FROM changes").fetchone()[0] < 1100


@on_a_loop
async def test_no_process_can_write_during_a_checkpoint_and_the_log_stays_short(path, url):
    """On SQLite before 3.51.3, a write during a checkpoint can lose commits."""
    outcomes = []

    def write_meanwhile(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(path, 0)) as other:
                try:
                    outcomes.append(other.execute("BEGIN IMMEDIATE"))
                except sqlite3.OperationalError as error:
                    outcomes.append(str(error))

    async with opened(url, "a") as store:
        db = store._writer._db
        assert db.execute("PRAGMA wal_autocheckpoint").fetchall() == [(0,)]
        db.set_trace_callback(write_meanwhile)
        for n in range(2, 1300):
            assert await append(store, "a", entry(n), PLAYING)
        pages_logged = os.stat(f"{path}-wal").st_size // 4096
    assert outcomes == ["database is locked"] * 4
    assert pages_logged < 2500  # Without checkpoints, each commit would add at least three.


def test_a_writer_that_restarts_the_log_as_a_checkpoint_starts_loses_nothing(path, monkeypatch):
    """With a plain checkpoint instead of our locked one, SQLite 3.40 damages the file in most
    runs."""
    monkeypatch.setattr("croupier._store.sqlite_checkpoints._MOST_COMMITS", 1)
    with ExitStack() as stack:
        writer, mapped, guard = [stack.enter_context(closing(connect(path, 30))) for _ in range(3)]
        writer.executescript("""
            PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; PRAGMA wal_autocheckpoint = 0;
            CREATE TABLE added (filler);
            CREATE TABLE ballast AS WITH n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 30000)
            SELECT zeroblob(3900) AS filler FROM n;
        """)
        # A checkpoint first unmaps the file, so a large memory map widens the window of SQLite's
        # bug.
        mapped.executescript("PRAGMA mmap_size = 1000000000; PRAGMA synchronous = OFF")
        checkpoints, threads = Checkpoints(mapped, guard), stack.enter_context(ThreadPoolExecutor())

        def add(count):
            for _ in range(count):
                writer.execute("INSERT INTO added VALUES (randomblob(3000))")

        for _ in range(150):
            mapped.execute("SELECT count(filler) FROM ballast").fetchall()
            add(20)
            writer.execute("PRAGMA wal_checkpoint").fetchall()
            checkpointing = threads.submit(checkpoints.after_commit)
            add(60)
            checkpointing.result()
            add(30)
            writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        with outsider(path) as db:
            assert db.execute("SELECT count(*) FROM added").fetchone() == (writer.total_changes,)
    path.unlink()


APPEND_FOR_EVER = """
import asyncio, contextlib, sys
from croupier._store.errors import StoreUnavailable
from tests.store.samples import PLAYING, append, entry, opened, read

async def main():
    async with opened(sys.argv[1]) as store:
        head = 1
        while True:
            with contextlib.suppress(StoreUnavailable):
                head += len(await read(store, "a", head))
                if await append(store, "a", entry(head + 1), PLAYING):
                    print(head + 1, flush=True)

asyncio.run(main())
"""


def test_killed_processes_lose_nothing_that_they_acknowledged(url, pytestconfig):
    async def whole_log(*created):
        async with opened(url, *created) as store:
            return await read(store, "a", 0)

    asyncio.run(whole_log("a"))
    command = [sys.executable, "-c", APPEND_FOR_EVER, url]
    children = [
        subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) for _ in "12"
    ]
    acknowledged = []
    try:
        for child in children:
            with child:
                acknowledged += [int(child.stdout.readline()) for _ in range(100)]
                child.kill()
                acknowledged += map(int, child.stdout)
    finally:
        for child in children:
            child.kill()
    log = asyncio.run(whole_log())
    assert len(set(acknowledged)) == len(acknowledged)
    assert log == [entry(n) for n in range(1, max(len(log), *acknowledged) + 1)]


@on_a_loop
async def test_a_quiet_store_polls_less_until_it_hears_of_a_move(url, monkeypatch):
    async with opened(url, "a") as store, opened(url) as other:
        loop, waits = asyncio.get_running_loop(), asyncio.Queue()
        call_later = loop.call_later

        def noting_polls(wait, callback, *args, **kwargs):
            if callback == other._poll:
                waits.put_nowait(wait)
            return call_later(wait, callback, *args, **kwargs)

        async def next_wait():
            while not waits.empty():
                waits.get_nowait()
            return await asyncio.wait_for(waits.get(), 60)

        monkeypatch.setattr(loop, "call_later", noting_polls)
        monkeypatch.setattr("croupier._store.sqlite._QUIET_AFTER_SECONDS", 3600)
        changes = changes_of(other)
        assert await next_wait() == 0.02

        other._changed_at -= 7200
        await beat(store)  # A heartbeat is a write, but no move.
        assert [await next_wait(), await next_wait()] == [0.08, 0.08]

        await append(store, "a", entry(2), PLAYING)
        assert await asyncio.wait_for(changes.get(), 60) == "a"
        assert await next_wait() == 0.02
