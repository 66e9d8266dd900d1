import hashlib
import json
import stat
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

import croupier
from tests.library.tables import all_views, every_table, finished_game, reference_files

SCHEMA = Draft202012Validator(json.loads((files("croupier") / "record.schema.json").read_bytes()))
DECKS = [list(range(1, 41)), list(range(41, 71)), list(range(71, 91))]
DEAL = {"decks": DECKS, "nobles": [2, 9, 4]}
BARE = {"format": 4, "game": "splendor", "players": 2, "options": {}}
MOVES = {"moves": [{"seat": 0, "move": "take WUG"}, {"seat": 1, "move": "reserve 3"}]}
SEEDED = BARE | {"seed": 7} | MOVES
DEALT = BARE | {"deal": DEAL} | MOVES


@every_table
def test_a_saved_game_loads_as_the_same_game(name, players, options, tmp_path):
    game = finished_game(name, players, **options)
    game.save(tmp_path / "game.json")
    loaded = croupier.load(str(tmp_path / "game.json"))
    assert (loaded.dumps(), all_views(loaded)) == (game.dumps(), all_views(game))


@every_table
def test_a_secret_seed_is_saved_with_its_commitment(name, players, options):
    game = croupier.new_game(name, players, **options)
    record = json.loads(game.dumps())
    SCHEMA.validate(record)
    assert record["commitment"] == hashlib.sha256(bytes.fromhex(record["seed"])).hexdigest()
    assert record["seed"] != json.loads(croupier.new_game(name, players, **options).dumps())["seed"]
    assert all_views(croupier.loads(game.dumps())) == all_views(game)


def test_a_loaded_game_plays_on():
    game = croupier.new_game("splendor", 2, deal=DEAL)
    game.play(0, "take WUG")
    game = croupier.loads(game.dumps())
    game.play(1, "reserve 3")
    assert json.loads(game.dumps()) == DEALT


@pytest.mark.parametrize("earlier", [1, 3])
@pytest.mark.parametrize("record", [SEEDED, DEALT])
def test_a_record_of_an_earlier_format_is_saved_in_the_current_one(record, earlier):
    assert json.loads(croupier.loads(json.dumps(record | {"format": earlier})).dumps()) == record


def test_the_schema_is_a_valid_schema():
    SCHEMA.check_schema(SCHEMA.schema)


@every_table
def test_a_written_record_fits_the_schema(name, players, options):
    SCHEMA.validate(json.loads(finished_game(name, players, **options).dumps()))


@pytest.mark.parametrize("path", reference_files("conformance/*.json"))
def test_other_engines_records_fit_the_schema(path):
    SCHEMA.validate(json.loads(path.read_bytes()))


@pytest.mark.parametrize(
    "record",
    [
        [],
        BARE,
        SEEDED | {"format": 2},
        SEEDED | {"format": 5},
        DEALT | {"format": 2, "position": {}},
        SEEDED | {"game": 1},
        SEEDED | {"players": 5},
        SEEDED | {"players": 2.5},
        SEEDED | {"players": "2"},
        SEEDED | {"options": []},
        SEEDED | {"seed": 2**64},
        SEEDED | {"seed": "abc"},
        SEEDED | {"moves": ["pass"]},
        SEEDED | {"moves": [{"seat": 0}]},
        SEEDED | {"moves": [{"seat": -1, "move": "pass"}]},
        DEALT | {"commitment": "0" * 64},
        DEALT | {"deal": DEAL | {"decks": DECKS[:2]}},
        DEALT | {"deal": DEAL | {"nobles": [2, 2, 4]}},
        DEALT | {"deal": DEAL | {"towns": []}},
        DEALT | {"deal": DEAL | {"locations": [1, 3, 5]}},
        DEALT | {"deal": DEAL | {"orient": DECKS[:2]}},
        SEEDED | {"game": "splendor-marvel", "players": 5},
    ],
)
def test_the_schema_and_the_reader_both_refuse_a_misshapen_record(record):
    assert not SCHEMA.is_valid(record)
    with pytest.raises(croupier.InvalidRecord):
        croupier.loads(json.dumps(record))


def test_a_seed_beside_a_deal_that_leaves_no_card_out_is_refused():
    with pytest.raises(croupier.InvalidRecord, match="give a seed or a deal, not both"):
        croupier.loads(json.dumps(SEEDED | DEALT))


@pytest.mark.parametrize("record", [SEEDED, DEALT])
def test_whole_numbers_may_be_written_with_a_point(record):
    floats = json.loads(json.dumps(record), parse_int=float)
    SCHEMA.validate(floats)
    assert croupier.loads(json.dumps(floats)).dumps() == json.dumps(record, separators=(",", ":"))


@pytest.mark.parametrize("seed", [2**53 + 1, 2**64 - 1])
def test_a_large_seed_keeps_every_digit(seed):
    assert json.loads(croupier.new_game("splendor", 2, seed=seed).dumps())["seed"] == seed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_reads_the_same_however_an_editor_saved_it(encoding, tmp_path):
    text = json.dumps(SEEDED | {"note": "café"}, indent=2, ensure_ascii=False)
    (tmp_path / "game.json").write_text(f"\n{text}\n\n", encoding=encoding, newline="\r\n")
    assert json.loads(croupier.load(tmp_path / "game.json").dumps()) == SEEDED


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a game record"),
        (b"\x89PNG", "not UTF-8 or UTF-16"),
        (b'{"format": 1, "deal": ' + b"[" * 10**5, "not a game record"),
        (b" " * (9 << 20), "more than 8388608 bytes"),
    ],
    ids=["empty", "binary", "deep", "huge"],
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(content, cause, tmp_path):
    (tmp_path / "game.json").write_bytes(content)
    with pytest.raises(croupier.InvalidRecord, match=cause):
        croupier.load(tmp_path / "game.json")


def test_text_with_a_lone_surrogate_is_an_invalid_record():
    with pytest.raises(croupier.InvalidRecord):
        croupier.loads("\ud800")


def test_a_number_is_not_taken_for_an_open_file(tmp_path):
    with open(tmp_path / "other", "w+") as other, pytest.raises(TypeError):
        croupier.load(other.fileno())


def test_saving_over_a_file_keeps_its_permissions_and_links(tmp_path):
    private, link = tmp_path / "private.json", tmp_path / "link.json"
    private.touch(0o600)
    link.symlink_to(private)
    croupier.loads(json.dumps(SEEDED)).save(link)
    assert json.loads(private.read_bytes()) == SEEDED
    assert stat.S_IMODE(private.stat().st_mode) == 0o600
    assert sorted(tmp_path.iterdir()) == [link, private]


def test_a_failed_save_names_the_path_that_was_given(tmp_path):
    path = tmp_path / "absent" / "game.json"
    with pytest.raises(FileNotFoundError) as caught:
        croupier.new_game("splendor", 2).save(path)
    assert caught.value.filename == str(path)
