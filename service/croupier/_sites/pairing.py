"""Decides which of a queue's waiting players sit together."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_FIRST_SPREAD = 200
_SPREAD_PER_SECOND = 50


class Candidate(NamedTuple):
    rating: float
    since_ms: int
    player_id: str


def tables(
    candidates: Sequence[Candidate], seats: int, bot_after_ms: int | None, now_ms: int
) -> Iterator[list[Candidate]]:
    """Yields the players of each table. The longest wait is served first, with the nearest ratings,
    if they lie within a spread that grows with that wait. After `bot_after_ms` any ratings will do,
    and the table may have too few players."""
    by_rating = sorted(candidates)
    for oldest in sorted(candidates, key=lambda each: each.since_ms):
        place = bisect_left(by_rating, oldest)
        if by_rating[place : place + 1] != [oldest]:
            continue  # This player has just been given a table.
        size, waited_ms = min(seats, len(by_rating)), max(now_ms - oldest.since_ms, 0)
        starts = range(max(place - size + 1, 0), min(place, len(by_rating) - size) + 1)
        spread, start = min(
            (by_rating[at + size - 1].rating - by_rating[at].rating, at) for at in starts
        )
        is_close = spread <= _FIRST_SPREAD + _SPREAD_PER_SECOND * waited_ms / 1000
        if (size == seats and is_close) or (bot_after_ms is not None and waited_ms >= bot_after_ms):
            yield by_rating[start : start + size]
            del by_rating[start : start + size]
