"""In a busy process, calls of one kind wait a moment for each other and then run back to back.

Taken one by one, our code and gRPC's push each other out of the processor's caches, and SQLite
commits for one or two moves at a time.
"""

import asyncio
import time

SIZE = 16
PATIENCE_SECONDS = 0.02
LEAST_PASSES, MOST_PASSES = 50, 3200
"""How many calls pass at once before a convoy is tried again. Each that fails doubles them."""
_BUSY_SHARE = 0.75


class Convoy:
    def __init__(self) -> None:
        self._pause = self._passes = LEAST_PASSES
        self._waiting: list[asyncio.Future[None]] = []
        self._timer: asyncio.TimerHandle | None = None
        self._clocks = time.process_time(), time.monotonic()

    def join(self) -> asyncio.Future[None] | None:
        """What the call has to wait for, if anything."""
        if not (self._passes or self._waiting or self._has_been_busy()):
            self._passes = LEAST_PASSES
        if self._passes:
            self._passes -= 1
            return None
        loop = asyncio.get_running_loop()
        self._waiting.append(departure := loop.create_future())
        if len(self._waiting) == 1:
            self._timer = loop.call_later(PATIENCE_SECONDS, self._depart)
        elif len(self._waiting) == SIZE:
            self._depart()
        return departure

    def _has_been_busy(self) -> bool:
        (worked, then), self._clocks = self._clocks, (time.process_time(), time.monotonic())
        return self._clocks[0] - worked >= _BUSY_SHARE * (self._clocks[1] - then)

    def _depart(self) -> None:
        waiting, self._waiting = self._waiting, []
        if self._timer:
            self._timer.cancel()
        if len(waiting) == SIZE:
            self._pause = LEAST_PASSES
        else:
            # A few fast callers keep a process busy too, and holding them gains nothing.
            self._passes, self._pause = self._pause, min(2 * self._pause, MOST_PASSES)
        for departure in waiting:
            if not departure.cancelled():
                departure.set_result(None)
