"""A migration that old replicas cannot follow fences them off, and games lose no move or time."""

import asyncio
import json
import shutil
import urllib.error
import urllib.request
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

import asyncpg
import pytest

import croupier
from croupier._store.postgres_schema import MIGRATIONS
from croupier.client import AsyncClient, Client, Clock
from tests.compatibility.test_kept import VERSIONS, folder_of, kept_store
from tests.faults.games import LEAST_MOVES, PLANS, MoveAllowance, PlayedGame, until
from tests.faults.replicas import Replica, start_together
from tests.servers import wait_until
from tests.service.refusals import refused
from tests.service.tables import seated
from tests.store.samples import opened

NEXT_MIGRATION = """
MIGRATIONS.append((
    HAND_OVER,
    "ALTER TABLE sessions RENAME COLUMN deadline_ms TO runs_out_ms",
    "ALTER TABLE uptime RENAME COLUMN alive_ms TO last_seen_ms",
))
"""


@pytest.mark.parametrize("version", VERSIONS)
def test_every_write_of_a_released_replica_fails_after_the_migration(request, version, tmp_path):
    """The statements are those that the release ran. It reports their errors as UNAVAILABLE."""
    url = kept_store(request, version, "postgresql", tmp_path)
    file = folder_of(version, "postgresql") / "postgresql_statements.json"
    statements = json.loads(file.read_text()).values()

    async def upgrade():
        replica = await asyncpg.connect(url, server_settings={"search_path": "croupier"})
        for statement in statements:
            await replica.prepare(statement)
        async with opened(url) as store:
            [handover] = await store.outages()
        now_ms = await replica.fetchval("SELECT extract(epoch FROM now()) * 1000")
        assert handover.end_ms > now_ms - 60_000 and not handover.is_restore
        for statement in statements:
            with pytest.raises((asyncpg.UndefinedColumnError, asyncpg.UndefinedTableError)):
                await replica.prepare(statement)
        await replica.close()

    asyncio.run(upgrade())


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The environment that runs a copy of the package whose schema has one more fencing
    migration."""
    folder = tmp_path_factory.mktemp("next")
    source = Path(croupier.__file__).parent
    for part in source.iterdir():
        copy = folder / "croupier" / part.name
        copy.parent.mkdir(exist_ok=True)
        shutil.copytree(part, copy) if part.name == "_store" else copy.symlink_to(part)
    for file in (folder / "croupier/_store").glob("*.py"):
        text = file.read_text()
        if file.name == "postgres_schema.py":
            text += NEXT_MIGRATION
        elif file.name == "postgres_appends.py":
            text = text.replace("deadline_ms = new", "runs_out_ms = new").replace(
                '{", ".join(sql.CREATED_COLUMNS)}',
                '{", ".join(sql.CREATED_COLUMNS).replace("deadline_ms", "runs_out_ms")}',
            )
        elif file.name == "sql.py":
            text = text.replace("alive_ms", "last_seen_ms")
            text += "\n_LISTED = _LISTED.replace('.deadline_ms', '.runs_out_ms')"
            text += "\nDEADLINES = DEADLINES.replace('deadline_ms', 'runs_out_ms')"
            text += "\n_IDLE = _IDLE.replace('deadline_ms', 'runs_out_ms')\n"
        file.write_text(text)
    return {"PYTHONPATH": str(folder)}


def is_ready(replica):
    try:
        return urllib.request.urlopen(f"http://{replica.http_address}/readyz").status == 200
    except urllib.error.HTTPError:
        return False


def test_a_fenced_replica_is_unavailable_and_clocks_wait_for_the_new_one(postgres, next_release):
    url = postgres.new_database()
    with ExitStack() as stack:
        old, new = Replica(url, stack), Replica(url, stack)
        old.start()
        only_old = stack.enter_context(Client(old.address, retry_seconds=0))
        session, [seat, _] = seated(only_old, clock=Clock(per_move=600, forfeit=True))
        new.start(next_release)
        with refused("STORE_UNAVAILABLE"):
            seat.play("take WUG")
        with refused("STORE_UNAVAILABLE"):
            only_old.create_session("splendor", 2)
        wait_until(lambda: not is_ready(old))
        assert is_ready(new)

        either = stack.enter_context(Client([old.address, new.address]))
        answer = either.resume(session.id, seat.token).play("take WUG")
        assert answer.view.move_count == 1
        outage = next(either.watch(session.id, after=answer.sequence - 2))
        assert outage.events[0].HasField("outage")
        # The clock is charged from the last join until the fence, and not during the handover.
        longest = "SELECT start_ms, end_ms FROM croupier.outages ORDER BY start_ms - end_ms LIMIT 1"
        fence_ms, end_ms = map(int, postgres.sql(longest, url).split("|"))
        joined = next(either.watch(session.id, after=2))
        charged_ms = 600_000 - outage.clocks[0].remaining.ToMilliseconds()
        late_ms = max(outage.time.ToMilliseconds() - (end_ms + 5000), 0)
        assert end_ms - fence_ms >= 10_000
        assert outage.time.ToMilliseconds() > fence_ms
        assert charged_ms <= max(fence_ms - joined.time.ToMilliseconds(), 0) + late_ms


@pytest.mark.timeout(600)
def test_a_rolling_upgrade_under_play_loses_no_move(postgres, next_release):
    url = postgres.new_database()

    async def upgrade(olds, new):
        addresses, pace = [each.address for each in (*olds, new)], MoveAllowance()
        games = [PlayedGame(number, addresses, pace) for number in range(len(PLANS))]
        # The clocks of these games must run out, which would wait for the end of the handover.
        games = [game for game in games if not game.plan.clock]
        pacers = [game for game in games if game.plan.sets_the_pace]
        ration = sum(LEAST_MOVES * len(game.plan.people) for game in pacers)
        async with AsyncExitStack() as stack:
            for game in games:
                await game.connect(stack)
            async with asyncio.TaskGroup() as tasks:
                for game in games:
                    tasks.create_task(game.play())
                # Moves trickle in, so that some are in flight while the schema changes.
                trickle = tasks.create_task(pace.trickle(ration, seconds=3))
                await until(lambda: pace.acknowledged >= ration / 5)
                for game in games:
                    game.may_start.set()
                await asyncio.to_thread(new.start, next_release)
                await trickle
                pace.allow(1000 * len(games))
            for replica in olds:
                assert await asyncio.to_thread(replica.server.stop) == 0
            for game in games:
                await game.check()
            client = await stack.enter_async_context(AsyncClient(addresses))
            listed = {session.id: session async for session in client.list_sessions()}
            assert listed == {game.id: await client.get_session(game.id) for game in games}

    with ExitStack() as stack:
        *olds, new = (Replica(url, stack) for _ in range(3))
        start_together(olds)
        asyncio.run(upgrade(olds, new))
        version = postgres.sql("SELECT version FROM croupier.schema_version", url)
        assert int(version) == len(MIGRATIONS) + 1
        assert not any("traceback" in each.server.log().lower() for each in (*olds, new))
