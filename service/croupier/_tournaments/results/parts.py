"""The Parquet files of a results folder: one row a seat, in the order of the schedule."""

import json
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from croupier._library.errors import InvalidSetup
from croupier._tournaments.outcomes import FAULTS, Outcomes, Played
from croupier._tournaments.plan import Plan

RESULTS_FORMAT = 1
_GAMES_PER_PART = 20_000
_FEW_VALUES: Any = ["seat", "entrant", "name", "points", "rank", "ending", "fault"]


class Parts:
    """Parts are written whole and in order, so those on disk are always a prefix of the games."""

    def __init__(self, folder: Path, plan: Plan) -> None:
        self._folder = folder
        self._plan = plan
        self._names = pa.array([entrant.name for entrant in plan.entrants])
        self._held: list[pa.Table] = []
        self._held_games = 0
        self._opened = self._flushed = time.monotonic()

    def stored(self) -> Iterator[Outcomes]:
        first, shape = 0, (-1, self._plan.players)
        for path in self.paths():
            if _first_game(path) != first:
                raise InvalidSetup(f"{self._folder} has lost the part that starts at game {first}")
            try:
                table = pq.ParquetFile(path).read(["entrant", "points", "rank", "fault"])
            except pa.ArrowInvalid:
                raise InvalidSetup(f"{path} is damaged; delete it and all later parts") from None
            causes = table["fault"].to_pylist() if table["fault"].null_count < len(table) else []
            faults = np.zeros(len(table), np.uint8)
            faults[: len(causes)] = [FAULTS.index(cause) + 1 if cause else 0 for cause in causes]
            arrays = [
                table[name].to_numpy().reshape(shape) for name in ("entrant", "points", "rank")
            ]
            outcomes = Outcomes(first, arrays[0], arrays[1], arrays[2], faults.reshape(shape))
            yield outcomes
            first += outcomes.games

    def add(self, played: Played, games: int) -> None:
        """Keeps the first `games` games of a run."""
        self._held.append(self._table(played).slice(0, games * self._plan.players))
        self._held_games += games
        # Flush every second, or every fiftieth of the time so far if that is longer. So a killed
        # process loses little work, and a long tournament makes few files.
        patience = max(1, (self._flushed - self._opened) / 50)
        if self._held_games >= _GAMES_PER_PART or time.monotonic() - self._flushed > patience:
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
        # Readers of a Parquet folder skip names that start with a dot.
        draft = self._folder / ".draft"
        self._folder.mkdir(exist_ok=True)
        with draft.open("wb") as file:
            pq.write_table(
                table,
                file,
                compression="zstd",
                compression_level=1,
                use_dictionary=_FEW_VALUES,
                column_encoding=dict.fromkeys(["game", "group"], "DELTA_BINARY_PACKED"),
                write_statistics=["game"],
            )
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        self._held, self._held_games = [], 0

    def record(self, game: int) -> str:
        """One game's record, with who sat where and any faults."""
        earlier = [path for path in self.paths() if _first_game(path) <= game]
        rows = (
            pq.read_table(earlier[-1], filters=[("game", "=", game)]).to_pylist() if earlier else []
        )
        if not rows:
            raise InvalidSetup(f"the results have no game {game}")
        moves = [move.split(":") for move in rows[0]["moves"].split(";")]
        record = {
            "format": 1,
            "game": self._plan.game,
            "players": self._plan.players,
            "options": self._plan.options,
            "seed": rows[0]["seed"],
            "moves": [{"seat": int(seat), "move": move} for seat, move in moves],
            "entrants": [row["name"] for row in rows],
            "faults": [
                {"seat": row["seat"], "cause": row["fault"], "detail": row["fault_detail"]}
                for row in rows
                if row["fault"]
            ],
        }
        return json.dumps(record)

    def paths(self) -> list[Path]:
        return sorted(self._folder.glob("part-*.parquet"))

    def _table(self, played: Played) -> pa.Table:
        outcomes, players = played.outcomes, self._plan.players
        rows = outcomes.games * players
        game, seat = np.divmod(np.arange(rows) + outcomes.first * players, players)
        endings, seeds, moves = (_texts(*column, players) for column in played.records)
        causes = details = pa.nulls(rows, pa.string())
        if played.fault_details:
            named = [FAULTS[number - 1] if number else None for number in outcomes.faults.flat]
            causes = pa.array(named, pa.string())
            details = pa.array(list(map(played.fault_details.get, range(rows))), pa.string())
        columns: dict[str, Any] = {
            "game": game,
            "group": game // players,
            "seat": seat.astype(np.uint8),
            "entrant": outcomes.entrants.ravel(),
            "name": self._names.take(outcomes.entrants.ravel()),
            "points": outcomes.points.ravel(),
            "rank": outcomes.ranks.ravel(),
            "fault": causes,
            "fault_detail": details,
            "ending": endings,
            "seed": seeds,
            "moves": moves,
        }
        return pa.table(columns)


def _first_game(path: Path) -> int:
    return int(path.stem.removeprefix("part-"))


def _texts(joined: bytes, ends: bytes, players: int) -> Any:
    """A column with each game's text on its first row and nulls on the rest, without copying."""
    offsets = np.insert(np.frombuffer(ends, np.int32).repeat(players), 0, 0)
    rows = len(offsets) - 1
    valid = np.packbits(np.arange(rows) % players == 0, bitorder="little")
    buffers: Any = [pa.py_buffer(part) for part in (valid.data, offsets.data, joined)]
    return pa.Array.from_buffers(pa.string(), rows, buffers)
