"""The tournaments and ladders that one server hosts in its folder."""

import logging
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from croupier._competitions.hosted import HostedCompetition, HostingContext, StoredIdentity
from croupier._competitions.locking import locked
from croupier._core import token_hash
from croupier._hosting.refusal import Reason, Refusal

Hosted = TypeVar("Hosted", bound=HostedCompetition)

_SECONDS_BETWEEN_ATTEMPTS = 2
_logger = logging.getLogger(__name__)


class CompetitionRegistry:
    """Loads, creates, finds and deletes competitions. Only `create` and `delete` block."""

    def __init__(
        self, root: Path, context: HostingContext, limits: dict[type[HostedCompetition], int]
    ) -> None:
        """`limits` names the kinds of competition, and how many of each may run at once."""
        self._root = root
        self._context = context
        self._limits = limits
        self._by_id: dict[type[HostedCompetition], dict[str, Any]] = {kind: {} for kind in limits}
        self._paused: dict[type[HostedCompetition], dict[str, str]] = {kind: {} for kind in limits}
        self._unreadable: set[Path] = set()
        """The main files of the competitions that could not be opened, for now or for good."""
        self._lock = threading.Lock()
        self._closed = threading.Event()

    @contextmanager
    def running(self, on_loaded: Callable[[], object]) -> Iterator[None]:
        """Resumes every stored competition, and pauses them all when the block ends. Loading may
        take seconds, so another thread does it, and then calls `on_loaded`."""
        with locked(self._root):
            (loading := threading.Thread(target=self._keep_loading, args=[on_loaded])).start()
            try:
                yield
            finally:
                with self._lock:
                    self._closed.set()
                loading.join()
                for competition in self._competitions():
                    competition.stopping.set()
                for competition in self._competitions():
                    competition.stop()

    def all(self, kind: type[Hosted]) -> list[Hosted]:
        return list(self._by_id[kind].values())

    def paused(self, kind: type[Hosted]) -> dict[str, str]:
        """By id, why a competition cannot be opened for now, as on a full disk."""
        return self._paused[kind].copy()

    def may_resume_with(self, hashed_token: str) -> bool:
        """Whether a bot whose token is not in use should try again, as its competition may
        be paused."""
        is_awaited = any(each.awaits(hashed_token) for each in self._competitions())
        return is_awaited or any(self._paused.values())

    def find(self, kind: type[Hosted], competition_id: str) -> Hosted:
        problem = self._paused[kind].get(competition_id)
        found: Hosted | None = self._by_id[kind].get(competition_id)
        if found is None and problem:
            raise Refusal(Reason.STORE_UNAVAILABLE, f"the {kind.NOUN} is paused: {problem}")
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
            if self._closed.is_set():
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

    def _competitions(self) -> list[HostedCompetition]:
        return [each for kind in self._limits for each in self.all(kind)]

    def _keep_loading(self, on_loaded: Callable[[], object]) -> None:
        try:
            for kind in self._limits:
                self._load_originals(kind, list(self._root.glob(kind.MAIN_FILE.format("*"))))
        finally:
            on_loaded()
        while not self._closed.wait(_SECONDS_BETWEEN_ATTEMPTS):
            for kind in self._limits:
                paused = [self._root / kind.MAIN_FILE.format(each) for each in self._paused[kind]]
                self._load_originals(kind, paused)
            for competition in self._competitions():
                competition.try_again()
            held_up = sum(each.is_held_up for each in self._competitions())
            self._unreadable = set(filter(os.path.exists, self._unreadable))
            self._context.metrics.held_up_competitions.set(held_up + len(self._unreadable))

    def _load_originals(self, kind: type[HostedCompetition], main_files: list[Path]) -> None:
        """Loads competitions, but no copy of one, which would take over its bots' tokens."""
        identities: dict[Path, StoredIdentity] = {}
        for path in main_files:
            with self._attempt(kind, path):
                identities[path] = kind.identity(path)
        owners = {each.owner_hash for each in self.all(kind)}
        # Files of earlier releases lack their id. Of those, the original has played the most games.
        for path, identity in sorted(
            identities.items(), key=lambda it: (not it[1].id, -it[1].games, len(str(it[0])))
        ):
            if identity.id not in ("", kind.id_of(path)) or identity.owner_hash in owners:
                _logger.warning(f"a copy of a {kind.NOUN} is ignored", extra={"path": path})
                self._paused[kind].pop(kind.id_of(path), None)
            elif not self._closed.is_set():
                owners.add(identity.owner_hash)
                with self._attempt(kind, path), self._lock:
                    self._load(kind, path)
                    self._paused[kind].pop(kind.id_of(path), None)

    @contextmanager
    def _attempt(self, kind: type[HostedCompetition], main_file: Path) -> Iterator[None]:
        """Logs a failure to open a competition, and notes the competition if the cause may pass."""
        paused, competition_id = self._paused[kind], kind.id_of(main_file)
        try:
            yield
            self._unreadable.discard(main_file)
        except Exception as error:
            self._unreadable.add(main_file)
            if competition_id not in paused:
                _logger.exception(f"a {kind.NOUN} cannot be read", extra={"path": main_file})
            if isinstance(error, sqlite3.OperationalError | OSError) and main_file.exists():
                paused[competition_id] = getattr(error, "strerror", None) or str(error)
            else:
                paused.pop(competition_id, None)

    def _load(self, kind: type[Hosted], main_file: Path) -> Hosted:
        competition = kind(main_file, self._context)
        competition.start()
        self._by_id[kind][competition.id] = competition
        return competition
