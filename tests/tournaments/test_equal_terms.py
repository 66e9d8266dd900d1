"""What keeps a tournament fair: clocks by processor time, one hand each, and unchanged bots."""

import json
import shlex
import sys

import pytest

from croupier._core import bot_version
from croupier.client._loading import fingerprint
from tests.tournaments.running import (
    apart,
    command,
    entering,
    games_in,
    refusal_of,
    report_of,
    rows_in,
)

BRIEF = ["--game", "splendor", "--option", "max_rounds=5"]
PROGRAM = """
import json, sys, time
{start}
for line in sys.stdin:
    if ids := json.loads(line).get("action_ids"):
        {answer}
"""
BURN = "end = time.thread_time() + {}\n        while time.thread_time() < end: pass\n        "
CLASS = """
import time
class Bot:
    def choose(self, turn):
        {}return turn.action_ids[0]
"""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, clocks count wall time")


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def program(folder, answer="print(ids[0], flush=True)", start=""):
    (folder / "bot.py").write_text(PROGRAM.format(start=start, answer=answer))
    return "stdio:" + shlex.join([sys.executable, "-S", "bot.py"])


@linux_only
@pytest.mark.parametrize(("kind", "count"), [("program", 24), ("class", 6)])
def test_bots_that_wait_for_a_core_are_charged_only_what_they_use(tmp_path, out, kind, count):
    bot = program(tmp_path, BURN.format(0.02) + "print(ids[0], flush=True)")
    if kind == "class":
        (tmp_path / "bot.py").write_text(CLASS.format(BURN.format(0.02)))
        bot = "bot.py:Bot"
    field = [flag for number in range(count) for flag in ("--bot", bot, "--name", number)]
    report_of(*BRIEF, *field, "--games", count, "--time-bank", 0.3, "--out", out)
    rows = rows_in(out)
    assert not [row for row in rows if row["fault"]]
    assert min(row["seconds"] for row in rows) > 0.09


def test_a_bot_that_uses_up_its_bank_loses_on_time(tmp_path, out):
    bot = program(tmp_path, BURN.format(0.1) + "print(ids[0], flush=True)")
    report_of(*BRIEF, *entering("random", bot), "--games", 2, "--time-bank", 0.25, "--out", out)
    assert [row["fault"] for row in rows_in(out) if row["entrant"]] == ["timeout"] * 2


def test_a_program_starts_in_its_own_time(tmp_path, out):
    field = entering("random", program(tmp_path, start="time.sleep(3)"))
    report_of(*BRIEF, *field, "--games", 2, "--move-timeout", 2, "--time-bank", 2, "--out", out)
    assert not [row for row in rows_in(out) if row["fault"] or row["seconds"] > 1]


def test_a_forgotten_newline_gets_one_plain_message(tmp_path, out):
    field = entering("random", program(tmp_path, "print(7, end='', flush=True)"))
    flags = ["--games", 2, "--move-timeout", 0.5, "--out", out]
    status, _, errors = apart("tournament", *BRIEF, *field, *flags)
    message = (
        """no answer in 0.5 s: it printed "7" with no newline; the bot's process was stopped"""
    )
    told = {row["fault_detail"] for row in rows_in(out) if row["fault"]}
    assert (status, told) == (0, {message})
    assert "Traceback" not in errors + "".join(log.read_text() for log in out.glob("logs/*"))


@pytest.mark.parametrize("pairing", ["round-robin", "gauntlet"])
@pytest.mark.parametrize("bots", [["remote", "random"], ["random", "remote"], ["remote"] * 2])
def test_a_stranger_never_holds_two_hands(out, pairing, bots):
    flags = ["--players", 4, "--format", pairing, "--games", 16, "--connect-timeout", 0.01]
    report_of(*BRIEF, *entering(*bots), *flags, "--out", out)
    strangers = [number for number, bot in enumerate(bots) if bot == "remote"]
    for rows in games_in(out):
        assert sorted(row["entrant"] for row in rows if row["entrant"] in strangers) == strangers


@pytest.mark.parametrize("edited", ["helper.py", "weights.bin", "lib/deep.py"])
@pytest.mark.parametrize("kind", ["program", "class"])
def test_an_edit_to_a_module_or_weights_is_a_new_version(tmp_path, out, edited, kind):
    (tmp_path / "lib").mkdir()
    for name in ("weights.bin", "lib/deep.py", "notes.txt"):
        (tmp_path / name).write_text("1")
    (tmp_path / "helper.py").write_text("import lib.deep; open('weights.bin').close()")
    bot = program(tmp_path, start="import helper")
    if kind == "class":
        (tmp_path / "bot.py").write_text("import helper" + CLASS.format(""))
        bot = "bot.py:Bot"
    flags = ["tournament", *BRIEF, *entering("random", bot), "--games", 2, "--out", out]
    version = fingerprint(bot)
    command(*flags)
    (tmp_path / "notes.txt").write_text("2")
    assert (command(*flags)[0], fingerprint(bot)) == (0, version)
    (tmp_path / edited).write_text("2")
    assert f"differs in {edited}" in refusal_of(*flags)
    assert fingerprint(bot) != version


def test_a_tournament_does_not_resume_with_another_release_of_a_built_in_bot(out):
    flags = ["tournament", *BRIEF, *entering("anchor", "mcts:iterations=5"), "--games", 2]
    command(*flags, "--out", out)
    manifest = json.loads((out / "tournament.json").read_text())
    version = manifest["versions"]["mcts:iterations=5"]
    assert version == bot_version("mcts:iterations=5") != bot_version("anchor")
    manifest["versions"]["mcts:iterations=5"] = "mcts of 0.0.9"
    manifest["plan"]["games"] = flags[-1] = 4  # As if it had been stopped halfway.
    (out / "standings.json").unlink()
    (out / "tournament.json").write_text(json.dumps(manifest))
    assert "was begun with mcts of 0.0.9" in refusal_of(*flags, "--out", out)
