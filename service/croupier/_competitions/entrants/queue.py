"""Puts an outside bot's decisions to it, on whichever of its lines is free."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from croupier import _core
from croupier._hosting.refusal import Refusal
from croupier._competitions.conditions import GameConditions
from croupier._competitions.entrants.failures import charge
from croupier._competitions.entrants.connection import BotFault, BotConnection, patience
from croupier._competitions.entrants.programs import BotProcess

_FIRST_BATCH = 2
_MOST_GROWTH = 8
_SECONDS_PER_BATCH = 5.0
_SECONDS_PER_BATCH_IN_PARTS = 0.3
"""Such a bot decides one by one, so a larger batch would only keep games waiting."""
_MESSAGES_PER_BATCH = 12
"""A quick bot gets several, so that it works on one while the next is on its way."""
_FORFEITS_AT_ONCE = 1024
_RESULTS_PER_MESSAGE = 200


class BotQueue:
    def __init__(
        self,
        arena: _core.Arena,
        key: int,
        conditions: GameConditions,
        stir: Callable[[], None],
        program: BotProcess | None,
    ) -> None:
        """`stir` has the arena play on. A `program` is a bot that we start ourselves."""
        self._arena = arena
        self._key = key
        self._conditions = conditions
        self._stir = stir
        self._program = program
        self._connections: list[BotConnection] = []
        self._changed = asyncio.Event()
        self._starting = asyncio.Lock()
        self._absent_until: float | None = None
        self._is_closed = False
        self._wants_results = False
        self._size = _FIRST_BATCH
        self.appetite = 1
        """How many decisions should wait, for the bot to go on at once."""

    @property
    def is_connected(self) -> bool:
        return any(connection.is_open and not connection.is_silent for connection in self._connections)

    @property
    def waiting(self) -> int:
        return self._arena.queue_length(self._key)

    def wake(self) -> None:
        self._changed.set()

    async def admit(self, connection: BotConnection) -> None:
        if self._is_closed:
            connection.close()
        self._connections = [*(each for each in self._connections if each.is_open), connection]
        self._wants_results = connection.hello.with_results
        connection.on_change = self.wake
        self._resize(self._size)
        self.wake()

    async def start(self) -> BotFault | None:
        """Starts the bot, if that is ours to do and it is not running."""
        async with self._starting:
            if self._program and not self.is_connected:
                return await self._program.start(self.admit, lambda: self.is_connected)
        return None

    async def serve(self) -> None:
        async with asyncio.TaskGroup() as batches:
            while True:
                self._tell_results()
                if not self.waiting:
                    await self._change()
                elif isinstance(connection := await self._take_line(), BotFault):
                    self._wish(_FORFEITS_AT_ONCE)
                    self._arena.take_decisions(self._key, _FORFEITS_AT_ONCE).forfeit(*connection)
                    self._stir()
                    await asyncio.sleep(0)
                else:
                    count = min(self._size, self.waiting)
                    count -= count % connection.most if count > connection.most else 0
                    batches.create_task(self._settle(self._arena.take_decisions(self._key, count), connection))
                    self._stir()

    def close(self, refusal: Refusal | None = None) -> None:
        """Ends its lines. If it is still served, all its games are forfeited."""
        self._tell_results()
        self._is_closed = True
        for connection in self._connections:
            connection.close(refusal)
        self.wake()

    async def _settle(self, batch: _core.DecisionBatch, connection: BotConnection) -> None:
        if failure := await self._ask(batch, connection):
            is_adjourned = math.isinf(self._conditions.connect_timeout)
            ask = partial(self._ask_again, failure)
            await charge(batch, failure, ask, is_adjourned and failure.cause == "disconnect")
            self._stir()

    async def _ask_again(self, failure: BotFault, batch: _core.DecisionBatch) -> BotFault | None:
        if isinstance(connection := await self._take_line(), BotConnection):
            return await self._ask(batch, connection)
        batch.forfeit(*failure)
        return None

    async def _ask(self, batch: _core.DecisionBatch, connection: BotConnection) -> BotFault | None:
        count, began = len(batch), time.monotonic()
        limit = patience(batch, self._conditions.move_timeout)
        failure = await connection.ask(batch, self._conditions.move_timeout, self._stir)
        if not failure:
            self._fit_size(count, time.monotonic() - began, limit, connection)
        elif failure.cause == "timeout":
            self._resize(1)
        if failure and self._program:
            async with self._starting:
                failure = await self._program.end_after(failure)
                for each in self._connections:
                    each.close()
        connection.is_busy = False
        self.wake()
        return failure

    def _fit_size(self, count: int, seconds: float, limit: float, connection: BotConnection) -> None:
        """Batches grow for as long as the bot answers them well within its time."""
        is_split = connection.answers_in_parts or count > connection.most
        aim = min(_SECONDS_PER_BATCH_IN_PARTS if is_split else _SECONDS_PER_BATCH, limit / 4)
        fitting = int(count * aim / max(seconds, 1e-6))
        if fitting >= count:
            fitting = max(self._size, min(fitting, _MOST_GROWTH * count))
        is_quick = seconds < _SECONDS_PER_BATCH_IN_PARTS / 2 or count > connection.most
        self._resize(max(min(fitting, connection.most * (_MESSAGES_PER_BATCH if is_quick else 1)), 1))

    def _resize(self, size: int) -> None:
        self._size = size
        self._wish(size * max(sum(connection.is_open for connection in self._connections), 1))

    def _wish(self, appetite: int) -> None:
        self.appetite = appetite
        self._arena.configure_queue(self._key, appetite, self._wants_results)
        self._stir()

    def _tell_results(self) -> None:
        for connection in self._connections:
            # A busy bot would spend on them the time of the decisions that it has yet to make.
            if connection.is_open and connection.hello.with_results and not (connection.is_busy or connection.is_silent):
                while results := self._arena.take_results(self._key, _RESULTS_PER_MESSAGE):
                    connection.send(results)

    async def _take_line(self) -> BotConnection | BotFault:
        """A free line, or why there is none. An absent bot is waited for once, not once a game."""
        while not self._is_closed:
            if self.is_connected:
                self._absent_until = None
                self._tell_results()
                for connection in self._connections:
                    if connection.is_open and not (connection.is_busy or connection.is_silent):
                        connection.is_busy = True
                        return connection
                await self._change()
            elif any(connection.is_busy for connection in self._connections) and self._program:
                await self._change()  # Its process is being ended.
            elif self._program:
                if failure := await self.start():
                    return failure
            else:
                now = time.monotonic()
                self._absent_until = self._absent_until or now + self._conditions.connect_timeout
                if now >= self._absent_until:
                    break
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(self._absent_until - now, 60)):
                        await self._change()
        if any(connection.is_open for connection in self._connections):
            return BotFault("timeout", "the bot has not answered since it timed out")
        return BotFault("disconnect", "the bot is not connected")

    async def _change(self) -> None:
        self._changed.clear()
        await self._changed.wait()
