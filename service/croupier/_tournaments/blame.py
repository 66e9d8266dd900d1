"""Finds the decisions that a bot failed on, so that a failed batch costs only their games."""

from collections.abc import Callable
from typing import NamedTuple

from croupier._tournaments.runs import Questions


class Lapse(NamedTuple):
    """A bot crashed, hung or left while it held these decisions."""

    suspects: Questions
    cause: str
    detail: str

    def charge_first(self) -> None:
        self.suspects.part(0, 1).fault(self.cause, self.detail)


Ask = Callable[[Questions], list[Lapse]]


def charge(lapse: Lapse, ask: Ask) -> None:
    """A lapse that does not happen again still costs one game."""
    if not lapse.suspects.part(1) or not recurs(lapse.suspects, ask):
        lapse.charge_first()


def recurs(suspects: Questions, ask: Ask) -> bool:
    """Asks again in halves, and charges whatever fails."""
    middle = (suspects.stop - suspects.start) // 2
    lapses = [
        lapse
        for half in (suspects.part(0, middle), suspects.part(middle))
        if half
        for lapse in ask(half)
    ]
    for lapse in lapses:
        charge(lapse, ask)
    return bool(lapses)
