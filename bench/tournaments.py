"""What tournaments cost: python -m bench.tournaments"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from typing import NamedTuple

from bench.games import GAME, PLAYERS
from bench.rig import BenchmarkError, BenchmarkRig
from croupier._core import cores
from croupier.client import Client, Turn, run_bot

_TOURNAMENT = [sys.executable, "-m", "croupier", "tournament", "--json"]
_TOURNAMENT += ["--game", GAME, "--players", str(PLAYERS), "--bot", "random"]

Figures = dict[str, float]


class TournamentTiming(NamedTuple):
    games_per_second: float
    peak_megabytes: float


class RandomBot:
    """A remote bot that picks a random action id, and counts its decisions."""

    def __init__(self, *needs: str) -> None:
        self.needs = needs
        self.decisions = 0

    def choose(self, turn: Turn) -> int:
        self.decisions += 1
        return random.choice(turn.action_ids)


def _check(report_json: str, games: int) -> None:
    report = json.loads(report_json or "{}")
    if report.get("games") != games:
        raise BenchmarkError(f"a tournament did not play its {games} games")
    if any(any(standing["faults"].values()) for standing in report["standings"]):
        raise BenchmarkError("a bot forfeited games, which makes them short")


def arena(games: int, workers: int, *, out: bool) -> TournamentTiming:
    """Times a whole `croupier tournament` of `random` against `heuristic`, start-up included."""
    command = [*_TOURNAMENT, "--bot", "heuristic", "--seed", "1"]
    command += ["--games", str(games), "--workers", str(workers)]
    with tempfile.TemporaryDirectory() as folder:
        command += ["--out", folder] if out else []
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout
            report = process.stdout.read()
            usage = os.wait4(process.pid, 0)[2]
        seconds = time.perf_counter() - began
    _check(report, games)
    return TournamentTiming(games / seconds, usage.ru_maxrss * 1024 / 1e6)


def streamed(bot: RandomBot, games: int) -> float:
    """Decisions a second against `random`, from connecting to the end of the stream."""
    command = [*_TOURNAMENT, "--bot", "remote", "--games", str(games)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            assert process.stderr
            line = process.stderr.readline()
            if not (invitation := re.search(r"ADDRESS=(\S+) CROUPIER_TOKEN=(\S+)", line)):
                raise BenchmarkError(f"the tournament did not start: {line}")
            began = time.perf_counter()
            run_bot(bot, invitation[1], invitation[2])
            seconds = time.perf_counter() - began
            _check(process.communicate()[0], games)
        finally:
            process.kill()
    return bot.decisions / seconds


def call_by_call(bot: RandomBot, games: int) -> float:
    """Decisions a second against `random`, one session at a time. Setting up is not timed."""
    seconds = 0.0
    with (
        ExitStack() as stack,
        BenchmarkRig(stack, ["memory"]).serving("memory") as server,
        Client(f"127.0.0.1:{server.port}") as client,
    ):
        for _ in range(games):
            session = client.create_session(GAME, PLAYERS, bots={1: "random"})
            seat, began = client.join(session.id), time.perf_counter()
            for turn in seat.turns():
                seat.play(bot.choose(turn))
            seconds += time.perf_counter() - began
    return bot.decisions / seconds


def output_cost(sizes: argparse.Namespace) -> Figures:
    without = arena(sizes.games, cores(), out=False)
    whole = arena(sizes.games, cores(), out=True)
    tenth = arena(sizes.games // 10, cores(), out=True)
    return {
        "games_per_second_without_out": without.games_per_second,
        "games_per_second_with_out": whole.games_per_second,
        "rate_ratio": whole.games_per_second / without.games_per_second,
        "peak_megabytes": whole.peak_megabytes,
        "peak_megabytes_at_a_tenth": tenth.peak_megabytes,
        "memory_ratio": whole.peak_megabytes / tenth.peak_megabytes,
    }


def stream_gain(sizes: argparse.Namespace) -> Figures:
    calls = call_by_call(RandomBot(), sizes.sessions)
    with_views = streamed(RandomBot("view", "legal_moves"), sizes.stream_games)
    ids_only = streamed(RandomBot(), sizes.stream_games)
    return {
        "decisions_per_second_call_by_call": calls,
        "decisions_per_second_with_views": with_views,
        "decisions_per_second_ids_only": ids_only,
        "ratio_with_views": with_views / calls,
        "ratio_ids_only": ids_only / calls,
    }


def core_gain(sizes: argparse.Namespace) -> Figures:
    one, every = (arena(sizes.games, n, out=False).games_per_second for n in (1, cores()))
    return {
        "cores": cores(),
        "games_per_second_one_core": one,
        "games_per_second_all_cores": every,
        "ratio": every / one,
    }


_PARTS = {"output": output_cost, "stream": stream_gain, "cores": core_gain}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=list(_PARTS))
    parser.add_argument("--games", type=int, default=2_000_000, help="between built-in bots")
    parser.add_argument("--stream-games", type=int, default=20_000, help="of the remote bot")
    parser.add_argument("--sessions", type=int, default=100, help="played with one call a move")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    arguments = parser.parse_args()
    if arguments.games < 10 or min(arguments.stream_games, arguments.sessions) < 1:
        parser.error("--games takes at least 10, and the other sizes at least 1")
    try:
        if sys.platform != "linux":
            raise BenchmarkError("this benchmark reads peak memory as Linux reports it")
        results = {part: _PARTS[part](arguments) for part in arguments.parts}
    except BenchmarkError as failure:
        sys.exit(f"bench: {failure}")
    if arguments.json:
        print(json.dumps(results, indent=2))
        return
    for part, figures in results.items():
        print(part)
        for name, value in figures.items():
            print(f"  {name.replace('_', ' '):<36}{value:>14,.2f}")


if __name__ == "__main__":
    main()
