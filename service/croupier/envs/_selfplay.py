"""Self-play data as Parquet: a row for each decision."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from croupier.envs._layout import layout
from croupier.envs._vector import VectorEnv

SELFPLAY_FORMAT = 1
_GAMES_AT_ONCE = 512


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
                table = _play(env, bot, first).replace_schema_metadata(
                    {"croupier": json.dumps(about)}
                )
                writer = writer or pq.ParquetWriter(file, table.schema, compression="zstd")
                writer.write_table(table)
                rows += len(table)
            if writer:
                writer.close()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return rows


def _play(env: VectorEnv, bot: str, first: int) -> pa.Table:
    """Plays each of the environment's games to its end, ignoring the deals that follow."""
    playing, results = np.ones(len(env.seats), np.bool_), np.zeros_like(env.rewards)
    steps: list[tuple[Any, ...]] = []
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
