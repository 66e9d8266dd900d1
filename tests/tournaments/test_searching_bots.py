"""Entrants that simulate games: with `turn.sample()` in Python, or the rules crate in Rust."""

import json
import subprocess

import pytest

from tests.docs.test_first_bot import commands, faultless, page, shell
from tests.library.decks import CARDS_CSV
from tests.library.tables import MODULES
from tests.servers import ROOT
from tests.tournaments.running import entering, launched, report_of

CHECKER = """
class Checker:
    def choose_batch(self, turns):
        for turn in [*turns, *turns[::-1]]:
            for seed in (1, 2):
                game = turn.sample(seed)
                assert game.view(turn.seat) == turn.view
                assert len(game.options["cards"]) == 30
                assert [move.action_id for move in game.legal_moves(turn.seat)] == turn.action_ids
        return [turn.action_ids[-1] for turn in turns]
"""


def test_samples_have_the_tournaments_options_and_components(tmp_path):
    (bot := tmp_path / "checker.py").write_text(CHECKER)
    (cards := tmp_path / "cards.csv").write_text(CARDS_CSV)
    options = [
        "--option",
        f"cards=@{cards}",
        "--option",
        "modules=orient",
        "--option",
        "max_rounds=9",
    ]
    bots = entering(f"{bot}:Checker", launched(f"{bot}:Checker"))
    report = report_of("--game", "splendor", "--games", 8, "--seed", 1, *options, *bots)
    assert [each["games"] for each in faultless(report["standings"]).values()] == [8, 8]


@pytest.fixture(scope="module")
def rust_bot():
    subprocess.run(["cargo", "build", "--locked", "--quiet"], cwd=ROOT / "clients/rust", check=True)
    return ROOT / "clients/rust/target/debug/croupier-example-bot"


@pytest.mark.timeout(600)  # The first test builds the bot.
@pytest.mark.usefixtures("rust_bot")
def test_the_rust_example_beats_random_as_the_manual_runs_it(tmp_path):
    [command] = [each for each in commands(page("bot-authors/positions.md")) if "cargo" in each]
    shell(command.replace("--out rusty", f"--out {tmp_path}/rusty"), ROOT)
    standings = faultless(json.loads((tmp_path / "rusty/standings.json").read_text())["standings"])
    assert standings["searcher"]["score"] > 4 * standings["random"]["score"]


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    "flags",
    [
        ["--game", "seven-wonders", "--players", 3],
        ["--game", "splendor-marvel"],
        *(["--game", "splendor", "--option", f"modules={module}"] for module in MODULES),
    ],
    ids=lambda flags: str(flags[-1]),
)
def test_the_rust_example_plays_every_game(rust_bot, flags):
    bots = [*entering("random", f"cmd:{rust_bot}"), "--name", "searcher"]
    standings = faultless(report_of(*flags, "--games", 3, "--seed", 1, *bots)["standings"])
    assert standings["searcher"]["score"] > standings["random"]["score"]
