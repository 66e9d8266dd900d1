"""Trains a small network to imitate the `heuristic` bot at Splendor, and rates it against `random`.

Needs scikit-learn. Afterwards `--bot train_policy.py:Policy` plays the weights in the file that
the environment variable POLICY_FILE names, by default policy.npz.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from croupier.client import Turn
from croupier.envs import layout

LAYOUT = layout("splendor", 2)
DEFAULT_FILE = "policy.npz"


class Policy:
    """Plays the legal action that the network likes best. It needs only NumPy."""

    needs = ("observation",)

    def __init__(self) -> None:
        path = os.environ.get("POLICY_FILE", DEFAULT_FILE)
        with np.load(path) as saved:
            if (version := int(saved["version"])) != LAYOUT.version:
                raise ValueError(f"{path} is for layout {version}, not {LAYOUT.version}: retrain")
            self.mean, self.scale = saved["mean"], saved["scale"]
            self.hidden, self.hidden_bias = saved["hidden"], saved["hidden_bias"]
            self.output, self.output_bias = saved["output"], saved["output_bias"]

    def choose_batch(self, turns: list[Turn]) -> list[int]:
        inputs = (np.stack([turn.observation for turn in turns]) - self.mean) / self.scale
        masks = np.stack([turn.action_mask for turn in turns])
        logits = np.maximum(inputs @ self.hidden + self.hidden_bias, 0) @ self.output
        best = np.where(masks, logits + self.output_bias, -np.inf).argmax(axis=1)
        return [int(action) for action in best]


def croupier(command: str, *flags: object) -> None:
    """Runs a `croupier` command on two-player Splendor."""
    words = [sys.executable, "-m", "croupier", command, "--game", "splendor", "--players", "2"]
    if status := subprocess.run([*words, *map(str, flags)]).returncode:
        sys.exit(status)


def selfplay(games: int, seed: int) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
    """Runs self-play, and returns the observation and the chosen action of each decision."""
    import pyarrow.parquet as pq

    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "selfplay.parquet")
        croupier("selfplay", "--games", games, "--seed", seed, "--out", data)
        table = pq.read_table(data, columns=["observation", "action"])
    observations = np.stack(list(table["observation"].to_numpy()))
    return observations.astype(np.float32), table["action"].to_numpy()


def train(games: int, epochs: int, seed: int, out: Path) -> None:
    # scikit-learn is imported here, so that a tournament can load `Policy` without that package.
    from sklearn.neural_network import MLPClassifier

    observations, actions = selfplay(games, seed)
    mean = observations.mean(axis=0, dtype=np.float64).astype(np.float32)
    inputs = observations - mean
    # The scale is at least 1. Otherwise a feature that is rare in self-play would be magnified, and
    # would swamp the network's input against other opponents.
    scale = np.maximum(inputs.std(axis=0), 1)
    inputs /= scale
    network = MLPClassifier((128,), batch_size=256, learning_rate_init=0.003, random_state=seed)
    for epoch in range(1, epochs + 1):
        # Naming every class makes output n stand for action id n, even if some never occur.
        network.partial_fit(inputs, actions, classes=np.arange(LAYOUT.actions))
        print(f"Epoch {epoch}: loss {network.loss_:.3f}", flush=True)
    with out.open("wb") as file:
        np.savez(
            file,
            version=LAYOUT.version,
            mean=mean,
            scale=scale,
            hidden=network.coefs_[0],
            hidden_bias=network.intercepts_[0],
            output=network.coefs_[1],
            output_bias=network.intercepts_[1],
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000, help="of self-play to learn from")
    parser.add_argument("--epochs", type=int, default=8, help="passes over those games")
    parser.add_argument("--rated-games", type=int, default=1000, help="against random")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=DEFAULT_FILE, metavar="FILE.npz")
    arguments = parser.parse_args()
    if min(arguments.games, arguments.epochs, arguments.rated_games) < 1:
        parser.error("--games, --epochs and --rated-games take at least 1")
    if not 0 <= arguments.seed < 2**32:
        parser.error("--seed takes 0 to 2^32 - 1")
    if not arguments.out.parent.is_dir() or arguments.out.is_dir():
        parser.error(f"{arguments.out} is not a file in a folder that exists")

    began = time.perf_counter()
    train(arguments.games, arguments.epochs, arguments.seed, arguments.out)
    print(f"Trained {arguments.out} in {time.perf_counter() - began:.0f} s.", flush=True)

    os.environ["POLICY_FILE"] = str(arguments.out.resolve())
    bots = ("--bot", f"{__file__}:Policy", "--bot", "random")
    croupier("tournament", *bots, "--games", arguments.rated_games, "--seed", arguments.seed)


if __name__ == "__main__":
    main()
