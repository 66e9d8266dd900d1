"""The commands, each as a process of its own. An idle command is `croupier --version`."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.rig import BenchmarkError
from bench.survey.tables import SEARCH, SurveyTable
from bench.survey.timing import SurveyRow, Work, seconds_for

# This program answers a `stdio:` line with its first action id, at next to no cost.
_PROGRAM = r"""exec grep --line-buffered -oP '^."action_ids":\[\K[0-9]+'"""
_CLASS = "class Bot:\n    def choose(self, turn):\n        return turn.legal_moves[0]\n"


def commands(table: SurveyTable, seconds: float) -> Iterator[SurveyRow]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def command(feature: str, engine_seconds: float, *words: object, typed: str = "") -> Work:
            def run(_: object) -> None:
                line = [sys.executable, "-m", "croupier", *map(str, words)]
                done = subprocess.run(line, cwd=folder, input=typed, capture_output=True, text=True)
                if done.returncode:
                    raise BenchmarkError(f"croupier {feature} failed: {done.stderr}")

            return Work(feature, run, engine_seconds, most_runs=1)

        (folder / "games.jsonl").write_text(f"{table.finished.dumps()}\n" * 10 * table.count)
        (folder / "table.json").write_text(table.finished.position())
        (folder / "bot.py").write_text(_CLASS)
        (folder / "bot.sh").write_text(_PROGRAM)
        games, whole = 10 * table.count, table.game_seconds
        setup = ["--game", table.game, "--players", table.players, "--seed", table.seed]
        rivals = [
            word for n in range(1, table.players) for word in ("--bot", "random", "--name", n)
        ]

        def tournament(kind: str, bot: str, count: int, *more: str) -> Work:
            words = [*setup, "--bot", bot, "--name", "it", *rivals, "--games", count, *more]
            return command(f"tournament, {kind}", count * whole, "tournament", *words)

        idle = seconds_for(command("", 0, "--version")._replace(most_runs=3), 1)
        for work in (
            command("replay", games * whole, "replay", "games.jsonl"),
            command("replay --game", whole, "replay", "games.jsonl", "--game", games - 1),
            command("score", whole, "score", "table.json"),
            command(
                "analyse",
                len(table.moves) * table.search_seconds,
                "analyse",
                "games.jsonl",
                "--game",
                0,
                "--bot",
                SEARCH,
            ),
            command(
                "play",
                whole,
                "play",
                table.game,
                "--players",
                table.players,
                "--bot",
                "random",
                typed="resign\n",
            ),
            command(
                "selfplay",
                games * whole,
                "selfplay",
                *setup,
                "--bot",
                "random",
                "--games",
                games,
                "--out",
                "play.parquet",
            ),
            tournament("built-in bots", "random", 20 * games, "--out", "results"),
            tournament("a stdio: bot", "stdio:sh bot.sh", games // 5),
            tournament("a Python class", "bot.py:Bot", games // 5),
            command("rate", 20 * games * whole, "rate", "results"),
            command("replay, of a tournament", whole, "replay", "results", "--game", 1),
        ):
            yield SurveyRow.of("commands", work, table.name, seconds_for(work, seconds), idle)
