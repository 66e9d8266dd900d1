"""One open connection to a bot. It carries one batch at a time, in one message or a few."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from croupier import _core
from croupier._hosting.refusal import Refusal
from croupier.v1.bot_service_pb2 import Answers, Hello

_MOST_MESSAGE_BYTES = 4_000_000
"""gRPC clients refuse more than 4 MiB by default."""
_SECONDS_FOR_TRAVEL = 0.1

Send = Callable[[bytes | Refusal | None], object]
"""Sends a message to the bot. A refusal or None ends the connection."""


class BotFault(NamedTuple):
    cause: str
    detail: str


@dataclass
class _SentMessage:
    count: int
    owed: int
    """How many answers have yet to arrive."""
    time: float
    inbox: asyncio.Queue[tuple[Answers, float] | None] = field(default_factory=asyncio.Queue)


class BotConnection:
    """`hear` and `hang_up` are for the thread that reads the connection; the rest for `loop`."""

    def __init__(self, hello: Hello, send: Send, loop: asyncio.AbstractEventLoop) -> None:
        self.hello = hello
        self.send = send
        self.most = min(hello.max_batch or 256, 4096)
        """The most decisions in a message."""
        self.is_open = True
        self.is_busy = False
        self.is_silent = False
        """Whether the bot has timed out. It gets no more decisions until it has caught up."""
        self.answers_in_parts = False
        self.on_change: Callable[[], object] = lambda: None
        self._loop = loop
        self._encoded_hello = hello.SerializeToString()
        self._number = 0
        self._sent: dict[int, _SentMessage] = {}
        """The messages of the latest batch, by number."""

    def hear(self, answers: Answers) -> None:
        # Empty, stale and surplus answers are dropped, so a flood of them costs little.
        if (sent := self._sent.get(answers.batch)) and sent.owed > 0 and answers.action_ids:
            del answers.action_ids[sent.owed :]
            sent.owed -= len(answers.action_ids)
            self._soon(self._deliver, sent, answers, time.monotonic())
        elif self.is_silent:
            self.is_silent = False
            self._soon(self.on_change)

    def hang_up(self) -> None:
        self._soon(self.close)

    def close(self, refusal: Refusal | None = None) -> None:
        if self.is_open:
            self.is_open = False
            self.send(refusal)
            for sent in self._sent.values():
                sent.inbox.put_nowait(None)
            self.on_change()

    async def ask(
        self, batch: _core.DecisionBatch, move_timeout: float, on_answers: Callable[[], None]
    ) -> BotFault | None:
        """Settles the batch with the bot's answers. After a failure, it holds the rest."""
        await self._send_all(batch, patience(batch, move_timeout))
        since = 0.0
        for sent in self._sent.values():
            since, left = max(since, sent.time), sent.count
            while left:
                seconds = patience(batch, move_timeout)
                try:
                    async with asyncio.timeout(since + seconds - time.monotonic()):
                        heard = await sent.inbox.get()
                except TimeoutError:
                    if not sent.inbox.empty():  # It came in time, and we were busy.
                        continue
                    self.is_silent = True
                    batch.charge(seconds)
                    return BotFault("timeout", f"no answer in {seconds:.3g} s")
                if heard is None:
                    return BotFault("disconnect", "the stream ended")
                answers, now = heard
                batch.answer(answers.SerializeToString(), max(now - since, 0))
                since, left = max(since, now), left - len(answers.action_ids)
                self.answers_in_parts |= left > 0
                on_answers()
        return None

    async def _send_all(self, batch: _core.DecisionBatch, seconds: float) -> None:
        self._sent, start = {}, 0
        while start < len(batch):
            count, self._number = min(self.most, len(batch) - start), (self._number + 1) % 2**32
            message = batch.encode(start, start + count, self._number, seconds, self._encoded_hello)
            if len(message) > _MOST_MESSAGE_BYTES and count > 1:
                self.most = max(int(0.9 * count * _MOST_MESSAGE_BYTES / len(message)), 1)
                continue
            sent = self._sent[self._number] = _SentMessage(count, count, time.monotonic())
            if self.is_open:
                self.send(message)
            else:
                sent.inbox.put_nowait(None)
            if (start := start + count) < len(batch):
                await asyncio.sleep(0)  # Other bots get their turn meanwhile.

    def _deliver(self, sent: _SentMessage, answers: Answers, now: float) -> None:
        if not self.is_silent:
            sent.inbox.put_nowait((answers, now))
        elif not any(each.owed for each in self._sent.values()):
            self.is_silent = False
            self.on_change()

    def _soon(self, call: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # The tournament has ended, and its loop with it.
            self._loop.call_soon_threadsafe(call, *arguments)


def patience(batch: _core.DecisionBatch, move_timeout: float) -> float:
    """The seconds within which the next answer is due."""
    left = batch.seconds_left()
    return move_timeout if left is None else min(move_timeout, left + _SECONDS_FOR_TRAVEL)


class Door(NamedTuple):
    """Where the lines of one remote entrant come in."""

    loop: asyncio.AbstractEventLoop
    admit: Callable[[BotConnection], Awaitable[None]]
    """Runs on `loop`."""

    def enter(self, connection: BotConnection) -> None:
        """From any thread. A refusal ends the line."""

        async def admit() -> None:
            try:
                await self.admit(connection)
            except Refusal as refusal:
                connection.close(refusal)
            except BaseException:
                connection.close()
                raise

        asyncio.run_coroutine_threadsafe(admit(), self.loop)


Doors = dict[str, Door]
"""The remote entrants that may connect now, by the hashes of their tokens."""
