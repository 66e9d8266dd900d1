"""One running ladder: its bots, and the loops that pair, count and rate them."""

import asyncio
import logging
import secrets
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from importlib import metadata
from typing import TYPE_CHECKING

from croupier._core import cores, token_hash
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.errors import InvalidSetup
from croupier._competitions.conditions import check_name, require
from croupier._competitions.entrants.connection import Door, BotConnection
from croupier._competitions.context import HostingContext
from croupier._competitions.ladders.standings import RatingSnapshot, history, plan_message, rate, standings
from croupier._competitions.ladders.store import LadderFile
from croupier._competitions.ladders.matchmaker import BotVersion, Matchmaker
from croupier._competitions.tournaments.plan import Entrant, EntrantKind
from croupier._competitions.archive import EntrantArchive, GameRows
from croupier._competitions.arena_loop import ArenaLoop
from croupier.v1 import ladder_service_pb2 as pb

if TYPE_CHECKING:
    from croupier._competitions.tournaments.cluster_executor import DaskCluster

_ANCHOR = "anchor"
MOST_BOTS = 500
_MOST_VERSIONS_PER_DAY = 200
_SECONDS_AFTER_A_FAILURE = 5
_logger = logging.getLogger(__name__)


class Ladder:
    """Its coroutines run on its hall's loop."""

    def __init__(self, ladder_id: str, store: LadderFile, context: HostingContext) -> None:
        self.id = ladder_id
        self.store = store
        self.message = pb.Ladder(id=ladder_id)
        self.response = b""
        """Of GetLadder, built once for all callers."""
        conditions = store.plan.conditions
        arena = conditions.arena(keep_records=True, is_paced=False)
        # A ladder never runs out of games, so it leaves a core to the rest of the server.
        self.arena_loop = ArenaLoop(arena, conditions, max(cores() - 1, 1))
        self._context = context
        self._tables = Matchmaker(store.plan, self.arena_loop)
        self._token_hashes: dict[str, str] = {}
        """By name, of every bot on the ladder; empty for one that is built in."""
        self._players: dict[str, BotVersion] = {}
        self._retired: list[BotVersion] = []
        self._uncounted: list[GameRows] = []
        self._rated: RatingSnapshot | None = None
        self._rating_due = 0.0
        self._problems: dict[str, str] = {}
        self._cluster: DaskCluster | None = None
        self._changing = asyncio.Lock()
        self._rating = asyncio.Lock()

    @contextmanager
    def running(self) -> Iterator["Ladder"]:
        with closing(self.store), self.arena_loop.running():
            try:
                self.arena_loop.call(self._open())
                yield self
            finally:
                self.arena_loop.call(self._close())

    async def add(self, entrants: list[Entrant], replace: bool) -> dict[str, str]:
        """The remote ones' tokens, by name."""
        names = [entrant.name for entrant in entrants]
        for name in names:
            check_name(name)
            require(bool(name), "a bot on a ladder needs a name")
            require(names.count(name) == 1, f"{name} is named twice")
            require(name != _ANCHOR, "the anchor is on every ladder, and cannot be replaced")
        async with self._changing:
            if replace:
                for name in names:
                    self._standing(name)
            elif taken := [name for name in names if name in self._token_hashes]:
                cause = f"{taken[0]} is on the ladder; replace it to give it a new token"
                raise Refusal(Reason.NAME_TAKEN, cause)
            if len({*names, *self._token_hashes}) > MOST_BOTS:
                raise Refusal(Reason.LIMIT_REACHED, f"a ladder has at most {MOST_BOTS} bots")
            tokens = {e.name: secrets.token_hex(20) for e in entrants if e.kind is EntrantKind.REMOTE}
            hashes = {name: token_hash(token) for name, token in tokens.items()}
            bots = [(name, bot, hashes.get(name, "")) for bot, name in entrants]
            await asyncio.to_thread(self.store.put_bots, bots)
            for name, bot, hashed in bots:
                self._dismiss(name, "the organiser has replaced this bot")
                await self._enrol(name, bot, hashed)
        await self._rate()
        return tokens

    async def remove(self, name: str) -> None:
        require(name != _ANCHOR, "the anchor holds the ratings in place, and cannot be removed")
        async with self._changing:
            self._standing(name)
            await asyncio.to_thread(self.store.remove_bot, name)
            self._dismiss(name, "the organiser has removed this bot")
        await self._rate()

    def history(self, name: str) -> list[pb.LadderRating]:
        """It blocks."""
        return history(self.store, self._standing(name))

    def _standing(self, name: str) -> pb.LadderStanding:
        for standing in self.message.standings:
            if standing.name == name:
                return standing
        raise Refusal(Reason.PLAYER_NOT_FOUND, f"the ladder has no bot {name[:64]!r}")

    async def _open(self) -> None:
        # The anchor comes first, which makes it version 1.
        self.store.put_bots([(_ANCHOR, _ANCHOR, "")])
        for bot in sorted(self.store.bots(), key=lambda bot: bot["name"] != _ANCHOR):
            await self._enrol(bot["name"], bot["bot"], bot["token_hash"])
        await self._rate()
        self.arena_loop.spawn(self._repeat(0.05, self._seat))
        self.arena_loop.spawn(self._repeat(0.2, self._count))
        self.arena_loop.spawn(self._repeat(0.5, self._refresh))
        if self._context.cluster:
            self.arena_loop.spawn(self._repeat(1, self._join_cluster))

    async def _close(self) -> None:
        for hashed in self._token_hashes.values():
            self._lock_out(hashed)
        with suppress(sqlite3.Error):
            await self._count()
        if cluster := self._cluster:
            self._cluster = None
            await asyncio.to_thread(cluster.close)
        self._players.clear()

    async def _enrol(self, name: str, bot: str, hashed: str) -> None:
        self._token_hashes[name] = hashed
        if hashed:
            self._context.doors[hashed] = Door(self.arena_loop.loop, partial(self._admit, name, hashed))
            games = partial(self.store.games_of, name)
            conditions = self.store.plan.conditions
            self._context.archives[hashed] = EntrantArchive(name, conditions, games, self.store.seats)
        else:
            # All but the anchor may play otherwise in another release.
            label = bot if bot == _ANCHOR else f"{bot} {metadata.version('croupier')}"
            await self._take_up(name, bot, label)

    async def _admit(self, name: str, hashed: str, connection: BotConnection) -> None:
        try:
            check_name(label := connection.hello.version.strip(), "version")
        except InvalidSetup as error:
            raise Refusal(Reason.BAD_REQUEST, str(error)) from None
        async with self._changing:
            if self._token_hashes.get(name) != hashed:
                raise Refusal(Reason.TOKEN_WRONG, "that token is no longer this bot's")
            player = self._players.get(name)
            if not player or label not in ("", player.label):
                player = await self._take_up(name, "remote", label)
            assert player.queue
            await player.queue.admit(connection)

    async def _take_up(self, name: str, bot: str, label: str) -> BotVersion:
        """Has that version of the bot play from now on."""
        try:
            found = await asyncio.to_thread(self.store.version, name, label, _MOST_VERSIONS_PER_DAY)
        except sqlite3.Error as error:
            raise Refusal(Reason.STORE_UNAVAILABLE, f"the ladder's file failed: {error}") from None
        if not found:
            cause = f"a bot has at most {_MOST_VERSIONS_PER_DAY} new versions a day"
            raise Refusal(Reason.LIMIT_REACHED, cause)
        self._retire(name, f"version {label} of this bot has connected, and takes its place")
        entrant = self.arena_loop.arena.add_entrant(None if bot == "remote" else bot, 1)
        queue = self.arena_loop.open_desk(self.arena_loop.arena.queues_of(entrant)[0]) if bot == "remote" else None
        serving = self.arena_loop.spawn(queue.serve()) if queue else None
        self._players[name] = BotVersion(name, bot, *found, entrant, queue, serving)
        return self._players[name]

    def _dismiss(self, name: str, why: str) -> None:
        self._lock_out(self._token_hashes.pop(name, ""))
        self._retire(name, why)

    def _lock_out(self, hashed: str) -> None:
        self._context.doors.pop(hashed, None)
        self._context.archives.pop(hashed, None)

    def _retire(self, name: str, why: str) -> None:
        """Its desk gives up its games, which then do not count."""
        if player := self._players.pop(name, None):
            player.is_retired = True
            if player.queue:
                player.queue.close(Refusal(Reason.BOT_REPLACED, why))
                self._retired.append(player)

    async def _repeat(self, seconds: float, step: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                self.arena_loop.check()
                await step()
                self._problems.pop(step.__name__, None)
            except Exception as error:
                if step.__name__ not in self._problems:
                    _logger.exception("a ladder is held up", extra={"ladder": self.id})
                is_expected = isinstance(error, sqlite3.Error)
                self._problems[step.__name__] = (
                    str(error) if is_expected else "see the server's log"
                )
                self._publish()
                await asyncio.sleep(_SECONDS_AFTER_A_FAILURE)
            await asyncio.sleep(seconds)

    async def _seat(self) -> None:
        # While games cannot be stored, more of them would only fill the memory.
        if self._rated and self._count.__name__ not in self._problems:
            self._tables.seat(list(self._players.values()), self._rated.pairing, self._cluster)

    async def _count(self) -> None:
        games, self._uncounted = self._uncounted + self._tables.finished(), []
        if games:
            try:
                await asyncio.to_thread(self.store.add_games, games)
            except sqlite3.Error:
                self._uncounted += games
                raise
        self._context.metrics.ladder_games.labels(self.id).inc(len(games))
        for cause in (row["fault"] for seats in games for row in seats if row["fault"]):
            self._context.metrics.ladder_faults.labels(self.id, cause).inc()

    async def _refresh(self) -> None:
        assert self._rated
        if self._rated.games != self.store.games and time.monotonic() > self._rating_due:
            await self._rate()
        self._publish()
        for player in [each for each in self._retired if not self._tables.seats(each)]:
            assert player.serving
            player.serving.cancel()
            del self.arena_loop.queues[self.arena_loop.arena.queues_of(player.entrant)[0]]
            self._retired.remove(player)

    async def _rate(self) -> None:
        async with self._rating:
            began = time.monotonic()
            self._rated = await asyncio.to_thread(rate, self.store, self._rated)
            # An old ladder takes a while to rate, which must not slow its games.
            self._rating_due = began + 20 * (time.monotonic() - began)
        self._publish()

    async def _join_cluster(self) -> None:
        from croupier._competitions.tournaments.cluster_executor import DaskCluster  # It takes an extra.

        if not (self._cluster and self._cluster.client.status == "running"):
            if lost := self._cluster:
                self._cluster = None
                await asyncio.to_thread(lost.close)
            self._cluster = await asyncio.to_thread(DaskCluster, self._context.cluster)

    def _publish(self) -> None:
        assert self._rated
        present = {name: player for name, player in self._players.items() if player.is_present}
        remote = sum(player.queue is not None for player in present.values())
        self._context.metrics.ladder_bots.labels(self.id).set(remote)
        message = pb.Ladder(
            id=self.id,
            plan=plan_message(self.store.plan),
            games=self._rated.games,
            standings=standings(self._rated, present),
            problem="; ".join(dict.fromkeys(self._problems.values())),
        )
        self.message, self.response = (
            message,
            pb.GetLadderResponse(ladder=message).SerializeToString(),
        )
