"""A ladder's way of pairing: which connected bots start a game, and when."""

import itertools
import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from croupier._competitions.archive import GameRows
from croupier._competitions.arena_loop import ArenaLoop
from croupier._competitions.entrants.queue import BotQueue
from croupier._competitions.ladders.file import LadderBot, LadderPlan, StoredVersion
from croupier._competitions.ladders.ratings import ANCHOR
from croupier._competitions.ladders.rivals import RivalSelector
from croupier._competitions.outcomes import GameChunk, PlayedGames, played_of
from croupier._competitions.rows import table_of
from croupier._core import cores
from croupier._hosting.refusal import Reason, Refusal

if TYPE_CHECKING:
    from croupier._competitions.cluster import DaskCluster

_FIRST_GAMES = 1000
_GAMES_AT_ONCE = 16
_MOST_GAMES_AT_ONCE = 256
_MOST_STARTS_PER_ROUND = 64


@dataclass(eq=False)
class BotVersion:
    """The version of a ladder's bot that is playing. Each version has a rating of its own."""

    name: str
    bot: str
    id: int
    label: str
    entrant: int
    """The version's entrant number in the arena."""
    queue: BotQueue | None
    is_retired: bool = False
    credit: float = _FIRST_GAMES
    """How many more games this version may start. At 0, others can still pick it as a rival."""
    credited: float = field(default_factory=time.monotonic)


class Matchmaker:
    """Starts a ladder's games and collects their results. The driver's thread does both, while
    other threads may add and retire versions."""

    def __init__(self, plan: LadderPlan) -> None:
        self.versions: dict[str, BotVersion] = {}
        """The playing version of each bot, by the bot's name."""
        self._plan = plan
        arena = plan.conditions.arena(keep_records=True, is_paced=False)
        # A ladder never runs out of games, so it leaves one core to the rest of the server.
        self._arena_loop = ArenaLoop(arena, plan.conditions, max(cores() - 1, 1))
        self._cluster: DaskCluster | None = None
        self._line_ups: dict[int, list[BotVersion]] = {}
        """The versions that play in each running game, by game number."""
        self._on_cluster: dict[int, Any] = {}
        """The Dask future of each game that the cluster is playing, by game number."""
        self._retired: list[BotVersion] = []
        self._numbers = itertools.count()
        self._random = np.random.default_rng()

    @contextmanager
    def running(self) -> Iterator[None]:
        with self._arena_loop:
            try:
                yield
            finally:
                self._leave_cluster()

    def add(self, bot: LadderBot, stored: StoredVersion) -> BotVersion:
        entrant = self._arena_loop.add_entrant(None if bot.token_hash else bot.bot)
        queue = entrant.queues[0] if entrant.queues else None
        version = BotVersion(bot.name, bot.bot, stored.id, stored.label, entrant.number, queue)
        self.versions[bot.name] = version
        return version

    def retire(self, name: str, why: str) -> None:
        """Takes a bot's playing version off the ladder. Its unfinished games will not count."""
        if version := self.versions.pop(name, None):
            version.is_retired = True
            if version.queue:
                refusal = Refusal(Reason.BOT_REPLACED, why)
                self._arena_loop.loop.call_soon_threadsafe(version.queue.close, refusal)
                self._retired.append(version)

    def present_versions(self) -> list[BotVersion]:
        """The versions that can play now: built-in bots, and remote bots that are connected."""
        versions = self.versions.copy().values()
        return [each for each in versions if each.queue is None or each.queue.is_connected]

    def join_cluster(self, address: str) -> None:
        """Connects to a Dask cluster, unless the current connection is still working."""
        from croupier._competitions.cluster import DaskCluster  # It needs the `cluster` extra.

        if not (self._cluster and self._cluster.client.status == "running"):
            self._leave_cluster()
            self._cluster = DaskCluster(address)

    def start_games(self, selector: RivalSelector) -> None:
        """Starts one game for each present version that is short of work."""
        self._arena_loop.check()
        present = {version.id: version for version in self.present_versions()}
        active = (game for game in self._line_ups.values() if all(v.id in present for v in game))
        playing = Counter(version for line_up in active for version in line_up)
        capacities = {each.id: _capacity(each, len(present)) for each in present.values()}
        free = [each for each in present if playing[present[each]] < capacities[each]]
        seekers = [each for each in free if self._seeks_a_game(present[each])]
        seats, line_ups = self._plan.conditions.players, []
        for seeker in self._random.permutation(seekers)[:_MOST_STARTS_PER_ROUND].tolist():
            others = [each for each in free if each != seeker]
            if seeker not in free or not others:
                continue
            ids = [seeker, *selector.rivals(seeker, others, seats - 1, self._random)]
            if len(ids) < seats and ANCHOR not in free:
                continue
            line_ups.append([present[each] for each in ids + [ANCHOR] * (seats - len(ids))])
            for version in line_ups[-1]:
                playing[version] += 1
                version.credit = max(version.credit - 1, 0)
                if playing[version] == capacities[version.id]:
                    free.remove(version.id)
        self._submit(line_ups)

    def collect_games(self) -> list[GameRows]:
        """Returns the games that have finished, except those in which a retired version played."""
        games: list[GameRows] = []
        finished = self._arena_loop.arena.collect(0, len(self._line_ups))
        if numbers := finished.numbers():
            by_entrant = {v.entrant: v for number in numbers for v in self._line_ups.pop(number)}
            games += _game_rows(played_of(finished, self._plan.conditions.players), by_entrant)
        for number in [number for number, future in self._on_cluster.items() if future.done()]:
            future, line_up = self._on_cluster.pop(number), self._line_ups.pop(number)
            if future.status == "finished":
                games += _game_rows(future.result(), dict(enumerate(line_up)))
        for version in self._retired[:]:
            if version.queue and not any(version in game for game in self._line_ups.values()):
                self._arena_loop.remove_queue(version.queue)
                self._retired.remove(version)
        return games

    def _seeks_a_game(self, version: BotVersion) -> bool:
        now, queue = time.monotonic(), version.queue
        earned = (now - version.credited) * self._plan.games_per_hour / 3600
        version.credit, version.credited = min(version.credit + earned, _FIRST_GAMES), now
        return version.credit >= 1 and (queue is None or queue.length <= queue.target_length)

    def _submit(self, line_ups: list[list[BotVersion]]) -> None:
        local, cluster = [], self._cluster
        for line_up in line_ups:
            # Each game has a random key of its own that is never stored, so no deal can recur.
            key, number = secrets.token_bytes(32), next(self._numbers)
            if cluster and not any(version.queue for version in line_up):
                bots = [version.bot for version in line_up]
                game = GameChunk(key, False, number, 1, [*range(len(bots))])
                future = cluster.submit_built_in(self._plan.conditions, bots, game)
                self._on_cluster[number] = future
            else:
                local.append(GameChunk(key, False, number, 1, [each.entrant for each in line_up]))
            self._line_ups[number] = line_up
        self._arena_loop.submit(*local)

    def _leave_cluster(self) -> None:
        cluster, self._cluster = self._cluster, None
        if cluster:
            cluster.client.close()


def _capacity(version: BotVersion, present: int) -> int:
    """How many games a version may play at once, when `present` versions can play."""
    batches = 2 * version.queue.target_length if version.queue else 0
    # Every rating depends on the anchor's games, so its capacity grows with the number of bots.
    anchoring = present if version.id == ANCHOR else 0
    return min(_GAMES_AT_ONCE + batches + anchoring, _MOST_GAMES_AT_ONCE)


def _game_rows(played: PlayedGames, by_entrant: dict[int, BotVersion]) -> list[GameRows]:
    rows, seats = table_of(played).to_pylist(), played.outcomes.entrants.shape[1]
    for row in rows:
        version = by_entrant[row["entrant"]]
        row |= {"name": version.name, "version": version.label, "version_id": version.id}
    games = (rows[start : start + seats] for start in range(0, len(rows), seats))
    return [game for game in games if not any(by_entrant[r["entrant"]].is_retired for r in game)]
