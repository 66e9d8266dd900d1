"""A statement that waits in PostgreSQL, for a standby or for a lock, holds up no other
statement."""

import asyncio
from contextlib import ExitStack

import asyncpg
import pytest

from croupier._store import open_store, postgres_connections
from croupier._store.postgres_schema import MIGRATIONS
from tests.faults.proxy import Proxy
from tests.middleboxes import PgBouncer
from tests.postgres import Postgres
from tests.servers import CROUPIER, needs, wait_until
from tests.store.samples import (
    PLAYING,
    append,
    assert_unavailable,
    entry,
    eventually,
    on_a_loop,
    opened,
    read,
)

STATED_CONNECTIONS = 11
BACKENDS = """SELECT count(*) FROM pg_stat_activity
    WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"""
WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
NAMES = [str(number) for number in range(40)]


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def pair(stack, postgres):  # `postgres` skips the test if absent.
    primary = stack.enter_context(Postgres())
    standby = stack.enter_context(Postgres(primary))
    primary.wait_for_standbys(synchronous=True)
    return primary, standby


async def write_in_vain(store, monkeypatch):
    """Makes more appends than there are connections, each to its own session. All must time out."""
    with monkeypatch.context() as patch:
        patch.setattr(postgres_connections, "TIMEOUT_SECONDS", 0.5)
        for start in range(0, len(NAMES), 10):
            names = NAMES[start : start + 10]
            await assert_unavailable(*(append(store, name, entry(2), PLAYING) for name in names))


@pytest.mark.parametrize("pooled", [False, pytest.param(True, marks=needs("pgbouncer"))])
@on_a_loop
async def test_while_the_synchronous_standby_is_down_it_keeps_to_its_connections_and_reads(
    stack, pair, pooled, monkeypatch
):
    primary, standby = pair
    url = (stack.enter_context(PgBouncer(primary, "transaction")) if pooled else primary).url()
    async with opened(url, "a", *NAMES) as store:
        standby.stop()
        await write_in_vain(store, monkeypatch)
        assert int(primary.sql(WAITING)) > 0
        # A pooler also keeps idle connections of its own. A backend takes a moment to exit.
        counted = WAITING if pooled else BACKENDS
        wait_until(lambda: int(primary.sql(counted)) <= STATED_CONNECTIONS, seconds=20)
        assert [await read(store, name, 0) for name in NAMES] == [[entry(1)]] * len(NAMES)
        standby.start()
        await eventually(lambda: append(store, "a", entry(2), PLAYING))


@on_a_loop
async def test_commits_that_wait_for_ever_on_a_former_primary_do_not_count_on_the_new_one(
    stack, pair, monkeypatch
):
    primary, standby = pair
    primary.address = f"127.0.0.1:{primary.port}"
    name = stack.enter_context(Proxy(primary))  # Stands for a DNS name that can be moved.
    async with opened(primary.url().replace(primary.address, name.address), "a", *NAMES) as store:
        standby.promote()
        await write_in_vain(store, monkeypatch)
        name._target = ("127.0.0.1", standby.port)
        name.cut()
        await eventually(lambda: append(store, "a", entry(2), PLAYING))
        assert int(primary.sql(WAITING)) > 0
        assert standby.sql("SELECT sequence FROM croupier.sessions WHERE id = 'a'") == "2"


@on_a_loop
async def test_a_migration_waits_for_a_dump_and_blocks_no_other_replica(postgres, caplog):
    url = postgres.new_database()
    steps = [*MIGRATIONS[0], "UPDATE schema_version SET version = 1"]
    postgres.sql(";".join(["CREATE SCHEMA croupier", "SET search_path = croupier", *steps]), url)
    dump, replica = await asyncpg.connect(url), await asyncpg.connect(url)
    await dump.execute("BEGIN; LOCK croupier.sessions, croupier.entries IN ACCESS SHARE MODE")
    openings = [asyncio.create_task(open_store(url)) for _ in range(2)]

    async def both_wait():
        return caplog.text.count("waits for other transactions") >= 2

    await eventually(both_wait)
    for _ in range(20):  # NOWAIT fails if the migration is so much as queued for the table.
        await replica.execute("BEGIN; LOCK croupier.sessions IN ROW EXCLUSIVE MODE NOWAIT; COMMIT")
        await asyncio.sleep(0.05)
    assert not any(opening.done() for opening in openings)
    await dump.close()
    for opening in openings:
        await (await opening).close()
    assert await replica.fetchval("SELECT version FROM croupier.schema_version") == len(MIGRATIONS)
    await replica.close()


@on_a_loop
async def test_a_server_whose_migration_waits_stops_on_a_signal(postgres):
    url = postgres.new_database()
    steps = [*MIGRATIONS[0], "UPDATE schema_version SET version = 1"]
    postgres.sql(";".join(["CREATE SCHEMA croupier", "SET search_path = croupier", *steps]), url)
    dump = await asyncpg.connect(url)
    await dump.execute("BEGIN; LOCK croupier.sessions IN ACCESS SHARE MODE")
    flags = ["--store", url, "--port", "0", "--http-port", "0"]
    server = await asyncio.create_subprocess_exec(
        *CROUPIER, "serve", *flags, stderr=asyncio.subprocess.PIPE
    )
    await server.stderr.readuntil(b"waits for other transactions")
    server.terminate()
    assert b"Traceback" not in (await server.communicate())[1]
    assert server.returncode == 0
    await dump.close()
