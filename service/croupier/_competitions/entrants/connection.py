"""A connection to an outside bot. It carries one batch at a time, in one or more messages."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from croupier import _core
from croupier._competitions.entrants.uptime import UptimeClock
from croupier._hosting.refusal import Refusal
from croupier._library.child import BotFault
from croupier.v1.bot_service_pb2 import Answers, Hello

_MOST_MESSAGE_BYTES = 4_000_000
"""By default, gRPC clients refuse a message of more than 4 MiB."""
_SECONDS_FOR_LATENCY = 0.1

SendToBot = Callable[[bytes | Refusal | None], object]
"""Sends an encoded message to a bot. Passing a refusal or None ends the connection."""
_Received = tuple[Answers, float] | float | None
"""Answers with their time of arrival, the time limit that passed instead, or None for a hang-up."""


@dataclass
class _SentMessage:
    """A message of decisions that was sent to the bot, and the answers that have come back."""

    count: int
    unanswered: int
    time: float
    inbox: asyncio.Queue[tuple[Answers, float] | None] = field(default_factory=asyncio.Queue)
    """Answers with their time of arrival, or None once the connection has ended."""


class BotConnection:
    """A gRPC stream or a socket to a bot. The thread that reads from the bot calls `receive`,
    `leave` and `hang_up`; the other methods run on the event loop `loop`."""

    def __init__(
        self, hello: Hello, send: SendToBot, loop: asyncio.AbstractEventLoop, uptime: UptimeClock
    ) -> None:
        self.hello = hello
        self.send = send
        self.most_per_message = min(hello.max_batch or 256, 4096)
        self.is_open = True
        self.is_busy = False
        self.is_overdue = False
        """Whether the bot has timed out. It gets no more decisions until it has caught up."""
        self.is_leaving = False
        """Whether the bot has asked for no new games."""
        self.answers_in_parts = False
        self.on_change: Callable[[], object] = lambda: None
        self._loop = loop
        self._uptime = uptime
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
            self._on_loop(self._deliver, sent, answers, self._uptime.now())
        elif self.is_overdue:
            self.is_overdue = False
            self._on_loop(self.on_change)

    def leave(self) -> None:
        self.is_leaving = True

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
        self,
        batch: _core.DecisionBatch,
        move_timeout: float,
        clock: _core.BotClock | None,
        on_answers: Callable[[], None],
    ) -> BotFault | None:
        """Sends a batch to the bot, and passes the bot's answers to the arena. After a fault, the
        batch still holds the decisions that were not answered.

        `clock` measures the processor time of a bot that we have started. Any other bot is timed
        from when it has a decision until its answer arrives."""
        if clock:
            clock.start()
        await self._send_all(batch, time_limit(batch, move_timeout, clock))
        since = 0.0
        for sent in self._sent.values():
            since, left = max(since, sent.time), sent.count
            while left:
                if clock:
                    received = await _next_by_processor_time(sent, batch, move_timeout, clock)
                else:
                    limit = time_limit(batch, move_timeout, clock)
                    received = await self._next_by_uptime(sent, since, limit)
                if isinstance(received, float):
                    self.is_overdue = True
                    batch.charge(clock.lap() if clock else received)
                    return BotFault("timeout", f"no answer in {received:.3g} s")
                if received is None:
                    if not clock:
                        batch.charge_absence(max(self._uptime.now() - since, 0))
                    return BotFault("disconnect", "the stream ended")
                answers, now = received
                seconds = clock.lap() if clock else max(now - since, 0)
                batch.answer(answers.SerializeToString(), seconds)
                since, left = max(since, now), left - len(answers.action_ids)
                self.answers_in_parts |= left > 0
                on_answers()
        return None

    async def _next_by_uptime(self, sent: _SentMessage, since: float, limit: float) -> _Received:
        while sent.inbox.empty() and (left := since + limit - self._uptime.now()) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    return await sent.inbox.get()
        return float(limit) if sent.inbox.empty() else sent.inbox.get_nowait()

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
            sent = self._sent[self._number] = _SentMessage(count, count, self._uptime.now())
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


async def _next_by_processor_time(
    sent: _SentMessage, batch: _core.DecisionBatch, move_timeout: float, clock: _core.BotClock
) -> _Received:
    interval = clock.poll_seconds(move_timeout)
    while sent.inbox.empty():
        with suppress(TimeoutError):
            async with asyncio.timeout(interval):
                return await sent.inbox.get()
        limit = clock.overrun(interval, move_timeout, batch.seconds_left())
        if limit is not None and sent.inbox.empty():
            return limit
    return sent.inbox.get_nowait()


def time_limit(
    batch: _core.DecisionBatch, move_timeout: float, clock: _core.BotClock | None
) -> float:
    """The seconds within which the bot's next answer to a batch is due. A remote bot that is asked
    again has had the time since it was first asked."""
    if not clock:
        move_timeout = max(
            move_timeout - batch.seconds_charged(), min(move_timeout, _SECONDS_FOR_LATENCY)
        )
    left = batch.seconds_left()
    return move_timeout if left is None else min(move_timeout, left + _SECONDS_FOR_LATENCY)
