"""Runs the command line as a user does, in a process of its own."""

import subprocess
import sys


def run(*arguments):
    command = [sys.executable, "-m", "croupier", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def output_of(*arguments):
    result = run(*arguments)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def failure_of(*arguments):
    """The one line that a failing command prints."""
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    (message,) = result.stderr.splitlines()
    return message
