"""Fills a store with copies of one finished game, far faster than playing them."""

import asyncio
import secrets
import sqlite3
from contextlib import closing

import asyncpg

from bench import games
from croupier._core import Session
from croupier._hosting.tokens import DIGEST_BYTES, token_hash
from croupier._sessions.opening import Occupant, Start, Terms, opening_entry
from croupier._store import open_store
from croupier._store.base import Store
from croupier._store.rows import Entry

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


def _finished_game() -> list[Entry]:
    terms = Terms(private=False, start=Start.AT_ONCE, clock=None, hints=True)
    seats = [Occupant("Player", token_hash(str(seat))) for seat in range(games.PLAYERS)]
    entries = [opening_entry(games.dealt(0), terms, token_hash("owner"), seats, None)]
    for n, move in enumerate(games.script(0)["moves"], 2):
        entries.append(_requested(Entry(n, entries[0].time_ms, "move", move["seat"], move["text"])))
    return entries


def _requested(entry: Entry) -> Entry:
    return entry._replace(request=secrets.token_bytes(DIGEST_BYTES))


async def _store_games(store: Store, count: int) -> None:
    """Creates `count` finished sessions. Only the first gets the log entries of its moves."""
    first, *moves = _finished_game()
    start = Session(secrets.token_hex(12), [first])
    await store.create(start.row([first]))
    assert not await store.append([start.after(moves).row(moves, start)])

    async def store_copy() -> None:
        await store.create(Session(secrets.token_hex(12), [first, *moves]).row([_requested(first)]))

    for done in range(1, count, _BATCH):
        await asyncio.gather(*(store_copy() for _ in range(min(_BATCH, count - done))))
