"""The tournaments and ladders that one server hosts in its folder."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from croupier._competitions.hosted import HostedCompetition, HostingContext
from croupier._competitions.locking import locked
from croupier._core import token_hash
from croupier._hosting.refusal import Reason, Refusal

Hosted = TypeVar("Hosted", bound=HostedCompetition)

_logger = logging.getLogger(__name__)


class CompetitionRegistry:
    """Loads, creates, finds and deletes competitions. Only `find` and `all` never block."""

    def __init__(
        self, root: Path, context: HostingContext, limits: dict[type[HostedCompetition], int]
    ) -> None:
        """`limits` names the kinds of competition, and how many of each may run at once."""
        self._root = root
        self._context = context
        self._limits = limits
        self._by_id: dict[type[HostedCompetition], dict[str, Any]] = {kind: {} for kind in limits}
        self._lock = threading.Lock()
        self._is_closed = False

    @contextmanager
    def running(self) -> Iterator[None]:
        """Resumes every stored competition, and pauses them all when the block ends."""
        with locked(self._root):
            try:
                for kind in self._limits:
                    for path in self._root.glob(kind.MAIN_FILE.format("*")):
                        try:
                            self._load(kind, path)
                        except Exception:
                            _logger.exception(f"a {kind.NOUN} cannot be read", extra={"path": path})
                yield
            finally:
                with self._lock:
                    self._is_closed = True
                    competitions = [each for kind in self._limits for each in self.all(kind)]
                for competition in competitions:
                    competition.stopping.set()
                for competition in competitions:
                    competition.stop()

    def all(self, kind: type[Hosted]) -> list[Hosted]:
        return list(self._by_id[kind].values())

    def find(self, kind: type[Hosted], competition_id: str) -> Hosted:
        found: Hosted | None = self._by_id[kind].get(competition_id)
        if found is None:
            raise Refusal(kind.NOT_FOUND, f"there is no {kind.NOUN} {competition_id[:40]!r}")
        return found

    def create(
        self,
        kind: type[Hosted],
        competition_id: str,
        token: str,
        write: Callable[[Path, str], None],
    ) -> Hosted:
        """Creates and starts a competition that the holder of `token` owns. `write` makes its
        files, given the path of the main file and the hash of the token."""
        path, owner_hash = self._root / kind.MAIN_FILE.format(competition_id), token_hash(token)
        with self._lock:
            if self._is_closed:
                raise Refusal(Reason.SHUTTING_DOWN, "the server is shutting down")
            existing: Hosted | None = self._by_id[kind].get(competition_id)
            if existing and existing.owner_hash == owner_hash:
                return existing  # Only a repeat of the same request derives the same token.
            if existing or path.exists():
                raise Refusal(Reason.NAME_TAKEN, f"there is already a {kind.NOUN} {competition_id}")
            if sum(each.is_running for each in self.all(kind)) >= self._limits[kind]:
                raise Refusal(Reason.LIMIT_REACHED, kind.AT_LIMIT.format(self._limits[kind]))
            write(path, owner_hash)
            return self._load(kind, path)

    def delete(self, competition: HostedCompetition) -> None:
        competition.cancel()
        with self._lock:
            if (by_id := self._by_id[type(competition)]).get(competition.id) is competition:
                by_id.pop(competition.id).delete()

    def _load(self, kind: type[Hosted], main_file: Path) -> Hosted:
        competition = kind(main_file, self._context)
        competition.start()
        self._by_id[kind][competition.id] = competition
        return competition
