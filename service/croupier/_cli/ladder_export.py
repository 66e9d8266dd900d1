"""Writes a ladder's standings, games and head-to-head results as CSV and Parquet, and reads
them."""

import io
import json
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from google.protobuf.json_format import Parse, ParseError

from croupier._cli.errors import CommandError
from croupier._cli.ladder_tables import places
from croupier._cli.remote import as_json
from croupier._competitions.archive import record_of
from croupier._competitions.conditions import GameConditions
from croupier._competitions.ladders.games import GAME_COLUMNS
from croupier._competitions.outcomes import FAULTS
from croupier._competitions.spreadsheet import SpreadsheetWriter
from croupier._library.files import write_text
from croupier.client._turn import options_text
from croupier.v1 import ladder_service_pb2 as pb

LADDER_FILE = "ladder.json"
_ONLY_IN_PARQUET = ("fault_detail", "seed", "moves")
_RATING = ("version", "rating", "rating_low", "rating_high", "games")
_STANDINGS = pa.schema(
    dict[str, pa.DataType](place=pa.int64(), name=pa.string(), version=pa.string())
    | dict.fromkeys(["rating", "rating_low", "rating_high"], pa.float64())
    | dict.fromkeys(["games", *FAULTS], pa.int64())
    | {
        "mean_seconds": pa.float64(),
        "provisional": pa.bool_(),
        "struck": pa.bool_(),
        "bot": pa.string(),
    }
)
_HEAD_TO_HEAD = pa.schema(
    dict[str, pa.DataType](name=pa.string(), rival=pa.string())
    | dict.fromkeys(["wins", "draws", "losses"], pa.int64())
)


def export(
    folder: Path,
    ladder: pb.Ladder,
    histories: Sequence[pb.GetRatingHistoryResponse],
    parquet_files: Iterable[bytes],
) -> None:
    folder.mkdir(0o700, parents=True, exist_ok=True)  # The games hold bots' tracebacks.
    _write(folder / "games", GAME_COLUMNS, _games(parquet_files, ladder.games))
    stages = [("", ladder.standings, "head_to_head")]
    stages += [("final_", ladder.final.standings, "final_head_to_head")] * ladder.HasField("final")
    for prefix, standings, field in stages:
        rows = map(_standing, places(standings), standings)
        _write(
            folder / f"{prefix}standings", _STANDINGS, [pa.Table.from_pylist([*rows], _STANDINGS)]
        )
        pairs = [
            {name: getattr(pair, name) for name in _HEAD_TO_HEAD.names}
            for history in histories
            for pair in getattr(history, field)
        ]
        _write(folder / field, _HEAD_TO_HEAD, [pa.Table.from_pylist(pairs, _HEAD_TO_HEAD)])
    write_text(folder / LADDER_FILE, as_json(ladder) + "\n")


def exported_ladder(folder: Path) -> pb.Ladder:
    try:
        return Parse((folder / LADDER_FILE).read_bytes(), pb.Ladder(), ignore_unknown_fields=True)
    except (ParseError, ValueError):
        raise CommandError(f"{folder / LADDER_FILE} is damaged; export the ladder again") from None


def exported_record(folder: Path, game: int) -> str:
    plan, path = exported_ladder(folder).plan, folder / "games.parquet"
    try:
        seats = pq.read_table(
            path, filters=pc.field("game") == min(max(game, -1), 2**62)
        ).to_pylist()
    except (pa.ArrowInvalid, OSError):
        raise CommandError(f"{path} is missing or damaged; export the ladder again") from None
    if not seats:
        raise CommandError(f"{folder} has no game {game}")
    options = json.loads(options_text(plan.options) or "{}")
    conditions = GameConditions(plan.game, plan.players, options, 0)
    return record_of(conditions, seats, details_of=[row["name"] for row in seats])


def _games(parquet_files: Iterable[bytes], count: int) -> Iterable[pa.Table]:
    """The games that the standings count, each once, though a stream that breaks starts again."""
    first = 0
    for file in parquet_files:
        table = pq.read_table(io.BytesIO(file))
        if table := table.filter((pc.field("game") >= first) & (pc.field("game") < count)):
            first = table["game"][-1].as_py() + 1
            yield table


def _standing(place: int | None, standing: pb.LadderStanding) -> dict[str, Any]:
    row = {name: getattr(standing, name) for name in ("name", "bot", "provisional", "struck")}
    if standing.HasField("rating"):
        row |= {name: getattr(standing.rating, name) for name in _RATING}
        row |= {"place": place, "mean_seconds": round(standing.mean_seconds, 6), **standing.faults}
    return row


def _write(stem: Path, schema: pa.Schema, tables: Iterable[pa.Table]) -> None:
    """Writes the tables as one CSV file and one Parquet file. A failure leaves the old files."""
    drafts = {suffix: stem.with_name(f".draft{suffix}") for suffix in (".csv", ".parquet")}
    columns = [name for name in schema.names if name not in _ONLY_IN_PARQUET]
    with ExitStack() as stack:
        text = stack.enter_context(drafts[".csv"].open("w", encoding="utf-8", newline=""))
        parquet = stack.enter_context(
            pq.ParquetWriter(drafts[".parquet"], schema, compression="zstd")
        )
        sheet = SpreadsheetWriter(text, columns)
        for table in tables:
            parquet.write_table(table)
            sheet.write(zip(*(table[name].to_pylist() for name in columns), strict=True))
    for suffix, draft in drafts.items():
        draft.replace(stem.with_suffix(suffix))
