"""Queries cost no more as finished games accumulate, measured by the work in each query plan."""

import asyncio
import itertools
import json
import sqlite3

import pytest

from croupier._store.rows import STATUSES, SessionFilter, SiteFilter
from tests.store.samples import PLAYING, append, create, due, entry, on_a_loop, opened, read

FINISH_MANY = """
DELETE FROM feed;
WITH RECURSIVE numbers (i) AS (SELECT {0} UNION ALL SELECT i + 1 FROM numbers WHERE i < {1})
INSERT INTO sessions (id, game, private, status, sequence, updated_ms)
SELECT 'old' || i, 'splendor', i % 2 = 0, 'finished', 1, i FROM numbers;
INSERT INTO entries SELECT {key}, 1, 0, 'move', 0, '', NULL FROM sessions
WHERE status = 'finished' AND updated_ms >= {0};
UPDATE sessions SET site = 'site' WHERE status = 'finished' AND updated_ms >= {0};
INSERT INTO tags SELECT {key}, 'league splendor', 0, status, updated_ms, position FROM sessions
WHERE status = 'finished' AND updated_ms >= {0};
INSERT INTO tags SELECT {key}, 'p' || updated_ms || ' splendor', 1, status, updated_ms, position
FROM sessions WHERE status = 'finished' AND updated_ms >= {0};
INSERT INTO feed SELECT 'site', updated_ms, updated_ms, id, NULL FROM sessions
WHERE status = 'finished';
"""
SIZES = [(1, 2000), (2001, 20_000)]
TAGGED = PLAYING._replace(site="new", feed_change=b"change", site_fields=b"", tags={"player": 1})
LIVE = [f"live{number}" for number in range(20)]


def calls(store, n):
    filters = itertools.product([None, "splendor", "rare"], [None, *STATUSES], [False, True])
    tags = [(), ("league",), ("p1000",), ("p1000", "league"), ("league", "p1000"), ("nobody",)]
    games = [("splendor", "rare"), ("rare",)]
    of_sites = itertools.product(
        ["site", "new"], games, zip(tags), [False], [None, *STATUSES], [False, True]
    )
    return {
        "their turn": lambda: store.site_page(
            SiteFilter("site", games[0], [["p1000"]], True), None, 10
        ),
        "feed": lambda: store.feed("site", 1500, 10),
        "next feed": lambda: store.next_feed(""),
        "trim feed": lambda: store.trim_feed("site", 0, 10),
        **{
            (wanted, before): lambda w=wanted, b=before: store.site_page(SiteFilter(*w), b, 10)
            for wanted in of_sites
            for before in (None, (500, 500))
        },
        "create": lambda: create(store, f"new{n}", entry(1, request=bytes([n])), PLAYING),
        "append": lambda: append(store, "live0", entry(n), PLAYING._replace(due_ms=5)),
        "create for a site": lambda: create(store, f"site{n}", entry(1), TAGGED),
        "retag": lambda: append(store, f"site{n}", entry(2), TAGGED._replace(tags={"other": 1})),
        "append for a site": lambda: append(
            store, f"site{n}", entry(3), TAGGED._replace(site_fields=None, tags=None)
        ),
        "read": lambda: read(store, "live1", 0),
        "delete": lambda: store.delete(f"live{n}"),
        "due": lambda: due(store, 10, 10),
        "deadlines": lambda: store.deadlines((-1, ""), 10, 10),
        "create near the limit": lambda: create(store, f"last{n}", entry(1), PLAYING, 1000),
        "count_live": store.count_live,
        "expire finished": lambda: store.expire_finished(10**6, 10),
        "expire none": lambda: store.expire_finished(0, 10),
        "expire unfinished": lambda: store.expire_idle(LIVE, 0),
        "idle": lambda: store.idle(0),
        **{
            (wanted, before): lambda w=wanted, b=before: store.page(SessionFilter(*w), b, 10)
            for wanted in filters
            for before in (None, 500)
        },
    }


def assert_no_dearer(small, large, slack):
    assert sum(small.values()) > 0
    assert {at: (small[at], large[at]) for at in small if large[at] > small[at] + slack} == {}


@on_a_loop
async def test_sqlite_runs_no_more_steps_with_ten_times_the_games(tmp_path, monkeypatch):
    path, steps, costs = tmp_path / "games.db", [], []
    connect = sqlite3.connect

    def counting(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(lambda: steps.append(1), 1)
        return db

    async with opened(f"sqlite:///{path}", *LIVE):
        monkeypatch.setattr(sqlite3, "connect", counting)
        monkeypatch.setattr("croupier._store.sqlite._POLL_SECONDS", 3600)
    for n, size in enumerate(SIZES, 2):
        connect(path).executescript(FINISH_MANY.format(*size, key="position")).connection.close()
        steps.clear()
        async with opened(f"sqlite:///{path}") as store:
            costs.append({"start-up": len(steps)})
            for name, call in calls(store, n).items():
                steps.clear()
                await call()
                costs[-1][name] = len(steps)
    assert_no_dearer(*costs, slack=100)


def rows_visited(plan):
    own = plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)
    return own * plan["Actual Loops"] + sum(map(rows_visited, plan.get("Plans", [])))


def literal(value):
    if value is None:
        return "NULL"
    if isinstance(value, list | tuple):
        items = (literal(each).replace("'", '"').replace("\\", "\\\\") for each in value)
        return f"'{{{','.join(items)}}}'"
    return f"'\\x{value.hex()}'" if isinstance(value, bytes) else f"'{value}'"


@pytest.mark.parametrize("plans", ["force_custom_plan", "force_generic_plan"])
@on_a_loop
async def test_postgres_visits_no_more_rows_with_ten_times_the_games(postgres, plans):
    url, visited, costs = postgres.new_database(), [], []
    async with opened(url, *LIVE) as store:

        async def explaining(query, *values, lock=None):
            if "pg_notify" in query:  # It is sent in the background, and reads no table.
                return []
            given = f"({', '.join(map(literal, values))})" if values else ""
            lease = await store._connections._pool.acquire(is_write=True)
            connection = lease.connection
            try:
                await connection.execute(f"BEGIN; SET LOCAL plan_cache_mode = {plans}")
                await connection.execute(f"PREPARE measured AS {query}")
                explain = f"EXPLAIN (ANALYZE, FORMAT JSON) EXECUTE measured {given}"
                visited.append(
                    rows_visited(json.loads(await connection.fetchval(explain))[0]["Plan"])
                )
                await connection.execute("ROLLBACK; DEALLOCATE measured")
                return await connection.fetch(query, *values)
            finally:
                store._connections._pool.release(lease)

        store._connections.fetch = explaining
        for n, size in enumerate(SIZES, 2):
            grow = "DELETE FROM feed_inbox;" + FINISH_MANY.format(*size, key="id")
            await asyncio.to_thread(
                postgres.sql, f"SET search_path = croupier; {grow} ANALYZE", url
            )
            costs.append({})
            for name, call in calls(store, n).items():
                visited.clear()
                await call()
                costs[-1][name] = sum(visited)
    assert_no_dearer(*costs, slack=100)


@on_a_loop
async def test_expiring_some_idle_sessions_costs_the_same_among_ten_times_as_many(tmp_path):
    steps, costs = [], []
    for count in (200, 2000):
        async with opened(f"sqlite:///{tmp_path}/{count}.db", *map(str, range(count))) as store:
            store._writer._db.set_progress_handler(lambda: steps.append(1), 1)
            steps.clear()
            assert len(await store.expire_idle(list(map(str, range(100))), 2000)) == 100
            costs.append({"expire": len(steps)})
    assert_no_dearer(*costs, slack=100)
