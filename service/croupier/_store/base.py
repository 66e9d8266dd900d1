"""What a store keeps: for each session, an append-only log and one indexed row."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import NamedTuple


class Status(StrEnum):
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


class Summary(NamedTuple):
    """What is searched for without reading logs. Each append rewrites it."""

    game: str
    status: Status


class Listed(NamedTuple):
    session_id: str
    position: int
    """Rises with each session created; a page continues below the last one's."""


class Store(ABC):
    @abstractmethod
    async def create(self, session_id: str, first: Entry, summary: Summary) -> None: ...

    @abstractmethod
    async def append(self, session_id: str, entry: Entry, summary: Summary) -> bool:
        """Stores the entry and the summary together, before it returns.

        False if the session is gone or already has an entry `entry.n`: that is the only lock.
        """

    @abstractmethod
    async def read(self, session_id: str, after: int) -> list[Entry] | None:
        """The entries after number `after`; None if there is no such session."""

    @abstractmethod
    async def delete(self, session_id: str) -> None: ...

    @abstractmethod
    async def page(
        self, game: str | None, status: Status | None, before: int | None, limit: int
    ) -> list[Listed]:
        """Matching sessions below position `before`, newest first."""

    @abstractmethod
    async def count_live(self) -> dict[str, int]:
        """How many sessions of each game are not finished."""
