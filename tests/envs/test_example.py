"""The training example, run as a user would, for a few seconds."""

import os
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from croupier.envs import layout

EXAMPLE = Path(__file__).parents[2] / "clients/python/train_policy.py"


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("policy")
    sizes = ["--games", "400", "--epochs", "2", "--rated-games", "200"]
    run = subprocess.run(
        [sys.executable, EXAMPLE, *sizes, "--out", "brief.npz"],
        cwd=folder,
        env=os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    return folder / "brief.npz", run.stdout


def test_a_briefly_trained_policy_beats_random_without_a_fault(trained):
    rows = [line.split() for line in trained[1].splitlines()]
    heading = next(index for index, row in enumerate(rows) if row[:2] == ["#", "Bot"])
    winner = dict(zip(rows[heading], rows[heading + 1], strict=True))
    assert "Policy" in winner["Bot"]
    assert (winner["Games"], winner["Faults"]) == ("200", "0")
    assert float(winner["Score"].rstrip("%")) >= 75


def test_weights_for_another_layout_are_refused(trained, tmp_path, monkeypatch):
    with np.load(trained[0], allow_pickle=False) as saved:
        weights = dict(saved)
    version = layout("splendor", 2).version
    assert weights["version"] == version
    np.savez(tmp_path / "other.npz", **weights | {"version": version + 1})
    monkeypatch.setenv("POLICY_FILE", str(tmp_path / "other.npz"))
    with pytest.raises(ValueError, match=f"is for layout {version + 1}, not {version}"):
        runpy.run_path(str(EXAMPLE))["Policy"]()
