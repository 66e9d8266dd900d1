"""One running ladder: it plays games, stores them, and publishes its standings."""

import logging
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from croupier._competitions.driver import Competition, PeriodicTask, drive
from croupier._competitions.hosted import HostedCompetition, HostingContext, StoredIdentity
from croupier._competitions.ladders.database import LADDERS_FOLDER, LadderDatabase
from croupier._competitions.ladders.file import LadderFile
from croupier._competitions.ladders.final import Final
from croupier._competitions.ladders.games import LadderGames, RatedGame, parts_folder
from croupier._competitions.ladders.matchmaker import Matchmaker
from croupier._competitions.ladders.play import GamesInPlay, LadderGame
from croupier._competitions.ladders.rivals import RivalSelector
from croupier._competitions.ladders.roster import LadderRoster
from croupier._competitions.ladders.standings import (
    Standings,
    StoredResults,
    add_history,
    history,
    ladder_message,
    rate,
)
from croupier._competitions.ladders.submissions import Submissions
from croupier._competitions.ladders.trials import Trials
from croupier._hosting.refusal import Reason, Refusal
from croupier.v1 import ladder_service_pb2 as pb

_SECONDS_BETWEEN_PAIRINGS = 0.05
_SECONDS_BETWEEN_WRITES = 0.2
_SECONDS_AFTER_A_FAILURE = 5
_logger = logging.getLogger(__name__)


class Ladder(HostedCompetition, Competition):
    """A competition without an end, which pairs whichever of its bots are present. Its methods
    block. Any thread may change its parts within `changing`, and then calls `publish`."""

    NOUN = "ladder"
    MAIN_FILE = LADDERS_FOLDER + "/{}.db"
    NOT_FOUND = Reason.LADDER_NOT_FOUND
    AT_LIMIT = "this server keeps {} ladders"

    def __init__(self, main_file: Path, context: HostingContext) -> None:
        super().__init__(main_file, context)
        self.id = self.id_of(main_file)
        self.message = pb.Ladder(id=self.id)
        self.response = b""
        """The encoded response of GetLadder, which is built once for all callers."""
        self._ended: list[LadderGame] = []
        """The games that have ended and are not stored yet."""
        self._next_pairing = self._next_write = 0.0
        self._problems: dict[str, str] = {}
        """The error of each step that is failing, by the name of the step's method."""
        self._lock, self._rating_lock = threading.Lock(), threading.Lock()
        self._publishing_lock = threading.Lock()
        self._standings: Standings | None = None
        self._final_standings: Standings | None = None
        self._is_rating_stale = False

    @staticmethod
    def id_of(main_file: Path) -> str:
        return main_file.stem

    @staticmethod
    def identity(main_file: Path) -> StoredIdentity:
        return LadderDatabase.identity(main_file)

    @property
    def is_held_up(self) -> bool:
        return bool(self._problems)

    def start(self) -> None:
        with ExitStack() as resources:
            database = resources.enter_context(closing(LadderDatabase(self._main_file)))
            database.prepare_for_writing()
            file = self.file = LadderFile(database)
            self.owner_hash, self.games = file.owner_hash, LadderGames(database, file.plan)
            self.submissions, self.final = Submissions(file), Final(file)
            self.play = GamesInPlay(file.plan, self._context.search_threads)
            resources.enter_context(self.play.running())
            self.roster = LadderRoster(
                file, self.games, self.submissions, self.play, self._context, self.changing
            )
            self._trials = Trials(file.plan.conditions, self.submissions, self.play, self.roster)
            self._matchmaker = Matchmaker(file.plan, self.play)
            resources.callback(self._close)
            self.roster.load()
            self.rate()
            self._play_in_background(self._play, resources.pop_all())

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self._lock:
            if self.stopping.is_set():
                raise Refusal(Reason.SHUTTING_DOWN, "the ladder is stopping")
            self._is_rating_stale = True
            yield

    def history(self, name: str) -> pb.GetRatingHistoryResponse:
        for standing in (each for each in self.message.standings if each.name == name):
            assert self._standings
            final = self._final_standings
            return pb.GetRatingHistoryResponse(
                ratings=history(self.file, standing),
                head_to_head=self._standings.head_to_head(name),
                final_head_to_head=final.head_to_head(name) if final else (),
            )
        raise Refusal(Reason.PLAYER_NOT_FOUND, f"the ladder has no bot {name[:64]!r}")

    def start_games(self) -> None:
        # While finished games cannot be stored, more games would only fill the memory.
        with self._lock:
            if self._ended:
                return
            self._trials.start_games()
            if self.file.rulings.is_frozen:
                self._matchmaker.start_final_games(self.final, self.file.rulings)
            else:
                self._matchmaker.start_games(self._rival_selector, self.file.rulings)

    def record_games(self) -> None:
        self.stopping.wait(max(self._next_pairing - time.monotonic(), 0))
        self._next_pairing = time.monotonic() + _SECONDS_BETWEEN_PAIRINGS
        if time.monotonic() >= self._next_write or self._ended:
            self._next_write = time.monotonic() + _SECONDS_BETWEEN_WRITES
            with self._lock:
                self._store_ended_games()

    def run_step(self, step: Callable[[], None]) -> None:
        """Keeps the ladder going after an error: shows the error in the standings, and waits."""
        try:
            step()
            self._problems.pop(step.__name__, None)
        except Exception as error:
            if step.__name__ not in self._problems:
                _logger.exception("a ladder is held up", extra={"ladder": self.id})
            known = (
                str(error) if isinstance(error, sqlite3.Error) else getattr(error, "strerror", "")
            )
            self._problems[step.__name__] = known or "see the server's log"
            self.publish()
            self.stopping.wait(_SECONDS_AFTER_A_FAILURE)

    def rate(self) -> None:
        with self._rating_lock:
            self._is_rating_stale = False
            stored, players = StoredResults.read(self.file), self.file.plan.conditions.players
            standings = rate(stored, players, 0, self._standings)
            number = stored.latest_final
            final = rate(stored, players, number, self._final_standings) if number else None
            self._rival_selector = RivalSelector(standings.ratings)
            self._standings, self._final_standings = standings, final
            self._final_games_left = stored.final_games_left
            with suppress(sqlite3.OperationalError):  # Storing games reports a full disk.
                add_history(self.file, standings)
        self.publish()

    def publish(self) -> None:
        with self._publishing_lock:
            assert self._standings
            present = self.play.present()
            remote = sum(version.queue is not None for version in present)
            self._context.metrics.ladder_bots.labels(self.id).set(remote)
            names, roster = {each.name for each in present}, [*self.roster.bots.copy().values()]
            message = ladder_message(
                self.file, roster, self._standings, self._final_standings, names
            )
            message.problem = "; ".join(dict.fromkeys(self._problems.copy().values()))
            message.runner_tables = self.play.runners.tables
            failing = {name for name, it in self.play.versions.copy().items() if it.resting_until}
            for standing in (*message.standings, *message.final.standings):
                standing.fails_to_build = standing.name in failing
            if message.HasField("final"):
                message.final.games_left = self._final_games_left
                message.final.absent.extend(sorted({*self.final.bots_with_games_left()} - names))
            self.message = message
            self.response = pb.GetLadderResponse(ladder=message).SerializeToString()

    def _play(self, resources: ExitStack) -> None:
        tasks = [
            PeriodicTask(0.5, self._rate_new_games),
            PeriodicTask(0.5, self.publish),
            PeriodicTask(5, self.games.move_old_games),
        ]
        if self._context.cluster:
            tasks.append(PeriodicTask(1, self._join_cluster))
        with resources:
            drive(self, self.stopping, *tasks)

    def _close(self) -> None:
        with self._lock:
            with suppress(sqlite3.Error):
                self._store_ended_games()
            self.roster.close()

    def _delete_other_files(self) -> None:
        for suffix in ("-wal", "-shm"):
            Path(f"{self._main_file}{suffix}").unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            shutil.rmtree(parts_folder(self._main_file))

    def _store_ended_games(self) -> None:
        self._ended += self.play.collect()
        rated = [game for ended in self._ended if (game := self._rated(ended))]
        for ended in self._ended:
            self._trials.judge(ended)
        if rated:
            self.games.add(rated)
        games, self._ended = self._ended, []
        for ended in games:
            if ended.final_game:
                (self.final.note_stored if ended.counts else self.final.play_again)(
                    ended.final_game
                )
        self._context.metrics.ladder_games.labels(self.id).inc(len(rated))
        for cause in (row["fault"] for game in rated for row in game.rows if row["fault"]):
            self._context.metrics.ladder_faults.labels(self.id, cause).inc()

    def _rated(self, game: LadderGame) -> RatedGame | None:
        rows, final = game.rows, self.final
        if (
            game.is_trial
            or not game.counts
            or (game.final_game and not final.is_due(game.final_game))
        ):
            return None
        if game.final_game:
            rows = [
                row | {"final": final.number, "version_id": final.version_ids[row["name"]]}
                for row in rows
            ]
        return RatedGame(rows, game.on_runner.logs if game.on_runner else {}, game.final_game)

    def _join_cluster(self) -> None:
        self.play.join_cluster(self._context.cluster)

    def _rate_new_games(self) -> None:
        if self._is_rating_stale or (self._standings and self._standings.games != self.games.count):
            self.rate()
