"""Playing one run of consecutive games: the unit of work for a thread or a cluster."""

import time
from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

import numpy as np

from croupier import _core
from croupier._setup import setup_json
from croupier._tournaments.outcomes import Outcomes
from croupier._tournaments.plan import Kind, Plan
from croupier.v1.bot_service_pb2 import Answers, Hello


class Stopped(Exception):
    """The tournament is stopping, and the run counts for nothing."""


class Run(NamedTuple):
    first: int
    games: int
    line_ups: bytes
    keep_records: bool


class Played(NamedTuple):
    outcomes: Outcomes
    fault_details: dict[int, str]
    """By position in the flattened arrays of `outcomes`."""
    records: list[tuple[bytes, bytes]]
    """The columns of `_core.Arena.records`, if they were asked for."""
    seconds: float


class Questions(NamedTuple):
    """Some of the decisions that wait for one entrant."""

    arena: _core.Arena
    entrant: int
    start: int
    stop: int

    def __bool__(self) -> bool:
        return self.start < self.stop

    def part(self, start: int, stop: int | None = None) -> "Questions":
        """Counted from this part's own start."""
        end = self.stop if stop is None else min(self.start + stop, self.stop)
        return Questions(self.arena, self.entrant, min(self.start + start, end), end)

    def batches(self, hello: Hello) -> "list[Questions]":
        size = min(hello.max_batch or 256, 4096)
        return [self.part(start, start + size) for start in range(0, self.stop - self.start, size)]

    def encode(self, batch: int, hello: Hello) -> bytes:
        """As a `PlayResponse`."""
        return self.arena.ask(self.entrant, self.start, self.stop, batch, hello.SerializeToString())

    def answer(self, answers: Answers) -> "Questions":
        """Gives those that are still open."""
        encoded = answers.SerializeToString()
        return self.part(self.arena.answer(self.entrant, self.start, self.stop, encoded))

    def fault(self, cause: str, detail: str) -> None:
        self.arena.fault(self.entrant, self.start, self.stop, cause, detail)


class Link(Protocol):
    """The way to an entrant that is not built in. Several threads use it at once."""

    def put(self, questions: Questions) -> Callable[[], None]:
        """Starts asking, and gives what waits until each has an answer or a fault."""


def play(plan: Plan, key: bytes, links: Mapping[int, Link], stop: _core.Stop, run: Run) -> Played:
    started = time.perf_counter()
    arena = _core.Arena(
        plan.game,
        setup_json(plan.players, plan.options, seed=0),
        key,
        not plan.independent_deals,
        [entrant.bot if entrant.kind is Kind.BUILT_IN else None for entrant in plan.entrants],
        run.first,
        run.games,
        run.line_ups,
        run.keep_records,
    )
    while (waiting := arena.advance(stop)) and not stop.is_set():
        asked = [links[who].put(Questions(arena, who, 0, count)) for who, count in waiting]
        for finish in asked:
            finish()
    # Stopping kills the bots, which must not count as their fault.
    if stop.is_set():
        raise Stopped

    shape = (run.games, plan.players)
    entrants, points, ranks = arena.outcomes()
    faults, details = np.zeros(shape, np.uint8), {}
    for game, seat, cause, detail in arena.faults():
        faults[game, seat] = cause
        details[game * plan.players + seat] = detail
    outcomes = Outcomes(
        run.first,
        np.frombuffer(entrants, np.uint16).reshape(shape),
        np.frombuffer(points, np.int32).reshape(shape),
        np.frombuffer(ranks, np.uint8).reshape(shape),
        faults,
    )
    records = arena.records() if run.keep_records else []
    return Played(outcomes, details, records, time.perf_counter() - started)
