"""Makes moves that arrive many to a request, and gives each move its own result."""

import asyncio
from collections.abc import Callable, Sequence

from croupier._api.access import RateLimit
from croupier._api.caller import Caller
from croupier._api.status import StatusError
from croupier._core import Change, read_batch
from croupier._hosting.clock import now_ms
from croupier._hosting.refusal import Refusal
from croupier._sessions.host import SessionHost
from croupier._sessions.queues import ChangeResult
from croupier.v1 import multiplex_pb2
from croupier.v1 import session_service_pb2 as pb

_MOST_REPLAYS = 64


class MoveBatches:
    """The moves of one call or stream. `on_result` gets each move's number and encoded result."""

    def __init__(
        self, host: SessionHost, method: str, on_result: Callable[[int, bytes], None]
    ) -> None:
        self._host = host
        self._method = method
        self._on_result = on_result
        self._replaying = asyncio.Semaphore(_MOST_REPLAYS)
        self._repeats: set[asyncio.Task[None]] = set()
        self.count = 0

    def submit(
        self, moves: Sequence[Change | Refusal], allowed: int, excess: Refusal | None
    ) -> None:
        """Makes the first `allowed` moves, and refuses the others with `excess`."""
        first, changes = self.count, []
        self.count += len(moves)
        for number, move in enumerate(moves[:allowed], first):
            if isinstance(move, Refusal):
                self._refuse([number], move)
            else:
                changes.append(move)
        if excess:
            self._refuse(range(first + allowed, self.count), excess)
        try:
            if changes:
                self._host.writer.submit_batch(self, changes, self._reply)
        except Refusal as overloaded:
            self._refuse([change.number for change in changes], overloaded)

    def close(self) -> None:
        for task in self._repeats:
            task.cancel()

    def _reply(self, move: Change, outcome: ChangeResult) -> None:
        if isinstance(outcome, bytes):
            self._on_result(move.number, outcome)
        elif isinstance(outcome, int):
            self._repeats.add(task := asyncio.create_task(self._answer_again(move, outcome)))
            task.add_done_callback(self._repeats.discard)
        elif isinstance(outcome, Exception):
            self._refuse([move.number], outcome)

    async def _answer_again(self, move: Change, sequence: int) -> None:
        try:
            async with self._replaying:
                self._reply(move, await self._host.answer_again(move, sequence))
        except Exception as error:
            self._reply(move, error)

    def _refuse(self, numbers: Sequence[int], error: Exception) -> None:
        refusal = StatusError.of(error, self._method).refusal()
        for number in numbers:
            result = multiplex_pb2.MoveResult(number=number, refusal=refusal)
            self._on_result(number, pb.BatchMakeMovesResponse(results=[result]).SerializeToString())


async def make_moves(
    host: SessionHost, rate_limit: RateLimit | None, request: bytes, caller: Caller
) -> bytes:
    """Answers an encoded `BatchMakeMovesRequest`."""
    moves, _, _ = read_batch(request, 0, now_ms())
    results: dict[int, bytes] = {}
    answered = asyncio.Event()

    def note(number: int, result: bytes) -> None:
        results[number] = result
        if len(results) == len(moves):
            answered.set()

    batches = MoveBatches(host, "BatchMakeMoves", note)
    # Admitting the call already counted its first move against the rate limit.
    allowed, excess = rate_limit.take(caller, len(moves) - 1) if rate_limit else (len(moves), None)
    try:
        batches.submit(moves, allowed + 1, excess)
        if moves:
            await answered.wait()
    finally:
        batches.close()
    return b"".join([results[number] for number in range(len(moves))])
