"""Fills a store with copies of one finished game, far faster than playing them."""

import asyncio
import secrets
import sqlite3
from contextlib import closing
from itertools import pairwise

import asyncpg

from bench import games
from croupier._core import Session
from croupier._hosting.tokens import DIGEST_BYTES, token_hash
from croupier._sessions.opening import Occupant, Start, Terms, opening_entry
from croupier._store import open_store
from croupier._store.base import Entry, Store, Summary

_BATCH = 50
# SQL that copies the moves of the one complete game into every session that has only its first
# entry.
_COPY_MOVES = """
INSERT INTO entries SELECT copy.{key}, n, time_ms, kind, seat, detail, entries.request
FROM sessions AS copy CROSS JOIN entries
WHERE copy.head = 1 AND n > 1 AND session = (SELECT {key} FROM sessions WHERE head > 1);
UPDATE sessions SET head = (SELECT max(head) FROM sessions) WHERE head = 1;
UPDATE sessions SET summarised = head;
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
    """Creates `count` sessions, and gives the first of them its moves."""
    first, *moves = _finished_game()

    async def store_game(number: int) -> None:
        session_id = secrets.token_hex(12)
        summary = Summary(*Session(session_id, [first, *moves]).summary())
        await store.create(session_id, _requested(first), summary)
        if number == 0:
            steps = pairwise([first, *moves])
            rows = [(session_id, *move, *summary[2:9], before.time_ms) for before, move in steps]
            assert not await store.append(rows)

    for start in range(0, count, _BATCH):
        await asyncio.gather(*map(store_game, range(start, min(start + _BATCH, count))))
