"""A real PostgreSQL server of the tests' own, and a fixture for each kind of store."""

import itertools
import os
import pwd
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from tests.servers import reserve_port, wait_until


def find_programs():
    """The folder of initdb, pg_ctl and psql; None if PostgreSQL is not installed."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((each.parent for each in found), key=lambda at: float(at.parent.name), default=None)


def unprivileged(folder):
    """Arguments for `subprocess` to run a program as a user other than root, who gets to own
    `folder`."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Postgres:
    """A running PostgreSQL server on a free port, which asks for a password.

    With a `primary`, the server is a streaming standby of that primary. Tests crash only processes,
    which loses nothing that is in the kernel's cache, so only benchmarks need `fsync`.
    """

    def __init__(self, primary=None, fsync=False, host="127.0.0.1"):
        self.host = host
        self._programs = find_programs()
        assert self._programs, "PostgreSQL is not installed"
        self._folder = Path(tempfile.mkdtemp(prefix="croupier-postgres-"))
        self._data = self._folder / "data"
        self._log = self._folder / "log"
        self._numbers = itertools.count(1)
        self._account = unprivileged(self._folder)
        self._ports = ExitStack()
        self.port = reserve_port(self._ports)
        self.password = primary.password if primary else secrets.token_hex(8)
        try:
            self._copy(primary) if primary else self._initialise()
            with (self._data / "postgresql.conf").open("a") as settings:
                settings.write(f"port = {self.port}\nlisten_addresses = '{host}'\n")
                settings.write("unix_socket_directories = ''\nmax_connections = 200\n")
                settings.write(f"fsync = {fsync}\n")
            self.start()
        except BaseException:
            self.close()
            raise

    def _initialise(self):
        password = self._folder / "password"
        password.write_text(self.password)
        flags = ["--username=croupier", "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C"]
        self._run("initdb", "-D", self._data, f"--pwfile={password}", "--no-sync", *flags)
        with (self._data / "pg_hba.conf").open("a") as access:
            access.write("host all all samenet scram-sha-256\n")

    def _copy(self, primary):
        flags = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync"]
        self._run("pg_basebackup", "-d", primary.url(), "-D", self._data, *flags)

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            capture_output=True,
            text=True,
            **self._account,
        )
        assert done.returncode == 0, done.stderr + self.log()
        return done.stdout.strip()

    def log(self):
        return self._log.read_text() if self._log.exists() else ""

    def url(self, database="postgres"):
        return f"postgresql://croupier:{self.password}@{self.host}:{self.port}/{database}"

    def sql(self, statement, url=None):
        """Runs a statement, and returns what psql prints, with no headings."""
        return self._run("psql", "-XAtq", "-c", statement, url or self.url())

    def new_database(self):
        name = f"games_{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "-D", self._data, "--log", self._log)

    def stop(self, mode="fast"):
        """The mode `immediate` is a crash: the next start recovers from the log."""
        self._run("pg_ctl", "stop", "--wait", "-D", self._data, "--mode", mode)

    def configure(self, name, value):
        self.sql(f"ALTER SYSTEM SET {name} = '{value}'")
        self.sql("SELECT pg_reload_conf()")

    def wait_for_standbys(self, synchronous=False):
        """Waits until a standby has all that was written so far. `synchronous` also makes commits
        wait for it."""
        if synchronous:
            self.configure("synchronous_standby_names", "*")
        state, now = "sync" if synchronous else "async", self.sql("SELECT pg_current_wal_lsn()")
        ready = f"SELECT 1 FROM pg_stat_replication WHERE flush_lsn >= '{now}' AND sync_state ="
        wait_until(lambda: self.sql(f"{ready} '{state}'"))

    def fall_behind(self):
        """Stops this standby from receiving anything more from its primary."""
        self.configure("primary_conninfo", "")
        wait_until(lambda: not self.sql("SELECT 1 FROM pg_stat_wal_receiver"))

    def promote(self):
        self._run("pg_ctl", "promote", "--wait", "-D", self._data)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    @contextmanager
    def frozen(self):
        """Within the block, PostgreSQL keeps its connections open but answers nothing."""
        postmaster = (self._data / "postmaster.pid").read_text().split()[0]
        clients = self.sql("SELECT pid FROM pg_stat_activity WHERE client_port IS NOT NULL")

        def send(number):
            for pid in (postmaster, *clients.split()):
                with suppress(ProcessLookupError):
                    os.kill(int(pid), number)

        try:
            send(signal.SIGSTOP)
            yield
        finally:
            send(signal.SIGCONT)

    def close(self):
        if (self._data / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)
        self._ports.close()

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self.close()


@pytest.fixture(scope="session")
def postgres():
    """A PostgreSQL server that tests share, so a test that stops the server must start it again."""
    if find_programs() is None and os.environ.get("CI") != "true":
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def store_url(request, tmp_path):
    """An empty store of each kind."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path}/games.db"
