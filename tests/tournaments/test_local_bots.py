"""Bots that a tournament starts: how they load, what they print, and that they end."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys

import pytest
from google.protobuf.json_format import MessageToDict, ParseDict

import croupier
from croupier.v1.game_pb2 import View
from croupier.v1.session_pb2 import Event
from tests.library.tables import reference_files
from tests.servers import wait_until
from tests.tournaments.running import (
    apart,
    command,
    entering,
    games_in,
    launched,
    refusal_of,
    report_of,
    rows_in,
    started,
    wait_for_bots_to_end,
)

SHORT = ["--game", "splendor", "--option", "max_rounds=3", "--workers", 1, "--move-timeout", 60]
POOLED = """
import multiprocessing, pickle
from pathlib import Path
{imports}

class Model:
    place = -1

def pick(ids):
    return ids[pickle.loads(Path("model.pkl").read_bytes()).place]

class Bot:
    def __init__(self):
        self.model = pickle.loads(Path("model.pkl").read_bytes())
        self.pool = multiprocessing.get_context("spawn").Pool(1)

    def choose(self, turn):
        return self.pool.apply(pick, [turn.action_ids])

if __name__ == "__main__":
    Path("model.pkl").write_bytes(pickle.dumps(Model()))
"""
PROGRAM = """
import json, os, sys, time
for line in sys.stdin:
    turn = json.loads(line)
    print(line, end="", file=open("heard", "a"))
    if "action_ids" in turn:
        {answer}
"""


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def faults_of(report):
    return {
        each["name"]: {cause: count for cause, count in each["faults"].items() if count}
        for each in report["standings"]
    }


def program(folder, answer, name="program.py"):
    (folder / name).write_text(PROGRAM.format(answer=answer))
    return "stdio:" + shlex.join([sys.executable, name])


def test_python_bots_load_as_when_they_are_run_or_imported(tmp_path):
    files = {
        "plain.py": "import helper",
        "odd/name.v2.py": "",
        "kit/inner/bot.py": "from . import part\nimport kit.tools",
        "loose/bot.py": "import loose.part, part",
    }
    for name in ("helper", "kit/__init__", "kit/tools", "kit/inner/__init__", "kit/inner/part"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / f"{name}.py").touch()
    (tmp_path / "odd").mkdir()
    (tmp_path / "loose").mkdir()
    (tmp_path / "loose/part.py").touch()
    (tmp_path / "plain.py").write_text(POOLED.format(imports=""))
    subprocess.run([sys.executable, "plain.py"], check=True)
    for name, imports in files.items():
        (tmp_path / name).write_text(POOLED.format(imports=imports))
    bots = [f"{name}:Bot" for name in files]
    assert faults_of(report_of(*SHORT, *entering(*bots), "--games", 12)) == {b: {} for b in bots}


@pytest.mark.parametrize("path", reference_files("inputs/*_bot.py"))
def test_the_reference_bots_that_spawn_and_unpickle_play_with_no_fault(path):
    shutil.copy(path, ".")
    subprocess.run([sys.executable, path.name], check=True)
    report = report_of(*SHORT, *entering("random", f"{path.name}:Bot"), "--games", 2)
    assert (report["games"], list(faults_of(report).values())) == (2, [{}, {}])


def test_a_program_answers_lines_and_hears_how_each_game_went(tmp_path, out):
    by_id = program(tmp_path, 'print(turn["action_ids"][0], end="\\r\\n\\n")')
    by_text = program(tmp_path, 'print(json.dumps(turn["moves"][0].lower()))', "texts.py")
    flags = [*SHORT, "--games", 2, "--seed", 1, "--time-bank", 100]
    report = report_of(*flags, *entering(by_id, by_text), "--out", out)
    assert list(faults_of(report).values()) == [{}, {}]

    lines = [json.loads(line) for line in (tmp_path / "heard").read_text().splitlines()]
    first = next(line for line in lines if line.get("seat") == 0)
    game = croupier.new_game("splendor", 2, seed=rows_in(out)[0]["seed"], max_rounds=3)
    assert first["moves"] == [str(move) for move in game.legal_moves(0)]
    assert first["action_ids"] == [move.action_id for move in game.legal_moves(0)]
    assert (first["seconds_left"], first["options"]) == (100, {"max_rounds": 3})
    assert (first["view"]["game"], first["events"]) == ("splendor", [])
    *turns, last = (line for line in lines if line["game_id"] == first["game_id"])
    assert turns[1]["events"][0]["moved"]["text"] == first["moves"][0]
    assert last["result"] == {"scores": [0, 0], "ranks": [1, 1]}


@pytest.mark.parametrize(("game", "players"), [("splendor", 2), ("seven-wonders", 3)])
def test_a_programs_views_and_events_are_in_protobufs_own_json(tmp_path, game, players):
    field = entering("heuristic", program(tmp_path, 'print(turn["moves"][0])'))
    options = ["--option", "max_rounds=20"] * (game == "splendor")
    report_of("--game", game, *options, "--players", players, *field, "--games", 1, "--workers", 1)
    turns = [json.loads(line) for line in (tmp_path / "heard").read_text().splitlines()]
    views = [(turn["view"], View) for turn in turns if "view" in turn]
    events = [(event, Event) for turn in turns for event in turn.get("events", ())]
    assert len(events) > len(views) > 15
    for sent, kind in views + events:
        assert MessageToDict(ParseDict(sent, kind())) == sent


@pytest.mark.parametrize(
    ("mishap", "cause", "words"),
    [
        ("raise KeyError('lost')", "crash", "KeyError: 'lost'"),
        ("print('thinking')", "illegal_move", "thinking"),
        ("print('take WWW')", "illegal_move", "it answered `take WWW`: take three"),
        ("time.sleep(600)", "timeout", "is each line flushed?"),
    ],
)
def test_a_programs_fault_costs_it_one_game(tmp_path, out, mishap, cause, words):
    answer = f"""if not os.path.exists("doomed"): open("doomed", "w").write(turn["game_id"])
        if open("doomed").read() == turn["game_id"]: {mishap}
        print(turn["action_ids"][0])"""
    field = entering("random", program(tmp_path, answer))
    report_of(*SHORT, *field, "--games", 4, "--move-timeout", 3, "--out", out)
    (lost,) = [row for row in rows_in(out) if row["fault"]]
    assert lost["fault"] == cause
    assert words in lost["fault_detail"]


def test_a_program_plays_a_seat_of_a_session(tmp_path, server, client):
    session = client.create_session("splendor", 2, bots={0: "random"}, max_rounds=3)
    bot = program(tmp_path, 'print(turn["moves"][0])')
    status, _, errors = apart("bot", bot, "--address", server.address, "--session", session.id)
    assert status == 0, errors
    *turns, last = map(json.loads, (tmp_path / "heard").read_text().splitlines())
    record = client.record(session.id)
    seen = [e["moved"]["text"] for turn in turns[1:] for e in turn["events"] if "moved" in e]
    assert seen == [str(move) for _seat, move in record.moves][1:-1]
    assert (last["game_id"], last["result"]["ranks"]) == (turns[0]["game_id"], record.ranks)


def test_output_goes_to_a_log_of_bounded_size(tmp_path, out):
    chatter = (
        "class Bot:\n def choose(s, t):\n  print('x' * 300_000, 'é%s')\n  return t.action_ids[0]"
    )
    (tmp_path / "chatty.py").write_text(chatter)
    report_of(
        *SHORT, *entering("random", "chatty.py:Bot"), "--name", "../é", "--games", 6, "--out", out
    )
    logs = sorted((out / "logs").iterdir())
    assert [path.name for path in logs] == ["1-.log", "1-.log.1"]
    assert logs[0].read_text().endswith("x é%s\n")
    assert all(path.stat().st_size < 1_000_100 for path in logs)


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGKILL], ids=lambda each: each.name)
def test_no_process_outlives_the_tournament(tmp_path, number):
    hang = 'os.system("echo $PPID $$ >>pids; exec sleep 600")'
    (tmp_path / "hang.py").write_text(f"import os\nclass Bot:\n def choose(self, turn): {hang}")
    bots = ["hang.py:Bot", launched("hang.py:Bot"), program(tmp_path, hang)]
    (tmp_path / "pids").touch()
    with started("tournament", *SHORT, *entering(*bots), "--move-timeout", 600) as process:
        wait_until(lambda: len((tmp_path / "pids").read_text().split()) == 6)
        process.send_signal(number)
        process.wait()
    wait_for_bots_to_end(tmp_path)


def test_bots_that_cannot_start_are_left_out_on_request(tmp_path, out):
    (tmp_path / "broken.py").write_text("import no_such_library")
    field = entering("random", "broken.py:Bot", "absent.py:Bot", "stdio:./absent", "heuristic")
    flags = ["tournament", *SHORT, *field, "--games", 4, "--out", out, "--json"]
    assert "no file absent.py" in refusal_of(*flags)
    errors = command(*flags[:-3])[2]
    assert "broken.py:Bot cannot start" in errors
    assert "stdio:./absent cannot start" in errors
    assert errors.endswith("--skip-broken plays without such bots\n")

    status, output, errors = command(*flags, "--skip-broken")
    assert (status, sorted(faults_of(json.loads(output)))) == (0, ["heuristic", "random"])
    left_out = [line for line in errors.splitlines() if line.startswith("Left out")]
    assert left_out == [f"Left out {bot}:" for bot in field[3:9:2]]
    assert "No module named 'no_such_library'" in errors
    (tmp_path / "broken.py").write_text("class Bot:\n def choose(self, turn): pass")
    assert command(*flags, "--skip-broken")[1] == output


@pytest.mark.parametrize(
    ("bot", "ending"),
    [
        (
            "typo.py:Bot",
            'cannot start: File "FOLDER/typo.py", line 1\n    if\n      ^\n{error}\n',
        ),
        ("stdio:{python} typo.py", "{error}\n{python} ended at once, with status 1\n"),
        ("stdio:pyhton typo.py", "cannot start: pyhton: No such file or directory\n"),
        ("sh bot.sh", "write --bot 'stdio:sh bot.sh'\n"),
        ("./bot", "write --bot stdio:./bot\n"),
        ("typo.py", "a program as 'stdio:COMMAND', not 'typo.py'\n"),
    ],
)
def test_a_mistake_in_an_entrant_is_told_once_and_plainly(tmp_path, bot, ending):
    (tmp_path / "typo.py").write_text("if\n")
    fields = {"python": sys.executable, "error": "SyntaxError: invalid syntax"}
    status, _, errors = command("tournament", *SHORT, *entering("random", bot.format(**fields)))
    assert status == 1
    assert errors.replace(str(tmp_path), "FOLDER").endswith(ending.format(**fields))
    assert errors.count("SyntaxError") <= 1


def test_old_results_never_pass_for_those_of_an_edited_program(tmp_path, out):
    bot = program(tmp_path, 'print(turn["moves"][0])')
    flags = ["tournament", *SHORT, *entering("random", bot), "--games", 2, "--out", out]
    standings = command(*flags)[1]
    assert command(*flags) == (0, standings, f"{out} is finished, so no game is played.\n")
    program(tmp_path, 'print(turn["moves"][-1])')
    assert "differs in program.py; choose another folder" in refusal_of(*flags)


def test_a_log_that_a_program_starts_is_no_edit(tmp_path, out):
    bot = program(tmp_path, 'open(sys.argv[1], "a").write("."); print(turn["moves"][0])')
    field = entering("random", f"{bot} my.log")
    flags = ["tournament", *SHORT, *field, "--games", 2, "--out", out]
    standings = command(*flags)[1]
    assert (tmp_path / "my.log").read_text().startswith("..")
    assert command(*flags)[:2] == (0, standings)


def test_a_fault_is_replayed_and_saved_as_one(tmp_path, out):
    (tmp_path / "bad.py").write_text(
        "class Bot:\n def choose(self, turn): raise OSError('\\x1b[2J')"
    )
    field = ["--bot", "random", "--name", "North", "--bot", "bad.py:Bot", "--name", "South"]
    errors = command("tournament", *SHORT, *field, "--games", 1, "--out", out)[2]
    assert errors.endswith(f"To see a fault: croupier replay {out} --game 0\n")
    assert rows_in(out)[0]["ending"] == "conceded"
    shown = command("replay", out, "--game", 0, "--save", "game.json")[1]
    assert "Game over by forfeit: 1. North (0)  2. South (0)" in shown
    assert "South forfeited by a fault: crash\n  Traceback" in shown
    assert "OSError: \\x1b[2J" in shown
    assert command("replay", "game.json")[1] == shown


def test_standings_print_where_only_ascii_can():
    flags = [*SHORT, *entering("random", "heuristic"), "--name", "Zoë", "--games", 2]
    status, output, _ = apart("tournament", *flags, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert status == 0
    assert output.split()[:4] == ["#", "Bot", "Elo", "+/-95%"]
    assert "Zo?" in output


def test_results_hold_each_games_own_facts(out):
    report_of(
        "--game", "seven-wonders", *entering("random", "heuristic"), "--games", 3, "--out", out
    )
    for number, rows in enumerate(games_in(out)):
        command("replay", out, "--game", number, "--save", "game.json")
        cities = croupier.load("game.json").view().seven_wonders.cities
        assert [row["board"] for row in rows] == [city.board for city in cities]
        assert [row["points_science"] for row in rows] == [city.score.science for city in cities]
        for row in rows:
            assert sum(row[name] for name in row if name.startswith("points_")) == row["points"]


def test_tournaments_are_rated_together_by_name(tmp_path):
    def played(folder, *bots, game="splendor"):
        return report_of("--game", game, *entering(*bots), "--games", 40, "--out", folder)

    low, high = (
        played("low", "random", "heuristic"),
        played("high", "heuristic", "mcts:iterations=30"),
    )
    assert json.loads(command("rate", "low", "--json")[1])["standings"] == low["standings"]
    joint = json.loads(command("rate", "low", "high", "--json")[1])
    games = [(each["name"], each["games"]) for each in joint["standings"]]
    assert games == [("mcts:iterations=30", 40), ("heuristic", 80), ("random", 40)]
    assert joint["head_to_head"] == high["head_to_head"] + low["head_to_head"]
    assert command("rate", "low", "high")[1].splitlines()[3].split()[:2] == ["3", "random"]

    played("other", "random", "heuristic", game="seven-wonders")
    assert "other differs from low in its game" in refusal_of("rate", "low", "other")
    assert "named twice" in refusal_of("rate", "low", tmp_path / "low")
    assert "no readable tournament.json" in refusal_of("rate", "low", "absent")
    command("tournament", *SHORT, *entering("random", "stdio:./absent"), "--out", "unplayed")
    assert "unplayed has no games" in refusal_of("rate", "unplayed")
