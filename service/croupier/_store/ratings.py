"""The table of players' ratings in sites' queues."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from croupier._store.base import Reader, Transaction
from croupier._store.sql import among

_RATINGS = """
SELECT player_id, rating, deviation, wins, draws, losses, is_established FROM ratings
WHERE site = $1 AND queue = $2
"""
_PUT = """
INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
ON CONFLICT (site, queue, player_id) DO UPDATE
SET rating = $4, deviation = $5, wins = $6, draws = $7, losses = $8, is_established = $9
"""


class Rating(NamedTuple):
    player_id: str
    rating: float
    deviation: float
    wins: int = 0
    draws: int = 0
    losses: int = 0
    is_established: int = 0
    """1 once the rating is no longer provisional."""


LeaderboardPlace = tuple[int, float, bytes]
"""A rating's `is_established`, `rating` and encoded `player_id`: a leaderboard's order."""
TOP: LeaderboardPlace = (2, 0.0, b"")


async def read(db: Reader, site: str, queue: str, player_ids: Sequence[str]) -> dict[str, Rating]:
    """The rating of each of these players who has one."""
    marks, values = among([each.encode() for each in player_ids], 3)
    rows = await db.select(f"{_RATINGS} AND player_id IN {marks}", site, queue.encode(), *values)
    return {rating.player_id: rating for rating in map(_rating, rows)}


async def leaderboard(
    db: Reader, site: str, queue: str, below: LeaderboardPlace, limit: int
) -> list[Rating]:
    query = f"""{_RATINGS} AND (is_established, rating, player_id) < ($3, $4, $5)
        ORDER BY is_established DESC, rating DESC, player_id DESC LIMIT $6"""
    return list(map(_rating, await db.select(query, site, queue.encode(), *below, limit)))


async def put(db: Transaction, site: str, queue: str, changed: Iterable[Rating]) -> None:
    rows = ((site, queue.encode(), each.player_id.encode(), *each[1:]) for each in changed)
    await db.execute(_PUT, *rows)


def _rating(row: Sequence[Any]) -> Rating:
    player_id, *rest = row
    return Rating(player_id.decode(), *rest)
