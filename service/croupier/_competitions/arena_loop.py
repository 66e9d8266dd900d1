"""Runs an arena: a few threads play its games, and one event loop talks to all its outside bots."""

import asyncio
import threading
import time
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any, NamedTuple, Self, TypeVar

import uvloop

from croupier import _core
from croupier._competitions.conditions import GameConditions
from croupier._competitions.entrants.processes import BotProcess
from croupier._competitions.entrants.programs import ProgramServer
from croupier._competitions.entrants.queue import BotQueue
from croupier._competitions.entrants.uptime import UptimeClock
from croupier._competitions.outcomes import GameChunk
from croupier._hosting.refusal import Reason, Refusal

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
        self._watchers: dict[int, Callable[[], None]] = {}
        """What to call when a queue gets a decision or a result, by the queue's id."""
        self._serving: dict[int, asyncio.Task[None]] = {}
        self._processes: list[BotProcess] = []
        self._programs: list[ProgramServer] = []
        self._uptime = UptimeClock()
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="arena")
        self._idle_threads = threads
        self._is_advance_scheduled = False
        self._failure: BaseException | None = None

    def __enter__(self) -> Self:
        self._loop_thread.start()
        asyncio.run_coroutine_threadsafe(self._uptime.keep_time(), self.loop)
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        self.arena.stop()
        ending = [program.ended for program in self._programs]
        if wait(ending, 1).not_done:
            for program in self._programs:
                program.kill()
            wait(ending)
        # After a failure the competition can be resumed, so its remote bots must not exit.
        self.call(self._close(Refusal(Reason.SHUTTING_DOWN, "play has failed") if error else None))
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
                self.arena,
                queue_id,
                self._conditions,
                self.loop,
                self._uptime,
                self._schedule_advance,
                process,
            )
            entrant.queues.append(queue)
            self.loop.call_soon_threadsafe(self._serve, queue)
        return entrant

    def add_programs(self, copies: int) -> list[ProgramServer]:
        """Adds a `stdio:` bot that runs as some copies of its program. The caller begins each."""
        queue_ids = self.arena.queues_of(self.arena.add_entrant(None, copies))
        servers = [
            ProgramServer(self.arena, each, self._conditions, self.advance_soon)
            for each in queue_ids
        ]
        for server in servers:
            server.ended.add_done_callback(self._note_failure)
        self._programs += servers
        return servers

    def remove_queue(self, queue: BotQueue) -> None:
        """Stops serving a closed queue whose games have all ended."""
        self.loop.call_soon_threadsafe(self._stop_serving, queue)

    def submit(self, *chunks: GameChunk) -> None:
        for chunk in chunks:
            self.arena.submit(**chunk._asdict())
        self.advance_soon()

    def advance_soon(self) -> None:
        with suppress(RuntimeError):  # The event loop is closed once the competition has ended.
            self.loop.call_soon_threadsafe(self._schedule_advance)

    def watch_queue(self, queue_id: int, on_change: Callable[[], None] | None) -> None:
        """For a queue that the caller serves itself: calls `on_change` on the event loop, now and
        whenever the queue gets a decision or a result. With None, stops doing so."""

        def watch() -> None:
            self._watchers.pop(queue_id, None)
            if on_change:
                self._watchers[queue_id] = on_change
                on_change()

        with suppress(RuntimeError):
            self.loop.call_soon_threadsafe(watch)

    def check(self) -> None:
        """Raises the error that stopped the games, if there has been one."""
        if self._failure:
            raise self._failure

    def _serve(self, queue: BotQueue) -> None:
        self._queues[queue.id], self._watchers[queue.id] = queue, queue.wake
        self._serving[queue.id] = asyncio.create_task(queue.serve())
        self._serving[queue.id].add_done_callback(self._note_failure)

    def _stop_serving(self, queue: BotQueue) -> None:
        del self._queues[queue.id], self._watchers[queue.id]
        self._serving.pop(queue.id).cancel()

    @property
    def _has_outside_bots(self) -> bool:
        return bool(self._watchers or self._programs)

    def _schedule_advance(self) -> None:
        if not self._is_advance_scheduled:
            self._is_advance_scheduled = True
            self.loop.call_soon(self._play_quick_moves)

    def _play_quick_moves(self) -> None:
        """Plays the moves that need no search on the event loop itself, so that a bot's answer
        never waits for a thread that is busy with another game's search."""
        self._is_advance_scheduled, began = False, time.monotonic()
        try:
            if self._has_outside_bots:
                self.arena.advance(_SECONDS_ON_THE_LOOP, False)
        except Exception as error:
            self._failure = error
        if time.monotonic() - began >= _SECONDS_ON_THE_LOOP and self._has_outside_bots:
            self._schedule_advance()
        self._dispatch_work()

    def _dispatch_work(self) -> None:
        """Wakes the queues that have new decisions, and gives idle threads games to play."""
        has_work = self.arena.has_work()
        for queue_id in self.arena.take_woken_queues():
            if on_change := self._watchers.get(queue_id):
                on_change()
        while has_work and self._idle_threads and not self._failure:
            self._idle_threads -= 1
            seconds = (
                _SECONDS_ON_A_THREAD if self._has_outside_bots else _SECONDS_WITHOUT_OUTSIDE_BOTS
            )
            playing = self.loop.run_in_executor(self._pool, self.arena.advance, seconds, True)
            playing.add_done_callback(self._after_playing)

    def _after_playing(self, playing: asyncio.Future[None]) -> None:
        self._idle_threads += 1
        self._note_failure(playing)
        self._dispatch_work()

    def _note_failure(self, work: asyncio.Future[None] | Future[None]) -> None:
        if not work.cancelled():
            self._failure = self._failure or work.exception()

    async def _close(self, refusal: Refusal | None) -> None:
        # The queues stop first. Otherwise they would count the end of a bot's process as a fault.
        for task in self._serving.values():
            task.cancel()
        await asyncio.gather(*self._serving.values(), return_exceptions=True)
        self._failure = self._failure or OSError("the games were stopped")
        for queue in self._queues.values():
            queue.close(refusal)
        until = time.monotonic() + 1
        for process in self._processes:
            await process.end(max(until - time.monotonic(), 0))
        await asyncio.to_thread(self._pool.shutdown)
        for task in (others := asyncio.all_tasks() - {asyncio.current_task()}):
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        await self.loop.shutdown_default_executor()
