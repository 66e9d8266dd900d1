"""The first entry of a session's log: the deal, what its creator settled, and who sits where."""

import json
import time
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from croupier._core import Table
from croupier._store.base import Entry

LOG_FORMAT = 1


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

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"clock": self.clock and self.clock._asdict()}

    @staticmethod
    def from_json(fields: dict[str, Any]) -> "Terms":
        clock = fields["clock"] and ClockRule(**fields["clock"])
        return Terms(fields["private"], Start(fields["start"]), clock, fields["hints"])


class Occupant(NamedTuple):
    name: str = ""
    token_hash: str = ""
    bot: str = ""


def opening_entry(
    table: Table,
    terms: Terms,
    owner_hash: str,
    seats: Sequence[Occupant | None],
    request: bytes | None,
) -> Entry:
    detail = {
        "format": LOG_FORMAT,
        "record": table.record(),
        "terms": terms.to_json(),
        "owner_hash": owner_hash,
        "seats": [occupant and occupant._asdict() for occupant in seats],
    }
    return Entry(1, now_ms(), "create", None, json.dumps(detail), request)


def owner_hash_in(entries: Sequence[Entry]) -> str:
    """Read without a replay, so that a damaged session can be deleted. Empty if it is lost too."""
    try:
        return str(json.loads(entries[0].detail)["owner_hash"])
    except (ValueError, LookupError, TypeError):
        return ""
