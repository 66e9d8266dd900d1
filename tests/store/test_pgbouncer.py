"""The store behind a real PgBouncer."""

import asyncio

import grpc
import pytest

from croupier._store import open_store
from croupier._store.errors import BadStore, StoreUnavailable, ValueRefused
from croupier._store.rows import SessionFilter
from croupier.client import Client
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.middleboxes import PgBouncer
from tests.servers import Server, needs
from tests.store.samples import (
    PLAYING,
    append,
    changes_of,
    create,
    entry,
    on_a_loop,
    opened,
    read,
    row,
)

pytestmark = needs("pgbouncer")


@pytest.fixture
def database(postgres):
    return postgres.new_database().rpartition("/")[2]


@pytest.fixture(params=["session", "transaction"])
def pooler(request, postgres):
    with PgBouncer(postgres, request.param) as running:
        yield running


@on_a_loop
async def test_many_writers_share_two_server_connections_and_leave_nothing_on_them(
    postgres, database
):
    postgres.sql(f"ALTER DATABASE {database} SET synchronous_commit = off")
    names = [str(number) for number in range(40)]
    with PgBouncer(postgres, "transaction", pool_size=2) as pooler:
        url = pooler.url(database)
        async with opened(url, *names) as store, opened(url) as other:
            racers = [(each, name) for each in (store, other) for name in names]
            won = await asyncio.gather(*(append(*racer, entry(2), PLAYING) for racer in racers))
            assert sum(won) == len(await other.page(SessionFilter(), None, 100)) == len(names)
            assert await create(store, "last", entry(1), PLAYING, most_live=40) is None
            left_out = await store.append([row("0", entry(3, time_ms=2**70)), row("1", entry(3))])
            assert {name: type(cause) for name, cause in left_out.items()} == {"0": ValueRefused}
            assert await read(other, "1", 0) == [entry(1), entry(2), entry(3)]
            assert await store._connections.fetch("SHOW synchronous_commit") == [("on",)]
        traces = """SELECT name FROM pg_settings WHERE source = 'session'
            AND name <> 'application_name' AND setting <> reset_val
            UNION ALL SELECT name FROM pg_prepared_statements
            UNION ALL SELECT pg_listening_channels()"""
        assert [postgres.sql(traces, url) for _ in range(2)] == ["", ""]


@on_a_loop
async def test_with_no_url_to_listen_on_it_polls_for_the_sessions_that_are_followed(
    pooler, database
):
    async with opened(pooler.url(database), *"abc") as store, opened(pooler.url(database)) as other:
        changes, other.followed = changes_of(other), lambda: [("a", 1), ("b", 1)]
        await store.append([row("b", entry(2)), row("c", entry(2))])
        assert {await asyncio.wait_for(changes.get(), 60) for _ in range(3)} == {"b"}


@on_a_loop
async def test_with_a_direct_url_it_listens_there(pooler, postgres, database):
    other = await open_store(pooler.url(database), postgres.url(database))
    changes = changes_of(other)
    async with opened(pooler.url(database), "a") as store:
        await append(store, "a", entry(2), PLAYING)
        assert await asyncio.wait_for(changes.get(), 60) == "a"
    await other.close()
    with pytest.raises(BadStore, match=r'the listen URL.*"missing" does not exist'):
        await open_store(pooler.url(database), postgres.url("missing"))
    with pytest.raises(BadStore, match=r"the listen URL.*malformed"):
        await open_store(pooler.url(database), "localhost/games")


@on_a_loop
async def test_a_listen_url_that_brings_nothing_is_reported_and_polling_goes_on(
    postgres, database, caplog
):
    other = await open_store(postgres.url(database), postgres.new_database())
    assert "the listen URL brings no wake-ups" in caplog.text
    changes, other.followed = changes_of(other), lambda: [("a", 1)]
    async with opened(postgres.url(database), "a") as store:
        await append(store, "a", entry(2), PLAYING)
        assert await asyncio.wait_for(changes.get(), 60) == "a"
    await other.close()


@on_a_loop
async def test_a_parameter_that_the_pooler_refuses_is_named(pooler, database):
    with pytest.raises(BadStore, match="remove work_mem from the URL"):
        await open_store(pooler.url(database) + "?work_mem=8MB")
    with pytest.raises(StoreUnavailable, match="authentication failed"):
        await open_store(pooler.url(database).replace("@", "wrong@"))


def test_a_move_on_one_replica_wakes_a_watcher_on_another(pooler, database):
    flags = ["--store", pooler.url(database)]
    with Server(*flags) as first, Server(*flags) as second:
        with Client(first.address) as client, grpc.insecure_channel(second.address) as channel:
            session = client.create_session("splendor", 2)
            seats, heartbeats = [client.join(session.id), client.join(session.id)], 0
            watch = SessionServiceStub(channel).WatchSession(
                pb.WatchSessionRequest(session_id=session.id)
            )
            next(watch)
            for seat in seats * 3:
                made = seat.play("reserve deck 1")
                while not (response := next(watch)).HasField("update"):
                    heartbeats += 1
                assert response.update.sequence == made.sequence
        # A watcher that nothing wakes finds each move only after a heartbeat.
        assert heartbeats < 3
        assert "behind a pooler" in second.log()
