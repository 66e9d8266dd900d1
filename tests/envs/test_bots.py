"""Wherever a bot plays, it gets the library's observation and mask."""

import runpy
import shlex
import shutil
import subprocess
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import croupier
from tests.envs.variants import seen
from tests.servers import CROUPIER

tables = pytest.mark.parametrize(
    ("name", "players", "options"), [("splendor", 2, {"max_rounds": 10}), ("seven-wonders", 3, {})]
)


@pytest.fixture
def recorder(tmp_path):
    return shutil.copy(Path(__file__).with_name("recorder.py"), tmp_path) + ":Recorder"


def decisions(game, moves):
    """Each decision that was open at some point of a game, as the recorder writes it."""
    for mover, move in moves:
        yield from (f"{seat}:{b''.join(seen(game, seat)).hex()}" for seat in game.to_move)
        game.play(int(mover), move)


@tables
def test_python_and_remote_entrants(name, players, options, recorder, tmp_path):
    remote = "cmd:" + shlex.join([*CROUPIER, "bot", recorder])
    flags = f"tournament --game {name} --players {players} --games {players} --seed 1 --out out"
    flags += " --move-timeout 60" + "".join(f" --option {k}={v}" for k, v in options.items())
    bots = ["--bot", recorder, "--name", "python", "--bot", remote, "--name", "remote"]
    subprocess.run([*CROUPIER, *flags.split(), "--workers", "1", *bots], cwd=tmp_path, check=True)
    rows, expected, moves = pq.read_table(tmp_path / "out/games").to_pylist(), set(), 0
    assert not any(row["fault"] for row in rows)
    for row in rows[::players]:
        played = [move.split(":", 1) for move in row["moves"].split(";")]
        expected.update(
            decisions(croupier.new_game(name, players, seed=row["seed"], **options), played)
        )
        moves += len(played)
    recorded = (tmp_path / "seen.txt").read_text().split()
    assert len(recorded) == moves
    assert set(recorded) <= expected


@tables
@pytest.mark.parametrize("by_command", [False, True])
def test_a_seat_of_a_session(
    name, players, options, by_command, recorder, server, client, tmp_path
):
    session = client.create_session(
        name, players, seed=1, bots=dict.fromkeys(range(1, players), "heuristic"), **options
    )
    if by_command:
        flags = ["--address", server.address, f"--session={session.id}"]
        subprocess.run([*CROUPIER, "bot", recorder, *flags], check=True)
    else:
        seat, bot = client.join(session.id), runpy.run_path(tmp_path / "recorder.py")["Recorder"]()
        for turn in seat.turns(with_observation=True):
            seat.play(bot.choose(turn))
    moves, recorded = client.record(session.id).moves, (tmp_path / "seen.txt").read_text().split()
    assert len(recorded) == sum(seat == 0 for seat, _ in moves)
    assert set(recorded) <= set(
        decisions(croupier.new_game(name, players, seed=1, **options), moves)
    )
