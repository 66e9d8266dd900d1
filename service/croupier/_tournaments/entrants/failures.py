"""Finds the decisions that a bot failed on, so that a failed batch costs only their games."""

from collections.abc import Callable
from typing import NamedTuple

from croupier._tournaments.entrants.questions import Questions


class BatchFailure(NamedTuple):
    """A bot crashed, hung or disconnected while it was answering the `suspects`."""

    suspects: Questions
    cause: str
    detail: str

    def charge_first(self) -> None:
        self.suspects.part(0, 1).fault(self.cause, self.detail)


Ask = Callable[[Questions], list[BatchFailure]]


def charge(failure: BatchFailure, ask: Ask) -> None:
    """Forfeits the games whose decisions fail on a retry; if none does, the first suspect's."""
    if not failure.suspects.part(1) or not fails_again(failure.suspects, ask):
        failure.charge_first()


def fails_again(suspects: Questions, ask: Ask) -> bool:
    """Retries each half of `suspects` and charges any that fails. True if one failed."""
    middle = (suspects.stop - suspects.start) // 2
    failures = [
        failure
        for half in (suspects.part(0, middle), suspects.part(middle))
        if half
        for failure in ask(half)
    ]
    for failure in failures:
        charge(failure, ask)
    return bool(failures)
