"""The training loop: steps of self-play and fitting, and a gating match after each round."""

import pickle
import time
from collections import deque
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from training import gate, model
from training.batches import TrainingBatch, play, shuffled_batches
from training.fit import LOSSES, Learner
from training.networks import NetworkFolder, replace
from training.recipe import PhaseSettings, TrainingRecipe

_VERDICTS = {
    "H1": "passed,",
    "H0": "is no stronger and is not kept,",
    "undecided": "is not kept, as the gate was undecided at max_games,",
}


@dataclass
class Checkpoint:
    """The saved state from which a training run resumes, apart from its replay buffer."""

    learner: Learner
    history: list[dict[str, Any]]
    step: int = 0
    """How many steps of the current round are done."""
    losses: list[float] = field(default_factory=list)


class _CheckpointUnpickler(pickle.Unpickler):
    """Also reads the checkpoints and replay buffers of 0.1.0, which name two classes otherwise."""

    def find_class(self, module: str, name: str) -> Any:
        renamed = {"training.run.Progress": Checkpoint, "training.lessons.Batch": TrainingBatch}
        return renamed.get(f"{module}.{name}") or super().find_class(module, name)


def _load(path: Path) -> Any:
    with path.open("rb") as file:
        return _CheckpointUnpickler(file).load()


class TrainingRun:
    """Trains one network through all rounds of a recipe, saving a checkpoint after each step."""

    def __init__(
        self, recipe: TrainingRecipe, networks: NetworkFolder, work: Path, threads: Executor
    ) -> None:
        self._recipe, self._networks, self._work, self._threads = recipe, networks, work, threads
        self._checkpoint_file = work / "progress.pickle"
        work.mkdir(parents=True, exist_ok=True)
        self._progress = self._resumed()
        self._replay_buffer: deque[list[TrainingBatch]] = deque(maxlen=recipe.fit.window)
        done = f"{len(self._progress.history):04}-{self._progress.step:04}"
        for path in sorted(work.glob("*.lessons")):
            if path.stem < done:
                self._replay_buffer.append(_load(path))

    def finish(self) -> None:
        progress, rounds = self._progress, self._recipe.rounds
        print(f"{len(progress.history)} of {len(rounds)} rounds are done.", flush=True)
        for phase in rounds[len(progress.history) :]:
            while progress.step < phase.steps:
                self._take_step(phase)
                self._save()
            self._close_round(phase)
            self._save()
        passed = self._networks.history()
        print(f"The network is {passed[-1]['network']}." if passed else "No network has passed.")

    def _resumed(self) -> Checkpoint:
        """Loads the checkpoint, or else starts from the last accepted network or random weights."""
        if self._checkpoint_file.exists():
            progress: Checkpoint = _load(self._checkpoint_file)
            return progress
        network, features = self._networks.network(), self._recipe.shape[1]
        if network is None:
            return Checkpoint(Learner.starting_from(self._untrained()), [])
        weights = model.imported(network, features)
        return Checkpoint(Learner.starting_from(weights), self._networks.history())

    def _untrained(self) -> model.Weights:
        return model.untrained(self._recipe.shape[1], self._recipe.seed)

    def _random(self) -> np.random.Generator:
        progress = self._progress
        return np.random.default_rng([self._recipe.seed, len(progress.history), progress.step])

    def _take_step(self, phase: PhaseSettings) -> None:
        progress, fit, random = self._progress, self._recipe.fit, self._random()
        started = time.monotonic()
        fresh, quick = (self._play(iterations, random) for iterations in (phase.iterations, None))
        if not fresh:
            raise ValueError(
                f"a step's searched games do not fill one batch of {fit.batch};"
                " play more of them, or lower fit.batch"
            )
        played = time.monotonic()
        self._add_to_replay_buffer(fresh)
        older = [batch for batches in self._replay_buffer for batch in batches]
        again = random.integers(len(older), size=round(max(fit.reuse - 1, 0) * len(fresh)))
        chosen, unseen = fresh + quick + [older[at] for at in again], []
        for at in random.permutation(len(chosen)):
            progress.learner, losses = progress.learner.fitted(chosen[at], fit, phase.learning_rate)
            if at < len(fresh):
                unseen.append(losses)
        progress.step, progress.losses = progress.step + 1, np.mean(unseen, axis=0).tolist()
        shown = ", ".join(map("{} {:.4f}".format, LOSSES, progress.losses))
        print(
            f"round {len(progress.history) + 1}, step {progress.step} of {phase.steps}:",
            f"{len(fresh + quick) * fit.batch:,} samples in {played - started:.0f} s,",
            f"fitted in {time.monotonic() - played:.0f} s; loss: {shown}",
            flush=True,
        )

    def _play(self, iterations: int | None, random: np.random.Generator) -> list[TrainingBatch]:
        recipe, network = self._recipe, model.exported(self._progress.learner.average)
        by_size: dict[int, list[Any]] = {}
        for table in recipe.tables:
            arguments = (recipe, table, network, iterations, int(random.integers(1 << 62)))
            playing = self._threads.submit(play, *arguments)
            by_size.setdefault(table.players, []).append(playing)
        fresh: list[TrainingBatch] = []
        for players, plays in by_size.items():
            fresh += shuffled_batches(recipe, [one.result() for one in plays], players, random)
        return fresh

    def _add_to_replay_buffer(self, fresh: list[TrainingBatch]) -> None:
        self._replay_buffer.append(fresh)
        name = f"{len(self._progress.history):04}-{self._progress.step:04}.lessons"
        replace(self._work / name, pickle.dumps(fresh))
        for path in sorted(self._work.glob("*.lessons"))[: -self._recipe.fit.window]:
            path.unlink()

    def _close_round(self, phase: PhaseSettings) -> None:
        progress, recipe = self._progress, self._recipe
        challenger = model.exported(progress.learner.average)
        incumbent = self._networks.network() or model.exported(self._untrained())
        seed = int(self._random().integers(1 << 62))
        result = gate.contest(recipe, challenger, incumbent, seed, self._threads)
        progress.history.append(
            {
                "network": self._networks.file_name(challenger),
                "games": phase.steps * sum(one.games + one.quick_games for one in recipe.tables),
                "losses": [round(loss, 4) for loss in progress.losses],
                "gate": result,
            }
        )
        progress.step = 0
        if result["verdict"] == "H1":
            self._networks.put(challenger, progress.history)
        print(
            f"round {len(progress.history)}: {self._networks.file_name(challenger)}",
            _VERDICTS[result["verdict"]],
            f"scoring {result['score']:.1%} in {result['games']:,} games",
            flush=True,
        )

    def _save(self) -> None:
        replace(self._checkpoint_file, pickle.dumps(self._progress))
