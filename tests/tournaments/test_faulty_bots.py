"""A bot's fault forfeits only the game in which it happens."""

import json
import queue
import re
import shutil
from collections import Counter
from pathlib import Path

import grpc
import pytest

from croupier.v1 import bot_service_pb2 as pb
from croupier.v1.bot_service_pb2_grpc import BotServiceStub
from tests.tournaments.running import (
    command,
    entering,
    games_in,
    launched,
    report_of,
    started,
    wait_for_bots_to_end,
)

MATCH = ["--game", "splendor", "--games", 24, "--seed", 5, "--workers", 2, "--bot", "heuristic"]
# For each way to fail: the cause that is counted, and a pattern of the stored fault detail.
FAULTS = {
    "raise": ("crash", r"(?s)Traceback.*bots\.py.*ZeroDivisionError: out of ideas"),
    "exit": ("crash", r"(?s)status 3.*last words"),
    "illegal": ("illegal_move", "9999"),
    "junk": ("illegal_move", "None"),
    "hang": ("timeout", r"(?s)no answer in 2 s.*thinking hard"),
}


@pytest.fixture(scope="module")
def faultless(tmp_path_factory):
    """The games of a bot that never fails, and the game ids that the bot was sent."""
    folder = tmp_path_factory.mktemp("faultless")
    bots = shutil.copy(Path(__file__).with_name("bots.py"), folder)
    flags = ["--bot", f"{bots}:GameIdLoggingBot", "--name", "it", "--workers", 1]
    report_of(*MATCH, *flags, "--out", folder / "out")
    ids = [*dict.fromkeys((folder / "game_ids").read_text().split())]
    return games_in(folder / "out"), ids


def play_with_faults(out, bot, faults, faultless, *flags):
    """Plays the match. Returns the bot's standing, and its rows in the games that differ from
    those of the faultless match."""
    out.with_name("faults").write_text("".join(f"{game} {how}\n" for game, how in faults.items()))
    report = report_of(*MATCH, "--bot", bot, "--name", "it", "--out", out, *flags)
    wait_for_bots_to_end(out.parent)
    changed = [rows for rows, was in zip(games_in(out), faultless[0], strict=True) if rows != was]
    lost = [row for rows in changed for row in rows if row["name"] == "it"]
    assert [(row["rank"], bool(row["fault"])) for row in lost] == [(2, True)] * len(faults)
    return report["standings"][1], lost


@pytest.mark.parametrize("kind", ["class", "batch", "launched"])
def test_each_fault_loses_one_game_and_keeps_its_cause(bots, out, faultless, kind):
    bot = {"class": f"{bots}:FaultyBot", "batch": f"{bots}:FaultyBatchBot"}.get(kind)
    ids = faultless[1]
    faults = dict(zip([ids[20], ids[22], ids[15], ids[17], ids[0]], FAULTS, strict=True))
    bot = bot or launched(f"{bots}:FaultyBot")
    standing, lost = play_with_faults(out, bot, faults, faultless, "--move-timeout", 2)
    assert +Counter(standing["faults"]) == Counter(cause for cause, _ in FAULTS.values())
    for cause, kept in FAULTS.values():
        (row,) = [row for row in lost if re.search(kept, row["fault_detail"])]
        assert row["fault"] == cause
        replayed = json.loads(command("replay", out, "--game", row["game"], "--json")[1])
        assert replayed["ranks"][row["seat"]] == 2
    resumed = report_of(*MATCH, "--bot", bot, "--name", "it", "--out", out)
    assert resumed["standings"][1] == standing


@pytest.mark.parametrize("kind", ["batch", "launched"])
def test_a_crash_that_does_not_recur_still_costs_one_game(bots, out, faultless, kind):
    bot = f"{bots}:FaultyBatchBot" if kind == "batch" else launched(f"{bots}:FaultyBot")
    faults = {faultless[1][20]: "once"}
    _, (row,) = play_with_faults(out, bot, faults, faultless, "--move-timeout", 60)
    assert (row["fault"], "status 4" in row["fault_detail"]) == ("crash", True)


def test_game_ids_are_distinct_and_count_nothing(faultless):
    ids = sorted(map(int, faultless[1]))
    assert len(ids) == 24
    assert min(b - a for a, b in zip([0, *ids], ids, strict=False)) > 2**32


def test_the_others_play_on_when_a_bot_fails_at_a_larger_table(tmp_path, out):
    (tmp_path / "idle.py").write_text("class Idle:\n    def choose(self, turn): pass\n")
    field = entering(f"{tmp_path}/idle.py:Idle", "random", "heuristic")
    report_of("--game", "seven-wonders", *field, "--games", 3, "--out", out)
    for rows in games_in(out):
        assert [(row["fault"], row["rank"]) for row in rows if not row["entrant"]] == [
            ("illegal_move", 3)
        ]
        assert rows[0]["moves"].count(";") >= 3 * 18


def test_a_remote_bot_that_leaves_and_returns_in_time_loses_nothing(out):
    flags = ["--game", "splendor", *entering("heuristic", "remote"), "--games", 20, "--json"]
    with started("tournament", *flags, "--move-timeout", 60, "--out", out) as process:
        invitation = process.stderr.readline()
        address, token = re.findall(r"CROUPIER_\w+=(\S+)", invitation)
        with grpc.insecure_channel(address) as channel:
            for leaves in (True, False):
                outbox = queue.SimpleQueue()
                outbox.put(pb.PlayRequest(hello=pb.Hello(token=token, omit_views=True)))
                call = BotServiceStub(channel).Play(iter(outbox.get, None))
                for response in call:
                    if leaves:
                        call.cancel()
                        break
                    batch = response.decisions
                    ids = [each.moves[0].action_id for each in batch.legal_moves]
                    answers = pb.Answers(batch=batch.batch, action_ids=ids)
                    outbox.put(pb.PlayRequest(answers=answers))
                outbox.put(None)
        report = json.loads(process.communicate()[0])
    assert +Counter(report["standings"][1]["faults"]) == {}
    assert (report["deals"], report["seeded"]) == ("independent", False)
    assert len({rows[0]["seed"] for rows in games_in(out)}) == 20


def test_a_remote_bot_that_never_comes_loses_every_game():
    field = entering("random", "remote")
    report = report_of("--game", "splendor", *field, "--games", 50, "--connect-timeout", 0.1)
    assert +Counter(report["standings"][1]["faults"]) == {"disconnect": 50}


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("broken.py:Bot", "No module named 'no_such_library'"),
        ("absent.py:Bot", "no file absent.py"),
        ("cmd:./absent", "No such file"),
        ("cmd:sh -c 'echo no licence; exit 7'", "status 7; its last output:\nno licence"),
    ],
)
def test_a_bot_that_cannot_start_is_refused_before_any_game(tmp_path, monkeypatch, bot, words):
    monkeypatch.chdir(tmp_path)
    Path("broken.py").write_text("import no_such_library")
    Path("socket.py").write_text("raise SystemExit('this file hid a library')")
    status, output, errors = command("tournament", *MATCH, "--bot", bot)
    assert (status, output) == (1, "")
    assert words in errors


def test_bots_that_fail_in_the_same_turn_share_a_rank(tmp_path):
    (tmp_path / "lost.py").write_text("class Lost:\n    def choose(self, turn): return 'junk'\n")
    bots = entering(*[f"{tmp_path}/lost.py:Lost"] * 2, "random")
    report_of("--game", "seven-wonders", *bots, "--games", 3, "--out", tmp_path / "out")
    games = games_in(tmp_path / "out")
    assert len(games) == 3
    for number, rows in enumerate(games):
        assert [row["rank"] for row in rows] == [2 if row["fault"] else 1 for row in rows]
        replayed = json.loads(command("replay", tmp_path / "out", "--game", number, "--json")[1])
        assert replayed["ranks"] == [row["rank"] for row in rows]
