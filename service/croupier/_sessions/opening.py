"""The first entry of a session's log: the deal, the creator's terms, and who sits where."""

import json
import time
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from croupier._core import Table
from croupier._hosting.tokens import Owner
from croupier._store.rows import Entry


def now_ms() -> int:
    return time.time_ns() // 1_000_000


class Start(StrEnum):
    AT_ONCE = "at_once"
    WHEN_FULL = "when_full"
    BY_OWNER = "by_owner"


class ClockRule(NamedTuple):
    limit_ms: int
    is_bank: bool
    """If not, the limit is for each decision."""
    increment_ms: int
    forfeits: bool
    """If not, a bot moves for a seat whose time has run out."""


class Terms(NamedTuple):
    private: bool
    start: Start
    clock: ClockRule | None
    hints: bool
    owner_may: Sequence[str] = ()
    players_may: Sequence[str] = ()
    no_hints_with_ids: bool = False

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"clock": self.clock and self.clock._asdict(), "clocks_wait": True}

    @staticmethod
    def from_json(fields: dict[str, Any]) -> "Terms":
        terms = Terms(**{name: fields[name] for name in Terms._fields})
        clock = fields["clock"] and ClockRule(**fields["clock"])
        no_hints_with_ids = fields["no_hints_with_ids"] is not False
        return terms._replace(
            start=Start(fields["start"]), clock=clock, no_hints_with_ids=no_hints_with_ids
        )


class Occupant(NamedTuple):
    name: str = ""
    token_hash: str = ""
    bot: str = ""
    player_id: str = ""
    salt: str = ""
    more_hashes: Sequence[str] = ()
    awaited: bool = False

    def to_json(self) -> dict[str, Any]:
        """Version 0.1 reads the first three fields, and refuses any other."""
        return {
            name: value
            for place, (name, value) in enumerate(self._asdict().items())
            if place < 3 or value
        }


class Site(NamedTuple):
    name: str
    manages: bool
    """Whether it gave players' ids or labels, which makes its keys stand for the owner."""
    labels: dict[str, str]


def opening_entry(
    table: Table,
    terms: Terms,
    owner_hash: str,
    seats: Sequence[Occupant | None],
    request: bytes | None,
    site: Site | None = None,
) -> Entry:
    awaits = any(occupant and occupant.awaited for occupant in seats)
    is_for_a_site = (site and site.manages) or awaits or terms.owner_may or terms.players_may
    detail = {
        # An older server knows by a format that it lacks that the session is too new for it.
        "format": 3 if is_for_a_site else 2 if table.starts_from_position else 1,
        "record": table.record(),
        "terms": terms.to_json(),
        "owner_hash": owner_hash,
        "seats": [occupant and occupant.to_json() for occupant in seats],
        "site": site and site._asdict(),
    }
    return Entry(1, now_ms(), "create", None, json.dumps(detail), request)


def check_owner(entries: Sequence[Entry], owner: Owner) -> None:
    """Reads the first entry with no replay, so that a damaged session can be deleted."""
    try:
        opening = json.loads(entries[0].detail)
        owner_hash, site = str(opening["owner_hash"]), opening.get("site")
        if site and site["manages"] and site["name"] == owner.site:
            return
    except (ValueError, LookupError, TypeError):
        owner_hash = ""
    owner.check(owner_hash)
