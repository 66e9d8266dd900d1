"""Clocks. They follow from the times in a log, so every replica reads the same ones."""

from typing import NamedTuple

from croupier._sessions.terms import ClockRule


class Clock(NamedTuple):
    """One seat's."""

    allowance_ms: int
    """What the seat has for its present or next decision."""
    deadline_ms: int | None = None
    """Set while it runs."""
    before_choice: "Clock | None" = None
    """What a withdrawal goes back to, so that withdrawing gains no time."""

    def remaining_ms(self, now_ms: int) -> int:
        return self.allowance_ms if self.deadline_ms is None else max(self.deadline_ms - now_ms, 0)

    def decided(self, rule: ClockRule, now_ms: int) -> "Clock":
        if self.deadline_ms is None:
            return Clock(self.allowance_ms)
        allowance = self.remaining_ms(now_ms) + rule.increment_ms if rule.is_bank else rule.limit_ms
        return Clock(allowance, None, Clock(self.allowance_ms, self.deadline_ms))

    def withdrawn(self) -> "Clock":
        return self.before_choice or self

    def set_running(self, running: bool, now_ms: int) -> "Clock":
        if running == (self.deadline_ms is not None):
            return self
        if running:
            return Clock(self.allowance_ms, now_ms + self.allowance_ms)
        return Clock(self.remaining_ms(now_ms))
