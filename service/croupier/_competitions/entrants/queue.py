"""Sends an outside bot its waiting decisions in batches, on whichever connection is free."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from croupier import _core
from croupier._competitions.conditions import GameConditions
from croupier._competitions.entrants.connection import (
    BotConnection,
    SendToBot,
    time_limit,
)
from croupier._competitions.entrants.failures import isolate_fault
from croupier._competitions.entrants.processes import BotProcess
from croupier._competitions.entrants.uptime import UptimeClock
from croupier._hosting.refusal import Refusal
from croupier._library.child import BotFault
from croupier.v1.bot_service_pb2 import Hello

_FIRST_BATCH = 2
_MOST_GROWTH = 8
_SECONDS_PER_BATCH = 5.0
_SECONDS_PER_BATCH_IN_PARTS = 0.3
"""A bot that answers a batch in parts decides one move at a time, so a large batch would only
keep games waiting."""
_MESSAGES_PER_BATCH = 12
"""A quick bot gets its batch in several messages, to work on one while the next is in transit."""
_FORFEITS_AT_ONCE = 1024
_RESULTS_PER_MESSAGE = 200


class BotQueue:
    """Serves one of the arena's decision queues to an outside bot. Other threads than the event
    loop's may call `connect` and read the properties, and nothing else."""

    def __init__(
        self,
        arena: _core.Arena,
        queue_id: int,
        conditions: GameConditions,
        loop: asyncio.AbstractEventLoop,
        uptime: UptimeClock,
        advance_games: Callable[[], None],
        process: BotProcess | None,
    ) -> None:
        """`process` is the bot's process if we start it, or None if the bot is remote."""
        self.id = queue_id
        self.target_length = 1
        """How many decisions should be waiting, so that the bot gets a full batch at once."""
        self.lets_bots_finish = False
        """Whether a bot that asks to leave first finishes its games, as on a ladder."""
        self._arena = arena
        self._conditions = conditions
        self._loop = loop
        self._uptime = uptime
        self._advance_games = advance_games
        self._process = process
        self._connections: list[BotConnection] = []
        self._changed = asyncio.Event()
        self._starting = asyncio.Lock()
        self._absent_since: float | None = None
        self._is_closed = False
        self._closing_refusal: Refusal | None = None
        self._wants_results = False
        self._batch_size = _FIRST_BATCH

    @property
    def is_connected(self) -> bool:
        return any(each.is_open and not each.is_overdue for each in self._connections)

    @property
    def wants_games(self) -> bool:
        return any(c.is_open and not (c.is_overdue or c.is_leaving) for c in self._connections)

    @property
    def has_leaver(self) -> bool:
        return any(each.is_open and each.is_leaving for each in self._connections)

    @property
    def length(self) -> int:
        return self._arena.queue_length(self.id)

    def wake(self) -> None:
        self._changed.set()

    def connect(self, hello: Hello, send: SendToBot) -> BotConnection:
        """Adds a connection to the bot. If the queue is closed, the connection ends at once."""
        connection = BotConnection(hello, send, self._loop, self._uptime)
        if self._is_closed:  # The event loop may have stopped too.
            connection.close(self._closing_refusal)
        else:
            self._loop.call_soon_threadsafe(self._add_connection, connection)
        return connection

    async def start_process(self) -> BotFault | None:
        """Starts the bot's process, unless the bot is remote or already connected."""
        async with self._starting:
            if self._process and not self.is_connected:
                return await self._process.start(self.connect, lambda: self.is_connected)
        return None

    async def serve(self) -> None:
        async with asyncio.TaskGroup() as batches:
            while True:
                self._send_results()
                if not self.length:
                    await self._wait_for_change()
                elif isinstance(connection := await self._take_connection(), BotFault):
                    self._set_target_length(_FORFEITS_AT_ONCE)
                    batch = self._arena.take_decisions(self.id, _FORFEITS_AT_ONCE)
                    batch.forfeit(connection.cause, connection.detail)
                    await asyncio.sleep(0)
                else:
                    count, most = min(self._batch_size, self.length), connection.most_per_message
                    count -= count % most if count > most else 0
                    batch = self._arena.take_decisions(self.id, count)
                    batches.create_task(self._resolve(batch, connection))
                    self._advance_games()

    def close(self, refusal: Refusal | None = None) -> None:
        """Ends the bot's connections. While `serve` still runs, the bot forfeits all its games."""
        self._send_results()
        self._closing_refusal, self._is_closed = self._closing_refusal or refusal, True
        for connection in self._connections:
            connection.close(refusal)
        self.wake()

    def release_leavers(self, has_games: bool) -> None:
        """Ends the streams that have asked to leave, once the bot's games do not need them."""
        self._send_results()
        if not has_games or self.wants_games:
            for connection in self._connections:
                if connection.is_leaving and connection.is_idle:
                    connection.close()

    def _add_connection(self, connection: BotConnection) -> None:
        if self._is_closed:
            connection.close(self._closing_refusal)
            return
        self._connections = [*(each for each in self._connections if each.is_open), connection]
        self._absent_since = None
        self._wants_results = connection.hello.with_results
        connection.on_change = self.wake
        self._set_batch_size(self._batch_size)
        self.wake()

    async def _resolve(self, batch: _core.DecisionBatch, connection: BotConnection) -> None:
        """Gets the bot's answers to a batch, or else forfeits the one game that it fails on."""
        if fault := await self._ask(batch, connection):
            may_return = not self._process and fault.cause == "disconnect"
            if may_return or (not self._process and len(batch) > 1):
                await self._wait_for_return(batch, fault)
            await isolate_fault(batch, fault, partial(self._ask_again, fault), may_return)
            self._advance_games()

    async def _wait_for_return(self, batch: _core.DecisionBatch, fault: BotFault) -> None:
        """Waits for a remote bot that has hung up or gone silent over decisions that it was sent.
        It may be thinking about them, so their clocks run, and may run out."""
        each = time_limit(batch, self._conditions.move_timeout, None)
        seconds, since = len(batch) * each + _core.SECONDS_FOR_NETWORK_FAULTS, self._uptime.now()
        while not (self.is_connected or self._is_closed):
            if not await self._wait_until(since + min(seconds, self._most_absence())):
                break
        batch.charge_absence(self._uptime.now() - since)
        if not self.is_connected:
            batch.forfeit(*fault)

    async def _ask_again(self, fault: BotFault, batch: _core.DecisionBatch) -> BotFault | None:
        if isinstance(connection := await self._take_connection(), BotConnection):
            return await self._ask(batch, connection)
        batch.forfeit(fault.cause, fault.detail)
        return None

    async def _ask(self, batch: _core.DecisionBatch, connection: BotConnection) -> BotFault | None:
        count, began = len(batch), time.monotonic()
        clock = self._process.clock if self._process else None
        move_timeout = self._conditions.move_timeout
        limit = time_limit(batch, move_timeout, clock)
        fault = await connection.ask(batch, move_timeout, clock, self._advance_games)
        if not fault:
            self._adapt_batch_size(count, time.monotonic() - began, limit, connection)
        elif fault.cause == "timeout":
            self._set_batch_size(1)
        if fault and self._process:
            async with self._starting:
                fault = await self._process.end_after(fault)
                for each in self._connections:
                    each.close()
        connection.is_busy = False
        self.wake()
        return fault

    def _adapt_batch_size(
        self, count: int, seconds: float, limit: float, connection: BotConnection
    ) -> None:
        """Grows the batches for as long as the bot answers them well within its time limit."""
        most = connection.most_per_message
        is_split = connection.answers_in_parts or count > most
        aim = min(_SECONDS_PER_BATCH_IN_PARTS if is_split else _SECONDS_PER_BATCH, limit / 4)
        fitting = int(count * aim / max(seconds, 1e-6))
        if fitting >= count:
            fitting = max(self._batch_size, min(fitting, _MOST_GROWTH * count))
        is_quick = seconds < _SECONDS_PER_BATCH_IN_PARTS / 2 or count > most
        largest = most * (_MESSAGES_PER_BATCH if is_quick else 1)
        if self._process and self._conditions.time_bank:
            # Processor time is read as an answer arrives. If the bot had gone on to other decisions
            # by then, their time would be charged to the wrong game's bank.
            largest = 1 if connection.answers_in_parts else most
        self._set_batch_size(max(min(fitting, largest), 1))

    def _set_batch_size(self, size: int) -> None:
        self._batch_size = size
        self._set_target_length(size * max(sum(each.is_open for each in self._connections), 1))

    def _set_target_length(self, length: int) -> None:
        self.target_length = length
        self._arena.configure_queue(self.id, length, self._wants_results)
        self._advance_games()

    def _send_results(self) -> None:
        for connection in self._connections:
            # Results go only to an idle bot, as a busy bot would read them on its thinking time.
            if connection.is_idle and connection.hello.with_results:
                while results := self._arena.take_results(self.id, _RESULTS_PER_MESSAGE):
                    connection.send(results)

    async def _take_connection(self) -> BotConnection | BotFault:
        """Waits for an idle connection and marks it busy, or returns why the bot has none. The
        connect timeout runs once for an absent bot, and not again for each of its games."""
        while not self._is_closed:
            if self.is_connected:
                self._absent_since = None
                self._send_results()
                for connection in self._connections:
                    if connection.is_idle:
                        connection.is_busy = True
                        return connection
                await self._wait_for_change()
            elif any(each.is_busy for each in self._connections) and self._process:
                await self._wait_for_change()  # The bot's process is being ended after a fault.
            elif self._process:
                if fault := await self.start_process():
                    return fault
            else:
                if self._absent_since is None:
                    self._absent_since = self._uptime.now()
                if not await self._wait_until(self._absent_since + self._most_absence()):
                    break
        if any(each.is_open for each in self._connections):
            return BotFault("timeout", "the bot has not answered since it timed out")
        return BotFault("disconnect", "the bot is not connected")

    def _most_absence(self) -> float:
        is_silent = any(each.is_open for each in self._connections)
        return self._conditions.start_seconds if is_silent else self._conditions.absence_seconds

    async def _wait_until(self, deadline: float) -> bool:
        """Waits for a change, but not past `deadline`. Returns False if that had passed already."""
        if (left := deadline - self._uptime.now()) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await self._wait_for_change()
        return left > 0

    async def _wait_for_change(self) -> None:
        self._changed.clear()
        await self._changed.wait()


QueueFindersByToken = dict[str, Callable[[Hello], BotQueue]]
"""By the hash of its token, for each remote entrant that may connect: a function that returns the
entrant's queue, given the bot's hello. The function may block, or raise a `Refusal`."""
