"""The clock of remote bots. It stands still while this process does, so no bot pays for that."""

import asyncio
import threading
import time

_SECONDS_BETWEEN_HEARTBEATS = 0.1
_LONGEST_GAP = 0.3


class UptimeClock:
    """A monotonic clock that leaves out the gaps in an event loop's heartbeat."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last_heartbeat = time.monotonic()
        self._seconds = 0.0

    def now(self) -> float:
        """Any thread may call this."""
        with self._lock:
            return self._seconds + min(time.monotonic() - self._last_heartbeat, _LONGEST_GAP)

    async def keep_time(self) -> None:
        while True:
            with self._lock:
                now = time.monotonic()
                self._seconds += min(now - self._last_heartbeat, _LONGEST_GAP)
                self._last_heartbeat = now
            await asyncio.sleep(_SECONDS_BETWEEN_HEARTBEATS)
