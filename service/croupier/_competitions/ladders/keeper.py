"""Keeps a server's ladders, one file each, and resumes them on start."""

import logging
import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from croupier._core import token_hash
from croupier._hosting.refusal import Reason, Refusal
from croupier._core import token_hash
from croupier._competitions.conditions import require
from croupier._competitions.context import HostingContext
from croupier._competitions.ladders.ladder import Ladder
from croupier._competitions.ladders.store import LadderPlan, LadderFile

_logger = logging.getLogger(__name__)


class Keeper:
    """But for `find`, its methods block."""

    def __init__(self, folder: Path, most: int, context: HostingContext) -> None:
        self.ladders: dict[str, Ladder] = {}
        self._folder = folder
        self._most = most
        self._context = context
        self._stacks: dict[str, ExitStack] = {}
        self._lock = threading.Lock()

    @contextmanager
    def running(self) -> Iterator["Keeper"]:
        try:
            for path in self._folder.glob("*.db"):
                try:
                    self._start(path)
                except (sqlite3.Error, Refusal, ValueError, TypeError, KeyError):
                    _logger.exception("a ladder cannot be read", extra={"path": path})
            yield self
        finally:
            with self._lock:
                while self._stacks:
                    self._stacks.popitem()[1].close()

    def find(self, ladder_id: str) -> Ladder:
        if ladder := self.ladders.get(ladder_id):
            return ladder
        raise Refusal(Reason.LADDER_NOT_FOUND, f"there is no ladder {ladder_id[:40]!r}")

    def create(self, ladder_id: str, plan: LadderPlan, owner_token: str) -> Ladder:
        is_plain = bool(re.fullmatch("[a-z0-9-]{1,40}", ladder_id))
        require(is_plain, "a ladder's id is 1 to 40 lower-case letters, digits and hyphens")
        path, owner_hash = self._folder / f"{ladder_id}.db", token_hash(owner_token)
        with self._lock:
            if (ladder := self.ladders.get(ladder_id)) and ladder.store.owner_hash == owner_hash:
                return ladder  # The request was repeated.
            if ladder or path.exists():
                raise Refusal(Reason.NAME_TAKEN, f"there is already a ladder {ladder_id}")
            if len(self.ladders) >= self._most:
                raise Refusal(Reason.LIMIT_REACHED, f"this server keeps {self._most} ladders")
            self._folder.mkdir(0o700, exist_ok=True)  # Its files hold deals and bots' tracebacks.
            LadderFile.create(path, plan, owner_hash)
            return self._start(path)

    def delete(self, ladder: Ladder) -> None:
        with self._lock:
            if self.ladders.get(ladder.id) is ladder:
                del self.ladders[ladder.id]
                self._stacks.pop(ladder.id).close()
                for path in self._folder.glob(f"{ladder.id}.db*"):
                    path.unlink()

    def _start(self, path: Path) -> Ladder:
        stack = ExitStack()
        ladder = stack.enter_context(Ladder(path.stem, LadderFile(path), self._context).running())
        self.ladders[ladder.id], self._stacks[ladder.id] = ladder, stack
        return ladder
