"""The loop that plays any competition, in a server or from the command line."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

_PAUSE_PER_BUSY_SECOND = 20
"""Limits a periodic task to about 5% of a core, so that rating many bots does not slow games."""


class PeriodicTask(NamedTuple):
    """Work that is repeated on a thread of its own while a competition is being played."""

    pause_seconds: float
    run: Callable[[], None]


class Competition(ABC):
    """A tournament or a ladder. The two differ in how they pair bots and where they store games."""

    @property
    def is_finished(self) -> bool:
        return False

    @abstractmethod
    def start_games(self) -> None:
        """Pairs bots, and submits as many games as can usefully be played now."""

    @abstractmethod
    def record_games(self) -> None:
        """Waits a fraction of a second for games to finish, and stores the finished games."""

    def run_step(self, step: Callable[[], None]) -> None:
        """Runs one step or periodic task. An error that this method lets through ends `drive`."""
        step()


def drive(competition: Competition, stopping: threading.Event, *tasks: PeriodicTask) -> None:
    """Plays a competition until it is finished or `stopping` is set."""
    has_ended = threading.Event()

    def repeat(task: PeriodicTask) -> None:
        busy_seconds = 0.0
        while not has_ended.wait(max(task.pause_seconds, _PAUSE_PER_BUSY_SECOND * busy_seconds)):
            began = time.thread_time()
            competition.run_step(task.run)
            busy_seconds = time.thread_time() - began

    with ThreadPoolExecutor(max(len(tasks), 1), thread_name_prefix="periodic") as threads:
        try:
            repeating = [threads.submit(repeat, task) for task in tasks]
            while not (competition.is_finished or stopping.is_set()):
                competition.run_step(competition.start_games)
                competition.run_step(competition.record_games)
                for failed in (each for each in repeating if each.done()):
                    failed.result()
        finally:
            has_ended.set()
