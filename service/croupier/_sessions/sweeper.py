"""Work that no request starts. Every replica does it, so none waits on one that died."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from croupier._refusal import Refusal
from croupier._sessions.host import Host
from croupier._sessions.session import now_ms
from croupier._store.base import StoreUnavailable

_BATCH = 500
_logger = logging.getLogger(__name__)


class Retention(NamedTuple):
    """How long a session is kept after its last change; None is for ever."""

    finished_ms: int | None
    abandoned_ms: int | None


async def sweep(host: Host, retention: Retention) -> None:
    """Runs until it is cancelled."""
    shortest_ms = min(ms for ms in (*retention, 60_000) if ms)
    await asyncio.gather(
        repeat(0.25, lambda: _act_on_due(host)),
        repeat(2, lambda: count_live(host)),
        repeat(shortest_ms / 1000, lambda: _expire(host, retention)),
    )


async def repeat(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except StoreUnavailable:
            pass  # The readiness check reports it, once.
        except Exception:
            _logger.exception("a sweep failed")
        await asyncio.sleep(seconds)


async def count_live(host: Host) -> None:
    host.live_sessions = sum((await host.log.store.count_live()).values())


async def _act_on_due(host: Host) -> None:
    for session_id in await host.log.store.due(now_ms(), _BATCH):
        if not host.autoplay.is_busy_with(session_id):
            with suppress(Refusal):
                host.autoplay.notice(await host.log.current(session_id))


async def _expire(host: Host, retention: Retention) -> None:
    for finished, age_ms in ((True, retention.finished_ms), (False, retention.abandoned_ms)):
        while age_ms and (gone := await host.log.store.expire(finished, now_ms() - age_ms, _BATCH)):
            _logger.info("sessions expired", extra={"count": len(gone), "finished": finished})
            for session_id in gone:
                host.log.forget(session_id)
                host.watchers.wake(session_id)
