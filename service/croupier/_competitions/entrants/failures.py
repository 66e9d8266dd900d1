"""Finds the decision that a bot failed on, so that a failed batch costs one game at most."""

from collections.abc import Awaitable, Callable

from croupier import _core
from croupier._competitions.entrants.connection import BotFault


async def charge(
    suspects: _core.DecisionBatch,
    failure: BotFault,
    ask: Callable[[_core.DecisionBatch], Awaitable[BotFault | None]],
    is_excusable: bool,
) -> None:
    """Asks the suspects again, in parts that double, and narrows down on a part that fails.

    The last suspect left is guilty. But if the failure is excusable, it too is asked first. A
    batch that timed out always is, as it may only have been too large.
    """
    is_excusable |= failure.cause == "timeout" and len(suspects) > 1
    step = 1
    while len(suspects) > (0 if is_excusable else 1):
        part = suspects.split(min(step, max(len(suspects) - 1, 1)))
        if again := await ask(part):
            suspects.requeue()
            await charge(part, again, ask, is_excusable=False)
            return
        step *= 2
    suspects.forfeit(*failure)
