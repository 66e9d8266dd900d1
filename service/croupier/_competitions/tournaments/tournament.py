"""A tournament. Its games finish in any order, and are counted in the order of its schedule."""

import hashlib
import threading
from collections import deque
from collections.abc import Callable

from croupier._competitions.driver import Competition, PeriodicTask, drive
from croupier._competitions.outcomes import GameChunk, GameOutcomes, PlayedGames
from croupier._competitions.tournaments.counts import ResultCounts
from croupier._competitions.tournaments.executor import GameExecutor
from croupier._competitions.tournaments.parts import RESULTS_FORMAT, ParquetParts
from croupier._competitions.tournaments.plan import TournamentPlan
from croupier._competitions.tournaments.reports import ReportFields
from croupier._competitions.tournaments.schedule import PairingSchedule
from croupier._competitions.tournaments.sprt import Sprt


class Tournament(Competition):
    """A competition that pairs a fixed roster by a schedule, until the planned games are played."""

    def __init__(self, plan: TournamentPlan, key: bytes, parts: ParquetParts | None) -> None:
        """Counts the games that `parts` already holds, so that play resumes after them."""
        self._plan = plan
        self._key = key
        self._parts = parts
        self._counts = ResultCounts(len(plan.entrants), plan.players, bool(plan.rounds))
        self._sprt = plan.sprt and Sprt(*plan.sprt)
        self._counting = threading.Lock()
        """Keeps `report`, which any thread may call, from seeing half-counted games."""
        self._schedule = PairingSchedule(plan, key)
        self._schedule.advance(self._counts)
        self._pending: deque[GameChunk] = deque()
        for outcomes in parts.stored() if parts else ():
            self._count(outcomes)
        self._next_group = self.games // plan.players

    @property
    def games(self) -> int:
        return self._counts.games

    @property
    def is_finished(self) -> bool:
        return self.games >= self._plan.games or bool(self._sprt and self._sprt.decided)

    def play(
        self,
        executor: GameExecutor,
        deal_key: bytes,
        stopping: threading.Event,
        show_progress: PeriodicTask,
        on_counted: Callable[[GameOutcomes], None] = lambda _outcomes: None,
    ) -> None:
        """Plays until the tournament is finished or `stopping` is set. When this returns, every
        game that was counted is on disk."""
        self._executor, self._deal_key, self._on_counted = executor, deal_key, on_counted
        drive(self, stopping, show_progress)
        if self._parts:
            self._parts.flush()

    def start_games(self) -> None:
        plan, schedule = self._plan, self._schedule
        while groups := self._executor.groups_wanted(
            len(self._pending), schedule.round_end - self._next_group
        ):
            first = self._next_group * plan.players
            games = min(groups * plan.players, plan.games - first)
            line_ups = schedule.line_ups(self._next_group, groups).ravel().tolist()
            chunk = GameChunk(self._deal_key, not plan.independent_deals, first, games, line_ups)
            self._executor.submit(chunk)
            self._pending.append(chunk)
            self._next_group += groups

    def record_games(self) -> None:
        chunk_end = self._pending[0].first + self._pending[0].games
        if played := self._executor.collect(self.games, chunk_end - self.games, 0.2):
            self._record(played)
        if self.games == chunk_end:
            self._pending.popleft()
        if self._parts:
            self._parts.flush_if_due()

    def report(self, ended: bool = False) -> ReportFields:
        """The standings so far. The key of the deals is left out until play has ended."""
        plan, seeded = self._plan, self._plan.seed is not None
        with self._counting:
            reveal = ended or self.is_finished
            commitment = "" if seeded and not reveal else hashlib.sha256(self._key).hexdigest()
            return {
                "format": RESULTS_FORMAT,
                "game": plan.game,
                "players": plan.players,
                "options": plan.options,
                "pairing": plan.pairing.value,
                "deals": "independent" if plan.independent_deals else "rotated",
                "seeded": seeded,
                "key_commitment": commitment,
                "key": self._key.hex() if reveal else "",
                "games": self.games,
                "planned_games": plan.games,
                "finished": self.is_finished,
                **self._counts.tables([entrant.name for entrant in plan.entrants]),
                "sprt": self._sprt and self._sprt.report(),
            }

    def _record(self, played: PlayedGames) -> None:
        if not self._plan.is_timed:
            played = played._replace(outcomes=played.outcomes._replace(seconds=None))
        round_end = self._schedule.round_end
        counted = self._count(played.outcomes)
        if self._parts:
            self._parts.add(played, counted.games)
            # No Parquet file spans two Swiss rounds, so a resume pairs each round as before.
            if self._schedule.round_end != round_end:
                self._parts.flush()
        self._on_counted(counted)

    def _count(self, outcomes: GameOutcomes) -> GameOutcomes:
        """Counts games up to the game that decides the SPRT, and returns the games counted."""
        with self._counting:
            if self._sprt and (needed := self._sprt.feed(outcomes)) is not None:
                outcomes = outcomes.head(needed)
            self._counts.add(outcomes)
        self._schedule.advance(self._counts)
        return outcomes
