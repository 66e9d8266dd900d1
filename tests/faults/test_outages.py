"""Time in which no server could take a move is not charged, and a restored store shuffles."""

import json
import signal
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from croupier.client import Client, Clock
from tests.faults.outage import TABLES, Outage, kinds_of_events
from tests.faults.replicas import running
from tests.postgres import find_programs
from tests.servers import Server, wait_until
from tests.service.tables import seated


def test_timed_games_go_on_through_a_restart_and_a_failover(tmp_path):
    with Outage(tmp_path) as outage, ThreadPoolExecutor(4) as threads:
        clients = [
            outage.enter_context(Client(each.address, retry_seconds=150))
            for each in outage.replicas
        ]
        tables = [
            (client, *seated(client, game, players, clock=clock))
            for client in clients
            for game, players, clock in TABLES
        ]
        moves = [(seats[0], seats[0].legal_moves()[0]) for _, _, seats in tables]
        with outage.down():
            sent = [threads.submit(seat.play, move) for seat, move in moves]
        for (client, made, seats), move in zip(tables, sent, strict=True):
            assert move.result().view.move_count == 1
            seats[1].play(seats[1].legal_moves()[0])
            for seat in seats[1:]:
                seat.resign()
            kinds = kinds_of_events(client, made.id)
            assert "outage" in kinds and "timed_out" not in kinds
            assert not client.get_session(made.id).cards_exposed


def test_watchers_hear_of_a_stall_and_a_clock_then_runs_out():
    with Server() as server, Client(server.address) as client:
        made, seats = seated(client, clock=Clock(bank=3, forfeit=True), start="by_owner")
        updates = seats[1].watch()
        next(updates)
        client.start(made.id, made.owner_token)
        next(updates)
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(3.5)
        server.process.send_signal(signal.SIGCONT)
        first, *_, last = updates
        assert first.events[0].HasField("outage")
        assert first.clocks[0].remaining.ToMilliseconds() > 0
        assert last.events[0].HasField("timed_out")


def test_one_replicas_death_earns_no_time_while_another_serves(tmp_path):
    path = tmp_path / "games.db"
    with running(2, f"sqlite:///{path}") as [dying, serving], Client(serving.address) as client:
        dying.kill()

        def is_earning_nothing():
            """A busy machine may stall the server, which counts as an outage. In that case the test
            tries again."""
            made, _ = seated(client, clock=Clock(bank=600))
            deadline = client.get_session(made.id).deadline
            time.sleep(2)
            dying.start()
            dying.kill()
            return client.get_session(made.id).deadline == deadline

        wait_until(is_earning_nothing)


def copy_by_hand(request, url, tmp_path):
    """Copies a store with the database's own backup tool while it is served. Returns the copy's
    URL."""
    if url.startswith("sqlite"):
        source, copy = url.removeprefix("sqlite:///"), tmp_path / "copy.db"
        with closing(sqlite3.connect(source)) as db, closing(sqlite3.connect(copy)) as into:
            db.backup(into)
        return f"sqlite:///{copy}"
    copy, programs = request.getfixturevalue("postgres").new_database(), find_programs()
    dump = subprocess.check_output([programs / "pg_dump", "--schema=croupier", url])
    subprocess.run([programs / "psql", "-q", copy], input=dump, check=True, capture_output=True)
    return copy


def play_the_decks(client, made, seats):
    """The first six cards of the first deck."""
    seats = [client.resume(made.id, seat.token) for seat in seats]
    for seat in seats * 3:
        seat.play("reserve deck 1")
    seats[0].resign()
    return [seat["reserved"] for seat in json.loads(client.record(made.id).position())["seats"]]


def test_a_game_from_a_copy_of_the_store_does_not_go_on_with_the_known_deck(
    request, store_url, tmp_path
):
    with Server("--store", store_url) as server, Client(server.address) as client:
        made, seats = seated(client)
        copy = copy_by_hand(request, store_url, tmp_path)
    with Server("--store", store_url) as server, Client(server.address) as client:
        known = play_the_decks(client, made, seats)
        assert not client.get_session(made.id).cards_exposed
    with Server("--store", copy) as server, Client(server.address) as client:
        assert client.get_session(made.id).cards_exposed
        assert play_the_decks(client, made, seats) != known
        assert not client.get_session(seated(client)[0].id).cards_exposed


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
def test_downtime_does_not_count_as_idle(store_url):
    with Server("--store", store_url) as server, Client(server.address) as client:
        played, [seat, _] = seated(client)
        seat.play("take WUG")
        unplayed, _ = seated(client)
    with closing(sqlite3.connect(store_url.removeprefix("sqlite:///"))) as db, db:
        for table, column in [
            ("uptime", "alive_ms"),
            ("sessions", "updated_ms"),
            ("entries", "time_ms"),
        ]:
            db.execute(f"UPDATE {table} SET {column} = {column} - 91 * 86400000")
        db.execute("DELETE FROM outages")
    flags = ("--store", store_url, "--keep-finished", "100ms")
    with Server(*flags) as server, Client(server.address) as client:
        for _ in range(2):  # A game that expires shows that a whole sweep has been made.
            marker, [seat, _] = seated(client)
            seat.resign()
            wait_until(
                lambda gone=marker.id: gone not in [each.id for each in client.list_sessions()]
            )
        assert [(each.id, each.aborted) for each in client.list_sessions()] == [
            (unplayed.id, False),
            (played.id, False),
        ]
