"""The entrants of a tournament on this machine, ready to play runs."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import NamedTuple, Protocol

from croupier import _core
from croupier._tokens import token_hash
from croupier._tournaments import runs
from croupier._tournaments.plan import Kind, Plan
from croupier._tournaments.python_link import PythonLink
from croupier._tournaments.remote_link import LaunchedLink, RemoteLink, Switchboard
from croupier._tournaments.runs import Link, Played, Run


class Secrets(NamedTuple):
    key: bytes
    """All deals derive from it."""
    token_source: str
    """Remote entrants' tokens derive from it, as a chosen seed could be guessed."""

    def entrant_token(self, entrant: int) -> str:
        return token_hash(f"{self.token_source}:{entrant}")[:40]


class Crew(NamedTuple):
    plan: Plan
    key: bytes
    links: dict[int, Link]
    stop: _core.Stop

    def play(self, run: Run) -> Played:
        return runs.play(self.plan, self.key, self.links, self.stop, run)


@contextmanager
def assembled(
    plan: Plan, secrets: Secrets, switchboard: Switchboard, address: str
) -> Iterator[Crew]:
    """`address` is where bots that we launch reach the switchboard."""
    crew = Crew(plan, secrets.key, {}, _core.Stop())
    with ExitStack() as stack:
        for number, entrant in enumerate(plan.entrants):
            token = secrets.entrant_token(number)
            link: PythonLink | RemoteLink
            match entrant.kind:
                case Kind.BUILT_IN:
                    continue
                case Kind.PYTHON:
                    link = PythonLink(entrant.bot, plan, crew.stop)
                case Kind.LAUNCHED:
                    link = LaunchedLink(entrant.command, address, token, plan, crew.stop)
                case Kind.REMOTE:
                    link = RemoteLink(plan, crew.stop)
            stack.callback(link.close)
            if isinstance(link, RemoteLink):
                switchboard[token_hash(token)] = link
                stack.callback(switchboard.pop, token_hash(token))
            if isinstance(link, PythonLink | LaunchedLink):
                link.check()
            crew.links[number] = link
        stack.callback(crew.stop.set)
        yield crew


class Pending(Protocol):
    def result(self, timeout: float, /) -> Played:
        """Raises `TimeoutError` if it is not played by then."""


class Floor(Protocol):
    """Where runs are played."""

    def width(self) -> int:
        """How many runs it plays at once."""

    def submit(self, run: Run) -> Pending: ...


class Threads:
    """The engine releases the GIL, so threads use every core."""

    def __init__(self, crew: Crew, count: int) -> None:
        self._crew = crew
        self._count = count
        self._pool = ThreadPoolExecutor(count, thread_name_prefix="arena")

    def width(self) -> int:
        return self._count

    def submit(self, run: Run) -> Future[Played]:
        return self._pool.submit(self._crew.play, run)

    def close(self) -> None:
        self._crew.stop.set()
        self._pool.shutdown(cancel_futures=True)
