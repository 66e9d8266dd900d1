"""The games that a ladder has in play: in its arena, on its runners or on a cluster."""

import itertools
import secrets
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from croupier._competitions.archive import GameRows
from croupier._competitions.arena_loop import ArenaLoop
from croupier._competitions.entrants.queue import BotQueue
from croupier._competitions.ladders.file import LadderBot, LadderPlan, StoredVersion
from croupier._competitions.ladders.runners import RunnerGame, RunnerPool
from croupier._competitions.ladders.submissions import StoredSubmission
from croupier._competitions.outcomes import GameChunk, PlayedGames, played_of
from croupier._competitions.rows import table_of
from croupier._core import cores
from croupier._hosting.refusal import Reason, Refusal

if TYPE_CHECKING:
    from croupier._competitions.cluster import DaskCluster


@dataclass(eq=False)
class BotVersion:
    """The version of a ladder's bot that is playing. Each version has a rating of its own."""

    name: str
    bot: str
    id: int
    label: str
    entrant: int = 0
    """The version's entrant number in the arena, unless it is submitted."""
    queue: BotQueue | None = None
    submission: StoredSubmission | None = None
    is_dismissed: bool = False
    """Whether the organiser has taken it off the ladder, so that its games in play do not count."""
    resting_until: float = 0
    """If not 0, its last build has failed, and it gets no game before this time."""


@dataclass(eq=False)
class LadderGame:
    """A game from its start until it is stored."""

    versions: list[BotVersion]
    """The version at each seat."""
    final_game: int | None = None
    is_trial: bool = False
    on_runner: RunnerGame | None = None
    on_cluster: Future[PlayedGames] | None = None
    rows: GameRows = field(default_factory=list)

    @property
    def has_ended(self) -> bool:
        if self.on_runner:
            return self.on_runner.is_released and (bool(self.rows) or not self.on_runner.is_dealt)
        return bool(self.rows) or bool(self.on_cluster and self.on_cluster.done())

    @property
    def counts(self) -> bool:
        """Whether the game's result is its bots' own doing."""
        is_void = self.on_runner and self.on_runner.is_void
        return bool(self.rows) and not (is_void or any(v.is_dismissed for v in self.versions))


class GamesInPlay:
    """Starts a ladder's games and collects them. The ladder's lock guards its methods, except
    `present` and `join_cluster`."""

    def __init__(self, plan: LadderPlan, search_threads: int) -> None:
        self.versions: dict[str, BotVersion] = {}
        """The playing version of each bot, by the bot's name."""
        self._conditions = plan.conditions
        arena = plan.conditions.arena(keep_records=True, is_paced=False)
        # A ladder never runs out of games, so it leaves one core to the rest of the server.
        threads = min(max(cores() - 1, 1), search_threads)
        self._arena_loop = ArenaLoop(arena, plan.conditions, threads)
        self.runners = RunnerPool(self._arena_loop, plan)
        self._cluster: DaskCluster | None = None
        self._games: dict[int, LadderGame] = {}
        self._retired: dict[BotVersion, Refusal] = {}
        """The remote versions that have been replaced, and what their streams end with."""
        self._numbers = itertools.count()

    @contextmanager
    def running(self) -> Iterator[None]:
        with self._arena_loop:
            try:
                yield
            finally:
                self.runners.disconnect(for_good=True)
                self._leave_cluster()

    def add(
        self, bot: LadderBot, stored: StoredVersion, submission: StoredSubmission | None = None
    ) -> BotVersion:
        """Makes a version play a bot's new games. The version before it must finish its own."""
        why = f"version {stored.label} of this bot has connected, and takes its place"
        self._retire(bot.name, why)
        version = BotVersion(bot.name, bot.bot, stored.id, stored.label, submission=submission)
        if not submission:
            version.entrant, queues = self._arena_loop.add_entrant(
                None if bot.token_hash else bot.bot
            )
            if queues:
                version.queue = queues[0]
                version.queue.lets_bots_finish = True
        self.versions[bot.name] = version
        return version

    def dismiss(self, name: str, why: str) -> None:
        """Takes a bot off the ladder at once. Its unfinished games will not count."""
        self._retire(name, why)
        for version in (*self._retired, *itertools.chain(*self.line_ups())):
            version.is_dismissed |= version.name == name

    def present(self) -> list[BotVersion]:
        """The versions that can start a game now."""
        now, has_runner = time.monotonic(), bool(self.runners.tables)
        return [
            each
            for each in self.versions.copy().values()
            if (each.queue.wants_games if each.queue else has_runner or not each.submission)
            and each.resting_until <= now
        ]

    def line_ups(self) -> list[list[BotVersion]]:
        return [game.versions for game in self._games.values()]

    def bots_on_trial(self) -> set[str]:
        return {game.versions[0].name for game in self._games.values() if game.is_trial}

    def join_cluster(self, address: str) -> None:
        """Connects to a Dask cluster, unless the current connection is still working."""
        from croupier._competitions.cluster import DaskCluster  # It needs the `cluster` extra.

        if not (self._cluster and self._cluster.is_connected):
            self._leave_cluster()
            self._cluster = DaskCluster(address)

    def start(
        self, versions: list[BotVersion], final_game: int | None = None, is_trial: bool = False
    ) -> None:
        # Each game has a random key of its own that is never stored, so no deal can recur.
        key, number, cluster = secrets.token_bytes(32), next(self._numbers), self._cluster
        chunk = GameChunk(key, False, number, 1, [each.entrant for each in versions], True)
        game = LadderGame(versions, final_game, is_trial)
        if submissions := {s: v.submission for s, v in enumerate(versions) if v.submission}:
            game.on_runner = RunnerGame(chunk, submissions)
            self.runners.offer(game.on_runner, is_urgent=is_trial)
        elif cluster and not any(version.queue for version in versions):
            chunk = chunk._replace(line_ups=[*range(len(versions))])
            bots = [version.bot for version in versions]
            game.on_cluster = cluster.submit_built_in(self._conditions, bots, chunk)
        else:
            self._arena_loop.submit(chunk)
        self._games[number] = game

    def withdraw_unstarted(self) -> None:
        """Takes back the rated games that still wait for a runner."""
        for game in self._games.values():
            if game.on_runner and not game.is_trial:
                self.runners.withdraw(game.on_runner)

    def collect(self) -> list[LadderGame]:
        """Returns the games that have ended, with or without a result."""
        self._arena_loop.check()
        finished = self._arena_loop.arena.collect(0, len(self._games))
        if numbers := finished.numbers():
            played = played_of(finished, self._conditions.players)
            _add_rows(played, [self._games[number] for number in numbers])
        ended = [self._games.pop(n) for n, game in list(self._games.items()) if game.has_ended]
        for game in ended:
            if (future := game.on_cluster) and not (future.cancelled() or future.exception()):
                _add_rows(future.result(), [game])
        self._release_remote_bots()
        return ended

    def _retire(self, name: str, why: str) -> None:
        if (version := self.versions.pop(name, None)) and version.queue:
            self._retired[version] = Refusal(Reason.BOT_REPLACED, why)

    def _release_remote_bots(self) -> None:
        """Ends the streams of replaced and leaving bots, once they have finished their games."""
        playing, on_loop = (
            set(itertools.chain(*self.line_ups())),
            self._arena_loop.loop.call_soon_threadsafe,
        )
        for version, refusal in list(self._retired.items()):
            assert version.queue
            # A closed queue forfeits its games, as a replaced version cannot come back for them.
            if version not in playing or version.is_dismissed or not version.queue.is_connected:
                on_loop(version.queue.close, refusal)
            if version not in playing:
                self._arena_loop.remove_queue(version.queue)
                del self._retired[version]
        for version in self.versions.values():
            if version.queue and version.queue.has_leaver:
                on_loop(version.queue.release_leavers, version in playing)

    def _leave_cluster(self) -> None:
        cluster, self._cluster = self._cluster, None
        if cluster:
            cluster.close()


def _add_rows(played: PlayedGames, games: list[LadderGame]) -> None:
    rows = iter(table_of(played).to_pylist())
    for game in games:
        game.rows = [
            next(rows)
            | {"name": each.name, "version": each.label, "version_id": each.id, "final": 0}
            for each in game.versions
        ]
