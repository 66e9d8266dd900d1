"""A connection to an outside bot. It carries one batch at a time, in one or more messages."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from croupier import _core
from croupier._hosting.refusal import Refusal
from croupier.v1.bot_service_pb2 import Answers, Hello

_MOST_MESSAGE_BYTES = 4_000_000
"""By default, gRPC clients refuse a message of more than 4 MiB."""
_SECONDS_FOR_LATENCY = 0.1

SendToBot = Callable[[bytes | Refusal | None], object]
"""Sends an encoded message to a bot. Passing a refusal or None ends the connection."""


class BotFault(NamedTuple):
    """Why a bot did not answer: one of the causes of a forfeit, and a description."""

    cause: str
    detail: str


@dataclass
class _SentMessage:
    """A message of decisions that was sent to the bot, and the answers that have come back."""

    count: int
    unanswered: int
    time: float
    inbox: asyncio.Queue[tuple[Answers, float] | None] = field(default_factory=asyncio.Queue)
    """Answers with their time of arrival, or None once the connection has ended."""


class BotConnection:
    """A gRPC stream or a socket to a bot. The thread that reads from the bot calls `receive` and
    `hang_up`; the other methods run on the event loop `loop`."""

    def __init__(self, hello: Hello, send: SendToBot, loop: asyncio.AbstractEventLoop) -> None:
        self.hello = hello
        self.send = send
        self.most_per_message = min(hello.max_batch or 256, 4096)
        self.is_open = True
        self.is_busy = False
        self.is_overdue = False
        """Whether the bot has timed out. It gets no more decisions until it has caught up."""
        self.answers_in_parts = False
        self.on_change: Callable[[], object] = lambda: None
        self._loop = loop
        self._encoded_hello = hello.SerializeToString()
        self._number = 0
        self._sent: dict[int, _SentMessage] = {}
        """The messages of the latest batch, by message number."""

    @property
    def is_idle(self) -> bool:
        return self.is_open and not (self.is_busy or self.is_overdue)

    def receive(self, answers: Answers) -> None:
        # Empty, stale and surplus answers are dropped here, so a flood of them costs little.
        if (sent := self._sent.get(answers.batch)) and sent.unanswered > 0 and answers.action_ids:
            del answers.action_ids[sent.unanswered :]
            sent.unanswered -= len(answers.action_ids)
            self._on_loop(self._deliver, sent, answers, time.monotonic())
        elif self.is_overdue:
            self.is_overdue = False
            self._on_loop(self.on_change)

    def hang_up(self) -> None:
        self._on_loop(self.close)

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
        """Sends a batch to the bot, and passes the bot's answers to the arena. After a fault, the
        batch still holds the decisions that were not answered."""
        await self._send_all(batch, time_limit(batch, move_timeout))
        since = 0.0
        for sent in self._sent.values():
            since, left = max(since, sent.time), sent.count
            while left:
                seconds = time_limit(batch, move_timeout)
                try:
                    async with asyncio.timeout(since + seconds - time.monotonic()):
                        received = await sent.inbox.get()
                except TimeoutError:
                    if not sent.inbox.empty():  # The answer came in time, but our loop was busy.
                        continue
                    self.is_overdue = True
                    batch.charge(seconds)
                    return BotFault("timeout", f"no answer in {seconds:.3g} s")
                if received is None:
                    return BotFault("disconnect", "the stream ended")
                answers, now = received
                batch.answer(answers.SerializeToString(), max(now - since, 0))
                since, left = max(since, now), left - len(answers.action_ids)
                self.answers_in_parts |= left > 0
                on_answers()
        return None

    async def _send_all(self, batch: _core.DecisionBatch, seconds: float) -> None:
        self._sent, start = {}, 0
        while start < len(batch):
            count = min(self.most_per_message, len(batch) - start)
            self._number = (self._number + 1) % 2**32
            message = batch.encode(start, start + count, self._number, seconds, self._encoded_hello)
            if len(message) > _MOST_MESSAGE_BYTES and count > 1:
                fitting = int(0.9 * count * _MOST_MESSAGE_BYTES / len(message))
                self.most_per_message = max(fitting, 1)
                continue
            sent = self._sent[self._number] = _SentMessage(count, count, time.monotonic())
            if self.is_open:
                self.send(message)
            else:
                sent.inbox.put_nowait(None)
            if (start := start + count) < len(batch):
                await asyncio.sleep(0)  # Lets the event loop serve other bots between messages.

    def _deliver(self, sent: _SentMessage, answers: Answers, now: float) -> None:
        if not self.is_overdue:
            sent.inbox.put_nowait((answers, now))
        elif not any(each.unanswered for each in self._sent.values()):
            self.is_overdue = False
            self.on_change()

    def _on_loop(self, call: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # The event loop is closed once the competition has ended.
            self._loop.call_soon_threadsafe(call, *arguments)


def time_limit(batch: _core.DecisionBatch, move_timeout: float) -> float:
    """The seconds within which the bot's next answer to a batch is due."""
    left = batch.seconds_left()
    return move_timeout if left is None else min(move_timeout, left + _SECONDS_FOR_LATENCY)
