"""Self-play data as Parquet: a row for each decision."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from croupier.envs._layout import layout
from croupier.envs._vector import VectorEnv

SELFPLAY_FORMAT = 1
_GAMES_AT_ONCE = 512
_ROW_GROUP_BYTES = 2 << 20

_Step = Sequence[Any]
"""The columns of one step's rows, of which the first has the rising numbers of their games."""


def write_selfplay(
    path: Path,
    game: str,
    players: int,
    options: dict[str, Any],
    bot: str,
    games: int,
    seed: int | None,
) -> int:
    """Plays games and writes their decisions to a file atomically. Returns the number of rows."""
    shape, seeds = layout(game, players, **options), np.random.SeedSequence(seed)
    about = {
        "format": SELFPLAY_FORMAT,
        "game": game,
        "players": players,
        "options": options,
        "bot": bot,
    }
    about |= {"observation_version": shape.version, "features": shape.features}
    draft, writer, rows = path.with_name(f".{path.name}.draft"), None, 0
    try:
        with draft.open("wb") as file:
            for first in range(0, games, _GAMES_AT_ONCE):
                count = min(_GAMES_AT_ONCE, games - first)
                batch_seed = int(seeds.spawn(1)[0].generate_state(1, np.uint64)[0])
                env = VectorEnv(game, players, games=count, seed=batch_seed, **options)
                for table in _row_groups(*_play(env, bot), first):
                    schema = table.schema.with_metadata({"croupier": json.dumps(about)})
                    writer = writer or pq.ParquetWriter(
                        file,
                        schema,
                        compression="zstd",
                        write_statistics=["game"],
                        write_batch_size=1 << 16,
                    )
                    writer.write_table(table)
                    rows += len(table)
            if writer:
                writer.close()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return rows


def _play(env: VectorEnv, bot: str) -> tuple[list[_Step], Any]:
    """Plays each of the environment's games to its end, ignoring the deals that follow. Returns the
    steps, and each game's rewards."""
    playing, results = np.ones(len(env.seats), np.bool_), np.zeros_like(env.rewards)
    steps: list[_Step] = []
    is_search = bot.startswith("mcts") and "level" not in bot
    while playing.any():
        (live,) = playing.nonzero()
        found = env.search(bot, where=playing) if is_search else (env.bot_actions(bot, playing),)
        actions, columns = found[0], (env.seats, env.observations, env.masks, *found)
        steps.append((live, np.full(len(live), len(steps)), *(column[live] for column in columns)))
        env.step(actions)
        ended = env.dones & playing
        results[ended] = env.rewards[ended]
        playing &= ~ended
    return steps, results


def _row_groups(steps: list[_Step], results: Any, first: int) -> Iterator[pa.Table]:
    """Tables of a few whole games each. Parquet's writer and reader take ten times the memory of
    the rows that they handle at once."""
    size = sum(column.nbytes for step in steps for column in step)
    games = max(len(results) * _ROW_GROUP_BYTES // size, 1)
    for start in range(0, len(results), games):
        spans = (slice(*step[0].searchsorted([start, start + games])) for step in steps)
        parts = [[column[span] for column in step] for step, span in zip(steps, spans, strict=True)]
        yield _table(parts, results, first)


def _table(steps: Sequence[_Step], results: Any, first: int) -> pa.Table:
    joined = [np.concatenate(column) for column in zip(*steps, strict=True)]
    order = np.argsort(joined[0], kind="stable")
    game, step, seat, observations, masks, action, *searched = (column[order] for column in joined)
    table: dict[str, Any] = {
        "game": game + first,
        "step": step,
        "seat": seat,
        "observation": _rows(observations),
        "action_mask": _rows(masks),
        "action": action,
        "reward": results[game, seat],
    }
    table |= zip(("visits", "values"), map(_rows, searched), strict=False)
    return pa.table(table)


def _rows(matrix: Any) -> Any:
    return pa.FixedSizeListArray.from_arrays(pa.array(matrix.ravel()), matrix.shape[1])
