"""What `croupier bot` tells an author, and how it gets a stuck program going again."""

import os
import shlex
import signal
import sys
from contextlib import ExitStack

import pytest

from tests.ladders.organising import LadderClient
from tests.servers import reserve_port, wait_until
from tests.tournaments.organiser import coordinating
from tests.tournaments.running import started

HANGS_IN_ITS_FIRST_GAME = """
import json, os, sys, time
for line in sys.stdin:
    turn = json.loads(line)
    if "action_ids" in turn:
        if not os.path.exists("doomed"): open("doomed", "w").write(turn["game_id"])
        if open("doomed").read() == turn["game_id"]: time.sleep(600)
        print("resign")
"""
CLASSES = """
import time
class Raises:
    def choose(self, turn): raise KeyError("lost")
class Plays:
    def choose(self, turn): time.sleep(0.01); return turn.action_ids[0]
class Hangs:
    def choose(self, turn): time.sleep(600)
"""


@pytest.fixture(scope="module")
def organiser(tmp_path_factory):
    with coordinating(tmp_path_factory.mktemp("ladders")) as running:
        yield running


@pytest.fixture
def ladder(organiser, tmp_path, monkeypatch):
    made = LadderClient(organiser, move_timeout={"seconds": 2})
    (tmp_path / "program.py").write_text(HANGS_IN_ITS_FIRST_GAME)
    (tmp_path / "classes.py").write_text(CLASSES)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CROUPIER_ADDRESS", organiser.server.address)
    monkeypatch.setenv("CROUPIER_TOKEN", *made.add("me"))
    yield made
    made.owned("DeleteLadder")


def told_until(process, words):
    told = ""
    for line in process.stderr:
        told += line
        if words in line:
            return told
    pytest.fail(f"it ended after saying: {told}")


def test_a_program_that_hangs_loses_that_game_and_plays_on(ladder):
    bot = "stdio:" + shlex.join([sys.executable, "program.py"])
    with started("bot", bot, "--version", "v") as process:
        told = told_until(process, "Forfeited a game: timeout")
        assert told.startswith(
            "Playing as version v.\n"
            "Starting the program again: no answer in 3 s (is each line flushed?)"
        )
        ladder.wait_for_games("me", 10, "v")
        faults = wait_until(lambda: {c for c, n in ladder.standing("me").faults.items() if n})
    assert faults == {"timeout"}


def test_on_ctrl_c_a_bot_finishes_its_games_and_leaves(ladder):
    with started("bot", "classes.py:Plays") as process:
        wait_until(lambda: ladder.standing("me").rating.games)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
    # A new version would forfeit any game that the first had left unfinished.
    with started("bot", "classes.py:Plays", "--version", "next"):
        ladder.wait_for_games("me", 5, "next")
    assert not ladder.organiser.call(
        "ListBotGames", token=os.environ["CROUPIER_TOKEN"], faults_only=True
    ).games


def test_only_the_first_fault_of_a_kind_is_shown(ladder):
    with started("bot", "classes.py:Raises", "--version", "v") as process:
        assert "Forfeited a game: crash" in told_until(process, "KeyError: 'lost'")
        ladder.wait_for_games("me", 40, "v")
        process.kill()
        assert "Forfeited" not in process.stderr.read()


@pytest.mark.usefixtures("ladder")
def test_a_class_that_hangs_is_shown_where():
    with started("bot", "classes.py:Hangs") as process:
        assert "gets no games until it answers" in told_until(process, "time.sleep(600)")


def test_an_absent_server_is_told_of_once():
    with ExitStack() as stack:
        address = f"127.0.0.1:{reserve_port(stack)}"
        flags = ["--address", address, "--token", "x", "--retry", 1]
        with started("bot", "stdio:cat", *flags) as process:
            hint, retry, end = process.communicate()[1].splitlines()
    assert "names no file, so pass --version" in hint
    assert retry.startswith(f"Trying again: cannot reach a server at {address}")
    assert end.startswith("croupier: cannot reach")
