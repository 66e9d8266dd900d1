import json

import pytest

import croupier
from tests.cli.command import output_of
from tests.library.tables import every_table, finished_game, reference_files
from tests.tournaments.running import command, refusal_of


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


def test_a_commitment_does_not_vouch_for_what_a_restore_shuffled(tmp_path):
    game = croupier.new_game("splendor", 2)
    game.play(0, "take WUG")
    shuffle = {"after": 1, "number": 5, "seed": 7, "fresh": True}
    record = json.loads(game.dumps()) | {"format": 4, "shuffles": [shuffle]}
    (file := tmp_path / "game.json").write_text(json.dumps(record))
    flags = ("replay", file, "--commitment", record["commitment"])
    assert "does not cover the cards dealt after move 1" in output_of(*flags)
    assert json.loads(output_of(*flags, "--json"))["committed_moves"] == 1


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
    assert refusal_of("replay", tmp_path / "game.json", "--json") == (
        'croupier: move 2 ("take WW" by seat 1): two white needs 4 in the bank; it has 3'
    )


def test_a_path_that_cannot_be_read_is_named(tmp_path):
    for path in (tmp_path / "absent.json", tmp_path):
        assert refusal_of("replay", path).startswith(f"croupier: {path}: ")


def test_broken_json_is_refused_with_its_line(tmp_path):
    (tmp_path / "game.json").write_text('{\n"format": 1,\n}')
    assert "trailing comma at line 3" in refusal_of("replay", tmp_path / "game.json")


@pytest.mark.parametrize("path", reference_files("inputs/card-spelling.json"))
def test_the_reference_record_with_another_spelling_is_saved_with_the_standard_one(path, tmp_path):
    assert "All 1 moves are legal." in output_of("replay", path, "--save", tmp_path / "game.json")
    assert croupier.load(tmp_path / "game.json").moves == [(0, "build Theater")]


def test_json_lines_are_replayed_one_by_one_however_lines_end(tmp_path):
    games = [finished_game(), croupier.new_game("seven-wonders", 3, seed=1)]
    text = f"{games[0].dumps()}\r{games[1].dumps()}\r\n\n"
    (path := tmp_path / "games.jsonl").write_text(text, encoding="utf-8-sig", newline="")
    first = "{} moves, completed: {} {}".format(len(games[0].moves), *games[0].scores)
    assert output_of("replay", path).splitlines() == [
        f"game 0: splendor, {first}",
        "game 1: seven-wonders, 0 moves, not over: 1 1 1",
        "",
        "All moves of the 2 games are legal.",
    ]
    results = map(json.loads, output_of("replay", path, "--json").splitlines())
    assert [(each["number"], each["scores"]) for each in results] == [
        (number, game.scores) for number, game in enumerate(games)
    ]
    assert output_of("replay", path, "--game", 1).startswith(str(games[1]))
    assert refusal_of("replay", path, "--game", 2).endswith("its games are 0 to 1")
    (empty := tmp_path / "empty.jsonl").touch()
    assert refusal_of("replay", empty, "--game", 2) == refusal_of("replay", empty)
    assert "choose one with --game" in refusal_of("replay", path, "--save", tmp_path / "one.json")


def test_a_bad_line_is_named_and_the_others_are_still_checked(tmp_path):
    record = finished_game().dumps()
    (path := tmp_path / "games.jsonl").write_text(f"\n{record[:40]}\n{record}\n")
    status, output, errors = command("replay", path)
    assert (status, output[:17]) == (1, "game 1: splendor,")
    assert errors.startswith("game 0 (line 2): not a game record")
    assert errors.endswith("1 of 2 games cannot be replayed\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_one_game_of_json_lines_is_replayed_without_reading_the_rest(tmp_path, encoding):
    game = finished_game()
    with (path := tmp_path / "games.jsonl").open("wb") as file:
        file.write((f"{game.dumps()}\n" * 3).encode(encoding))
        file.truncate(1 << 30)
    assert output_of("replay", path, "--game", 2).startswith(str(game))
