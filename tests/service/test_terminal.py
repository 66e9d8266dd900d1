import subprocess

import pytest

import croupier
from tests.servers import CROUPIER


def play(*arguments, typed=""):
    command = [*CROUPIER, "play", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, text=True)


@pytest.mark.parametrize("game", [game.name for game in croupier.games()])
def test_a_whole_game_is_played_on_a_server_of_its_own(game, tmp_path):
    done = play(game, "--save", tmp_path / "game.json", typed="?\nnonsense\n" + "1\n" * 2000)
    assert (done.returncode, done.stderr) == (0, "")
    assert " 1. " in done.stdout
    assert 'No: "nonsense" is not a move' in done.stdout
    assert "Game over" in done.stdout
    assert "\x1b" not in done.stdout
    assert croupier.load(tmp_path / "game.json").is_over


def test_it_plays_on_a_given_server(server):
    before = server.metric("croupier_finished_games_total")
    done = play("Splendor", "--address", server.address, "--option", "target=3", typed="resign\n")
    assert "Splendor to 3" in done.stdout
    assert "Game over by resignation" in done.stdout
    assert server.metric("croupier_finished_games_total") == before + 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["chess"], "unknown game"), (["splendor", "--players", "9"], "2 to 4 players, not 9")],
)
def test_a_bad_table_is_one_clear_message(arguments, words):
    done = play(*arguments)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert words in done.stderr
