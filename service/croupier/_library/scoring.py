"""Scores a position, such as that of a game played at a real table."""

from dataclasses import dataclass

from croupier import _core
from croupier._library.setup import AnyPosition, position_json
from croupier.v1.game_pb2 import ScoreSheet


@dataclass(frozen=True)
class Score:
    """One seat's line of a score sheet."""

    name: str
    """The player's name from the position's `names`; empty if the position has none."""
    categories: dict[str, int]
    total: int
    rank: int
    """The seat's rank if the game ended now. Rank 1 is best, and ties share a rank."""
    note: str
    """A choice that the scoring made for the seat, such as the guild that Olympia copies."""


def score(position: AnyPosition) -> list[Score]:
    """Each seat's points by category. For 7 Wonders, the position needs only the cities."""
    sheet = ScoreSheet.FromString(_core.score(position_json(position)))
    return [
        Score(
            seat.name,
            {category.name: category.points for category in seat.categories},
            seat.total,
            seat.rank,
            seat.note,
        )
        for seat in sheet.seats
    ]
