"""Finds the decision that a bot failed on, so that a failed batch costs one game at most."""

from collections.abc import Awaitable, Callable

from croupier import _core
from croupier._library.child import BotFault


async def isolate_fault(
    batch: _core.DecisionBatch,
    fault: BotFault,
    ask: Callable[[_core.DecisionBatch], Awaitable[BotFault | None]],
    may_be_transient: bool,
) -> None:
    """Sends a failed batch to the bot again in parts that double in size, and recurses into the
    first part that fails.

    The last decision left forfeits its game without being sent again, unless the fault may be
    transient. A timeout of several decisions may be, as the batch may only have been too large.
    """
    may_be_transient |= fault.cause == "timeout" and len(batch) > 1
    step = 1
    while len(batch) > (0 if may_be_transient else 1):
        part = batch.split(min(step, max(len(batch) - 1, 1)))
        if again := await ask(part):
            batch.requeue()
            await isolate_fault(part, again, ask, may_be_transient=False)
            return
        step *= 2
    batch.forfeit(fault.cause, fault.detail)
