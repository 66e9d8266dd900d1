"""How many games a newcomer to a ladder needs, in a simulation: python -m bench.newcomers"""

import argparse
import statistics
from collections import Counter

import numpy as np

from croupier._competitions.bradley_terry import ELO_PER_LOGIT
from croupier._competitions.ladders.ratings import (
    ANCHOR,
    ANCHOR_RATING,
    LadderRatings,
    VersionResults,
    fit,
)
from croupier._competitions.ladders.rivals import RivalSelector

_GAMES_BETWEEN_FITS = 8


class SimulatedLadder:
    """A simulated ladder: the real rating and pairing code, with results drawn at random."""

    def __init__(self, seed: int, players: int = 2, at_random: bool = False) -> None:
        self.chance = np.random.default_rng(seed)
        self.truths = {ANCHOR: float(ANCHOR_RATING)}
        self._players = players
        self._at_random = at_random
        self._parents = [0]
        self._wins: Counter[tuple[int, int]] = Counter()
        self._fit: LadderRatings | None = None

    def enter(self, truth: float, parent: int = 0) -> int:
        self._parents.append(parent)
        self.truths.pop(parent, None)
        self.truths[len(self._parents)] = truth
        return len(self._parents)

    def enter_field(self, count: int) -> None:
        for truth in self.chance.normal(ANCHOR_RATING + 200, 300, count):
            self.enter(truth)

    def rate(self) -> LadderRatings:
        pairs = [(*pair, 2 * wins, 0) for pair, wins in self._wins.items()]
        table = np.array(pairs, np.int64).reshape(-1, 4)
        evidence = VersionResults(self._players, np.array(self._parents), table)
        self._fit = fit(evidence, list(self.truths), self._fit)
        return self._fit

    def play(self, seekers: list[int]) -> None:
        """Plays one game for each of `seekers`, paired on the current ratings."""
        pairing, count = RivalSelector(self.rate()), self._players - 1
        for seeker in seekers:
            others = [each for each in self.truths if each != seeker]
            if self._at_random:
                table = [seeker, *self.chance.choice(others, count, replace=False).tolist()]
            else:
                table = [seeker, *pairing.rivals(seeker, others, count, self.chance)]
            # Ranking by strength plus Gumbel noise gives each pair the odds of the Bradley-Terry
            # model.
            table.sort(key=lambda each: self.truths[each] / ELO_PER_LOGIT + self.chance.gumbel())
            self._wins.update((b, a) for at, a in enumerate(table) for b in table[at + 1 :])

    def games_to_settle(self, truth: float) -> int:
        """How many games a newcomer plays until its interval is within 50 Elo either way."""
        newcomer, games = self.enter(truth), 0
        while (elo := self.rate().rating(newcomer)).rating_high - elo.rating > 50:
            self.play([newcomer] * _GAMES_BETWEEN_FITS)
            games += _GAMES_BETWEEN_FITS
        return games


def newcomers(count: int, field: int, at_random: bool) -> list[int]:
    league = SimulatedLadder(seed=1, at_random=at_random)
    league.enter_field(field)
    truths = league.chance.normal(ANCHOR_RATING + 200, 300, count)
    for _ in range(30):
        league.play([*league.truths] * 10)
    return [league.games_to_settle(truth) for truth in truths]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--newcomers", type=int, default=30)
    parser.add_argument("--field", type=int, default=100, help="bots that are already rated")
    arguments = parser.parse_args()
    for name, at_random in (("the ladder's pairing", False), ("random pairing", True)):
        games = newcomers(arguments.newcomers, arguments.field, at_random)
        print(f"{name}: median {statistics.median(games):.0f} games, {min(games)} to {max(games)}")


if __name__ == "__main__":
    main()
