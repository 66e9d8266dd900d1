import json
import subprocess

import numpy as np
import pyarrow.parquet as pq
import pytest

from croupier import envs
from croupier.envs._selfplay import write_selfplay
from tests.docs.test_first_bot import commands, page, shell
from tests.library.test_docs import code_blocks
from tests.servers import CROUPIER


def test_the_training_page_runs_and_lists_every_column(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = page("bot-authors/training.md"), {}
    (command,) = commands(text)
    assert "of 100 games" in shell(command, tmp_path)
    for source in code_blocks("bot-authors/training.md", "python"):
        exec(source, names)
    rows = text.partition("| Column |")[2].partition("\n\n")[0].splitlines()[2:]
    assert [row.split("`")[1] for row in rows] == names["file"].schema_arrow.names
    assert names["features"].tolist() == pq.read_table("play.parquet")["observation"].to_pylist()


def test_a_file_holds_each_game_whole_and_a_seed_fixes_it(tmp_path):
    paths, layout = [tmp_path / "a", tmp_path / "b"], envs.layout("splendor", 2)
    for path in paths:  # More games than are played at once.
        rows = write_selfplay(path, "splendor", 2, {"target": 3}, "heuristic", 520, 1)
    assert paths[0].read_bytes() == paths[1].read_bytes()
    table = pq.read_table(paths[0])
    about = json.loads(table.schema.metadata[b"croupier"])
    assert (about["format"], about["observation_version"]) == (1, layout.version)
    assert (about["options"], about["features"]) == ({"target": 3}, list(layout.features))
    game, step, seat, observation, mask, action, reward = (
        np.stack(c.to_numpy()) for c in table.columns
    )
    starts = np.flatnonzero(step == 0)
    assert game[starts].tolist() == list(range(520))
    assert (step == np.arange(rows) - starts[game]).all()
    assert len(np.unique(observation[starts], axis=0)) == 520
    assert mask[np.arange(rows), action].all()
    assert (observation[:, layout.features.index("game.own_seat")] == seat).all()
    assert (reward == reward[starts][game] * np.where(seat == 0, 1, -1)).all()
    last = np.append(starts[1:], rows) - 1
    was_ahead = observation[last, layout.features.index("seat1.prestige")] >= 3
    assert reward[last][was_ahead].mean() < 0 < reward[last][~was_ahead].mean()


def test_a_searching_bot_adds_its_visits_and_values(tmp_path):
    write_selfplay(path := tmp_path / "a", "seven-wonders", 3, {}, "mcts:iterations=30", 4, 1)
    table = pq.read_table(path)
    mask, action, visits, values, reward, step = (
        np.stack(table[name].to_numpy())
        for name in ("action_mask", "action", "visits", "values", "reward", "step")
    )
    assert (visits.sum(axis=1) == 30).all()
    assert not visits[~mask].any()
    assert (np.isnan(values) == ~mask).all()
    chosen = values[np.arange(len(table)), action]
    assert chosen[(step > 45) & (reward == 1)].mean() > 0.5 > chosen[reward == -1].mean()


@pytest.mark.parametrize(
    ("flag", "cause"),
    [("--bot=oracle", "oracle"), ("--games=0", "--games"), ("--out=no/a", "folder")],
)
def test_a_bad_flag_is_named_and_leaves_the_old_file(flag, cause, tmp_path):
    (tmp_path / "a").write_text("old")
    command = [*CROUPIER, "selfplay", "--game=splendor", "--players=2", "--out=a", flag]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
