"""Which entrants meet in each group of games. The engine seats and rotates them."""

import hashlib
import itertools
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from croupier._competitions.tournaments.counts import ResultCounts
from croupier._competitions.tournaments.plan import PairingFormat, TournamentPlan

LineUps = NDArray[np.uint16]

# With more possible line-ups than this, a balanced sample is drawn instead of listing them all.
_MOST_LINE_UPS = 100_000


class PairingSchedule:
    """Decides the line-up of each group of a tournament's games.

    A tournament is a series of rounds, each of which cycles through its line-ups. Only a Swiss
    tournament has more than one round.
    """

    def __init__(self, plan: TournamentPlan, key: bytes) -> None:
        self._plan = plan
        self.groups = -(-plan.games // plan.players)
        # NumPy promises that RandomState, unlike its newer generators, never changes its output.
        words = np.frombuffer(hashlib.sha256(key + b"schedule").digest(), "<u4")
        self._random = np.random.RandomState(words)
        self._byes = [0] * len(plan.entrants)
        self._round = 0
        self._start = self.round_end = 0
        """`round_end` is the number of the first group of games after the current round."""
        self._cycle: LineUps = np.empty((0, plan.players), np.uint16)

    def advance(self, counts: ResultCounts) -> None:
        """Pairs the next round, once all games of the current round are counted."""
        if counts.games < self.round_end * self._plan.players or self.round_end == self.groups:
            return
        everyone, players = range(len(self._plan.entrants)), self._plan.players
        self._round += 1
        self._start, self.round_end = self.round_end, self.groups
        match self._plan.pairing:
            case PairingFormat.ROUND_ROBIN:
                line_ups = self._mix(everyone, players)
            case PairingFormat.GAUNTLET:
                line_ups = [(0, *rivals) for rivals in self._mix(everyone[1:], players - 1)]
            case PairingFormat.SWISS:
                line_ups = self._swiss_tables(counts)
                if self._round < self._plan.rounds:
                    cycles = self.groups // len(line_ups) * self._round // self._plan.rounds
                    self.round_end = cycles * len(line_ups)
        self._cycle = np.array(line_ups, np.uint16)

    def line_ups(self, first: int, count: int) -> LineUps:
        """The line-ups of `count` groups of the current round, from group `first` on."""
        return self._cycle[(np.arange(count) + first - self._start) % len(self._cycle)]

    def _mix(self, entrants: Sequence[int], seats: int) -> list[tuple[int, ...]]:
        """Line-ups that treat all entrants alike. With fewer entrants than seats, some entrants
        hold several seats."""
        fillers = sorted({*entrants} & {*self._plan.fillers})
        if len(entrants) < seats and 0 < len(fillers) < len(entrants):
            untrusted = tuple(each for each in entrants if each not in fillers)
            return [untrusted + rest for rest in self._mix(fillers, seats - len(untrusted))]
        copies, spare = divmod(seats, len(entrants))
        ways = math.comb(len(entrants), spare)
        if ways <= min(self.groups, _MOST_LINE_UPS):
            extras = list(itertools.combinations(entrants, spare))
            extras = [extras[index] for index in self._random.permutation(ways)]
        else:
            extras = []
            while len(extras) < min(self.groups, _MOST_LINE_UPS):
                order = [entrants[index] for index in self._random.permutation(len(entrants))]
                starts = range(0, len(order), spare)
                extras += [tuple((order + order)[start : start + spare]) for start in starts]
        return [(*entrants,) * copies + extra for extra in extras]

    def _swiss_tables(self, counts: ResultCounts) -> list[tuple[int, ...]]:
        scores, meetings, seats = counts.scores(), counts.meetings(), self._plan.players
        lots = self._random.permutation(len(scores))
        waiting = sorted(range(len(scores)), key=lambda each: (-scores[each], lots[each]))
        # A score is a share of the games played, so a bye neither helps nor hurts an entrant.
        next_to_rest = sorted(waiting, key=lambda each: (self._byes[each], scores[each]))
        for resting in next_to_rest[: len(waiting) % seats]:
            self._byes[resting] += 1
            waiting.remove(resting)
        tables = []
        while waiting:
            table = [waiting.pop(0)]
            while len(table) < seats:
                # Among the next entrants in the standings, choose the rival that has played the
                # fewest games against the entrants already at this table.
                rival = min(waiting[: 2 * seats], key=lambda each: int(meetings[each, table].sum()))
                waiting.remove(rival)
                table.append(rival)
            tables.append(tuple(table))
        return tables
