"""Limits this process's open watches and streams, and ends them when the server stops."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from croupier._hosting.metrics import Metrics
from croupier._hosting.refusal import Reason, Refusal


@dataclass(eq=False, frozen=True, slots=True)
class Watcher:
    """What counts as one against the limit: a watch, a multiplexed stream, or each of that
    stream's follows beyond the first."""

    origin: str
    evict: Callable[[Refusal], None]


class WatcherLimit:
    """Counts open watchers against the limit. One address may use all of it, but only while no
    other address needs room: at the limit, the address that has the most loses its newest."""

    def __init__(self, metrics: Metrics, most: int) -> None:
        self._metrics = metrics
        self._most = most
        self._open = 0
        self._by_origin: dict[str, dict[Watcher, None]] = {}
        self._origins_by_count = defaultdict[int, dict[str, None]](dict)
        self._wakers: set[Callable[[], None]] = set()
        self._closing = False

    def add(self, watcher: Watcher) -> None:
        if self._open >= self._most:
            self._make_room(watcher.origin)
        self._by_origin.setdefault(watcher.origin, {})[watcher] = None
        self._count(watcher.origin, 1)

    def remove(self, watcher: Watcher) -> None:
        if watcher in self._by_origin.get(watcher.origin, ()):  # An evicted one is gone already.
            del self._by_origin[watcher.origin][watcher]
            self._count(watcher.origin, -1)

    @contextmanager
    def watching(
        self, origin: str, wake: Callable[[], None] | None = None
    ) -> Iterator[Callable[[], None]]:
        """Counts one stream, and gives a check that raises once the stream must end: after an
        eviction or at shutdown. In both cases `wake` is called, so that the stream can check."""
        evictions: list[Refusal] = []

        def evict(refusal: Refusal) -> None:
            evictions.append(refusal)
            if wake:
                wake()

        def check_open() -> None:
            if self._closing:
                raise Refusal(Reason.SHUTTING_DOWN, "the server is stopping; resume the watch")
            if evictions:
                raise evictions.pop()

        self.add(watcher := Watcher(origin, evict))
        if wake:
            self._wakers.add(wake)
        try:
            yield check_open
        finally:
            self.remove(watcher)
            if wake:
                self._wakers.remove(wake)

    def close(self) -> None:
        self._closing = True
        for wake in self._wakers:
            wake()

    def _make_room(self, origin: str) -> None:
        allowed = f"this server allows {self._most} open watches"
        largest = max(self._origins_by_count, default=0)
        # With a lead of only one, two addresses would evict each other in turn.
        if largest < len(self._by_origin.get(origin, ())) + 2:
            raise Refusal(Reason.LIMIT_REACHED, allowed)
        newest = next(reversed(self._by_origin[next(iter(self._origins_by_count[largest]))]))
        self.remove(newest)
        # Clients resume after this status, and send again the moves that had no answer.
        newest.evict(Refusal(Reason.OVERLOADED, f"{allowed}, and your address has the most"))

    def _count(self, origin: str, change: int) -> None:
        self._open += change
        self._metrics.watchers.inc(change)
        count = len(self._by_origin[origin])
        if before := count - change:
            del self._origins_by_count[before][origin]
            if not self._origins_by_count[before]:
                del self._origins_by_count[before]
        if count:
            self._origins_by_count[count][origin] = None
        else:
            del self._by_origin[origin]
