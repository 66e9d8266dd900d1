"""Queues, ratings and a webhook on three replicas, which are killed in turn."""

import asyncio
import json
import random
from collections import Counter

import pytest

from croupier.client import AsyncClient, Client
from tests.faults.replicas import running
from tests.servers import wait_until
from tests.sites.keys import FLAGS, KEY
from tests.sites.playing import recount
from tests.sites.receiver import Receiver

USERS = [f"user-{number}" for number in range(1000)]
ROUNDS = 2


async def play_rounds(replicas):
    """All users seek at once, and one at each table resigns. Returns the number of kills."""
    clients = [AsyncClient([each.address for each in replicas], api_key=KEY) for _ in range(10)]
    progress, kills = Counter(), 0

    async def seek(number):
        await clients[number % 10].seek("blitz", player_id=USERS[number])
        progress["seeks"] += 1

    async def resign(client, game):
        token = await client.seat_token(game.id, game.player_ids[0])
        await (await client.resume(game.id, token)).resign()
        progress["ends"] += 1

    async def one_round(matches):
        async with asyncio.TaskGroup() as tasks:
            for number in range(len(USERS)):
                tasks.create_task(seek(number))
            for number in range(len(USERS) // 2):
                game = (await anext(matches)).session
                progress["matches"] += 1
                tasks.create_task(resign(clients[number % 10], game))

    async def kill_in_turn():
        nonlocal kills
        for what, count in [
            ("seeks", 100),
            ("matches", 300),
            ("ends", 500),
            ("seeks", 1300),
            ("ends", 800),
        ]:
            while progress[what] < count:  # noqa: ASYNC110
                await asyncio.sleep(0.002)
            replica = replicas[kills % 3]
            replica.kill()
            kills += 1
            await asyncio.to_thread(replica.start)

    killing = asyncio.create_task(kill_in_turn())
    matches = clients[0].feed(kinds=["created"])
    for _ in range(ROUNDS):
        await one_round(matches)
    kills_during_play = kills
    await killing
    await matches.aclose()
    for client in clients:
        await client.close()
    return kills_during_play


def test_a_thousand_users_seek_at_once_while_replicas_are_killed(postgres):
    luck = random.Random(1)
    with Receiver(lambda _: 500 if luck.random() < 0.03 else 200) as receiver:
        flags = [*FLAGS, "--webhooks", json.dumps(receiver.setting())]
        with (
            running(3, postgres.new_database(), flags=flags) as replicas,
            Client(replicas[0].address, api_key=KEY) as site,
        ):
            site.create_queue("blitz", "splendor", 2)
            assert asyncio.run(play_rounds(replicas)) >= 2

            games = list(site.list_sessions(own=True))
            seated = Counter(user for game in games for user in game.player_ids.values())
            assert seated == dict.fromkeys(USERS, ROUNDS)
            assert site.list_queues()[0].waiting == 0

            wanted = recount(change.session for change in site.feed(wait=False, kinds=["ended"]))
            board = list(site.leaderboard("blitz"))
            assert {each.player_id: each.games for each in board} == seated
            for each in board:
                assert (each.rating, each.deviation) == pytest.approx(wanted[each.player_id])

            cursors = [change.cursor for change in site.feed(wait=False)]
            wait_until(lambda: cursors[-1] in receiver.cursors(), pause=0.2)
    assert receiver.cursors() == cursors
    assert len(receiver.attempts) > len(receiver.accepted)
