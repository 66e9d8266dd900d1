"""Adds the tournament coordinator to a server. It is imported only then, as it needs NumPy."""

import asyncio
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

from croupier._api.access import Keys
from croupier._api.bot_service import BotService
from croupier._api.rpc import Service
from croupier._api.tournament_service import TournamentService
from croupier._hosting.metrics import Metrics
from croupier._server.settings import Settings
from croupier._sessions.watchers import Watchers
from croupier._tournaments.coordinator import Coordinator


async def start_coordinator(
    settings: Settings, keys: Keys, watchers: Watchers, metrics: Metrics, stack: AsyncExitStack
) -> list[Service]:
    """Resumes unfinished tournaments, and pauses them when the stack closes."""
    coordinator = Coordinator(Path(settings.tournaments), settings.max_tournaments, metrics)
    bots, running = BotService(coordinator.remote_entrants), ExitStack()
    await asyncio.to_thread(running.enter_context, coordinator.running())

    async def pause() -> None:
        bots.is_pausing = True
        await asyncio.to_thread(running.close)

    stack.push_async_callback(pause)
    return [TournamentService(coordinator, keys, watchers, settings.max_bot_ms), bots]
