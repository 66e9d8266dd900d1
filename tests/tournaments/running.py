"""Runs `croupier` commands, and reads the results folders of tournaments."""

import io
import json
import shlex
import signal
import subprocess
from contextlib import contextmanager, redirect_stderr, redirect_stdout

import psutil
import pyarrow.parquet as pq

from croupier._cli import main
from tests.servers import CROUPIER, wait_until


def command(*arguments):
    """Runs a command in this process, which is quick. Returns its status, output and errors."""
    numbers = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    handlers = {number: signal.getsignal(number) for number in numbers}
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()) as errors:
        try:
            status = main([*map(str, arguments)])
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)
    return status, output.getvalue(), errors.getvalue()


def apart(*arguments, **options):
    """Runs a command in a new process. Returns its status, output and errors."""
    done = subprocess.run(
        [*CROUPIER, *map(str, arguments)], capture_output=True, text=True, **options
    )
    return done.returncode, done.stdout, done.stderr


def report_of(*flags):
    status, output, errors = command("tournament", "--json", *flags)
    assert status == 0, errors
    return json.loads(output)


def refusal_of(*arguments):
    status, output, errors = command(*arguments)
    assert (status, output) == (1, "")
    (message,) = errors.splitlines()
    return message


@contextmanager
def started(*arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # If the tests run under nohup, the command would inherit that and ignore SIGHUP.
    handler = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    try:
        process = subprocess.Popen([*CROUPIER, *map(str, arguments)], **pipes)
    finally:
        signal.signal(signal.SIGHUP, handler)
    with process:
        try:
            yield process
        finally:
            process.kill()


def entering(*bots):
    return [flag for bot in bots for flag in ("--bot", bot)]


def launched(bot):
    return "cmd:" + shlex.join([*CROUPIER, "bot", bot])


def rows_in(out):
    return pq.read_table(out / "games").to_pylist()


def games_in(out):
    """The games in a results folder, each as a list of its rows in the order of the seats."""
    games = {}
    for row in rows_in(out):
        games.setdefault(row["game"], []).append(row)
    return list(games.values())


def wait_for_bots_to_end(folder):
    def has_ended(pid):
        try:
            return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    pids = (folder / "pids").read_text().split()
    wait_until(lambda: all(map(has_ended, pids)))
