"""The port on which a tournament that is run from the command line takes remote bots."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager

from croupier._api.bot_service import BotService
from croupier._api.grpc_transport import add_rpcs, new_server
from croupier._api.rpc import Middleware, Rpc
from croupier._competitions.archive import ArchivesByToken
from croupier._competitions.entrants.queue import QueueFindersByToken
from croupier._competitions.roster import EntrantKind
from croupier._competitions.tournaments.keys import TournamentSecrets
from croupier._competitions.tournaments.local_executor import (
    ExecutorSettings,
    LocalExecutor,
    local_executor,
)
from croupier._competitions.tournaments.plan import TournamentPlan
from croupier._hosting.metrics import Metrics
from croupier._server import ports
from croupier._server.running import in_background
from croupier._sessions.pool import LargeJobs


@contextmanager
def executor_with_bot_port(
    plan: TournamentPlan,
    secrets: TournamentSecrets,
    settings: ExecutorSettings,
    archives: ArchivesByToken | None = None,
    listen: tuple[str, int] = ("127.0.0.1", 0),
    on_listening: Callable[[str], None] = lambda _address: None,
    will_resume: Callable[[], bool] = lambda: False,
) -> Iterator[LocalExecutor]:
    """Opens a local executor, and a gRPC port if any of the entrants connect over gRPC."""
    queue_finders: QueueFindersByToken = {}
    service, address = BotService(queue_finders, archives), ""
    with ExitStack() as stack:
        if {each.kind for each in plan.entrants} & {EntrantKind.LAUNCHED, EntrantKind.REMOTE}:
            address = stack.enter_context(in_background(_serving(service, *listen)))
        opening = local_executor(plan, secrets, settings, queue_finders, address)
        executor = stack.enter_context(opening)
        on_listening(address)
        yield executor
        service.is_pausing = will_resume()


@asynccontextmanager
async def _serving(service: BotService, host: str, port: int) -> AsyncIterator[str]:
    ports.listen(host, port, "--listen").close()
    server = new_server(share_port=False)
    middleware = Middleware(Metrics(), LargeJobs(), None, None)
    add_rpcs(server, Rpc.all_of([service], middleware), write_seconds=None)
    port = server.add_insecure_port(ports.address(host, port))
    await server.start()
    try:
        yield ports.address(host, port)
    finally:
        await server.stop(1)
