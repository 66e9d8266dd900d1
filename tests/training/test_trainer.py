"""The trainer, end to end on a recipe of a few seconds, and the networks that it has made."""

import hashlib
import json
import pickle
import subprocess
import sys
from dataclasses import replace

import jax
import numpy as np
import pytest

from tests.servers import ROOT
from training import model
from training.batches import play, shuffled_batches
from training.fit import batch_logits
from training.networks import NetworkFolder
from training.recipe import TrainingRecipe

NETWORKS = ROOT / "core_rs/bots/networks"
RECIPES = sorted(NETWORKS.glob("*.toml"))
QUICK = """
seed = 1
tables = [{ game = "seven-wonders", players = 3, games = 20, quick_games = 200, gate = true }]
phases = [{ rounds = ROUNDS, steps = 3, iterations = 4, learning_rate = 0.01 }]
gate = { iterations = 8, elo0 = 0, elo1 = 100, alpha = 0.05, beta = 0.05, max_games = 90 }

[self_play]
quick_iterations = 0
temperature = 0.01
inertia = 0.5
wandering = 0.1
trace = 0.8

[fit]
batch = 128
reuse = 2
window = 2
weight_decay = 0.0
policy_weight = 0.3
standing_weight = 4.0
averaging = 0.2
"""


def train(folder, text):
    folder.mkdir(exist_ok=True)
    (folder / "quick.toml").write_text(text)
    command = [sys.executable, "-m", "training", folder / "quick.toml", "--threads", "2"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_a_run_learns_from_nothing_and_one_that_was_stopped_ends_the_same(tmp_path):
    whole, stopped = tmp_path / "whole", tmp_path / "stopped"
    log = train(whole, QUICK.replace("ROUNDS", "2"))
    assert (log.returncode, log.stderr) == (0, "")
    history = NetworkFolder(whole, "seven-wonders").history()
    assert history[0]["gate"]["verdict"] == "H1"
    assert history[0]["gate"]["score"] > 0.8
    assert f"round 1: {history[0]['network']} passed" in log.stdout
    assert [path.name for path in whole.glob("*.nn")] == [history[-1]["network"]]

    train(stopped, QUICK.replace("ROUNDS", "1"))
    # The stopped run's files get the class names that 0.1.0 wrote.
    for path in (stopped / ".training/seven-wonders").iterdir():
        stored = pickle.dumps(pickle.loads(path.read_bytes()), protocol=3)
        as_released = stored.replace(b"batches\nTrainingBatch\n", b"lessons\nBatch\n").replace(
            b"run\nCheckpoint\n", b"run\nProgress\n"
        )
        assert as_released != stored
        path.write_bytes(as_released)
    resumed = train(stopped, QUICK.replace("ROUNDS", "2")).stdout
    assert resumed.startswith("1 of 2 rounds are done.\nround 2, step 1 of 3")
    assert resumed.splitlines()[-2:] == log.stdout.splitlines()[-2:]


def test_a_bad_recipe_is_named(tmp_path):
    for old, new, cause in [
        ("seed = 1", "", "seed is missing"),
        ("reuse", "re_use", "fit.re_use is not one of batch, reuse"),
        ("batch = 128", "batch = 0", "fit.batch must be above 0, not 0"),
        ("steps = 3", 'steps = "few"', r"phases\[0\].steps must be of type int, not 'few'"),
        ("elo1 = 100", "elo1 = -5", "elo0 < elo1"),
        ("players = 3", "players = 9", "3 to 7"),
        (", gate = true", "", "no table has gate = true"),
    ]:
        (path := tmp_path / "bad.toml").write_text(QUICK.replace("ROUNDS", "1").replace(old, new))
        with pytest.raises(ValueError, match=cause):
            TrainingRecipe.read(path)


@pytest.mark.parametrize("path", RECIPES, ids=lambda path: path.stem)
def test_the_engines_integers_judge_as_the_trainers_floats_do(path):
    recipe = TrainingRecipe.read(path)
    name, features, _ = recipe.shape
    network, table = NetworkFolder(NETWORKS, name).network(), replace(recipe.tables[2], games=1)
    weights, played = model.imported(network, features), play(recipe, table, network, 1, 1)
    assert model.exported(weights) == network

    # In place of the targets, the engine's own answers go through the shuffle.
    played |= {"values": played["predicted_values"], "policy": played["priors"]}
    recipe = replace(recipe, fit=replace(recipe.fit, batch=50))
    batch = next(shuffled_batches(recipe, [played], table.players, np.random.default_rng(1)))
    sums = batch.bags(features) @ np.asarray(weights["table"])
    wins, standings, actions = jax.jit(batch_logits, static_argnums=3)(
        weights, sums, batch.action_parts, table.players
    )
    assert np.ptp(batch.values) > 0.4
    assert np.allclose(jax.nn.softmax(wins), batch.values[..., 0], atol=0.01)
    assert np.allclose(jax.nn.sigmoid(standings), batch.values[..., 1], atol=0.01)
    assert np.allclose(jax.nn.softmax(actions, where=batch.policy > 0), batch.policy, atol=0.01)


def test_each_network_is_named_by_its_hash_and_has_its_recipe_and_its_gate():
    networks = sorted(NETWORKS.glob("*.nn"))
    assert sum(path.stat().st_size for path in networks) < 5_000_000
    for network, recipe in zip(networks, RECIPES, strict=True):
        digest = hashlib.sha256(network.read_bytes()).hexdigest()
        assert network.name == f"{recipe.stem}-{digest[:12]}.nn"
        rounds = recipe.with_suffix(".history.jsonl").read_text().splitlines()
        last = json.loads(rounds[-1])
        assert (last["network"], last["gate"]["verdict"]) == (network.name, "H1")
        assert len(rounds) <= len(TrainingRecipe.read(recipe).rounds)
