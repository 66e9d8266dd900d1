"""The guide and the tournament reference, run as they are written."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pyarrow.parquet as pq

from tests.servers import needs

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text()


def commands(text):
    return re.findall(r"```sh\n(.*?)```", text, re.DOTALL)


def save_files(text, folder):
    for name, source in re.findall(r"as\s`(\S+)`:\n\n```\w+\n(.*?)```", text, re.DOTALL):
        (folder / name).write_text(source)


def shell(script, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-ec", script],
        cwd=folder,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def faultless(standings):
    assert not [each for each in standings if any(each["faults"].values())]
    return {each["name"]: each for each in standings}


def test_the_guide_leads_to_a_rated_bot_and_proves_a_better_one(tmp_path):
    guide = page("bot-authors/first-bot.md")
    save_files(guide, tmp_path)
    league, replay, match = (shell(command, tmp_path) for command in commands(guide)[:3])

    report = json.loads((tmp_path / "league/standings.json").read_text())
    assert list(faultless(report["standings"])) == ["heuristic", "buyer.py:Buyer", "random"]
    assert "buyer.py:Buyer" in league
    assert (tmp_path / "league/report.html").is_file()
    assert "moves are legal" in replay
    _heading, *rows, verdict = match.splitlines()
    assert [row.split()[-1] for row in rows] == ["0", "0"], "no faults"
    assert verdict.startswith("SPRT: H1 accepted")


def test_the_guides_searcher_fits_in_forty_lines_and_beats_the_heuristic(tmp_path):
    guide = page("bot-authors/first-bot.md")
    save_files(guide, tmp_path)
    (command,) = commands(guide)[3:]
    shell(command, tmp_path)

    assert len((tmp_path / "searcher.py").read_text().splitlines()) <= 40
    standings = faultless(json.loads((tmp_path / "search/standings.json").read_text())["standings"])
    assert standings["searcher.py:Searcher"]["score"] > 2 * standings["heuristic"]["score"]


def test_the_reference_runs_and_lists_every_column_of_the_results(tmp_path):
    reference = page("organisers/tournaments.md")
    save_files(page("bot-authors/writing-bots.md"), tmp_path)
    save_files(reference, tmp_path)
    [command] = [each for each in commands(reference) if "league.toml" in each]
    shell(command, tmp_path)

    report = json.loads((tmp_path / "league/standings.json").read_text())
    assert "sampler" in faultless(report["standings"])
    table = reference.partition("| Column |")[2].partition("\n\n")[0]
    listed = re.findall(r"^\| `([\w…]+)`", table, re.MULTILINE)
    columns = pq.read_table(tmp_path / "league/games").column_names
    assert listed == [*dict.fromkeys(re.sub("points_.*", "points_…", name) for name in columns)]


@needs("go")
def test_built_in_python_and_go_bots_play_in_one_tournament(tmp_path):
    for language in ("go", "python"):
        shutil.copytree(ROOT / "clients" / language, tmp_path / "clients" / language)
    [command] = [each for each in commands(page("organisers/tournaments.md")) if "cmd/bot" in each]
    shell(command, tmp_path)

    report = json.loads((tmp_path / "mixed/standings.json").read_text())
    standings = faultless(report["standings"])
    assert {name: each["games"] for name, each in standings.items()} == dict.fromkeys(
        ["random", "greedy", "gopher"], 20
    )
    assert standings["gopher"]["score"] > standings["random"]["score"]
