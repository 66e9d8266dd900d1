"""The processes of a benchmark: servers on loopback, their stores, and the Go driver."""

import itertools
import json
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from bench import games
from tests.middleboxes import PgBouncer
from tests.postgres import Postgres, find_programs

_ROOT = Path(__file__).parent.parent
_PATIENCE_SECONDS = 300
_DISTINCT_GAMES = 200
_OPEN_FILES = 12_000


class BenchmarkError(Exception):
    """The benchmark cannot run, or did not measure what it was meant to."""


ResultRow = dict[str, str | float | None]


@dataclass(frozen=True)
class BenchmarkSizes:
    seconds: float
    rounds: int
    clients: int
    games: int
    tables: int
    sessions: int
    advance: int
    watchers: int
    watches: int
    stored: int
    load: float


def expect(what: str, found: float, wanted: int) -> None:
    if found != wanted:
        raise BenchmarkError(f"{what}: {found:.0f}, not {wanted}")


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise BenchmarkError(f"waited in vain for {what}")
        time.sleep(0.005)


class DriverReport(NamedTuple):
    """The measurements that the Go driver prints for one workload."""

    calls: int
    seconds: float
    per_second: float
    p50_ms: float
    p99_ms: float
    received: int
    server_seconds: float

    @property
    def server_us(self) -> float:
        """The server's processor time for each timed call, in microseconds."""
        return self.server_seconds / self.calls * 1e6

    def speed(self) -> ResultRow:
        return {"moves_per_s": self.per_second, "p50_ms": self.p50_ms, "p99_ms": self.p99_ms}


class ServerProcess(NamedTuple):
    pid: int
    port: int
    http: str
    start_seconds: float

    def megabytes(self, field: str = "VmRSS") -> float:
        """The server's resident memory now, or its peak with `field="VmHWM"`."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        """The processor time that all the server's threads have used so far."""
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def metric(self, name: str) -> float:
        """The value of one of the server's Prometheus metrics, summed over all its labels."""
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"{self.http}/metrics", timeout=_PATIENCE_SECONDS) as page:
            samples = re.findall(rf"^{name}(?:{{.*}})? (\S+)$", page.read().decode(), re.MULTILINE)
        return sum(map(float, samples))


class BenchmarkRig:
    """Starts a benchmark's servers, stores and driver, and removes them when `stack` closes."""

    def __init__(self, stack: ExitStack, stores: list[str]) -> None:
        if sys.platform != "linux":
            raise BenchmarkError("this benchmark reads memory from /proc, so it needs Linux")
        if not shutil.which("go"):
            raise BenchmarkError("go was not found. Install it: https://go.dev/doc/install")
        if "postgresql" in stores and not find_programs():
            raise BenchmarkError(
                "PostgreSQL was not found. Install it, or pass --stores memory sqlite"
            )
        self._stack = stack
        self._folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self._numbers = itertools.count()
        self._driver, self._games = self._folder / "load", self._folder / "games.json"
        build = ["go", "-C", str(_ROOT / "clients/go"), "build", "-o", str(self._driver)]
        if subprocess.run([*build, "./cmd/load"]).returncode:
            raise BenchmarkError("the Go driver did not build")
        self._games.write_text(json.dumps([games.script(seed) for seed in range(_DISTINCT_GAMES)]))
        # The limit on open files is raised, as each watcher has a connection of its own.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))

    @cached_property
    def _postgres(self) -> Postgres:
        return self._stack.enter_context(Postgres(fsync=True))

    def empty_store(self, kind: str, **postgres_settings: int) -> str:
        if kind == "postgresql":
            url = str(self._postgres.new_database())
            for name, value in postgres_settings.items():
                self._postgres.sql(f"ALTER DATABASE {url.rpartition('/')[2]} SET {name} = {value}")
            return url
        return kind if kind == "memory" else f"sqlite:///{self._folder}/{next(self._numbers)}.db"

    @cached_property
    def _pooler(self) -> PgBouncer:
        return self._stack.enter_context(PgBouncer(self._postgres, "transaction"))

    def empty_pooled_store(self) -> str:
        return str(self._pooler.url(self.empty_store("postgresql").rpartition("/")[2]))

    @contextmanager
    def serving(
        self, store: str, *module: str, tournaments: bool = False, **settings: object
    ) -> Iterator[ServerProcess]:
        """Runs `croupier serve` with default settings, or another module in its place."""
        env = {key: value for key, value in os.environ.items() if not key.startswith("CROUPIER_")}
        env |= {"CROUPIER_PORT": "0", "CROUPIER_HTTP_PORT": "0", "CROUPIER_STORE": store}
        env |= {f"CROUPIER_{name.upper()}": str(value) for name, value in settings.items()}
        if tournaments:
            env["CROUPIER_TOURNAMENTS"] = str(self._folder / f"{next(self._numbers)}.results")
        command = [sys.executable, "-m", *(module or ["croupier"]), "serve"]
        log, began = self._folder / f"{next(self._numbers)}.log", time.perf_counter()
        with log.open("w") as stderr:
            process = subprocess.Popen(command, cwd=_ROOT, env=env, stderr=stderr)

        def announcement() -> str:
            if process.poll() is not None:
                raise BenchmarkError(f"the server ended: {log.read_text()}")
            found = re.search('.*"listening".*\n', log.read_text())
            return found[0] if found else ""

        try:
            wait_until(announcement, "the server to listen")
            seconds, where = time.perf_counter() - began, json.loads(announcement())
            port = int(where["grpc"].rpartition(":")[2])
            yield ServerProcess(process.pid, port, where.get("http", ""), seconds)
        finally:
            process.kill()
            process.wait()

    @contextmanager
    def driving(
        self, server: ServerProcess, workload: str, **flags: object
    ) -> Iterator[DriverReport]:
        """Runs a workload, whose connections and watches stay open until the block ends."""
        where = {"port": server.port, "http": server.http, "pid": server.pid}
        flags = where | {"games": self._games, "linger": True} | flags
        command = [str(self._driver), workload]
        command += [f"-{name.replace('_', '-')}={value}" for name, value in flags.items()]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as driver:
            try:
                if not (line := driver.stdout and driver.stdout.readline()):
                    raise BenchmarkError(f"the workload {workload} failed")
                yield DriverReport(**json.loads(line))
            finally:
                driver.kill()

    def drive(self, server: ServerProcess, workload: str, **flags: object) -> DriverReport:
        with self.driving(server, workload, **flags) as report:
            return report


def run_command(main: Callable[[], None]) -> None:
    """Runs a benchmark's command, with no traceback for a failed check or for Ctrl-C."""
    try:
        main()
    except BenchmarkError as failure:
        sys.exit(f"bench: {failure}")
    except KeyboardInterrupt:
        sys.exit(130)
