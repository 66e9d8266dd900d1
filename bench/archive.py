"""Fills a store with copies of one finished game, far faster than playing them."""

import asyncio
import secrets
import sqlite3
from contextlib import closing

import asyncpg

from bench import games
from croupier._store import open_store
from croupier._store.base import Store

_BATCH = 50
# Gives every other session the moves of the first session, which was stored whole.
_COPY_MOVES = """
INSERT INTO entries SELECT copy.{key}, n, time_ms, kind, seat, detail, entries.request
FROM sessions AS copy CROSS JOIN entries
WHERE copy.position > 1 AND n > 1 AND session = (SELECT {key} FROM sessions WHERE position = 1)
"""


async def fill(url: str, count: int) -> None:
    """Fills an empty SQLite or PostgreSQL store."""
    store = await open_store(url)
    try:
        await _store_games(store, count)
    finally:
        await store.close()
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as db:
            db.executescript(_COPY_MOVES.format(key="position"))
        return
    connection = await asyncpg.connect(url, server_settings={"search_path": "croupier"})
    try:
        # VACUUM and CHECKPOINT run now, as PostgreSQL would otherwise run them during the timing.
        for statement in (_COPY_MOVES.format(key="id"), "VACUUM ANALYZE", "CHECKPOINT"):
            await connection.execute(statement)
    finally:
        await connection.close()


async def _store_games(store: Store, count: int) -> None:
    """Creates `count` finished sessions. Only the first gets the log entries of its moves."""
    played = games.log_entries([(move["seat"], move["text"]) for move in games.script(0)["moves"]])
    moves = [entry._replace(request=secrets.token_bytes(16)) for entry in played]
    whole = games.created()
    await store.create(whole.row)
    assert not await store.append([whole.session.after(moves).row(moves, whole.session)])

    async def store_copy() -> None:
        copy = games.created()
        await store.create(copy.session.after(moves).row(copy.row.entries))

    for done in range(1, count, _BATCH):
        await asyncio.gather(*(store_copy() for _ in range(min(_BATCH, count - done))))
