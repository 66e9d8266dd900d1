"""Timed games in the browser go on through a restart and a failover."""

import random

from croupier.client import Client
from tests.faults.outage import TABLES, Outage, kinds_of_events
from tests.servers import wait_until
from tests.service.tables import seated


def test_a_move_that_is_made_during_an_outage_counts(tmp_path, visit):
    chance, tables = random.Random(1), []
    with Outage(tmp_path) as outage:
        for replica in outage.replicas:
            client = outage.enter_context(Client(replica.address))
            for game, players, clock in TABLES:
                made, seats = seated(client, game, players, clock=clock, start="by_owner")
                player = visit(f"{replica.server.http}/#/session/{made.id}?seat={seats[0].token}")
                player.sees("[data-lobby]")
                player.server_is_down = True
                tables.append((client, made, seats, player))
        for client, made, _, _ in tables:
            client.start(made.id, made.owner_token)
        for *_, player in tables:
            player.sees(".bar.mine")
        with outage.down():
            for *_, player in tables:
                wait_until(lambda player=player: player.click_on_board(chance))

        for client, made, seats, _ in tables:
            wait_until(lambda client=client, made=made: client.view(made.id).move_count)
            for seat in seats[1:]:
                seat.resign()
        for client, made, _, player in tables:
            assert "timed_out" not in kinds_of_events(client, made.id)
            player.reads(".log", "The server was down for a while")
            player.reads("[data-result] h2", "wins")
            # While its store is away, the server that stays up answers 503.
            player.errors = [error for error in player.errors if "status of 503" not in error]
            player.page.close()
