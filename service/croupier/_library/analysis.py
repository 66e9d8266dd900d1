"""What a search makes of a decision, and of a whole game."""

from dataclasses import dataclass

from croupier._core import Move, Table
from croupier.v1 import analysis_pb2 as pb


@dataclass(frozen=True)
class Candidate:
    """A legal move, and what a search made of it from what its seat knows."""

    move: Move
    visits: int
    """How many iterations began with it. With few, its value is a rough one."""
    value: float
    """The seat's chance to win after it, from 0 to 1."""
    chances: tuple[float, ...]
    """Every seat's chance, by seat."""
    reason: str
    """What the move does for the seat, as a hint would say it."""


def candidates(table: Table, seat: int, bot: str, seed: int | None) -> list[Candidate]:
    decoded = ((move, pb.Candidate.FromString(it)) for move, it in table.analyse(seat, bot, seed))
    return [
        Candidate(move, found.visits, found.value, tuple(found.chances), found.reason.text)
        for move, found in decoded
    ]


def reviewed(table: Table, number: int, bot: str, seed: int | None) -> list[pb.MoveReview]:
    """The move of that number, from 1, beside the best; nothing for a resignation and the like."""
    review = table.review(number, bot, seed)
    return [] if review is None else [pb.MoveReview.FromString(review)]
