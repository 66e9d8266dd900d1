"""Running one server process: in the foreground until a signal, or beside other work."""

import asyncio
import gc
import logging
import signal
import sys
import threading
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from typing import Any, TypeVar

from croupier._server import ports
from croupier._server.ports import Addresses, Ports
from croupier._server.server import serving
from croupier._server.settings import Settings

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)

_ALLOCATIONS_PER_COLLECTION = 30_000
_GIL_SWITCH_SECONDS = 0.0002
"""Python's thread switch interval. The store's thread needs the GIL between two commits, and would
wait 5 ms for it by default."""
_T = TypeVar("_T")
_logger = logging.getLogger(__name__)


def announce(addresses: Addresses) -> None:
    _logger.info("listening", extra=addresses._asdict())


def serve_until_signal(
    settings: Settings, opened: Ports, on_ready: Callable[[Addresses], None] = announce
) -> None:
    async def serve() -> None:
        stop, loop, task = asyncio.Event(), asyncio.get_running_loop(), asyncio.current_task()
        assert task
        # Starting can take minutes, as when a migration waits for a lock.
        on_signal: Callable[[], object] = task.cancel
        for number in STOP_SIGNALS:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(lambda: on_signal()))
        async with serving(settings, opened) as addresses:
            on_signal = stop.set
            # Start-up objects live until exit, so the garbage collector can skip them. Calls make
            # few reference cycles, so its threshold is set above the object count of a whole batch.
            gc.freeze()
            gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
            sys.setswitchinterval(_GIL_SWITCH_SECONDS)
            on_ready(addresses)
            await stop.wait()
            for number in STOP_SIGNALS:
                signal.signal(number, signal.SIG_IGN)
            _logger.info("stopping")

    with suppress(asyncio.CancelledError):
        _run(serve())


@contextmanager
def serving_in_background(settings: Settings) -> Iterator[Addresses]:
    with ports.opened(settings) as opened, in_background(serving(settings, opened)) as addresses:
        yield addresses


@contextmanager
def in_background(server: AbstractAsyncContextManager[_T]) -> Iterator[_T]:
    """Keeps an asyncio server open on a thread of its own."""
    started: Future[_T] = Future()
    stop: Future[None] = Future()

    async def serve() -> None:
        try:
            async with server as value:
                started.set_result(value)
                await asyncio.wrap_future(stop)
        except Exception as error:
            started.set_exception(error)

    thread = threading.Thread(target=_run, args=[serve()], daemon=True)
    thread.start()
    try:
        yield started.result()
    finally:
        stop.set_result(None)
        thread.join()


def _run(main: Coroutine[Any, Any, None]) -> None:
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)
