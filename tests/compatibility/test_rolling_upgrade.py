"""Replicas of the first release are replaced one by one on PostgreSQL, while games go on."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from croupier._store.postgres_schema import MIGRATIONS
from croupier.client import AsyncClient, Client
from tests.compatibility.release import as_released, built_release
from tests.faults.games import LEAST_MOVES, PLANS, Pace, PlayedGame, until
from tests.faults.replicas import running
from tests.servers import Server
from tests.service.refusals import refused
from tests.sites.keys import KEY


@pytest.mark.timeout(900)
def test_a_rolling_upgrade_under_play_loses_no_move(postgres):
    url, old = postgres.new_database(), {"PYTHONPATH": str(built_release())}

    def schema():
        return postgres.sql("SELECT version FROM croupier.schema_version", url)

    def replace(replica):
        assert replica.server.stop() == 0
        replica.start()

    async def upgrade(replicas):
        addresses, pace = [replica.address for replica in replicas], Pace()
        games = [PlayedGame(number, addresses, pace) for number in range(2 * len(PLANS))]
        pacers = [game for game in games if game.plan.sets_the_pace]
        ration = sum(LEAST_MOVES * len(game.plan.people) for game in pacers) // len(replicas)
        latecomers = [game for game in games if game.plan.late]
        async with AsyncExitStack() as stack:
            for game in games:
                await game.connect(stack)
            async with asyncio.TaskGroup() as tasks:
                for game in games:
                    tasks.create_task(game.play())
                for number, replica in enumerate(replicas):
                    # Moves trickle in, so that some are in flight at every step of the upgrade.
                    trickle = tasks.create_task(pace.trickle(ration, seconds=3))
                    await until(lambda goal=(number + 0.2) * ration: pace.acknowledged >= goal)
                    for game in latecomers[number :: len(replicas)]:
                        game.may_start.set()
                    await asyncio.to_thread(replace, replica)
                    assert await asyncio.to_thread(schema) == str(len(MIGRATIONS))
                    await trickle
                pace.allow(1000 * len(games))
            for game in games:
                await game.check()
            client = await stack.enter_async_context(AsyncClient(addresses))
            listed = {session.id: session async for session in client.list_sessions()}
            assert listed == {game.id: await client.get_session(game.id) for game in games}

    with running(3, url, env=old) as replicas:
        assert schema() == "1"
        asyncio.run(upgrade(replicas))


@pytest.mark.timeout(900)
def test_each_version_sees_what_the_other_writes_to_one_session(postgres):
    url, old = postgres.new_database(), {"PYTHONPATH": str(built_release())}
    with (
        running(1, url, env=old) as [before],
        running(1, url, flags=["--create-keys", KEY]) as [after],
        Client(before.address) as earlier,
        Client(after.address, api_key=KEY) as later,
    ):
        session = later.create_session("splendor", 2, start="at_once")

        def assert_listed_as_stored():
            assert (listed := next(later.list_sessions())) == later.get_session(session.id)
            assert as_released(listed) == as_released(earlier.get_session(session.id))

        watches = [client.watch(session.id) for client in (earlier, later)]
        assert [next(watch).sequence for watch in watches] == [1, 1]
        north = earlier.join(session.id, name="north")
        assert next(later.list_sessions()).seats[0].name == "north"
        south = earlier.join(session.id, name="south")
        later.resume(session.id, north.token).play("take WUG")
        assert_listed_as_stored()
        south.resign()
        assert_listed_as_stored()
        assert list(map(as_released, watches[0])) == list(map(as_released, watches[1]))


@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("format", "terms"),
    [
        (2, {"position": {"game": "splendor", "players": 2}}),
        (3, {"game": "splendor", "players": 2, "owner_may": ["abort"]}),
    ],
)
def test_an_old_replica_leaves_a_session_of_a_new_format_to_a_new_one(postgres, format, terms):
    url, old = postgres.new_database(), {"PYTHONPATH": str(built_release())}
    with (
        running(1, url, env=old) as [before],
        running(1, url) as [after],
        Client(before.address, retry_seconds=0) as earlier,
        Client([before.address, after.address]) as either,
        Client(after.address) as later,
    ):
        session = later.create_session(**terms)
        with refused("STORE_UNAVAILABLE", f"the session has format {format}"):
            earlier.join(session.id)
        assert either.join(session.id).play("take WUG").view.move_count == 1


@pytest.mark.timeout(900)
def test_a_released_session_whose_nobles_are_worth_0_goes_on_so(tmp_path):
    store = ["--store", f"sqlite:///{tmp_path}/db"]
    with (
        Server(*store, env={"PYTHONPATH": str(built_release())}) as before,
        Client(before.address) as client,
    ):
        session = client.create_session("splendor", 2, start="at_once", nobles=[{"red": 1}] * 3)
    with Server(*store) as after, Client(after.address) as client:
        assert [each.noble.points for each in client.view(session.id).splendor.nobles] == [0] * 3
