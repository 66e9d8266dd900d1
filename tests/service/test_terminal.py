import subprocess

import pytest

import croupier
from tests.library.decks import CARDS, CARDS_CSV
from tests.library.tables import MODULES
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


@pytest.mark.parametrize("module", MODULES)
def test_each_module_is_played_to_the_end(server, module, tmp_path):
    flags = ["--address", server.address, "--save", tmp_path / "game.json"]
    done = play("splendor", *flags, "--option", f"modules={module}", typed="1\n" * 2000)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Game over" in done.stdout
    game = croupier.load(tmp_path / "game.json")
    assert (game.is_over, game.options) == (True, {"modules": [module]})


def test_the_second_edition_is_told_with_its_own_names(server, tmp_path):
    def deals_a_well(seed):
        game = croupier.new_game("seven-wonders", 7, seed=seed, edition=2020)
        return "build Well" in map(str, game.legal_moves(0))

    flags = ["--address", server.address, "--save", tmp_path / "game.json", "--players", 7]
    flags += ["--option", "edition=2020", "--seed", next(filter(deals_a_well, range(100)))]
    done = play("seven-wonders", *flags, typed="build well\n" + "1\n" * 99)
    moves = [move for _, move in croupier.load(tmp_path / "game.json").moves]
    built = [move for move in moves if move.startswith("build")]
    assert "build Well" in built
    assert [move for move in built if f"reveals: {move}\n" not in done.stdout] == []
    assert "Pawnshop" not in done.stdout


def test_an_option_is_read_from_a_file(server, tmp_path):
    (cards := tmp_path / "cards.csv").write_text(CARDS_CSV, encoding="utf-8")
    flags = ["--address", server.address, "--save", tmp_path / "game.json"]
    play("splendor", *flags, "--option", f"cards=@{cards}", typed="resign\n")
    assert croupier.load(tmp_path / "game.json").options == {"cards": CARDS}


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
