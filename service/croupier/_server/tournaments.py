"""Adds tournaments and ladders to a server. It is imported only on demand, as it needs NumPy."""

import asyncio
from contextlib import AsyncExitStack, ExitStack
from importlib.util import find_spec
from pathlib import Path

from croupier._api.access import Keys
from croupier._api.analysis import TournamentRecords
from croupier._api.bot_service import BotService
from croupier._api.ladder_service import LadderService
from croupier._api.rpc import Service
from croupier._api.tournament_service import TournamentService
from croupier._competitions.hosted import HostingContext
from croupier._competitions.ladders.ladder import Ladder
from croupier._competitions.registry import CompetitionRegistry
from croupier._competitions.tournaments.hosted import HostedTournament
from croupier._hosting.metrics import Metrics
from croupier._library.extras import missing_extra
from croupier._server.http import PageHandler
from croupier._server.ladder_pages import ladder_pages
from croupier._server.settings import BadSetting, Settings
from croupier._sessions.watchers import WatcherLimit


async def start_coordinator(
    settings: Settings, keys: Keys, watchers: WatcherLimit, metrics: Metrics, stack: AsyncExitStack
) -> tuple[list[Service], PageHandler, TournamentRecords]:
    """Resumes ladders and unfinished tournaments, and pauses them when the stack closes."""
    if settings.cluster and not find_spec("distributed"):
        raise BadSetting(f"--cluster {missing_extra('cluster')}")
    context = HostingContext({}, {}, metrics, settings.cluster)
    limits = {HostedTournament: settings.max_tournaments, Ladder: settings.max_ladders}
    registry = CompetitionRegistry(Path(settings.tournaments), context, limits)
    bots, running = BotService(context.queue_finders, context.archives), ExitStack()

    async def pause() -> None:
        bots.is_pausing = True
        await asyncio.to_thread(running.close)

    stack.push_async_callback(pause)
    await asyncio.to_thread(running.enter_context, registry.running())
    tournaments = TournamentService(registry, keys, settings.max_bot_ms, watchers)
    ladders = LadderService(registry, keys, settings.max_bot_ms)
    return [tournaments, ladders, bots], ladder_pages(registry), tournaments.record
