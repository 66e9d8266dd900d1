"""A restart and a failover at once, each longer than the clocks that run through it."""

import time
from contextlib import ExitStack, contextmanager

from croupier.client import Clock
from tests.faults.replicas import running
from tests.postgres import Postgres

SECONDS = 30
TABLES = [
    ("splendor", 2, Clock(bank=25, forfeit=True)),
    ("seven-wonders", 3, Clock(per_move=25, forfeit=True)),
]


class Outage(ExitStack):
    """One server on SQLite, and one on PostgreSQL with a synchronous standby."""

    def __init__(self, folder):
        super().__init__()
        self._primary = self.enter_context(Postgres())
        self._standby = self.enter_context(Postgres(self._primary))
        self._primary.wait_for_standbys(synchronous=True)
        port = self._primary.port
        url = self._primary.url().replace(f":{port}/", f":{port},127.0.0.1:{self._standby.port}/")
        [self._restarting] = self.enter_context(running(1, f"sqlite:///{folder}/games.db"))
        self.replicas = [self._restarting, *self.enter_context(running(1, url))]

    @contextmanager
    def down(self):
        self._primary.stop("immediate")
        assert self._restarting.server.stop() == 0
        back_at = time.monotonic() + SECONDS
        yield
        time.sleep(max(back_at - time.monotonic(), 0))
        self._standby.promote()
        self._restarting.start()


def kinds_of_events(client, session_id):
    """The kinds of all the events in a finished game."""
    updates = client.watch(session_id, after=0)
    return [event.WhichOneof("kind") for update in updates for event in update.events]
