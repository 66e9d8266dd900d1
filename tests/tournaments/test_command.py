"""The settings of `croupier tournament`, and `croupier bot`."""

import csv

import pytest

from tests.servers import ROOT
from tests.tournaments.running import apart, entering, refusal_of, report_of, rows_in

PAIR = ["--game", "splendor", *entering("random", "heuristic"), "--games", 4]
FILE = """\
game = "splendor"
players = 3
games = 6
seed = 7
format = "gauntlet"
independent_deals = true
bots = ["heuristic", { bot = "random", name = "Zoë" }]

[options]
target = 10
"""
GREEDY = ROOT / "clients/python/greedy.py"


@pytest.mark.parametrize(
    "saved",
    [
        FILE.encode(),
        FILE.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.replace("independent_", "Independent-").replace("gaunt", "Gaunt").encode(),
        FILE.replace("splendor", "Splendor").replace('bot = "r', 'Bot = "R').encode(),
    ],
    ids=["plain", "windows", "utf-16", "capitals", "capital-names"],
)
def test_a_file_means_the_same_as_flags(tmp_path, saved):
    (file := tmp_path / "league.toml").write_bytes(saved)
    flags = ["--game", "splendor", "--players", 3, "--seed", 7, "--format", "gauntlet"]
    flags += [*entering("heuristic", "random"), "--name", "Zoë", "--option", "target=10"]
    assert report_of(file) == report_of(*flags, "--independent-deals", "--games", 6)
    assert report_of(file, "--games", 3)["games"] == 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("gaems = 3", "unknown setting 'gaems'; try games"),
        ("games = 'many'", "games takes a whole number, not 'many'"),
        ("games = true", "games takes a whole number"),
        ("seed = true", "seed takes text"),
        ("games = ", "line 1"),
        ("games = 2\nGames = 4", "games is set twice"),
        ("bots = 'random'", "bots takes a list"),
        ("bots = [{ name = 'x' }]", "a table with bot and name"),
        ("options = { target = 2024-01-01 }", "target"),
    ],
)
def test_a_bad_file_gets_one_message(tmp_path, text, words):
    (file := tmp_path / "league.toml").write_text(text + "\n")
    assert words in refusal_of("tournament", file, *PAIR)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--game", "chess"], "chess"),
        (["--players", 5], "5"),
        (["--players", -1], "players"),
        (["--games", 0], "games takes a number"),
        (["--bot", "clever"], "clever"),
        (["--bot", "mcts:depth=2"], "depth"),
        (["--bot", "mine.py"], "FILE.py:Class"),
        (["--bot", "remote", "--seed", 1], "could guess the seed"),
        (["--name", "a\nb"], "one line"),
        (["--format", "cup"], "format takes"),
        (["--rounds", 3], "only a Swiss"),
        (["--format", "swiss", "--players", 3], "need as many bots"),
        (["--format", "swiss", "--rounds", 9], "at least 18 games"),
        (["--sprt", "5"], "sprt takes"),
        (["--sprt", "5,nan"], "elo0 < elo1"),
        (["--sprt", "0,5", "--bot", "random"], "exactly 2 bots"),
        (["--move-timeout", "nan"], "move_timeout"),
        (["--workers", 0], "workers takes"),
        (["--listen", "here"], "HOST:PORT"),
        (["--option", "colour=red"], "colour"),
        (["--option", "seed=1"], "seed"),
        (["--option", "players=3"], "players"),
        (["--seed", "lucky"], "seed"),
        (["absent.toml"], "absent.toml: No such file"),
    ],
    ids=str,
)
def test_a_bad_flag_gets_one_message(flags, words):
    assert words in refusal_of("tournament", *PAIR, *flags)


def test_names_stay_text(out):
    field = ["--bot", "heuristic", "--name", "=1+1", "--bot", "random", "--name", "<b>"]
    report = report_of("--game", "splendor", *field, "--games", 4, "--seed", 1, "--out", out)
    assert [standing["name"] for standing in report["standings"]] == ["=1+1", "<b>"]
    assert {row["name"] for row in rows_in(out)} == {"=1+1", "<b>"}
    with (out / "standings.csv").open(encoding="utf-8-sig") as file:
        assert [row["name"] for row in csv.DictReader(file)] == ["'=1+1", "<b>"]
    page = (out / "report.html").read_text()
    assert "&lt;b&gt;" in page
    assert "<b>" not in page


def test_the_example_classes_play_without_a_fault():
    field = entering(f"{GREEDY}:Greedy", f"{GREEDY}:BatchedRandom")
    report = report_of("--game", "splendor", *field, "--games", 4, "--move-timeout", 60)
    assert [sum(standing["faults"].values()) for standing in report["standings"]] == [0, 0]


def test_a_bot_plays_a_seat_of_a_session(server, client):
    session = client.create_session("splendor", 2, bots={0: "heuristic"})
    flags = ["bot", f"{GREEDY}:Greedy", "--address", server.address, "--session"]
    status, output, _ = apart(*flags, session.id)
    record = client.record(session.id)
    assert record.is_over
    assert (status, output) == (0, f"seat 1: scores {list(record.scores)}\n")
    status, output, errors = apart(*flags, "absent")
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert "no session" in errors
