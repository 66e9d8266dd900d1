"""A real ladder with submissions, and its runners."""

import json
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.ladders.organising import LadderClient
from tests.servers import CROUPIER, wait_until
from tests.tournaments.running import command

BOT = """
import json, os, signal, socket, subprocess, sys, threading, time

def attempt(name, action):
    try:
        action()
        print(name, "done", file=sys.stderr)
    except OSError as error:
        print(name, type(error).__name__, file=sys.stderr)

def burn(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass

is_first = True
for line in sys.stdin:
    turn = json.loads(line)
    if "action_ids" in turn:
        if is_first and turn["seat"] in {seats}:
            {first_turn}
        is_first = False
        print(turn["action_ids"][0])
"""


def python_bot(*first_turn, seats=(0, 1)):
    """The files of a bot that runs these lines at its first turn. A trial seats it at 0."""
    source = BOT.format(first_turn="\n            ".join(first_turn or ["pass"]), seats=seats)
    return {"bot.toml": 'run = "python3 bot.py"', "bot.py": source}


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


class Course(LadderClient):
    def __init__(self, organiser, **plan):
        super().__init__(organiser, submissions=True, **plan)
        self.address = ["--address", organiser.server.address]
        self.tokens = {}

    def token_of(self, name):
        if name not in self.tokens:
            (self.tokens[name],) = self.add(name)
        return self.tokens[name]

    def author(self, name, *arguments):
        return command(*arguments, *self.address, "--token", self.token_of(name))

    def organise(self, action, *arguments):
        """Runs one of the owner's commands, which must succeed, and returns its output."""
        owner = ["--owner-token", self.token] * (action != "show")
        status, output, errors = command(
            "ladder", action, self.id, *arguments, *self.address, *owner
        )
        assert status == 0, errors
        return output

    def submit(self, name, files, *flags):
        """Returns the submission as JSON, once it has been tried."""
        with tempfile.TemporaryDirectory() as folder:
            write_files(Path(folder), files)
            _, output, errors = self.author(name, "submit", folder, "--json", *flags)
        assert output, errors
        return json.loads(output)

    def games_of(self, name):
        return self.organiser.call("ListBotGames", token=self.token_of(name), page_size=100).games

    def tables(self):
        return self.call("GetLadder").ladder.runner_tables

    @contextmanager
    def runner(self, *flags, tables=2):
        before = self.tables()
        with tempfile.TemporaryDirectory() as work, tempfile.TemporaryFile("w+") as log:
            line = [*CROUPIER, "runner", self.id, *self.address, "--work", work, "--tables", tables]
            env = os.environ | {"CROUPIER_RUNNER_TOKEN": self.token}
            with subprocess.Popen([*map(str, [*line, *flags])], env=env, stderr=log) as process:
                try:
                    process.work = Path(work)
                    wait_until(lambda: process.poll() or self.tables() == before + tables)
                    yield process
                finally:
                    process.terminate()
                    process.wait()
                    log.seek(0)
                    print(said := log.read())
            assert "Traceback" not in said
