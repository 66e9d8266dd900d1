"""Real servers in their own processes."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

ROOT = Path(__file__).parent.parent
CROUPIER = [sys.executable, "-m", "croupier"]


def needs(*programs):
    """Skips a test whose programs are missing; in CI it fails instead."""
    missing = not all(map(shutil.which, programs)) and os.environ.get("CI") != "true"
    return pytest.mark.skipif(missing, reason=f"needs {' and '.join(programs)}")


def wait_until(condition, seconds=60, pause=0.02):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(pause)
    return result


def reserve_port(stack):
    """Reserves a port number with a socket that is bound but not listening, so nothing else is
    given it."""
    holder = stack.enter_context(socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder.getsockname()[1]


def serve_in_vain(*flags, env=None):
    command = [*CROUPIER, "serve", "--store", "memory", *flags]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}))
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    return done.stderr


class Server:
    """`croupier serve` on free loopback ports, with the memory store unless flags say otherwise."""

    def __init__(self, *flags, env=None, under=()):
        """`under` is a command that wraps the server's command, such as `prlimit`."""
        defaults = {"CROUPIER_PORT": "0", "CROUPIER_HTTP_PORT": "0", "CROUPIER_STORE": "memory"}
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*under, *CROUPIER, "serve", *map(str, flags)],
                env={**os.environ, **defaults, **(env or {})},
                cwd=self._folder.name,
                stderr=log,
            )
        listening = wait_until(self._listening)
        self.address, self.http = listening["grpc"], listening["http"]
        self.admin, self.probe = listening["admin"], listening["probe"]

    def _listening(self):
        assert self.process.poll() is None, self.log()
        lines = self.log().split("\n")[:-1]
        return next((json.loads(line) for line in lines if '"listening"' in line), None)

    def log(self):
        return self._log.read_text()

    def metric(self, name, **labels):
        """The sum of a Prometheus metric's samples that have these labels."""
        with urllib.request.urlopen(f"{self.http}/metrics") as page:
            families = text_string_to_metric_families(page.read().decode())
        samples = (sample for family in families for sample in family.samples)
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.process.wait(60)

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self.stop()
        self._folder.cleanup()
