"""A real PostgreSQL server of the tests' own, and a fixture for each kind of store."""

import itertools
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest


def find_programs():
    """The folder of initdb, pg_ctl and psql; None if PostgreSQL is not installed."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((each.parent for each in found), key=lambda at: float(at.parent.name), default=None)


class Postgres:
    """Runs from the moment it is made, on a free loopback port, and asks for a password."""

    def __init__(self):
        self._programs = find_programs()
        assert self._programs, "PostgreSQL is not installed"
        self._folder = Path(tempfile.mkdtemp(prefix="croupier-postgres-"))
        self._data = self._folder / "data"
        self._log = self._folder / "log"
        self._numbers = itertools.count(1)
        self._account = {}
        self.password = secrets.token_hex(8)
        try:
            self._initialise()
            self.start()
        except BaseException:
            self.close()
            raise

    def _initialise(self):
        password = self._folder / "password"
        password.write_text(self.password)
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            self._account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in (self._folder, password):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        flags = ["--username=croupier", "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C"]
        self._run("initdb", "-D", self._data, f"--pwfile={password}", "--no-sync", *flags)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\nmax_connections = 200\n")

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
        return f"postgresql://croupier:{self.password}@127.0.0.1:{self.port}/{database}"

    def sql(self, statement, url=None):
        """What psql prints for it, with no headings."""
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

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    @contextmanager
    def frozen(self):
        """The server keeps its connections open and answers nothing."""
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

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self.close()


@pytest.fixture(scope="session")
def postgres():
    """Shared, so a test that stops it starts it again."""
    if find_programs() is None and os.environ.get("CI") != "true":
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def store_url(request, tmp_path):
    """An empty store of each kind."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return "memory" if request.param == "memory" else f"sqlite:///{tmp_path}/games.db"
