"""Keeps an arena going. A few threads play its games, and one event loop serves all its bots."""

import asyncio
import threading
import time
from collections.abc import Coroutine, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

import uvloop

from croupier import _core
from croupier._competitions.conditions import GameConditions
from croupier._competitions.entrants.queue import BotQueue
from croupier._competitions.entrants.programs import BotProcess

_SECONDS_ON_THE_LOOP = 0.002
_SECONDS_ON_A_THREAD = 0.02
_SECONDS_WITH_NOBODY_WAITING = 0.5

_T = TypeVar("_T")


class ArenaLoop:
    """`call`, `nudge` and `check` are for other threads; the rest is for its own `loop`."""

    def __init__(self, arena: _core.Arena, conditions: GameConditions, workers: int) -> None:
        self.arena = arena
        self.loop: asyncio.AbstractEventLoop = uvloop.new_event_loop()
        self.queues: dict[int, BotQueue] = {}
        self._conditions = conditions
        self._programs: list[BotProcess] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._pool = ThreadPoolExecutor(workers, thread_name_prefix="arena")
        self._idle_workers = workers
        self._is_stirred = False
        self._failure: BaseException | None = None

    @contextmanager
    def running(self) -> Iterator["ArenaLoop"]:
        thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        thread.start()
        try:
            yield self
        finally:
            self.arena.stop()
            self.call(self._close())
            self.loop.call_soon_threadsafe(self.loop.stop)
            thread.join()
            self.loop.close()

    def call(self, work: Coroutine[Any, Any, _T]) -> _T:
        return self.start(work).result()

    def start(self, work: Coroutine[Any, Any, _T]) -> Future[_T]:
        return asyncio.run_coroutine_threadsafe(work, self.loop)

    def nudge(self) -> None:
        """After games were submitted to the arena."""
        self.loop.call_soon_threadsafe(self.stir)

    def check(self) -> None:
        if self._failure:
            raise self._failure

    def open_desk(self, key: int, program: BotProcess | None = None) -> BotQueue:
        queue = self.queues[key] = BotQueue(self.arena, key, self._conditions, self.stir, program)
        self._programs += [program] if program else []
        return queue

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Runs it until the hall closes."""
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(self._note_failure)
        return task

    def stir(self) -> None:
        if not self._is_stirred:
            self._is_stirred = True
            self.loop.call_soon(self._play_quick_moves)

    def _play_quick_moves(self) -> None:
        """On the loop itself, so that no answer waits behind the searches of other games."""
        self._is_stirred, began = False, time.monotonic()
        try:
            if self.queues:
                self.arena.advance(_SECONDS_ON_THE_LOOP, False)
        except Exception as error:
            self._failure = error
        if time.monotonic() - began >= _SECONDS_ON_THE_LOOP and self.queues:
            self.stir()
        self._hand_out()

    def _hand_out(self) -> None:
        has_work = self.arena.has_work()
        for key in self.arena.take_woken_queues():
            if queue := self.queues.get(key):
                queue.wake()
        while has_work and self._idle_workers and not self._failure:
            self._idle_workers -= 1
            seconds = _SECONDS_ON_A_THREAD if self.queues else _SECONDS_WITH_NOBODY_WAITING
            playing = self.loop.run_in_executor(self._pool, self.arena.advance, seconds, True)
            playing.add_done_callback(self._after_playing)

    def _after_playing(self, playing: asyncio.Future[None]) -> None:
        self._idle_workers += 1
        self._note_failure(playing)
        self._hand_out()

    def _note_failure(self, work: asyncio.Future[None]) -> None:
        if not work.cancelled():
            self._failure = self._failure or work.exception()

    async def _close(self) -> None:
        # First, as the end of the bots must not count as their fault.
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._failure = self._failure or OSError("the games were stopped")
        for queue in self.queues.values():
            queue.close()
        until = time.monotonic() + 1
        for program in self._programs:
            await program.end(max(until - time.monotonic(), 0))
        await asyncio.to_thread(self._pool.shutdown)
        for task in (others := asyncio.all_tasks() - {asyncio.current_task()}):
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        await self.loop.shutdown_default_executor()
