"""One running ladder: its roster of bots, its games and its published standings."""

import logging
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from importlib import metadata
from pathlib import Path

from croupier._competitions.archive import EntrantArchive, GameRows
from croupier._competitions.conditions import require
from croupier._competitions.driver import Competition, PeriodicTask, drive
from croupier._competitions.entrants.queue import BotQueue
from croupier._competitions.hosted import HostedCompetition, HostingContext
from croupier._competitions.ladders.file import LADDERS_FOLDER, LadderBot, LadderFile
from croupier._competitions.ladders.matchmaker import BotVersion, Matchmaker
from croupier._competitions.ladders.standings import history, plan_message, rate, standings
from croupier._competitions.roster import Entrant, EntrantKind, check_name
from croupier._core import token_hash
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.errors import InvalidSetup
from croupier.v1 import ladder_service_pb2 as pb
from croupier.v1.bot_service_pb2 import Hello

_ANCHOR = "anchor"
MOST_BOTS = 500
_MOST_VERSIONS_PER_DAY = 200
_SECONDS_BETWEEN_PAIRINGS = 0.05
_SECONDS_BETWEEN_WRITES = 0.2
_SECONDS_AFTER_A_FAILURE = 5
_logger = logging.getLogger(__name__)


class Ladder(HostedCompetition, Competition):
    """A competition without an end, which pairs whichever of its bots are connected. Its methods
    block, and any thread may call `add`, `remove` and `history`."""

    NOUN = "ladder"
    MAIN_FILE = LADDERS_FOLDER + "/{}.db"
    NOT_FOUND = Reason.LADDER_NOT_FOUND
    AT_LIMIT = "this server keeps {} ladders"

    def __init__(self, main_file: Path, context: HostingContext) -> None:
        super().__init__(main_file, context)
        self._file = LadderFile(main_file)
        self.id, self.owner_hash = main_file.stem, self._file.owner_hash
        self.message = pb.Ladder(id=self.id)
        self.response = b""
        """The encoded response of GetLadder, which is built once for all callers."""
        self._matchmaker = Matchmaker(self._file.plan)
        self._unstored: list[GameRows] = []
        self._next_pairing = self._next_write = 0.0
        self._problems: dict[str, str] = {}
        """The error of each step that is failing, by the name of the step's method."""
        self._roster_lock, self._rating_lock = threading.Lock(), threading.Lock()
        self._publishing_lock = threading.Lock()

    def start(self) -> None:
        with ExitStack() as resources:
            resources.enter_context(closing(self._file))
            resources.enter_context(self._matchmaker.running())
            resources.callback(self._close)
            # The anchor is enrolled first, which makes it version 1 of a new ladder.
            self._file.put_bots([LadderBot(_ANCHOR, _ANCHOR, "")])
            for row in sorted(self._file.bots(), key=lambda row: row["name"] != _ANCHOR):
                self._enrol(LadderBot(row["name"], row["bot"], row["token_hash"]))
            self._rated = rate(self._file, None)
            self._publish()
            self._play_in_background(self._play, resources.pop_all())

    def add(self, entrants: list[Entrant], replace: bool) -> dict[str, str]:
        """Adds or replaces bots, and returns the tokens of the remote bots by name."""
        names = [entrant.name for entrant in entrants]
        for name in names:
            check_name(name)
            require(bool(name), "a bot on a ladder needs a name")
            require(names.count(name) == 1, f"{name} is named twice")
            require(name != _ANCHOR, "the anchor is on every ladder, and cannot be replaced")
        with self._changing_roster():
            enrolled = {*self._token_hashes, *self._matchmaker.versions}
            if replace:
                for name in names:
                    self._standing(name)
            elif taken := [name for name in names if name in enrolled]:
                cause = f"{taken[0]} is on the ladder; replace it to give it a new token"
                raise Refusal(Reason.NAME_TAKEN, cause)
            if len({*names, *enrolled}) > MOST_BOTS:
                raise Refusal(Reason.LIMIT_REACHED, f"a ladder has at most {MOST_BOTS} bots")
            remote = (each.name for each in entrants if each.kind is EntrantKind.REMOTE)
            tokens = {name: secrets.token_hex(20) for name in remote}
            hashes = {name: token_hash(token) for name, token in tokens.items()}
            bots = [LadderBot(each.name, each.bot, hashes.get(each.name, "")) for each in entrants]
            self._file.put_bots(bots)
            for bot in bots:
                self._dismiss(bot.name, "the organiser has replaced this bot")
                self._enrol(bot)
        self._rate()
        return tokens

    def remove(self, name: str) -> None:
        require(name != _ANCHOR, "the anchor holds the ratings in place, and cannot be removed")
        with self._changing_roster():
            self._standing(name)
            self._file.remove_bot(name)
            self._dismiss(name, "the organiser has removed this bot")
        self._rate()

    def history(self, name: str) -> list[pb.LadderRating]:
        return history(self._file, self._standing(name))

    def start_games(self) -> None:
        # While finished games cannot be stored, more games would only fill the memory.
        if not self._unstored:
            self._matchmaker.start_games(self._rated.rival_selector)

    def record_games(self) -> None:
        self.stopping.wait(max(self._next_pairing - time.monotonic(), 0))
        self._next_pairing = time.monotonic() + _SECONDS_BETWEEN_PAIRINGS
        if time.monotonic() >= self._next_write:
            self._next_write = time.monotonic() + _SECONDS_BETWEEN_WRITES
            self._store_finished_games()

    def run_step(self, step: Callable[[], None]) -> None:
        """Keeps the ladder going after an error: shows the error in the standings, and waits."""
        try:
            step()
            self._problems.pop(step.__name__, None)
        except Exception as error:
            if step.__name__ not in self._problems:
                _logger.exception("a ladder is held up", extra={"ladder": self.id})
            is_expected = isinstance(error, sqlite3.Error)
            self._problems[step.__name__] = str(error) if is_expected else "see the server's log"
            self._publish()
            self.stopping.wait(_SECONDS_AFTER_A_FAILURE)

    def _play(self, resources: ExitStack) -> None:
        tasks = [PeriodicTask(0.5, self._rate_new_games), PeriodicTask(0.5, self._publish)]
        if self._context.cluster:
            tasks.append(PeriodicTask(1, self._join_cluster))
        with resources:
            drive(self, self.stopping, *tasks)

    def _close(self) -> None:
        with self._roster_lock:
            self._revoke_tokens(*self._token_hashes)
        with suppress(sqlite3.Error):
            self._store_finished_games()

    def _delete_other_files(self) -> None:
        for path in self._main_file.parent.glob(f"{self._main_file.name}*"):
            path.unlink()

    @contextmanager
    def _changing_roster(self) -> Iterator[None]:
        with self._roster_lock:
            if self.stopping.is_set():
                raise Refusal(Reason.SHUTTING_DOWN, "the ladder is stopping")
            yield

    def _standing(self, name: str) -> pb.LadderStanding:
        for standing in self.message.standings:
            if standing.name == name:
                return standing
        raise Refusal(Reason.PLAYER_NOT_FOUND, f"the ladder has no bot {name[:64]!r}")

    def _enrol(self, bot: LadderBot) -> None:
        if bot.token_hash:
            games, conditions = partial(self._file.games_of, bot.name), self._file.plan.conditions
            archive = EntrantArchive(bot.name, conditions, games, self._file.seats)
            self._token_hashes[bot.name] = bot.token_hash
            self._context.archives[bot.token_hash] = archive
            self._context.queue_finders[bot.token_hash] = partial(self._find_queue, bot)
        else:
            # Any built-in bot but the anchor may play differently in another release.
            release = "" if bot.bot == _ANCHOR else f" {metadata.version('croupier')}"
            self._activate_version(bot, bot.bot + release)

    def _dismiss(self, name: str, why: str) -> None:
        self._revoke_tokens(name)
        self._matchmaker.retire(name, why)

    def _find_queue(self, bot: LadderBot, hello: Hello) -> BotQueue:
        """Returns the queue of the version that a connecting bot names, which may be a new one."""
        try:
            check_name(label := hello.version.strip(), "version")
        except InvalidSetup as error:
            raise Refusal(Reason.BAD_REQUEST, str(error)) from None
        with self._changing_roster():
            if self._token_hashes.get(bot.name) != bot.token_hash:
                raise Refusal(Reason.TOKEN_WRONG, "that token is no longer this bot's")
            version = self._matchmaker.versions.get(bot.name)
            if not version or label not in ("", version.label):
                version = self._activate_version(bot, label)
            assert version.queue
            return version.queue

    def _activate_version(self, bot: LadderBot, label: str) -> BotVersion:
        """Makes the version with this label play the bot's games, in place of any other."""
        try:
            stored = self._file.version(bot.name, label, _MOST_VERSIONS_PER_DAY)
        except sqlite3.Error as error:
            raise Refusal(Reason.STORE_UNAVAILABLE, f"the ladder's file failed: {error}") from None
        if not stored:
            cause = f"a bot has at most {_MOST_VERSIONS_PER_DAY} new versions a day"
            raise Refusal(Reason.LIMIT_REACHED, cause)
        why = f"version {label} of this bot has connected, and takes its place"
        self._matchmaker.retire(bot.name, why)
        return self._matchmaker.add(bot, stored)

    def _store_finished_games(self) -> None:
        self._unstored += self._matchmaker.collect_games()
        if self._unstored:
            self._file.add_games(self._unstored)
        games, self._unstored = self._unstored, []
        self._context.metrics.ladder_games.labels(self.id).inc(len(games))
        for cause in (row["fault"] for rows in games for row in rows if row["fault"]):
            self._context.metrics.ladder_faults.labels(self.id, cause).inc()

    def _join_cluster(self) -> None:
        self._matchmaker.join_cluster(self._context.cluster)

    def _rate_new_games(self) -> None:
        if self._rated.games != self._file.games:
            self._rate()

    def _rate(self) -> None:
        with self._rating_lock:
            self._rated = rate(self._file, self._rated)
        self._publish()

    def _publish(self) -> None:
        with self._publishing_lock:
            rated, present = self._rated, self._matchmaker.present_versions()
            remote = sum(version.queue is not None for version in present)
            self._context.metrics.ladder_bots.labels(self.id).set(remote)
            self.message = pb.Ladder(
                id=self.id,
                plan=plan_message(self._file.plan),
                games=rated.games,
                standings=standings(rated, {version.name for version in present}),
                problem="; ".join(dict.fromkeys(self._problems.copy().values())),
            )
            self.response = pb.GetLadderResponse(ladder=self.message).SerializeToString()
