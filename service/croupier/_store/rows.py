"""What is asked of a store and what it returns. The engine's `SessionRow` is what gets written."""

from collections.abc import Sequence
from typing import NamedTuple

from croupier.v1.session_pb2 import SessionStatus

STATUSES = {
    name.removeprefix("SESSION_STATUS_").lower(): number
    for name, number in SessionStatus.items()
    if number
}
"""Maps each value of the `status` column to its number in the protocol."""


class Entry(NamedTuple):
    """One entry of a session's log, as read from the store. Only the engine interprets it."""

    n: int
    """Counts a session's entries from 1, with no gaps."""
    time_ms: int
    kind: str
    seat: int | None
    detail: str
    request: bytes | None = None
    """The digest of the request that made the entry, if that request can be retried."""


class LogPage(NamedTuple):
    """Consecutive entries of one session's log."""

    head: int
    """The number of the last entry of the whole log."""
    previous_ms: int | None
    """The `time_ms` of the entry just before this page, if the log has such an entry."""
    entries: list[Entry]


class ListedSession(NamedTuple):
    """The columns of a session's row from which `ListSessions` answers, without replaying a log."""

    id: str
    position: int
    """Rises with each session created. The next page starts below this page's last position."""
    game: str
    status: str
    sequence: int
    updated_ms: int
    listing: bytes | None
    """The encoded `Session` message. None if the session was stored before listings were kept."""
    to_move: int | None
    deadline_ms: int | None
    site: str | None
    site_fields: bytes | None


class SessionFilter(NamedTuple):
    """Which sessions a public list includes."""

    game: str | None = None
    status: str | None = None
    with_private: bool = False


class SiteFilter(NamedTuple):
    """Which of one site's sessions a list includes, and in what order."""

    site: str
    games: Sequence[str]
    tags: Sequence[Sequence[str]] = ((),)
    """Lists of tags, which stand for player ids and labels. A session must have all the tags of one
    list, and never has those of two. The store adds a space and the game's name to each tag."""
    to_move: bool = False
    """Whether the player that each list's first tag stands for must be to move."""
    status: str | None = None
    by_latest_change: bool = False


class PageBoundary(NamedTuple):
    """The last session of a page of a list. The next page starts just below it."""

    updated_ms: int
    """Used only by lists that are ordered by latest change."""
    position: int


class FeedRow(NamedTuple):
    """One change in a site's feed of changes to its sessions."""

    serial: int
    """Counts a site's changes from 1 with no gaps. Changes become visible in this order."""
    time_ms: int
    session_id: str
    change: bytes | None
    """The encoded `SessionChange`, or None if the session was deleted."""


class DueSession(NamedTuple):
    """A session, and the time at which its clock runs out or its bot must be moved."""

    time_ms: int
    id: str


class Heartbeat(NamedTuple):
    """The store's answer when a server process reports that it is alive."""

    number: int
    """Counts the heartbeats of all processes."""
    latest_outage: int
    """The number of the heartbeat that ended the latest outage, or 0."""
    secret: str
    """A random key that all processes of this store share, from which tokens are derived."""


class Outage(NamedTuple):
    """A gap between two heartbeats, in which no server could take a move."""

    start_ms: int
    end_ms: int
    is_restore: bool
    """Whether the store went back to an earlier state, as from a backup or a lagging standby."""
