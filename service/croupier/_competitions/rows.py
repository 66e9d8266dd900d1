"""Turns played games into an Arrow table with one row for each seat of each game."""

from typing import Any

import numpy as np
import pyarrow as pa

from croupier._competitions.outcomes import FAULTS, PlayedGames


def table_of(played: PlayedGames) -> pa.Table:
    outcomes, players = played.outcomes, played.outcomes.entrants.shape[1]
    rows = outcomes.games * players
    game, seat = np.divmod(np.arange(rows) + outcomes.first * players, players)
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
        "points": outcomes.points.ravel(),
        "rank": outcomes.ranks.ravel(),
        "fault": causes,
        "fault_detail": details,
        **{name: _texts(players, **column) for name, column in played.records},
    }
    if outcomes.seconds is not None:
        columns["seconds"] = outcomes.seconds.ravel()
    columns |= {f"points_{name}": np.frombuffer(data, np.int32) for name, data in played.categories}
    columns |= {name: _texts(1, **column) for name, column in played.labels}
    return pa.table(columns)


def _texts(rows_per_text: int, text: bytes, ends: bytes) -> Any:
    """A string column that wraps `text` without copying it. Each string is on the first of its
    `rows_per_text` rows, and the other rows are null."""
    offsets = np.insert(np.frombuffer(ends, np.int32).repeat(rows_per_text), 0, 0)
    rows = len(offsets) - 1
    valid = np.packbits(np.arange(rows) % rows_per_text == 0, bitorder="little")
    buffers: Any = [pa.py_buffer(part) for part in (valid.data, offsets.data, text)]
    return pa.Array.from_buffers(pa.string(), rows, buffers)
