"""What a store keeps: for each session, an append-only log and one indexed row."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple


class StoreUnavailable(Exception):
    """The store cannot be read or written now. A write that raised it may still have landed.

    The message goes to the log, so it holds no password.
    """


class BadStore(Exception):
    """The store cannot be opened, and waiting will not help. The message is for the operator."""


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"


class Entry(NamedTuple):
    """One step of a session. The store does not look inside it."""

    n: int
    """Counts a session's entries from 1, with no gaps."""
    time_ms: int
    kind: str
    seat: int | None
    detail: str
    request: bytes | None = None
    """The digest of the request that made it, if that request can be repeated."""


class Summary(NamedTuple):
    """What is searched for without reading logs. Each append rewrites `status` and `due_ms`."""

    game: str
    private: bool
    status: Status
    due_ms: int | None
    """When any replica should look at the session, for a clock or a bot."""


class Listed(NamedTuple):
    session_id: str
    position: int
    """Rises with each session created; a page continues below the last one's."""


class Filter(NamedTuple):
    game: str | None = None
    status: Status | None = None
    with_private: bool = False


class Store(ABC):
    """Any method but `close` may raise `StoreUnavailable`, and works again once the store does."""

    def __init__(self) -> None:
        self.on_change: Callable[[str], None] = lambda _session_id: None
        """Called on the event loop after another process appended to a session or deleted it.

        It may be called for this process's own changes too. A missed call only delays watchers.
        """

    @abstractmethod
    async def create(self, session_id: str, first: Entry, summary: Summary) -> str:
        """Stores a session durably and returns its id.

        If a session whose first entry has the same `request` exists, returns that one's id instead.
        """

    @abstractmethod
    async def append(self, session_id: str, entry: Entry, summary: Summary) -> bool:
        """Stores the entry and the summary together and durably, before it returns.

        False unless the session's log ends at `entry.n - 1`: that is the only lock.
        """

    @abstractmethod
    async def read(self, session_id: str, after: int) -> list[Entry] | None:
        """The durable entries after number `after`; None if there is no such session."""

    @abstractmethod
    async def delete(self, session_id: str) -> None: ...

    @abstractmethod
    async def page(self, wanted: Filter, before: int | None, limit: int) -> list[Listed]:
        """Matching sessions below position `before`, newest first."""

    @abstractmethod
    async def count_live(self) -> dict[str, int]:
        """How many sessions of each game are not finished."""

    @abstractmethod
    async def due(self, now_ms: int, limit: int) -> list[str]:
        """Sessions whose `due_ms` has come, earliest first."""

    @abstractmethod
    async def expire(self, finished: bool, before_ms: int, limit: int) -> list[str]:
        """Deletes finished, or unfinished, sessions last written before then; gives their ids."""

    @abstractmethod
    async def check(self) -> None:
        """Raises `StoreUnavailable` unless the store can be written."""

    @abstractmethod
    async def close(self) -> None: ...
