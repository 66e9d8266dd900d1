"""Results folders that earlier versions wrote open, replay and resume.

Each holds the first round of its league.toml: run it with --out, and keep the manifest and the
first part.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.tournaments.running import command, games_in, report_of

FOLDERS = sorted(Path(__file__).parent.glob("kept/*/results"))


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.parent.name)
def results(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "results")


def test_kept_games_replay_to_their_points(results):
    games = games_in(results)
    assert games
    for number, rows in enumerate(games):
        replayed = json.loads(command("replay", results, "--game", number, "--json")[1])
        assert replayed["scores"] == [row["points"] for row in rows]
        assert replayed["ranks"] == [row["rank"] for row in rows]


def test_a_kept_tournament_resumes_after_its_games(results):
    kept = games_in(results)
    report = report_of(results / "league.toml", "--out", results)
    games = games_in(results)
    assert len(kept) < len(games) == report["games"] == report["planned_games"]
    assert games[: len(kept)] == kept
    assert report["key"] == json.loads((results / "tournament.json").read_text())["key"]

    # Bots may grow stronger, but the key must still give the same seats and deals.
    shutil.rmtree(results / "games")
    report_of(results / "league.toml", "--out", results)
    for rows, was in zip(games_in(results), kept, strict=False):
        assert [(r["name"], r["seed"]) for r in rows] == [(r["name"], r["seed"]) for r in was]
