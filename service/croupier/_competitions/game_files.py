"""Finished games in Parquet files, called parts: one row a seat, in the order of the games."""

import os
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from croupier._competitions.archive import GamePage, GameQuery, GameRows
from croupier._library.errors import InvalidSetup

GameSource = Path | pa.Table
"""A part, or games that are not written yet."""

_MANY_VALUES = ("game", "group", "fault_detail", "seed", "moves", "seconds")
_LISTED = ["game", "seat", "entrant", "name", "version", "points", "rank", "seconds"]
_LISTED += ["fault", "fault_detail"]
_PARTS_PER_PAGE = 200
_ROWS_PER_GROUP = 2048
"""One game is read by reading its row group."""


def parts_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("part-*.parquet"))


def write_part(folder: Path, table: pa.Table) -> None:
    """Writes games as a part, atomically."""
    # Readers of a Parquet folder skip names that start with a dot.
    draft = folder / ".draft"
    folder.mkdir(0o700, exist_ok=True)  # Parts hold deals and bots' tracebacks.
    with draft.open("wb") as file:
        write_games(file, table)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / f"part-{first_game(table):010}.parquet")


def write_games(file: IO[bytes], table: pa.Table) -> None:
    few_values: Any = [name for name in table.column_names if name not in _MANY_VALUES]
    rising = [name for name in ("game", "group") if name in table.column_names]
    pq.write_table(
        table,
        file,
        compression="zstd",
        compression_level=1,
        use_dictionary=few_values,
        column_encoding=dict.fromkeys(rising, "DELTA_BINARY_PACKED"),
        write_statistics=["game"],
        row_group_size=_ROWS_PER_GROUP,
    )


def read_games(
    source: GameSource, columns: list[str] | None = None, near: int | None = None
) -> pa.Table:
    """Any of `columns` that a part lacks are left out. So may rows of other games than `near`."""
    if not isinstance(source, Path):
        return source
    try:
        with pq.ParquetFile(source) as file:
            if near is None:
                return file.read(columns)
            groups = range(file.num_row_groups)
            wanted = [group for group in groups if _may_hold(file, group, near)]
            return file.read_row_groups(wanted, columns, use_threads=False)
    except (pa.ArrowInvalid, OSError):
        raise InvalidSetup(f"{source} is damaged; delete it and all later parts") from None


def _may_hold(file: pq.ParquetFile, group: int, game: int) -> bool:
    games: Any = file.metadata.row_group(group).column(file.schema.names.index("game")).statistics
    return not (games and games.has_min_max) or games.min <= game <= games.max


def first_game(source: GameSource) -> int:
    if isinstance(source, Path):
        return int(source.stem.removeprefix("part-"))
    return int(source["game"][0].as_py())


def seats_in(sources: Iterable[GameSource], game: int) -> GameRows:
    """The rows of one game, or none. `sources` are newest first."""
    for source in sources:
        if first_game(source) <= game:
            table = read_games(source, near=game)
            first, end = table["game"].to_numpy().searchsorted([game, game + 1]).tolist()
            return table.slice(first, end - first).to_pylist()
    return []


def page_in(sources: Iterable[GameSource], column: str, bot: Any, query: GameQuery) -> GamePage:
    """A page of the games that have `bot` in a column. `sources` are newest first."""
    wanted, before = pc.field(column) == bot, query.before
    wanted &= pc.field("fault").is_valid() if query.faults_only else wanted
    games: list[GameRows] = []
    # The condition reads `before` as the loop lowers it, which skips games that two sources hold.
    for source in islice((each for each in sources if first_game(each) < before), _PARTS_PER_PAGE):
        table = read_games(source, _LISTED).filter(pc.field("game") < before)
        own = np.unique(table.filter(wanted)["game"].to_numpy())[::-1]
        for game in own[: query.size - len(games)].tolist():
            games.append(table.filter(pc.field("game") == game).to_pylist())
        if len(games) == query.size:
            return GamePage(games, games[-1][0]["game"])
        before = first_game(source)
    return GamePage(games, 0 if before == query.before else before)
