import json

import croupier
from tests.cli.command import failure_of, output_of
from tests.library.tables import every_table, finished_game


@every_table
def test_replay_prints_the_result_as_json_alone(name, players, options, tmp_path):
    game = finished_game(name, players, **options)
    game.save(tmp_path / "game.json")
    assert json.loads(output_of("replay", tmp_path / "game.json", "--json")) == {
        "game": name,
        "players": players,
        "moves": len(game.moves),
        "over": True,
        "ending": game.ending,
        "scores": game.scores,
        "ranks": game.ranks,
        "commitment": None,
    }


def test_an_unfinished_game_has_scores_and_no_ranks(tmp_path):
    croupier.new_game("splendor", 2).save(tmp_path / "game.json")
    result = json.loads(output_of("replay", tmp_path / "game.json", "--json"))
    assert (result["over"], result["scores"], result["ranks"]) == (False, [0, 0], None)


def test_replay_draws_the_last_position(tmp_path):
    game = finished_game()
    game.save(tmp_path / "game.json")
    expected = f"{game}\n\nAll {len(game.moves)} moves are legal.\n"
    assert output_of("replay", tmp_path / "game.json") == expected


def test_replay_says_that_a_game_was_aborted(tmp_path):
    record = json.loads(croupier.new_game("splendor", 2, seed=7).dumps())
    (path := tmp_path / "game.json").write_text(
        json.dumps(record | {"result": {"ending": "aborted"}})
    )
    assert output_of("replay", path).endswith("The game was aborted.\n")
    assert json.loads(output_of("replay", path, "--json"))["ending"] == "aborted"


def test_replay_names_the_first_illegal_move_and_its_rule(tmp_path):
    moves = [{"seat": 0, "move": "take WUG"}, {"seat": 1, "move": "take WW"}]
    record = {"format": 1, "game": "splendor", "players": 2, "seed": 7, "moves": moves}
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert failure_of("replay", tmp_path / "game.json", "--json") == (
        'croupier: move 2 ("take WW" by seat 1): two white needs 4 in the bank; it has 3'
    )


def test_a_path_that_cannot_be_read_is_named(tmp_path):
    for path in (tmp_path / "absent.json", tmp_path):
        assert failure_of("replay", path).startswith(f"croupier: {path}: ")


def test_broken_json_is_refused_with_its_line(tmp_path):
    (tmp_path / "game.json").write_text('{\n"format": 1,\n}')
    assert "trailing comma at line 3" in failure_of("replay", tmp_path / "game.json")
