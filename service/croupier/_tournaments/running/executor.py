"""Where runs are played: on threads here, or on a cluster."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol

from croupier._tournaments.outcomes import Played
from croupier._tournaments.running.local import LocalEntrants
from croupier._tournaments.running.runs import Run


class Pending(Protocol):
    def result(self, timeout: float, /) -> Played:
        """Raises `TimeoutError` if it is not played by then."""


class Executor(Protocol):
    """Where runs are played."""

    def width(self) -> int:
        """How many runs it plays at once."""

    def submit(self, run: Run) -> Pending: ...


class ThreadExecutor:
    """The engine releases the GIL, so threads use every core."""

    def __init__(self, local: LocalEntrants, count: int) -> None:
        self._local = local
        self._count = count
        self._pool = ThreadPoolExecutor(count, thread_name_prefix="arena")

    def width(self) -> int:
        return self._count

    def submit(self, run: Run) -> Future[Played]:
        return self._pool.submit(self._local.play, run)

    def close(self) -> None:
        self._local.stop.set()
        self._pool.shutdown(cancel_futures=True)
