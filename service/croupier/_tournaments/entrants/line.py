"""One open connection to a bot. It carries one batch at a time, so whose time it is, is plain."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from croupier import _core
from croupier._hosting.refusal import Refusal
from croupier.v1.bot_service_pb2 import Answers, Hello

_MOST_MESSAGE_BYTES = 4_000_000
"""gRPC clients refuse more than 4 MiB by default."""
_SECONDS_FOR_TRAVEL = 0.1

Send = Callable[[bytes | Refusal | None], object]
"""Sends a message to the bot. A refusal or None ends the connection."""


class Failure(NamedTuple):
    cause: str
    detail: str


class Line:
    """`hear` and `hang_up` are for the thread that reads the connection; the rest for `loop`."""

    def __init__(self, hello: Hello, send: Send, loop: asyncio.AbstractEventLoop) -> None:
        self.hello = hello
        self.send = send
        self.most = min(hello.max_batch or 256, 4096)
        """The most decisions in a batch."""
        self.is_open = True
        self.is_busy = False
        self.is_silent = False
        """Whether the bot has timed out. It gets no more decisions until it has caught up."""
        self.answers_in_parts = False
        self.on_change: Callable[[], object] = lambda: None
        self._loop = loop
        self._encoded_hello = hello.SerializeToString()
        self._number = self._owed = 0
        self._inbox: asyncio.Queue[tuple[Answers, float] | None] = asyncio.Queue()

    def hear(self, answers: Answers) -> None:
        # Empty, stale and surplus answers are dropped, so a flood of them costs little.
        if answers.batch == self._number and self._owed > 0 and answers.action_ids:
            self._owed -= len(answers.action_ids)
            self._soon(self._deliver, answers, time.monotonic(), self._owed <= 0)
        elif self.is_silent:
            self.is_silent = False
            self._soon(self.on_change)

    def hang_up(self) -> None:
        self._soon(self.close)

    def close(self, refusal: Refusal | None = None) -> None:
        if self.is_open:
            self.is_open = False
            self.send(refusal)
            self._inbox.put_nowait(None)
            self.on_change()

    def ask(self, batch: _core.Batch) -> None:
        """Sends the batch. What does not fit in one message goes back to its desk."""
        number = self._number % (2**32 - 1) + 1
        message = batch.encode(number, self._encoded_hello)
        while len(message) > _MOST_MESSAGE_BYTES and len(batch) > 1:
            self.most = max(int(0.9 * len(batch) * _MOST_MESSAGE_BYTES / len(message)), 1)
            batch.keep(self.most)
            message = batch.encode(number, self._encoded_hello)
        self._number, self._owed = number, len(batch)
        self.send(message)

    async def collect(
        self, batch: _core.Batch, move_timeout: float, on_answers: Callable[[], None]
    ) -> Failure | None:
        """Waits for the answers to what was asked. After a failure, the batch has the rest."""
        since = time.monotonic()
        while batch:
            seconds = patience(batch, move_timeout)
            try:
                async with asyncio.timeout(since + seconds - time.monotonic()):
                    heard = await self._inbox.get()
            except TimeoutError:
                if not self._inbox.empty():  # It came in time, and we were busy.
                    continue
                self.is_silent = True
                batch.charge(seconds)
                return Failure("timeout", f"no answer in {seconds:.3g} s")
            if heard is None:
                return Failure("disconnect", "the stream ended")
            answers, now = heard
            if answers.batch == self._number:
                batch.answer(answers.SerializeToString(), max(now - since, 0))
                since = now
                self.answers_in_parts |= bool(batch)
                on_answers()
        return None

    def _deliver(self, answers: Answers, now: float, is_last: bool) -> None:
        if not self.is_silent:
            self._inbox.put_nowait((answers, now))
        elif is_last:
            self.is_silent = False
            self.on_change()

    def _soon(self, call: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # The tournament has ended, and its loop with it.
            self._loop.call_soon_threadsafe(call, *arguments)


def patience(batch: _core.Batch, move_timeout: float) -> float:
    """The seconds within which the next answer is due."""
    left = batch.seconds_left()
    return move_timeout if left is None else min(move_timeout, left + _SECONDS_FOR_TRAVEL)


class Door(NamedTuple):
    """Where the lines of one remote entrant come in."""

    loop: asyncio.AbstractEventLoop
    admit: Callable[[Line], Awaitable[None]]
    """Runs on `loop`."""

    def enter(self, line: Line) -> None:
        """From any thread. A refusal ends the line."""

        async def admit() -> None:
            try:
                await self.admit(line)
            except Refusal as refusal:
                line.close(refusal)
            except BaseException:
                line.close()
                raise

        asyncio.run_coroutine_threadsafe(admit(), self.loop)


Doors = dict[str, Door]
"""The remote entrants that may connect now, by the hashes of their tokens."""
