"""What a store keeps: for each session, an append-only log and one indexed row."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple


class StoreUnavailable(Exception):
    """The store cannot be read or written now. A write that raised it may still have landed.

    The message goes to the log, so it holds no password.
    """


class ValueRefused(StoreUnavailable):
    """The store works, but would not take one of the values given. Nothing was written."""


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
    """What is searched for and listed without reading logs."""

    game: str
    private: bool
    status: str
    due_ms: int | None
    """When any replica should look at the session, for a clock or a bot."""
    deadline_ms: int | None
    """When its first clock runs out."""
    listing: bytes
    """What a list shows of it."""


Row = tuple[
    str,
    int,
    int,
    str,
    int | None,
    str,
    bytes | None,
    str,
    int | None,
    int | None,
    bytes | None,
    int,
]
"""A session's id, the fields of an `Entry`, the last four of the `Summary` after that entry, and
the `time_ms` of the entry before it.

Only a session's last row in a batch has a listing, and only if the stored one is out of date,
as it always is when the status changes.
"""


class Tail(NamedTuple):
    """Part of a log."""

    head: int
    """The number of the log's last entry."""
    previous_ms: int | None
    """The `time_ms` of the entry just before those that were asked for, if the log has it."""
    entries: list[Entry]


class Listed(NamedTuple):
    session_id: str
    position: int
    """Rises with each session created; a page continues below the last one's."""
    game: str
    status: str
    head: int
    written_ms: int
    listing: bytes | None
    """None if the log was last written by version 0.1, which kept none."""


class Filter(NamedTuple):
    game: str | None = None
    status: Status | None = None
    with_private: bool = False


Mark = tuple[int, str]
"""A time and a session's id."""


class Store(ABC):
    """Any method but `close` may raise `StoreUnavailable`, and works again once the store does."""

    def __init__(self) -> None:
        self.on_change: Callable[[Iterable[str]], None] = lambda _session_ids: None
        """Called on the event loop after another process appended to sessions or deleted them.

        It may be called for this process's own changes too. A missed call only delays watchers.
        """
        self.followed: Callable[[], Iterable[tuple[str, int]]] = lambda: ()
        """The sessions whose changes are awaited, each with the last entry that is known."""

    @abstractmethod
    async def create(
        self, session_id: str, first: Entry, summary: Summary, most_live: int | None = None
    ) -> str | None:
        """Stores a session durably and returns its id.

        If a session whose first entry has the same `request` exists, returns that one's id instead.
        If not, and `most_live` sessions are unfinished, stores nothing and returns None.
        """

    @abstractmethod
    async def created_by(self, request: bytes) -> str | None:
        """The session whose first entry has that `request`."""

    async def append(self, rows: Sequence[Row]) -> dict[str, ValueRefused | None]:
        """Stores the rows durably, in one transaction, and gives the sessions that were left out.

        A session's rows are next to each other and in order, and all or none of them are stored.
        It is left out with None unless its log ends just before them, with an entry of the time
        that they name. That is the only lock. The time tells an entry from one that the store has
        lost in a failover, which had the same number.
        """
        try:
            return dict.fromkeys(await self._append(rows))
        except ValueRefused as refusal:
            sessions = list(dict.fromkeys(row[0] for row in rows))
            if len(sessions) == 1:
                return {sessions[0]: refusal}
        # One session's bad value must not fail the others, so halves are tried until it is found.
        middle = next(at for at, row in enumerate(rows) if row[0] == sessions[len(sessions) // 2])
        return await self.append(rows[:middle]) | await self.append(rows[middle:])

    @abstractmethod
    async def _append(self, rows: Sequence[Row]) -> Iterable[str]:
        """Gives the sessions that lost a race, or raises `ValueRefused`."""

    @abstractmethod
    async def summarise(self, session_id: str, head: int, summary: Summary) -> None:
        """Writes the deadline and the listing anew, if the log still ends at `head`."""

    @abstractmethod
    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[Tail | None]:
        """For each session's id and entry number, at most `limit` durable entries after that one.

        None if there is no such session.
        """

    @abstractmethod
    async def delete(self, session_id: str) -> None: ...

    @abstractmethod
    async def page(self, wanted: Filter, before: int | None, limit: int) -> list[Listed]:
        """Matching sessions below position `before`, newest first."""

    @abstractmethod
    async def count_live(self) -> dict[str, int]:
        """How many sessions of each game are not finished."""

    @abstractmethod
    async def due(self, after: Mark, until_ms: int, limit: int) -> list[Mark]:
        """The `due_ms` of sessions, in order, from just past `after`."""

    @abstractmethod
    async def deadlines(self, after: Mark, until_ms: int, limit: int) -> list[Mark]:
        """As `due`, for `deadline_ms`. It leaves out the sessions that have no listing."""

    @abstractmethod
    async def expire(self, finished: bool, before_ms: int, limit: int) -> list[str]:
        """Deletes finished, or unfinished, sessions last written before then; gives their ids."""

    @abstractmethod
    async def check(self) -> None:
        """Raises `StoreUnavailable` unless the store can be written."""

    @abstractmethod
    async def close(self) -> None: ...
