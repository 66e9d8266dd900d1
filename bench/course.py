"""A course of submitted bots, and a Swiss of programs: python -m bench.course

It needs Linux, and `python3`, `node` and `c++` where a sandbox can run them.
"""

import argparse
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import pyarrow.parquet as pq

from tests.runners.course import Course, write_files
from tests.servers import CROUPIER, wait_until
from tests.tournaments.organiser import coordinating

_SECONDS_A_MOVE = 0.005
# Each bot uses BURN seconds of processor time, and then buys a card or makes the first legal move.
_BOTS = {
    "Python": {
        "bot.toml": 'run = "python3 bot.py"',
        "bot.py": """import json, sys, time
for line in sys.stdin:
    end = time.process_time() + BURN
    if moves := json.loads(line).get("moves"):
        while time.process_time() < end: pass
        print(next((it for it in moves if it.startswith("buy")), moves[0]), flush=True)""",
    },
    "JavaScript": {
        "bot.toml": 'run = "node bot.mjs"',
        "bot.mjs": """import { createInterface } from "node:readline";
const used = () => { const { user, system } = process.cpuUsage(); return (user + system) / 1e6; };
let end;
for await (const line of createInterface({ input: process.stdin })) {
  // Node's compiler and collector work between moves, so their time is taken off the next move.
  end = (end ?? used()) + BURN;
  const { moves } = JSON.parse(line);
  if (!moves) continue;
  while (used() < end);
  console.log(moves.find((it) => it.startsWith("buy")) ?? moves[0]);
}""",
    },
    "C++": {
        "bot.toml": 'build = "c++ -O2 -o bot bot.cpp"\nrun = "./bot"',
        "bot.cpp": r"""#include <cstdio>
#include <cstring>
#include <ctime>
int main() {
  char *line = nullptr; size_t size;
  while (getline(&line, &size, stdin) > 0) {
    double end = std::clock() + BURN * CLOCKS_PER_SEC;
    char *moves = std::strstr(line, "\"moves\":[");
    if (!moves) continue;
    *std::strchr(moves, ']') = 0;
    char *buy = std::strstr(moves, "\"buy");
    while (std::clock() < end) {}
    std::puts(std::strtok(buy ? buy : moves + 9, "\"")); std::fflush(stdout);
  }
}""",
    },
}


def _files(language: str, seconds: float) -> dict[str, str]:
    return {name: text.replace("BURN", str(seconds)) for name, text in _BOTS[language].items()}


def _burnt(moves: str, seat: int) -> float:
    return _SECONDS_A_MOVE * f";{moves}".count(f";{seat}:")


def course(bots: int, games: int) -> None:
    """Plays a ladder and then two finals: one on an idle machine, and one beside busy loops."""
    languages = {f"bot {n}": [*_BOTS][n % len(_BOTS)] for n in range(bots)}
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        organiser = stack.enter_context(coordinating(folder / "results"))
        ladder = Course(organiser, time_bank={"seconds": 5})
        runner = stack.enter_context(ladder.runner(tables=2 * (psutil.cpu_count() or 1)))
        began = time.monotonic()
        for name, language in languages.items():
            ladder.submit(name, _files(language, _SECONDS_A_MOVE), "--no-wait")
        wait_until(
            lambda: all(it.rating.games for it in ladder.call("GetLadder").ladder.standings), 3600
        )
        print(
            f"{bots} bots are uploaded, built, tried and rated in {time.monotonic() - began:.0f} s"
        )
        for machine in ("idle", "busy"):
            for _ in range(4 * (psutil.cpu_count() or 1) * (machine == "busy")):
                stack.callback(subprocess.Popen(["sh", "-c", "while :; do :; done"]).kill)
            began = time.monotonic()
            said = ladder.organise("final", "--again", "--games", games if machine == "idle" else 2)
            print(f"{machine}: {said.splitlines()[0]} It took {time.monotonic() - began:.0f} s.")
        print(f"The runner holds {psutil.Process(runner.pid).memory_info().rss >> 20} MB.")
        ladder.organise("export", "--out", folder / "out")
        rows = pq.read_table(folder / "out/games.parquet").to_pylist()
    print(f"{sum(bool(row['fault']) for row in rows)} faults in {len(rows) // 2:,} games")
    moves = {row["game"]: row["moves"] for row in rows if row["moves"]}
    for final, machine in enumerate(("idle", "busy"), 1):
        for language in _BOTS:
            own = (
                it for it in rows if it["final"] == final and languages.get(it["name"]) == language
            )
            shares = sorted(row["seconds"] / _burnt(moves[row["game"]], row["seat"]) for row in own)
            print(
                f"{machine}, {language}: charged {statistics.fmean(shares):.3f} times what it burns"
                f" ({shares[0]:.3f} to {shares[-1]:.3f} in a game)"
            )


def swiss(bots: int, language: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), _files(language, 0))
        program = shlex.join([sys.executable, "-S", "bot.py"]) if language == "Python" else "./bot"
        if language == "C++":
            subprocess.run(["c++", "-O2", "-o", "bot", "bot.cpp"], cwd=folder, check=True)
        field = [
            word for n in range(bots) for word in ("--bot", f"stdio:{program}", "--name", str(n))
        ]
        plan = ["--game", "splendor", "--format", "swiss", "--games", str(10 * bots)]
        before, peak = resource.getrusage(resource.RUSAGE_CHILDREN), 0
        line = [*CROUPIER, "tournament", *plan, *field]
        with psutil.Popen(line, cwd=folder, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                peak, own = max(peak, process.memory_info().rss), sum(process.cpu_times()[:2])
                time.sleep(0.05)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    total = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(
        f"A Swiss of {bots} programs in {language}: {total:.1f} s of processor time, of which"
        f" Croupier's is {own:.1f} s. Croupier holds {peak >> 20} MB at most."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["course", "swiss"])
    parser.add_argument("--bots", type=int, default=200)
    parser.add_argument("--games", type=int, default=20, help="for each bot of the first final")
    arguments = parser.parse_args()
    if arguments.part == "course":
        course(arguments.bots, arguments.games)
    else:
        for bots, language in ((20, "C++"), (arguments.bots, "C++"), (arguments.bots, "Python")):
            swiss(bots, language)


if __name__ == "__main__":
    main()
