"""Players who keep timed games going through a Service, while a test disturbs its pods."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from croupier.client import Client, Clock
from tests.cluster.releases import eventually

CLOCK = Clock(per_move=30)
TABLES = [("splendor", 2), ("splendor", 3), ("seven-wonders", 3)]


class Players:
    """Any error that reaches a player fails the test. Each has a client with default settings."""

    def __init__(self, address, key):
        self._address, self._key = address, key
        self._leaving = threading.Event()
        self._moves = [0] * len(TABLES)

    @contextmanager
    def playing(self):
        with ThreadPoolExecutor(len(TABLES)) as threads:
            self._tables = [threads.submit(self._keep_playing, n) for n in range(len(TABLES))]
            try:
                self.wait_for_moves()
                yield self
                self.wait_for_moves()
            finally:
                self._leaving.set()
        for table in self._tables:
            table.result()

    def wait_for_moves(self):
        before = [*self._moves]

        def all_have_moved():
            for table in self._tables:
                assert not table.done(), table.result()
            return all(now >= then + 5 for now, then in zip(self._moves, before, strict=True))

        eventually(all_have_moved)

    def _keep_playing(self, table):
        game, players = TABLES[table]
        options = {"max_rounds": 20} if game == "splendor" else {}
        with Client(self._address, api_key=self._key) as host, ThreadPoolExecutor(players) as pool:
            while not self._leaving.is_set():
                session = host.create_session(game, players, clock=CLOCK, options=options)
                seats = [pool.submit(self._play, table, session.id, n) for n in range(players)]
                acknowledged = [seat.result() for seat in seats]
                updates = list(host.watch(session.id, after=0))
                assert not any(e.HasField("timed_out") for each in updates for e in each.events)
                record = host.record(session.id)
                assert record.is_over
                for seat, moves in enumerate(acknowledged):
                    assert [text for mover, text in record.moves if mover == seat] == moves

    def _play(self, table, session_id, number):
        chance, moves = random.Random(number), []
        with Client(self._address) as client:
            seat = client.join(session_id, number)
            for turn in seat.turns():
                time.sleep(0 if self._leaving.is_set() else 0.5)
                move = chance.choice(turn.legal_moves)
                assert seat.play(move).events, "the turn was gone"
                moves.append(str(move))
                self._moves[table] += 1
        return moves
