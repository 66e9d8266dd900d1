import asyncio
import subprocess
import sys
import traceback

import asyncpg
import pytest

from croupier._store import open_store
from croupier._store.base import BadStore, StoreUnavailable
from tests.store.samples import (
    PLAYING,
    append,
    assert_unavailable,
    assert_untouched_and_writable,
    changes_of,
    entry,
    eventually,
    on_a_loop,
    opened,
    read,
    row,
    writes,
)


@pytest.fixture
def url(postgres):
    return postgres.new_database()


def name_of(url):
    return url.rpartition("/")[2]


async def refusal(kind, url):
    """All that a log could show of the failure to open."""
    with pytest.raises(kind) as raised:
        await open_store(url)
    return "".join(traceback.format_exception(raised.value, limit=0))


def test_other_stores_do_not_load_the_driver():
    script = "import sys, croupier._store.sqlite; sys.exit('asyncpg' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("scheme", ["postgres", "PostgreSQL"])
@on_a_loop
async def test_either_scheme_opens_it(url, scheme):
    async with opened(url.replace("postgresql", scheme), "a") as store:
        await assert_untouched_and_writable(store)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("croupier:hunter2@{host}/postgres", "password authentication failed"),
        ("croupier@{host}/postgres", "password"),
        ("croupier:{password}@{host}/missing", '"missing" does not exist'),
        ("croupier:{password}@{host}hunter2/postgres", "malformed"),
        ("croupier:{password}@{host}/postgres?hunter2", "malformed"),
        ("croupier:{password}@{host}/hunter2@x", "malformed"),
        ("croupier:hunter2/x@{host}/postgres", "malformed"),
        ("croupier:[hunter2@{host}/postgres", "malformed"),
    ],
)
@on_a_loop
async def test_a_wrong_url_is_refused_by_cause_and_shows_no_password(postgres, address, cause):
    address = address.format(host=f"127.0.0.1:{postgres.port}", password=postgres.password)
    shown = await refusal(BadStore, f"postgresql://{address}")
    assert cause in shown
    assert "hunter2" not in shown
    assert postgres.password not in shown


@on_a_loop
async def test_other_tables_are_left_alone_unless_they_are_in_our_schema(postgres, url):
    postgres.sql("CREATE TABLE sessions (); CREATE SCHEMA croupier CREATE TABLE recipes ()", url)
    assert "not a Croupier database" in await refusal(BadStore, url)
    postgres.sql("DROP TABLE croupier.recipes", url)
    async with opened(url, "a"):
        assert postgres.sql("SELECT count(*) FROM public.sessions", url) == "0"


@pytest.mark.parametrize(("default", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
@on_a_loop
async def test_commits_are_synchronous_whatever_the_default(postgres, url, default, used):
    postgres.sql(f"ALTER DATABASE {name_of(url)} SET synchronous_commit = {default}")
    async with opened(url, "a") as store:
        [(setting,)] = await store._connections.fetch("SHOW synchronous_commit")
        assert setting == used


@pytest.mark.parametrize("mode", ["fast", "immediate"])
@on_a_loop
async def test_writing_and_listening_resume_after_a_restart(postgres, url, mode):
    async with opened(url, "a") as store, opened(url) as other:
        changes = changes_of(other)
        postgres.stop(mode)
        try:
            await assert_unavailable(read(store, "a", 0), *writes(store))
            assert postgres.password not in await refusal(StoreUnavailable, url)
        finally:
            postgres.start()
        await assert_untouched_and_writable(store)

        async def is_heard():
            await append(store, "a", entry(len(await read(store, "a", 0)) + 1), PLAYING)
            return not changes.empty()

        await eventually(is_heard)
        assert changes.get_nowait() == "a"


@on_a_loop
async def test_a_hung_server_holds_up_no_call_and_no_close(postgres, url):
    async with opened(url, "a") as store, opened(url, "other") as other:
        with postgres.frozen():
            await asyncio.gather(
                assert_unavailable(open_store(url), *(store.check() for _ in range(30))),
                assert_unavailable(other.check()),
                other.close(),
            )
        await eventually(lambda: read(store, "a", 0))
        await assert_untouched_and_writable(store)


@on_a_loop
async def test_a_lock_held_too_long_acknowledges_nothing(url):
    async with opened(url, "a") as store:
        holder = await asyncpg.connect(url)
        await holder.execute("BEGIN; LOCK croupier.sessions, croupier.probe IN SHARE MODE")
        await assert_unavailable(*writes(store))
        await holder.close()
        await assert_untouched_and_writable(store)


@on_a_loop
async def test_a_row_that_another_transaction_holds_delays_no_other_in_its_batch(url):
    async with opened(url, *"abc") as store:
        holder = await asyncpg.connect(url)
        await holder.execute("BEGIN; SELECT FROM croupier.sessions WHERE id = 'b' FOR UPDATE")
        assert await store.append([row(at, entry(2)) for at in "abc"]) == {"b": None}
        await holder.close()


@on_a_loop
async def test_a_batch_is_one_transaction_and_one_wake_up_that_comes_from_another(postgres, url):
    async with opened(url, *"abc") as store:
        listener, heard = await asyncpg.connect(url), asyncio.Queue()
        await listener.add_listener("croupier", lambda *notice: heard.put_nowait(notice[-1]))
        sent, fetch = [], store._connections.fetch
        store._connections.fetch = lambda query, *values: (
            sent.append(query) or fetch(query, *values)
        )
        await store.append([row(at, entry(2)) for at in "abc"])
        assert sorted((await asyncio.wait_for(heard.get(), 60)).split()[1:]) == ["a", "b", "c"]
        kinds = [("INSERT" in query, "pg_notify" in query) for query in sent]
        assert kinds == [(True, False), (False, True)]
        transactions = "SELECT count(DISTINCT xmin::text) FROM croupier.entries WHERE n = 2"
        assert await listener.fetchval(transactions) == 1
        await listener.close()


@on_a_loop
async def test_a_read_only_database_acknowledges_nothing_and_recovers(postgres, url):
    async with opened(url, "a"):
        pass
    postgres.sql(f"ALTER DATABASE {name_of(url)} SET default_transaction_read_only = on")
    async with opened(url) as store:
        await assert_unavailable(*writes(store))
        postgres.sql(f"ALTER DATABASE {name_of(url)} RESET default_transaction_read_only")
        await assert_untouched_and_writable(store)
