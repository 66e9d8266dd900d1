"""Runs a tournament. Runs are played in any order, and counted in the order of the schedule."""

import hashlib
import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from croupier._tournaments.outcomes import Outcomes, Played
from croupier._tournaments.plan import Kind, Plan
from croupier._tournaments.results.parts import RESULTS_FORMAT, Parts
from croupier._tournaments.running.executor import Executor, Pending
from croupier._tournaments.running.runs import Run
from croupier._tournaments.running.schedule import Schedule
from croupier._tournaments.statistics.sprt import Sprt
from croupier._tournaments.statistics.tally import Tally

_MOST_GAMES_PER_RUN = 2048


class Tournament:
    def __init__(self, plan: Plan, key: bytes, parts: Parts | None) -> None:
        """Resumes after the games that `parts` already holds."""
        self._plan = plan
        self._key = key
        self._parts = parts
        self._tally = Tally(len(plan.entrants), plan.players)
        self._sprt = plan.sprt and Sprt(*plan.sprt)
        self._schedule = Schedule(plan, key)
        self._schedule.advance(self._tally)
        self._groups_per_run = 1
        built_in = all(entrant.kind is Kind.BUILT_IN for entrant in plan.entrants)
        # Longer runs give Python and remote bots larger batches of decisions.
        self._seconds_per_run = 0.25 if built_in else 2.0
        for outcomes in parts.stored() if parts else ():
            self._count(outcomes)

    @property
    def games(self) -> int:
        return self._tally.games

    @property
    def is_finished(self) -> bool:
        return self.games >= self._plan.games or bool(self._sprt and self._sprt.decided)

    def play(
        self,
        executor: Executor,
        halt: threading.Event,
        on_progress: Callable[[Outcomes | None], None],
    ) -> None:
        """Plays until it is finished or `halt` is set. What was counted is on disk afterwards."""
        pending: deque[Pending] = deque()
        next_group = self.games // self._plan.players
        while not self.is_finished and not halt.is_set():
            width = executor.width()
            while len(pending) < 3 * width and next_group < self._schedule.round_end:
                left = self._schedule.round_end - next_group
                groups = min(self._groups_per_run, -(-left // width))
                pending.append(executor.submit(self._run(next_group, groups)))
                next_group += groups
            try:
                played = pending[0].result(0.2)
            except TimeoutError:
                on_progress(None)
                continue
            pending.popleft()
            on_progress(self._accept(played))
        if self._parts:
            self._parts.flush()

    def report(self, ended: bool = False) -> dict[str, Any]:
        """A `croupier.v1.TournamentReport` as a dict. It hides the key until play has ended."""
        plan, seeded = self._plan, self._plan.seed is not None
        reveal = ended or self.is_finished
        return {
            "format": RESULTS_FORMAT,
            "game": plan.game,
            "players": plan.players,
            "options": plan.options,
            "pairing": plan.pairing.value,
            "deals": "independent" if plan.independent_deals else "rotated",
            "seeded": seeded,
            "key_commitment": ""
            if seeded and not reveal
            else hashlib.sha256(self._key).hexdigest(),
            "key": self._key.hex() if reveal else "",
            "games": self.games,
            "planned_games": plan.games,
            "finished": self.is_finished,
            **self._tally.tables([entrant.name for entrant in plan.entrants]),
            "sprt": self._sprt and self._sprt.report(),
        }

    def _run(self, group: int, groups: int) -> Run:
        first = group * self._plan.players
        games = min(groups * self._plan.players, self._plan.games - first)
        return Run(
            first, games, self._schedule.line_ups(group, groups).tobytes(), bool(self._parts)
        )

    def _accept(self, played: Played) -> Outcomes:
        round_end = self._schedule.round_end
        counted = self._count(played.outcomes)
        if self._parts:
            self._parts.add(played, counted.games)
            # A resumed Swiss must pair each round from exactly the games before it.
            if self._schedule.round_end != round_end:
                self._parts.flush()
        groups = played.outcomes.games / self._plan.players
        growth = min(self._seconds_per_run / max(played.seconds, 1e-6), 8)
        most = _MOST_GAMES_PER_RUN // self._plan.players
        self._groups_per_run = max(min(int(groups * growth), most), 1)
        return counted

    def _count(self, outcomes: Outcomes) -> Outcomes:
        if self._sprt and (needed := self._sprt.feed(outcomes)) is not None:
            outcomes = outcomes.head(needed)
        self._tally.add(outcomes)
        self._schedule.advance(self._tally)
        return outcomes
