"""Adds tournaments and ladders to a server. It is imported only on demand, as it needs NumPy."""

import asyncio
from contextlib import AsyncExitStack, ExitStack
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from croupier._api.access import Keys
from croupier._api.analysis import CompetitionRecords
from croupier._api.bot_service import BotService
from croupier._api.ladder_service import LadderService
from croupier._api.rpc import Service
from croupier._api.runner_service import RunnerService
from croupier._api.tournament_service import TournamentService
from croupier._competitions.hosted import HostingContext
from croupier._competitions.ladders.ladder import Ladder
from croupier._competitions.registry import CompetitionRegistry
from croupier._competitions.tournaments.hosted import HostedTournament
from croupier._core import search_threads
from croupier._hosting.metrics import Metrics
from croupier._library.extras import missing_extra
from croupier._server.settings import BadSetting, Settings
from croupier._sessions.watchers import WatcherLimit
from croupier.v1.analysis_pb2 import AnalyseRecordRequest


async def start_coordinator(
    settings: Settings, keys: Keys, watchers: WatcherLimit, metrics: Metrics, stack: AsyncExitStack
) -> tuple[list[Service], CompetitionRecords]:
    """Resumes ladders and unfinished tournaments, and pauses them when the stack closes."""
    if settings.cluster and not find_spec("distributed"):
        raise BadSetting(f"--cluster {missing_extra('cluster')}")
    threads = search_threads(settings.search_pools)
    context = HostingContext({}, {}, metrics, settings.cluster, threads)
    limits = {HostedTournament: settings.max_tournaments, Ladder: settings.max_ladders}
    registry = CompetitionRegistry(Path(settings.tournaments), context, limits)
    bots = BotService(context.queue_finders, context.archives, registry.may_resume_with)
    tournaments = TournamentService(registry, keys, settings.max_bot_ms, watchers)
    ladders = LadderService(registry, keys, settings.max_bot_ms)
    runners = RunnerService(registry, keys, settings.max_bot_ms)
    # The server listens while the competitions load, and only calls about them wait.
    is_loaded = bots.is_ready = tournaments.is_ready = ladders.is_ready = runners.is_ready
    on_loaded = partial(asyncio.get_running_loop().call_soon_threadsafe, is_loaded.set)
    running = ExitStack()

    async def record(request: AnalyseRecordRequest) -> str:
        await is_loaded.wait()
        if request.ladder_id:
            return await ladders.record(request.ladder_id, request.ladder_game)
        return await tournaments.record(request.tournament_id, request.tournament_game)

    async def pause() -> None:
        bots.is_pausing = True
        await asyncio.to_thread(running.close)

    stack.push_async_callback(pause)
    running.enter_context(registry.running(on_loaded))
    return [tournaments, ladders, runners, bots], record
