"""The Parquet files of a results folder: one row a seat, in the order of the schedule."""

import json
import os
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from croupier._competitions.archive import GamePage, GameQuery, GameRows
from croupier._competitions.outcomes import FAULTS, GameOutcomes, PlayedGames
from croupier._competitions.rows import table_of
from croupier._competitions.tournaments.plan import TournamentPlan
from croupier._library.errors import InvalidSetup

RESULTS_FORMAT = 1
_GAMES_PER_PART = 20_000
_MANY_VALUES = ("game", "group", "fault_detail", "seed", "moves", "seconds")
_LISTED = ["game", "seat", "entrant", "name", "points", "rank", "fault", "fault_detail", "seconds"]
_PARTS_PER_PAGE = 200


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
            if _first_game(path) != first:
                raise InvalidSetup(f"{self._folder} has lost the part that starts at game {first}")
            table = _read(path, ["entrant", "points", "rank", "fault", "seconds"])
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
        path = self._folder / f"part-{table['game'][0].as_py():010}.parquet"
        few_values: Any = [name for name in table.column_names if name not in _MANY_VALUES]
        # Readers of a Parquet folder skip names that start with a dot.
        draft = self._folder / ".draft"
        self._folder.mkdir(0o700, exist_ok=True)  # Parts hold deals and bots' tracebacks.
        with draft.open("wb") as file:
            pq.write_table(
                table,
                file,
                compression="zstd",
                compression_level=1,
                use_dictionary=few_values,
                column_encoding=dict.fromkeys(["game", "group"], "DELTA_BINARY_PACKED"),
                write_statistics=["game"],
            )
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        self._held, self._held_games = [], 0

    def seats(self, game: int) -> GameRows:
        """The rows of one game, whether or not they have been written to disk yet."""
        for source in islice(self._sources(game + 1), 1):
            if rows := _table(source).filter(pc.field("game") == game).to_pylist():
                return rows
        raise InvalidSetup(f"the results have no game {game}")

    def games_of(self, entrant: int, query: GameQuery) -> GamePage:
        wanted, before = pc.field("entrant") == entrant, query.before
        wanted &= pc.field("fault").is_valid() if query.faults_only else wanted
        games: list[GameRows] = []
        for source in islice(self._sources(before), _PARTS_PER_PAGE):
            table = _table(source, _LISTED).filter(pc.field("game") < before)
            own = np.unique(table.filter(wanted)["game"].to_numpy())[::-1]
            for game in own[: query.size - len(games)].tolist():
                games.append(table.filter(pc.field("game") == game).to_pylist())
            if len(games) == query.size:
                return GamePage(games, games[-1][0]["game"])
            before = _first_game(source)
        return GamePage(games, 0 if before == query.before else before)

    def paths(self) -> list[Path]:
        return sorted(self._folder.glob("part-*.parquet"))

    def _sources(self, before: int) -> Iterator[Path | pa.Table]:
        """The files and unwritten tables that hold games numbered below `before`, newest first."""
        # Unwritten games are listed before the files, so a concurrent flush cannot hide a game.
        held = [pa.concat_tables(tables)] if (tables := self._held[:]) else []
        sources: list[Path | pa.Table] = [*held, *reversed(self.paths())]
        for source in sources:
            if _first_game(source) < before:
                before = _first_game(source)
                yield source


def _first_game(source: Path | pa.Table) -> int:
    if isinstance(source, Path):
        return int(source.stem.removeprefix("part-"))
    return int(source["game"][0].as_py())


def _table(source: Path | pa.Table, columns: list[str] | None = None) -> pa.Table:
    return _read(source, columns) if isinstance(source, Path) else source


def _read(path: Path, columns: list[str] | None) -> pa.Table:
    """Reads a Parquet file. Any of `columns` that the file lacks are left out."""
    try:
        with pq.ParquetFile(path) as file:
            return file.read(columns)
    except (pa.ArrowInvalid, OSError):
        raise InvalidSetup(f"{path} is damaged; delete it and all later parts") from None
