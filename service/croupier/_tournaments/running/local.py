"""The entrants of a tournament on this machine, ready to play runs."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from croupier import _core
from croupier._hosting.tokens import token_hash
from croupier._tournaments.entrants.python_link import PythonLink
from croupier._tournaments.entrants.questions import Link
from croupier._tournaments.entrants.remote_link import LaunchedLink, RemoteEntrants, RemoteLink
from croupier._tournaments.keys import Secrets
from croupier._tournaments.outcomes import Played
from croupier._tournaments.plan import Kind, Plan
from croupier._tournaments.running import runs
from croupier._tournaments.running.runs import Run


class LocalEntrants(NamedTuple):
    plan: Plan
    key: bytes
    links: dict[int, Link]
    stop: _core.Stop

    def play(self, run: Run) -> Played:
        return runs.play(self.plan, self.key, self.links, self.stop, run)


@contextmanager
def assembled(
    plan: Plan, secrets: Secrets, remote_entrants: RemoteEntrants, address: str
) -> Iterator[LocalEntrants]:
    """Links every entrant that is not built in. Bots that we launch connect to `address`."""
    local = LocalEntrants(plan, secrets.key, {}, _core.Stop())
    with ExitStack() as stack:
        for number, entrant in enumerate(plan.entrants):
            token = secrets.entrant_token(number)
            link: PythonLink | RemoteLink
            match entrant.kind:
                case Kind.BUILT_IN:
                    continue
                case Kind.PYTHON:
                    link = PythonLink(entrant.bot, plan, local.stop)
                case Kind.LAUNCHED:
                    link = LaunchedLink(entrant.command, address, token, plan, local.stop)
                case Kind.REMOTE:
                    link = RemoteLink(plan, local.stop)
            stack.callback(link.close)
            if isinstance(link, RemoteLink):
                remote_entrants[token_hash(token)] = link
                stack.callback(remote_entrants.pop, token_hash(token))
            if isinstance(link, PythonLink | LaunchedLink):
                link.check()
            local.links[number] = link
        stack.callback(local.stop.set)
        yield local
