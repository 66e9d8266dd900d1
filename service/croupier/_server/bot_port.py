"""The port on which a tournament that is run from the command line takes remote bots."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager

from croupier._api.bot_service import BotService
from croupier._api.grpc_transport import add_rpcs, new_server
from croupier._api.rpc import Oversight, Rpc
from croupier._metrics import Metrics
from croupier._server import ports
from croupier._server.running import in_background
from croupier._sessions.pool import LargeJobs
from croupier._tournaments.crew import Crew, Secrets, assembled
from croupier._tournaments.plan import Kind, Plan
from croupier._tournaments.remote_link import Switchboard


@contextmanager
def local_crew(
    plan: Plan,
    secrets: Secrets,
    listen: tuple[str, int] = ("127.0.0.1", 0),
    on_listening: Callable[[str], None] = lambda _address: None,
    will_resume: Callable[[], bool] = lambda: False,
) -> Iterator[Crew]:
    """The entrants, with a port for those that connect, if any do."""
    switchboard: Switchboard = {}
    service, address = BotService(switchboard), ""
    with ExitStack() as stack:
        if any(entrant.kind in (Kind.LAUNCHED, Kind.REMOTE) for entrant in plan.entrants):
            address = stack.enter_context(in_background(_serving(service, *listen)))
        crew = stack.enter_context(assembled(plan, secrets, switchboard, address))
        on_listening(address)
        yield crew
        service.is_pausing = will_resume()


@asynccontextmanager
async def _serving(service: BotService, host: str, port: int) -> AsyncIterator[str]:
    ports.listen(host, port, "--listen").close()
    server = new_server(share_port=False)
    oversight = Oversight(Metrics(), LargeJobs(), None, None)
    add_rpcs(server, Rpc.all_of([service], oversight), write_seconds=None)
    port = server.add_insecure_port(ports.address(host, port))
    await server.start()
    try:
        yield ports.address(host, port)
    finally:
        await server.stop(1)
