"""Playing one run of consecutive games: the unit of work for a thread or a cluster."""

import time
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from croupier import _core
from croupier._library.setup import setup_json
from croupier._tournaments.entrants.questions import Link, Questions, Stopped
from croupier._tournaments.outcomes import Outcomes, Played
from croupier._tournaments.plan import Kind, Plan


class Run(NamedTuple):
    first: int
    games: int
    line_ups: bytes
    keep_records: bool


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
