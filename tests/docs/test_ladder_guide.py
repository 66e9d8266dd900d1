"""The ladder's guides, run as they are written."""

import csv
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.docs.test_first_bot import commands, faultless, page, save_files, shell
from tests.servers import needs, reserve_port, wait_until

pytestmark = needs("node", "c++")

SERVE, CREATE, RUN, SHOW, FINAL, READ, CREATE_REMOTE = commands(page("organisers/ladder.md"))
AUTHORS_GUIDE = page("bot-authors/writing-bots.md").partition("## Playing on a ladder")[2]
TRIAL, JOIN, SUBMIT, CONNECT, LOOK = commands(AUTHORS_GUIDE)


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts the guide's server, and gives a function that runs a line in another terminal."""
    save_files(AUTHORS_GUIDE, tmp_path)
    with ExitStack() as stack:
        port = reserve_port(stack)
        monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
        monkeypatch.setenv("CROUPIER_ADDRESS", f"127.0.0.1:{port}")

        def start(line, **variables):
            command = ["sh", "-c", f"exec env {line}"]
            process = subprocess.Popen(command, cwd=tmp_path, env=os.environ | variables)
            stack.callback(process.wait)
            stack.callback(process.terminate)

        start(SERVE, CROUPIER_PORT=str(port), CROUPIER_HTTP_PORT="0")
        wait_until(lambda: subprocess.run(["croupier", "ladder", "list"]).returncode == 0)
        yield start


def faults_by_rated_bot(show, folder):
    rows = [line.split() for line in shell(show, folder).splitlines()[1:]]
    return {row[1]: row[-2] for row in rows if row[0].isdigit()}


@pytest.mark.skipif(sys.platform != "linux", reason="runners need Linux")
@pytest.mark.timeout(480)  # It builds bots and plays a final of 500 games, all bound by the CPU.
def test_the_guide_leads_from_nothing_to_grades(start, tmp_path, monkeypatch):
    shell(CREATE, tmp_path)
    start(RUN)
    monkeypatch.setenv("CODE", (tmp_path / "invitation.txt").read_text().strip())
    languages = {"ada": None, "py": "python3 bot.py", "js": "node bot.mjs"}
    for name, run in languages.items():
        (folder := tmp_path / name).mkdir()
        save_files(AUTHORS_GUIDE, folder)
        script = JOIN.replace("ada", name) + SUBMIT
        if run:
            assert f'`run = "{run}"`' in AUTHORS_GUIDE
            (folder / "bot.toml").write_text(f'run = "{run}"')
            script = script.replace("bot.cpp", run.split()[1])
        assert shell(script, folder).endswith("Version 1 is on the ladder.\n")
    assert "The deadline is 2040-05-31 23:59" in shell(SHOW, tmp_path)

    monkeypatch.setenv("CROUPIER_OWNER_TOKEN", (tmp_path / "owner.txt").read_text().strip())
    assert shell(FINAL, tmp_path).startswith("The final is over, after 500 games.")
    with (tmp_path / "grades/final_standings.csv").open(encoding="utf-8-sig") as file:
        grades = list(csv.DictReader(file))
    assert [(row["place"], row["games"]) for row in grades] == [(n, "200") for n in "12345"]
    assert {row["name"] for row in grades[2:]} == {*languages}, "the built-in bots play better"
    assert {row[cause] for row in grades for cause in ("timeout", "crash", "illegal_move")} == {"0"}
    read = shell(READ, tmp_path)
    assert read.startswith("The final is over, after 500 games.")
    assert "moves are legal" in read


def test_the_guide_leads_to_rated_remote_bots_in_three_languages(start, tmp_path, monkeypatch):
    for name in ("bot.py", "bot.mjs", "bot.cpp"):
        assert len((tmp_path / name).read_text().splitlines()) <= 10
    shell(TRIAL, tmp_path)
    standings = faultless(json.loads((tmp_path / "trial/standings.json").read_text())["standings"])
    assert len(standings) == 4

    shell(CREATE_REMOTE, tmp_path)
    tokens = [line.split()[0] for line in (tmp_path / "tokens.txt").read_text().splitlines()]
    for line, token in zip(CONNECT.splitlines(), tokens, strict=True):
        start(line, CROUPIER_TOKEN=token)
    no_faults = dict.fromkeys(["north", "south", "east", "anchor"], "0")
    show = SHOW.replace("course", "open")
    wait_until(lambda: faults_by_rated_bot(show, tmp_path).keys() == no_faults.keys(), 120)
    assert faults_by_rated_bot(show, tmp_path) == no_faults

    monkeypatch.setenv("CROUPIER_TOKEN", tokens[2])
    heading, _first, *_, last = shell(LOOK, tmp_path).splitlines()
    assert (heading.split()[0], last) == ("Game", "No faults.")
