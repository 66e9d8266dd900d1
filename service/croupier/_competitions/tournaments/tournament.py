"""Runs a tournament. Runs are played in any order, and counted in the order of the schedule."""

import hashlib
import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from croupier._competitions.outcomes import GameOutcomes, PlayedGames
from croupier._competitions.tournaments.plan import TournamentPlan
from croupier._competitions.tournaments.parts import RESULTS_FORMAT, ParquetParts
from croupier._competitions.tournaments.executor import GameExecutor, Pending, GameChunk
from croupier._competitions.tournaments.schedule import PairingSchedule
from croupier._competitions.tournaments.sprt import Sprt
from croupier._competitions.tournaments.tally import ResultCounts


class Tournament:
    def __init__(self, plan: TournamentPlan, key: bytes, parts: ParquetParts | None) -> None:
        """Resumes after the games that `parts` already holds."""
        self._plan = plan
        self._key = key
        self._parts = parts
        self._tally = ResultCounts(len(plan.entrants), plan.players)
        self._sprt = plan.sprt and Sprt(*plan.sprt)
        self._schedule = PairingSchedule(plan, key)
        self._schedule.advance(self._tally)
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
        executor: GameExecutor,
        deal_key: bytes,
        halt: threading.Event,
        on_progress: Callable[[GameOutcomes | None], None],
    ) -> None:
        """Plays until it is finished or `halt` is set. What was counted is on disk afterwards."""
        pending: deque[tuple[GameChunk, Pending]] = deque()
        group = self.games // self._plan.players
        while not self.is_finished and not halt.is_set():
            while groups := executor.groups_wanted(len(pending), self._schedule.round_end - group):
                run = self._run(deal_key, group, groups)
                pending.append((run, executor.submit(run)))
                group += groups
            run, oldest = pending[0]
            played = oldest.next_games(0.2)
            on_progress(played and self._accept(played))
            if self.games == run.first + run.games:
                pending.popleft()
            if self._parts:
                self._parts.flush_if_due()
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

    def _run(self, deal_key: bytes, group: int, groups: int) -> GameChunk:
        first = group * self._plan.players
        games = min(groups * self._plan.players, self._plan.games - first)
        line_ups = self._schedule.line_ups(group, groups).ravel().tolist()
        return GameChunk(deal_key, not self._plan.independent_deals, first, games, line_ups)

    def _accept(self, played: PlayedGames) -> GameOutcomes:
        if not self._plan.is_timed:
            played = played._replace(outcomes=played.outcomes._replace(seconds=None))
        round_end = self._schedule.round_end
        counted = self._count(played.outcomes)
        if self._parts:
            self._parts.add(played, counted.games)
            # A resumed Swiss must pair each round from exactly the games before it.
            if self._schedule.round_end != round_end:
                self._parts.flush()
        return counted

    def _count(self, outcomes: GameOutcomes) -> GameOutcomes:
        if self._sprt and (needed := self._sprt.feed(outcomes)) is not None:
            outcomes = outcomes.head(needed)
        self._tally.add(outcomes)
        self._schedule.advance(self._tally)
        return outcomes
