"""What a session's creator settled, beyond the game itself. It is stored as JSON."""

from enum import StrEnum
from typing import Any, NamedTuple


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
