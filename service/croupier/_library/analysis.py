"""The search's analysis of one decision, and its review of a move that was played."""

from dataclasses import dataclass

from croupier._core import Move, Table
from croupier.v1 import analysis_pb2 as pb


@dataclass(frozen=True)
class Candidate:
    """A legal move with the search's evaluation of it, made from what the moving seat knows."""

    move: Move
    visits: int
    """How many iterations of the search began with this move. With few, `value` is rough."""
    value: float
    """The seat's chance to win after this move, from 0 to 1."""
    chances: tuple[float, ...]
    """Every seat's chance to win after this move, by seat."""
    reason: str
    """What the move does for the seat, as a hint would say it."""


def candidates(table: Table, seat: int, bot: str, seed: int | None) -> list[Candidate]:
    decoded = ((move, pb.Candidate.FromString(it)) for move, it in table.analyse(seat, bot, seed))
    return [
        Candidate(move, found.visits, found.value, tuple(found.chances), found.reason.text)
        for move, found in decoded
    ]


def reviewed(table: Table, number: int, bot: str, seed: int | None) -> list[pb.MoveReview]:
    """Compares the game's move of that number, from 1, with the best move. The list is empty for a
    resignation, a forfeit or a withdrawal."""
    review = table.review(number, bot, seed)
    return [] if review is None else [pb.MoveReview.FromString(review)]
