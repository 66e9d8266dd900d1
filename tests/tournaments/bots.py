"""Entrants for the tests. A test copies this file, and controls the bots by files beside it."""

import os
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent


def note(name, line):
    with (HERE / name).open("a") as file:
        file.write(f"{line}\n")


class DeterministicBot:
    """A bot whose move depends only on the decision that it is given."""

    needs = ()

    def __init__(self):
        note("pids", os.getpid())

    def choose(self, turn):
        ids = turn.action_ids
        return ids[(turn.game_id + sum(ids)) % len(ids)]


class GatedBot(DeterministicBot):
    """While a file `gate` exists, plays slowly until some games are on disk, and then blocks."""

    max_batch = 1  # One decision at a time makes this bot's games end one after another.

    def choose_batch(self, turns):
        while (HERE / "gate").exists():
            time.sleep(0.02)
            if not any(HERE.glob("out/games/part-*")):
                break
            note("holders", os.getppid())
        return [self.choose(turn) for turn in turns]


class FaultyBot(DeterministicBot):
    """Fails in the games that the file `faults` lists, each in the way that the file says."""

    def __init__(self):
        super().__init__()
        self.faults = dict(line.split() for line in (HERE / "faults").read_text().splitlines())

    def choose(self, turn):
        match self.faults.get(str(turn.game_id)):
            case "raise":
                raise ZeroDivisionError("out of ideas")
            case "hang":
                sleeper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
                note("pids", sleeper.pid)
                print("thinking hard", flush=True)
                time.sleep(600)
            case "exit":
                print("last words", flush=True)
                os._exit(3)
            case "once" if not (HERE / "failed").exists():
                note("failed", "")
                os._exit(4)
            case "illegal":
                return "buy 9999"
            case "junk":
                return {"move": None}
        return super().choose(turn)


class FaultyBatchBot(FaultyBot):
    def choose_batch(self, turns):
        return [self.choose(turn) for turn in turns]


class GameIdLoggingBot(DeterministicBot):
    def choose(self, turn):
        note("game_ids", turn.game_id)
        return super().choose(turn)
