"""Limits this process's open watches and streams, and ends them when the server stops."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from croupier._hosting.metrics import Metrics
from croupier._hosting.refusal import Reason, Refusal


class WatcherLimit:
    """Counts open watchers against the limit. A watch counts as one, and a multiplexed stream
    as its number of follows, or as one if it has none."""

    def __init__(self, metrics: Metrics, most: int) -> None:
        self._metrics = metrics
        self._most = most
        self._open = 0
        self._wakers: set[Callable[[], None]] = set()
        self._closing = False

    def add(self) -> None:
        if self._open >= self._most:
            raise Refusal(Reason.LIMIT_REACHED, f"this server allows {self._most} open watches")
        self._open += 1
        self._metrics.watchers.inc()

    def remove(self) -> None:
        self._open -= 1
        self._metrics.watchers.dec()

    @contextmanager
    def watching(self, wake: Callable[[], None] | None = None) -> Iterator[None]:
        """Counts one watcher. At shutdown `wake` is called, so the stream can `check_open`."""
        self.add()
        if wake:
            self._wakers.add(wake)
        try:
            yield
        finally:
            self.remove()
            if wake:
                self._wakers.remove(wake)

    def close(self) -> None:
        self._closing = True
        for wake in self._wakers:
            wake()

    def check_open(self) -> None:
        """Raises during shutdown, with a status that tells the client to resume its stream."""
        if self._closing:
            raise Refusal(Reason.SHUTTING_DOWN, "the server is stopping; resume the watch")
