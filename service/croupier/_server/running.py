"""Running the server: in the foreground until a signal, or beside other work."""

import asyncio
import signal
import sys
import threading
from collections.abc import Coroutine, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

from croupier._server.server import Addresses, serving
from croupier._server.settings import Settings


def serve_until_signal(settings: Settings) -> None:
    async def serve() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        async with serving(settings):
            await stop.wait()

    _run(serve())


@contextmanager
def serving_in_background(settings: Settings) -> Iterator[Addresses]:
    started: Future[Addresses] = Future()
    stop: Future[None] = Future()

    async def serve() -> None:
        try:
            async with serving(settings) as addresses:
                started.set_result(addresses)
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
