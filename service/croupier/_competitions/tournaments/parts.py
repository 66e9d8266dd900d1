"""The Parquet files of a results folder: one row a seat, in the order of the schedule."""

import json
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa

from croupier._competitions.archive import GamePage, GameQuery, GameRows
from croupier._competitions.game_files import (
    GameSource,
    first_game,
    page_in,
    parts_in,
    read_games,
    seats_in,
    write_part,
)
from croupier._competitions.outcomes import FAULTS, GameOutcomes, PlayedGames
from croupier._competitions.rows import table_of
from croupier._competitions.tournaments.plan import TournamentPlan
from croupier._library.errors import InvalidSetup

RESULTS_FORMAT = 1
_GAMES_PER_PART = 20_000


class ParquetParts:
    """A tournament's games as a series of Parquet files, called parts. Parts are written atomically
    and in order, so the files on disk always hold the first games of the schedule with no gap."""

    def __init__(self, folder: Path, plan: TournamentPlan) -> None:
        self._folder = folder
        self._plan = plan
        self._names = pa.array([entrant.name for entrant in plan.entrants])
        self._held: list[pa.Table] = []
        self._held_games = 0
        self._opened = self._flushed = time.monotonic()

    def stored(self) -> Iterator[GameOutcomes]:
        first, shape = 0, (-1, self._plan.players)
        for path in self.paths():
            if first_game(path) != first:
                raise InvalidSetup(f"{self._folder} has lost the part that starts at game {first}")
            table = read_games(path, ["entrant", "points", "rank", "fault", "seconds"])
            causes = table["fault"].to_pylist() if table["fault"].null_count < len(table) else []
            faults = np.zeros(len(table), np.uint8)
            faults[: len(causes)] = [FAULTS.index(cause) + 1 if cause else 0 for cause in causes]
            entrants, points, ranks, *seconds = (
                table[name].to_numpy().reshape(shape)
                for name in ("entrant", "points", "rank", "seconds")
                if name in table.column_names
            )
            outcomes = GameOutcomes(first, entrants, points, ranks, faults.reshape(shape), *seconds)
            yield outcomes
            first += outcomes.games

    def add(self, played: PlayedGames, games: int) -> None:
        """Keeps the first `games` games of `played`, to be written by the next flush."""
        table = table_of(played)
        names = self._names.take(played.outcomes.entrants.ravel())
        table = table.set_column(3, "entrant", table["entrant"].cast(pa.uint16()))
        self._held.append(table.add_column(4, "name", names).slice(0, games * self._plan.players))
        self._held_games += games

    def flush_if_due(self) -> None:
        # Flush every second, or every fiftieth of the time so far if that is longer. So a killed
        # process loses little work, and a long tournament makes few files.
        interval = max(1, (self._flushed - self._opened) / 50)
        is_due = self._held and time.monotonic() - self._flushed > interval
        if is_due or self._held_games >= _GAMES_PER_PART:
            self.flush()

    def flush(self) -> None:
        self._flushed = time.monotonic()
        if not self._held:
            return
        about = {"format": RESULTS_FORMAT, "game": self._plan.game, "options": self._plan.options}
        table = pa.concat_tables(self._held).replace_schema_metadata(
            {"croupier": json.dumps(about)}
        )
        write_part(self._folder, table)
        self._held, self._held_games = [], 0

    def seats(self, game: int) -> GameRows:
        """The rows of one game, whether or not they have been written to disk yet."""
        if rows := seats_in(self._sources(), game):
            return rows
        raise InvalidSetup(f"the results have no game {game}")

    def games_of(self, entrant: int, query: GameQuery) -> GamePage:
        return page_in(self._sources(), "entrant", entrant, query)

    def paths(self) -> list[Path]:
        return parts_in(self._folder)

    def _sources(self) -> list[GameSource]:
        # Unwritten games are listed before the files, so a concurrent flush cannot hide a game.
        held = [pa.concat_tables(tables)] if (tables := self._held[:]) else []
        return sorted([*held, *self.paths()], key=first_game, reverse=True)
