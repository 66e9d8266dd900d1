"""A ladder's way of pairing: which present bots start a game, and when."""

import time
from collections import Counter
from collections.abc import Callable

import numpy as np

from croupier._competitions.ladders.file import LadderPlan, LadderRulings
from croupier._competitions.ladders.final import Final, FinalGame
from croupier._competitions.ladders.play import BotVersion, GamesInPlay
from croupier._competitions.ladders.ratings import ANCHOR
from croupier._competitions.ladders.rivals import RivalSelector

_FIRST_GAMES = 1000
_GAMES_AT_ONCE = 16
_MOST_GAMES_AT_ONCE = 256
_MOST_STARTS_PER_ROUND = 64


class Matchmaker:
    """Chooses the games that a ladder starts."""

    def __init__(self, plan: LadderPlan, play: GamesInPlay) -> None:
        self._plan = plan
        self._play = play
        self._random = np.random.default_rng()
        self._playing = Counter[BotVersion]()
        self._credits: dict[str, tuple[int, float, float]] = {}
        """By name: the bot's version id, how many more games that version may start, and when that
        was worked out. At 0, others can still pick it as a rival."""

    def start_games(self, selector: RivalSelector, rulings: LadderRulings) -> None:
        """Starts one game for each present version that is short of work."""
        present, has_room = self._present(rulings)
        by_id, forbidden = {each.id: each for each in present}, rulings.forbidden_rivals()
        seekers = [each for each in present if has_room(each) and self._seeks_a_game(each)]
        seats, started = self._plan.conditions.players, 0
        for place in self._random.permutation(len(seekers)).tolist():
            if started == _MOST_STARTS_PER_ROUND:
                break
            if not has_room(seeker := seekers[place]):
                continue
            others = [each.id for each in present if each is not seeker and has_room(each)]
            line_up = [seeker]
            for rival in map(
                by_id.__getitem__, selector.rivals(seeker.id, others, len(others), self._random)
            ):
                if not any(rival.name in forbidden.get(each.name, ()) for each in line_up):
                    line_up.append(rival)
                if len(line_up) == seats:
                    break
            if len(line_up) > 1 and (len(line_up) == seats or has_room(by_id[ANCHOR])):
                line_up += [by_id[ANCHOR]] * (seats - len(line_up))
                self._start([line_up[seat] for seat in self._random.permutation(seats)], None)
                started += 1
                for version in line_up:
                    self._add_credit(version, -1)

    def start_final_games(self, final: Final, rulings: LadderRulings) -> None:
        present, has_room = self._present(rulings)
        by_name = {each.name: each for each in present}

        def start(game: FinalGame) -> bool:
            if can_start := all(name in by_name and has_room(by_name[name]) for name in game.names):
                self._start([by_name[name] for name in game.names], game.id)
            return can_start

        final.offer_games(start)

    def _present(
        self, rulings: LadderRulings
    ) -> tuple[list[BotVersion], Callable[[BotVersion], bool]]:
        """The versions that can play, and a test of whether one can take another game now."""
        present = [each for each in self._play.present() if each.name not in rulings.struck]
        known, runners = set(present), self._play.runners
        # A game that waits for an absent bot takes none of its other bots' time.
        active = (game for game in self._play.line_ups() if known.issuperset(game))
        self._playing = Counter(version for line_up in active for version in line_up)
        # Each submitted bot gets an even share of the games that wait for runners or play on them.
        seats = 3 * runners.tables * self._plan.conditions.players
        share = -(-seats // max(sum(bool(each.submission) for each in present), 1))
        share = min(share, 2 * runners.tables_per_bot)
        capacities = {
            each: share if each.submission else _capacity(each, len(present)) for each in present
        }

        def has_room(version: BotVersion) -> bool:
            is_served = not version.submission or runners.has_room
            return is_served and self._playing[version] < capacities[version]

        return present, has_room

    def _start(self, line_up: list[BotVersion], final_game: int | None) -> None:
        self._playing.update(line_up)
        self._play.start(line_up, final_game=final_game)

    def _seeks_a_game(self, version: BotVersion) -> bool:
        queue = version.queue
        return self._add_credit(version, 0) >= 1 and (
            not queue or queue.length <= queue.target_length
        )

    def _add_credit(self, version: BotVersion, games: int) -> float:
        now = time.monotonic()
        version_id, credit, then = self._credits.get(version.name, (0, 0, now))
        earned = (now - then) * self._plan.games_per_hour / 3600
        credit = min(credit + earned, _FIRST_GAMES) if version_id == version.id else _FIRST_GAMES
        self._credits[version.name] = version.id, max(credit + games, 0), now
        return credit


def _capacity(version: BotVersion, present: int) -> int:
    """How many games a version may play at once, when `present` versions can play."""
    batches = 2 * version.queue.target_length if version.queue else 0
    # Every rating depends on the anchor's games, so its capacity grows with the number of bots.
    anchoring = present if version.id == ANCHOR else 0
    return min(_GAMES_AT_ONCE + batches + anchoring, _MOST_GAMES_AT_ONCE)
