"""A mirror of a site's sessions, kept by a feed reader in a process of its own."""

import sqlite3
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack, closing

from croupier.v1.site_service_pb2 import CHANGE_KIND_DELETED, SessionChange
from tests.servers import ROOT, wait_until


class Mirror(ExitStack):
    def __init__(self, file, addresses):
        super().__init__()
        self._file, self._addresses, self._reader = file, addresses, None
        self.lives = 0
        with closing(sqlite3.connect(file)) as db:
            db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE changes (cursor, change)")
        self.callback(self.kill)

    def start(self):
        command = [sys.executable, "-m", "tests.faults.feed_reader", self._file, *self._addresses]
        self._reader = subprocess.Popen(command, cwd=ROOT)
        self.lives += 1

    def kill(self):
        if self._reader:
            self._reader.kill()
            self._reader.wait()

    def kill_once_it_has_read_more(self, make_a_change):
        """Kills the feed reader, and starts it again from its saved cursor."""
        before = len(self.changes())
        make_a_change()
        self._wait_for(lambda changes: len(changes) > before)
        self.kill()
        self.start()

    def changes(self):
        with closing(sqlite3.connect(self._file)) as db:
            rows = db.execute("SELECT change FROM changes ORDER BY rowid").fetchall()
        return [SessionChange.FromString(change) for (change,) in rows]

    def assert_equal_to_the_store(self, site):
        """Checks that the mirror got every session's changes once and in order, and has each final
        state."""
        last = list(site.feed(wait=False))[-1]
        self._wait_for(lambda changes: changes[-1] == last)
        steps, states = defaultdict(list), {}
        for change in self.changes():
            if CHANGE_KIND_DELETED in change.kinds:
                del states[change.session.id]
            else:
                states[change.session.id] = change.session
                steps[change.session.id].append(change.session.sequence)
        stored = {each.id: site.get_session(each.id) for each in site.list_sessions(own=True)}
        for session in stored.values():
            session.ClearField("options")
            assert steps[session.id] == list(range(1, session.sequence + 1))
        assert states == stored
        assert len(steps) > len(states)

    def _wait_for(self, condition):
        def holds():
            assert self._reader.poll() is None, "the feed's reader has ended"
            return condition(self.changes())

        wait_until(holds, 120)
