"""A ladder's games in play: who is seated when, and what comes of it."""

import asyncio
import itertools
import secrets
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from croupier._competitions.entrants.queue import BotQueue
from croupier._competitions.ladders.pairing import RivalSelector
from croupier._competitions.ladders.ratings import ANCHOR
from croupier._competitions.ladders.store import LadderPlan
from croupier._competitions.outcomes import PlayedGames, played_of
from croupier._competitions.archive import GameRows
from croupier._competitions.rows import table_of
from croupier._competitions.tournaments.executor import GameChunk
from croupier._competitions.arena_loop import ArenaLoop

if TYPE_CHECKING:
    from croupier._competitions.tournaments.cluster_executor import DaskCluster

_FIRST_GAMES = 1000
_GAMES_AT_ONCE = 16
_MOST_GAMES_AT_ONCE = 256
_MOST_STARTS_PER_ROUND = 64


@dataclass(eq=False)
class BotVersion:
    """One version of a bot."""

    name: str
    bot: str
    version: int
    label: str
    entrant: int
    """Its number in the arena."""
    queue: BotQueue | None
    serving: asyncio.Task[None] | None
    is_retired: bool = False
    credit: float = _FIRST_GAMES
    """How many more games it seeks. Others may still seek it."""
    credited: float = field(default_factory=time.monotonic)

    @property
    def is_present(self) -> bool:
        return not self.is_retired and (self.queue is None or self.queue.is_connected)


class Matchmaker:
    """For the hall's loop alone."""

    def __init__(self, plan: LadderPlan, arena_loop: ArenaLoop) -> None:
        self._plan = plan
        self._arena_loop = arena_loop
        self._live: dict[int, list[BotVersion]] = {}
        self._away: dict[int, Any] = {}
        """The futures of the games that a cluster is playing."""
        self._numbers = itertools.count()
        self._chance = np.random.default_rng()

    def seat(self, players: list[BotVersion], pairing: RivalSelector, cluster: "DaskCluster | None") -> None:
        """Starts a game for each player that is short of work."""
        present = {player.version: player for player in players if player.is_present}
        going = (t for t in self._live.values() if all(p.version in present for p in t))
        playing = Counter(player for table in going for player in table)
        rooms = {version: _room(player, len(present)) for version, player in present.items()}
        free = [each for each in present if playing[present[each]] < rooms[each]]
        seekers = [each for each in free if self._seeks_a_game(present[each])]
        seats = self._plan.conditions.players
        for version in self._chance.permutation(seekers)[:_MOST_STARTS_PER_ROUND].tolist():
            others = [each for each in free if each != version]
            if version not in free or not others:
                continue
            versions = [version, *pairing.rivals(version, others, seats - 1, self._chance)]
            if len(versions) < seats and ANCHOR not in free:
                continue
            table = [present[each] for each in versions + [ANCHOR] * (seats - len(versions))]
            self._start(table, cluster)
            for player in table:
                playing[player] += 1
                player.credit = max(player.credit - 1, 0)
                if playing[player] == rooms[player.version]:
                    free.remove(player.version)
        self._arena_loop.stir()

    def finished(self) -> list[GameRows]:
        """The games that have ended, but for those of a version that was retired meanwhile."""
        games: list[GameRows] = []
        ended = self._arena_loop.arena.collect(0, len(self._live))
        if numbers := ended.numbers():
            by_entrant = {p.entrant: p for number in numbers for p in self._live.pop(number)}
            games += _games(played_of(ended, self._plan.conditions.players), by_entrant)
        for number in [number for number, future in self._away.items() if future.done()]:
            future, table = self._away.pop(number), self._live.pop(number)
            if future.status == "finished":
                games += _games(future.result(), dict(enumerate(table)))
        return games

    def seats(self, player: BotVersion) -> bool:
        return any(player in table for table in self._live.values())

    def _seeks_a_game(self, player: BotVersion) -> bool:
        now = time.monotonic()
        earned = (now - player.credited) * self._plan.games_per_hour / 3600
        player.credit, player.credited = min(player.credit + earned, _FIRST_GAMES), now
        is_short_of_work = player.queue is None or player.queue.waiting <= player.queue.appetite
        return player.credit >= 1 and is_short_of_work

    def _start(self, table: list[BotVersion], cluster: "DaskCluster | None") -> None:
        # Each game has a key of its own, which is never kept, so no deal can come again.
        run = GameChunk(secrets.token_bytes(32), False, next(self._numbers), 1, [])
        if cluster and not any(player.queue for player in table):
            bots, run = [p.bot for p in table], run._replace(line_ups=[*range(len(table))])
            self._away[run.first] = cluster.submit_built_in(self._plan.conditions, bots, run)
        else:
            self._arena_loop.arena.submit(*run._replace(line_ups=[player.entrant for player in table]))
        self._live[run.first] = table


def _room(player: BotVersion, rivals: int) -> int:
    """How many games it may have at once."""
    batches = 2 * player.queue.appetite if player.queue else 0
    # Every rating hangs on the anchor's games, so their share must not shrink as the field grows.
    anchoring = rivals if player.version == ANCHOR else 0
    return min(_GAMES_AT_ONCE + batches + anchoring, _MOST_GAMES_AT_ONCE)


def _games(played: PlayedGames, by_entrant: dict[int, BotVersion]) -> list[GameRows]:
    rows, seats = table_of(played).to_pylist(), played.outcomes.entrants.shape[1]
    for row in rows:
        player = by_entrant[row["entrant"]]
        row |= {"name": player.name, "version": player.label, "version_id": player.version}
    games = (rows[start : start + seats] for start in range(0, len(rows), seats))
    return [game for game in games if not any(by_entrant[r["entrant"]].is_retired for r in game)]
