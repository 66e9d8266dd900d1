"""Results folders that earlier versions wrote open, replay and resume.

Each holds the first round of its league.toml: run it with --out, and keep the manifest and the
first part.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.tournaments.running import command, entering, games_in, report_of, rows_in

FIRST_RELEASE = Path(__file__).parent / "kept/0.1.0"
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


FICKLE = """
class Fickle:
    needs = ()

    def choose(self, turn):
        ids = turn.action_ids
        return "nonsense" if (turn.game_id + len(ids)) % 29 == 0 else ids[turn.game_id % len(ids)]
"""


@pytest.mark.parametrize(
    ("game", "players", "with_fickle"),
    [("splendor", 3, False), ("seven-wonders", 4, False), ("splendor", 2, True)],
)
def test_a_seed_gives_the_games_that_it_gave_in_the_release(
    tmp_path, monkeypatch, game, players, with_fickle
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fickle.py").write_text(FICKLE)
    field = entering(*["random"] * 3, *["fickle.py:Fickle"] * with_fickle)
    flags = ["--game", game, "--players", players, *field, "--games", 50, "--seed", 3]
    released = FIRST_RELEASE / f"seeded/{game}-{players}"
    report = json.loads((released / "report.json").read_text())
    assert report_of(*flags, "--out", tmp_path / "now") == report
    then = rows_in(released)
    assert "seconds" not in then[0] and "points_cards" not in then[0]
    assert [{name: row[name] for name in then[0]} for row in rows_in(tmp_path / "now")] == then


def test_a_released_tournament_whose_nobles_are_worth_0_replays_and_resumes_so(tmp_path):
    nobles = tmp_path / "nobles.csv"
    nobles.write_text("points,white,blue,green,red,black\n" + "0,1,0,0,0,0\n" * 3)
    out = shutil.copytree(FIRST_RELEASE / "nobles-worth-0/results", tmp_path / "results")
    flags = ["--game", "splendor", "--option", f"nobles=@{nobles}", "--games", 2, "--seed", 1]
    flags += [*entering("random", "random"), "--out", out]
    assert "points" not in (out / "tournament.json").read_text()

    replayed = json.loads(command("replay", out, "--game", 0, "--json")[1])
    assert replayed["scores"] == [row["points"] for row in games_in(out)[0]]
    assert report_of(*flags)["games"] == 2
