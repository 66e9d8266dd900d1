"""Runs an arena: a few threads play its games, and one event loop talks to all its outside bots."""

import asyncio
import threading
import time
from collections.abc import Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, Self, TypeVar

import uvloop

from croupier import _core
from croupier._competitions.conditions import GameConditions
from croupier._competitions.entrants.processes import BotProcess
from croupier._competitions.entrants.queue import BotQueue
from croupier._competitions.outcomes import GameChunk

_SECONDS_ON_THE_LOOP = 0.002
_SECONDS_ON_A_THREAD = 0.02
_SECONDS_WITHOUT_OUTSIDE_BOTS = 0.5

_T = TypeVar("_T")


class AddedEntrant(NamedTuple):
    """An entrant's number in an arena, and its decision queues. A built-in bot has no queues."""

    number: int
    queues: list[BotQueue]


class ArenaLoop:
    """An arena with the threads and event loop that keep its games going, while it is entered as
    a context manager. Its public methods are for other threads than the event loop's."""

    def __init__(self, arena: _core.Arena, conditions: GameConditions, threads: int) -> None:
        self.arena = arena
        self.loop: asyncio.AbstractEventLoop = uvloop.new_event_loop()
        self._conditions = conditions
        self._loop_thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._queues: dict[int, BotQueue] = {}
        self._serving: dict[int, asyncio.Task[None]] = {}
        self._processes: list[BotProcess] = []
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="arena")
        self._idle_threads = threads
        self._is_advance_scheduled = False
        self._failure: BaseException | None = None

    def __enter__(self) -> Self:
        self._loop_thread.start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self.arena.stop()
        self.call(self._close())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._loop_thread.join()
        self.loop.close()

    def call(self, work: Coroutine[Any, Any, _T]) -> _T:
        """Runs a coroutine on the event loop, and waits for its result."""
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()

    def add_entrant(self, bot: str | None, processes: Sequence[BotProcess] = ()) -> AddedEntrant:
        """Adds a built-in bot, or with `None` an outside bot. An outside bot gets one queue for
        each of its processes, or a single queue if we start no process for it."""
        entrant = AddedEntrant(self.arena.add_entrant(bot, len(processes)), [])
        self._processes += processes
        for index, queue_id in enumerate(self.arena.queues_of(entrant.number)):
            process = processes[index] if processes else None
            queue = BotQueue(
                self.arena, queue_id, self._conditions, self.loop, self._schedule_advance, process
            )
            entrant.queues.append(queue)
            self.loop.call_soon_threadsafe(self._serve, queue)
        return entrant

    def remove_queue(self, queue: BotQueue) -> None:
        """Stops serving a closed queue whose games have all ended."""
        self.loop.call_soon_threadsafe(self._stop_serving, queue)

    def submit(self, *chunks: GameChunk) -> None:
        for chunk in chunks:
            self.arena.submit(**chunk._asdict())
        self.loop.call_soon_threadsafe(self._schedule_advance)

    def check(self) -> None:
        """Raises the error that stopped the games, if there has been one."""
        if self._failure:
            raise self._failure

    def _serve(self, queue: BotQueue) -> None:
        self._queues[queue.id] = queue
        self._serving[queue.id] = asyncio.create_task(queue.serve())
        self._serving[queue.id].add_done_callback(self._note_failure)

    def _stop_serving(self, queue: BotQueue) -> None:
        del self._queues[queue.id]
        self._serving.pop(queue.id).cancel()

    def _schedule_advance(self) -> None:
        if not self._is_advance_scheduled:
            self._is_advance_scheduled = True
            self.loop.call_soon(self._play_quick_moves)

    def _play_quick_moves(self) -> None:
        """Plays the moves that need no search on the event loop itself, so that a bot's answer
        never waits for a thread that is busy with another game's search."""
        self._is_advance_scheduled, began = False, time.monotonic()
        try:
            if self._queues:
                self.arena.advance(_SECONDS_ON_THE_LOOP, False)
        except Exception as error:
            self._failure = error
        if time.monotonic() - began >= _SECONDS_ON_THE_LOOP and self._queues:
            self._schedule_advance()
        self._dispatch_work()

    def _dispatch_work(self) -> None:
        """Wakes the queues that have new decisions, and gives idle threads games to play."""
        has_work = self.arena.has_work()
        for queue_id in self.arena.take_woken_queues():
            if queue := self._queues.get(queue_id):
                queue.wake()
        while has_work and self._idle_threads and not self._failure:
            self._idle_threads -= 1
            seconds = _SECONDS_ON_A_THREAD if self._queues else _SECONDS_WITHOUT_OUTSIDE_BOTS
            playing = self.loop.run_in_executor(self._pool, self.arena.advance, seconds, True)
            playing.add_done_callback(self._after_playing)

    def _after_playing(self, playing: asyncio.Future[None]) -> None:
        self._idle_threads += 1
        self._note_failure(playing)
        self._dispatch_work()

    def _note_failure(self, work: asyncio.Future[None]) -> None:
        if not work.cancelled():
            self._failure = self._failure or work.exception()

    async def _close(self) -> None:
        # The queues stop first. Otherwise they would count the end of a bot's process as a fault.
        for task in self._serving.values():
            task.cancel()
        await asyncio.gather(*self._serving.values(), return_exceptions=True)
        self._failure = self._failure or OSError("the games were stopped")
        for queue in self._queues.values():
            queue.close()
        until = time.monotonic() + 1
        for process in self._processes:
            await process.end(max(until - time.monotonic(), 0))
        await asyncio.to_thread(self._pool.shutdown)
        for task in (others := asyncio.all_tasks() - {asyncio.current_task()}):
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        await self.loop.shutdown_default_executor()
