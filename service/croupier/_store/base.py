"""What a store keeps: for each session, an append-only log and one indexed row; for each site,
a feed of changes that is written in the same transactions."""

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
    """The fields of a session that can be searched and listed without reading its log."""

    game: str
    private: bool
    status: str
    due_ms: int | None
    """When any replica should look at the session, for a clock or a bot."""
    deadline_ms: int | None
    """When the earliest of the session's clocks runs out."""
    listing: bytes
    """The encoded `Session` message for listings, without the fields that every move changes."""
    to_move: int = 0
    """A bit for each seat that must decide."""
    change: bytes | None = None
    """If it has a site, the latest entry as that site's feed shows it."""
    filing: str | None = None
    """If it has players' ids or labels, a JSON object: its `tags`, each with the bit of a seat or
    0, and its `fields` for listings."""
    site: str | None = None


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
    bytes | None,
    str | None,
    int,
]
"""A session's id, the fields of an `Entry`, those from `status` to `filing` of the `Summary` after
that entry, and the `time_ms` of the entry before it.

Only a session's last row in a batch has a listing and a filing, and only if the stored ones are out
of date, as they always are when the status changes.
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
    """Rises with each session created. The next page starts below this page's last position."""
    game: str
    status: str
    head: int
    written_ms: int
    listing: bytes | None
    """None if the log was last written by version 0.1, which kept none."""
    to_move: int | None
    deadline_ms: int | None
    site: str | None
    filing: str | None


class Filter(NamedTuple):
    game: str | None = None
    status: Status | None = None
    with_private: bool = False


class SiteFilter(NamedTuple):
    site: str
    tags: Sequence[str] = ()
    """A session must have them all. The first should be the rarest."""
    to_move: bool = False
    """Whether the seat of the first tag must be to move."""
    game: str | None = None
    status: Status | None = None
    by_latest_change: bool = False


Place = tuple[int, int]
"""A session's `written_ms` and `position`. In the order of creation, only the second counts."""


class FeedRow(NamedTuple):
    serial: int
    """Counts a site's changes from 1 with no gaps. None is seen before those below it."""
    time_ms: int
    session_id: str
    change: bytes | None
    """None if the session was deleted."""


Mark = tuple[int, str]
"""A time and a session's id."""


class Heartbeat(NamedTuple):
    number: int
    """Counts the heartbeats of all processes."""
    latest_outage: int
    """The number of the heartbeat that ended the latest outage, or 0."""
    secret: str
    """Made at the store's first heartbeat, and the same for every process."""


class Outage(NamedTuple):
    """A gap between two heartbeats, in which no server could take a move."""

    start_ms: int
    end_ms: int
    is_restore: bool
    """Whether the store came back from an earlier state, as from a backup or a lagging standby."""


class Store(ABC):
    """Any method but `close` may raise `StoreUnavailable`, and works again once the store does."""

    def __init__(self) -> None:
        self.on_change: Callable[[Iterable[str]], None] = lambda _session_ids: None
        """Called on the event loop after another process appended to sessions or deleted them.

        It may be called for this process's own changes too. A missed call only delays watchers.
        """
        self.followed: Callable[[], Iterable[tuple[str, int]]] = lambda: ()
        """Gives the sessions that this process follows, each with its last known entry number."""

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

        A session's rows are adjacent and in order, and all or none of them are stored. They are
        stored only if the log ends just before them, with an entry of the time that they name;
        otherwise the session has lost a race, and maps to None. No other lock guards a session. The
        time is compared because after a failover a different entry may have the same number.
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
        """Rewrites the deadline, `to_move` and listing, if the log still ends at `head`."""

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
    async def site_page(self, wanted: SiteFilter, before: Place | None, limit: int) -> list[Listed]:
        """A site's matching sessions below that place, newest or latest changed first."""

    @abstractmethod
    async def feed(self, site: str, first: int, limit: int) -> list[FeedRow]:
        """The kept changes from serial `first` on. With fewer than `limit`, none that was committed
        before the call is missing from the end."""

    @abstractmethod
    async def next_feed(self, after: str) -> str | None:
        """The first site with a feed, in the order of their names, past that one."""

    @abstractmethod
    async def trim_feed(self, site: str, before_ms: int, limit: int) -> int:
        """Deletes the site's first changes from before then, and tells how many. The last of them
        stays, so a reader that has missed nothing newer always finds its place."""

    @abstractmethod
    async def count_live(self) -> dict[str, int]:
        """How many sessions of each game are not finished."""

    @abstractmethod
    async def due(self, after: Mark, until_ms: int, limit: int) -> list[Mark]:
        """The sessions due by `until_ms`, ordered by `due_ms` and starting just past `after`."""

    @abstractmethod
    async def deadlines(self, after: Mark, until_ms: int, limit: int) -> list[Mark]:
        """As `due`, for `deadline_ms`. It leaves out the sessions that have no listing."""

    @abstractmethod
    async def expire(self, finished: bool, before_ms: int, limit: int) -> list[str]:
        """Deletes sessions last written before then, and gives their ids: finished ones, or else
        idle ones in which no move was made. One that is paused or on the clock is not idle."""

    @abstractmethod
    async def idle_games(self, before_ms: int) -> list[str]:
        """The idle sessions last written before then in which a move was made."""

    @abstractmethod
    async def heartbeat(self, now_ms: int, longest_gap_ms: int, seen: int) -> Heartbeat:
        """Records that a server can take moves. If none has said so for longer than the gap, or the
        store has been restored, it records an outage too.

        `seen` is the number of the caller's previous heartbeat. A store that lacks it was restored.
        """

    @abstractmethod
    async def outages(self) -> list[Outage]:
        """The latest thousand outages and the latest restore, oldest first."""

    @abstractmethod
    async def mark_restored(self) -> None:
        """Has the next heartbeat record a restore."""

    @abstractmethod
    async def check(self) -> None:
        """Raises `StoreUnavailable` unless the store can be written."""

    @abstractmethod
    async def close(self) -> None: ...
