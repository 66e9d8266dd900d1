import asyncio
import itertools
import subprocess
import sys
import traceback

import asyncpg
import pytest

from croupier._store import open_store
from croupier._store.errors import BadStore, StoreUnavailable
from croupier._store.postgres_schema import MIGRATIONS
from tests.store.samples import (
    PLAYING,
    append,
    assert_unavailable,
    assert_untouched_and_writable,
    beat,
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
    """Opens a store that must fail, and returns all that a log could show of the error."""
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
        ("croupier:1?a=hunter2@{host}/postgres", "malformed"),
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
                assert_unavailable(open_store(url), *(beat(store) for _ in range(30))),
                assert_unavailable(beat(other)),
                other.close(),
            )
        await eventually(lambda: read(store, "a", 0))
        await assert_untouched_and_writable(store)


@on_a_loop
async def test_a_lock_held_too_long_acknowledges_nothing(url):
    async with opened(url, "a") as store:
        holder = await asyncpg.connect(url)
        await holder.execute("BEGIN; LOCK croupier.sessions, croupier.uptime IN SHARE MODE")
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


@pytest.mark.parametrize(
    "parameters",
    [
        "connect_timeout=10&keepalives=1&keepalives_idle=30&tcp_user_timeout=9000",
        "channel_binding=prefer&gssencmode=disable&sslmode=prefer&client_encoding=UTF8",
        "options=-c%20work_mem%3D8MB&target_session_attrs=read-write&fallback_application_name=a",
        "application_name=me@example",
    ],
)
@on_a_loop
async def test_what_psql_takes_in_a_url_works(postgres, url, parameters):
    async with opened(f"{url}?{parameters}", "a") as store:
        await assert_untouched_and_writable(store)
        [(work_mem,)] = await store._connections.fetch("SHOW work_mem")
    assert work_mem == postgres.sql("SHOW work_mem", f"{url}?{parameters}")


@pytest.mark.parametrize(
    ("parameter", "words"),
    [
        ("channel_binding=require", "remove channel_binding from"),
        ("hostaddr=127.0.0.1", "remove hostaddr from"),
        ("pool_size=3", "remove pool_size from"),
        ("connect_timeout=soon", "connect_timeout in the PostgreSQL URL takes a whole number"),
        ("sslmode=sure", "sslmode in the PostgreSQL URL has a value that is not valid"),
        ("target_session_attrs=all", "target_session_attrs in the PostgreSQL URL has a value"),
        ("sslmode=verify-full", "needs sslrootcert"),
        ("sslrootcert=/missing.pem", "sslrootcert in the PostgreSQL URL names a file"),
    ],
)
@on_a_loop
async def test_a_parameter_that_cannot_be_honoured_is_named(
    postgres, url, parameter, words, monkeypatch, tmp_path
):
    monkeypatch.setenv("HOME", str(tmp_path))  # Where the driver looks for root certificates.
    shown = await refusal(BadStore, f"{url}?{parameter}")
    assert words in shown
    assert postgres.password not in shown


@on_a_loop
async def test_the_url_can_name_the_application(url):
    async with opened(f"{url}?application_name=cell%201") as store:
        assert await store._connections.fetch("SHOW application_name") == [("cell 1",)]


@pytest.mark.parametrize("version", [0, 1, 2])
@on_a_loop
async def test_a_database_whose_tables_are_all_published_opens_and_is_written(
    postgres, url, version
):
    if version:
        steps = [*itertools.chain(*MIGRATIONS[:version])]
        steps += [f"UPDATE schema_version SET version = {version}"]
        postgres.sql(
            ";".join(["CREATE SCHEMA croupier", "SET search_path = croupier", *steps]), url
        )
    postgres.sql("CREATE PUBLICATION everything FOR ALL TABLES", url)
    async with opened(url, "a") as store:
        await assert_untouched_and_writable(store)
        await store.delete("a")
        assert await read(store, "a", 0) is None


@on_a_loop
async def test_a_caller_that_hangs_up_costs_no_connection(url):
    async with opened(url, "a") as store:
        holder = await asyncpg.connect(url)
        await holder.execute("BEGIN; LOCK croupier.sessions IN SHARE MODE")
        deleting = asyncio.create_task(store.delete("a"))
        blocked = await eventually(
            lambda: holder.fetchval("SELECT pid FROM pg_locks WHERE NOT granted")
        )
        deleting.cancel()
        await asyncio.wait([deleting])
        await holder.execute("ROLLBACK")
        await eventually(lambda: holder.fetchval("SELECT count(*) = 0 FROM croupier.sessions"))
        assert await holder.fetchval("SELECT 1 FROM pg_stat_activity WHERE pid = $1", blocked)
        await holder.close()
