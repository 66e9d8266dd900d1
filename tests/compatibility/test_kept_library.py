"""Positions, pickles and self-play data that earlier versions wrote open as what they were."""

import json
import pickle

import numpy as np
import pyarrow.parquet as pq
import pytest
from google.protobuf.json_format import MessageToDict

import croupier
from tests.compatibility.library import fingerprint
from tests.compatibility.test_kept import KEPT, known_part
from tests.tournaments.running import command


@pytest.fixture(params=sorted(KEPT.glob("*/library")), ids=lambda folder: folder.parent.name)
def folder(request):
    return request.param


def test_kept_positions_give_their_tables_and_play_on(folder):
    for kept in json.loads((folder / "positions.json").read_text()):
        game = croupier.from_position(kept["position"], seed=1)
        table = {
            key: kept["view"][key] for key in ("splendor", "sevenWonders") if key in kept["view"]
        }
        assert table
        assert known_part(MessageToDict(game.view(1)), table) == table
        seat = game.to_move[0]
        game.play(seat, game.bot_move(seat, "random"))


def test_kept_pickles_of_games_open_as_the_same_games(folder):
    for game, moves, observation in pickle.loads((folder / "games.pickle").read_bytes()):
        assert (game.moves, game.observation(0).tobytes()) == (moves, observation)


def test_a_kept_pickle_of_an_environment_goes_on_as_it_would_have(folder):
    for vector, expected in pickle.loads((folder / "vectors.pickle").read_bytes()):
        assert fingerprint(vector) == expected


def test_kept_self_play_data_can_be_used_with_what_is_written_today(folder, tmp_path):
    kept = pq.read_table(folder / "selfplay.parquet")
    about = json.loads(kept.schema.metadata[b"croupier"])
    flags = ["--game", about["game"], "--players", about["players"], "--bot", about["bot"]]
    flags += [f"--option={name}={value}" for name, value in about["options"].items()]
    assert command("selfplay", *flags, "--games", 1, "--seed", 1, "--out", tmp_path / "new")[0] == 0
    new = pq.read_table(tmp_path / "new")
    assert known_part(json.loads(new.schema.metadata[b"croupier"]), about) == about
    assert new.select(kept.column_names).schema.types == kept.schema.types
    # The bot may now move otherwise, but the seed deals the same first table.
    for column in ("observation", "action_mask"):
        assert np.array_equal(new[column][0].as_py(), kept[column][0].as_py())
