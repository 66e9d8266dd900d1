"""Decisions that wait for an entrant, and the link that asks it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from croupier import _core
from croupier.v1.bot_service_pb2 import Answers, Hello


class Stopped(Exception):
    """The tournament is stopping, so the run in progress is discarded."""


class Questions(NamedTuple):
    """Some of the decisions that wait for one entrant."""

    arena: _core.Arena
    entrant: int
    start: int
    stop: int

    def __bool__(self) -> bool:
        return self.start < self.stop

    def part(self, start: int, stop: int | None = None) -> "Questions":
        """A slice of these decisions, with indexes relative to `self.start`."""
        end = self.stop if stop is None else min(self.start + stop, self.stop)
        return Questions(self.arena, self.entrant, min(self.start + start, end), end)

    def batches(self, hello: Hello) -> "list[Questions]":
        size = min(hello.max_batch or 256, 4096)
        return [self.part(start, start + size) for start in range(0, self.stop - self.start, size)]

    def encode(self, batch: int, hello: Hello) -> bytes:
        """These decisions as an encoded `PlayResponse`."""
        return self.arena.ask(self.entrant, self.start, self.stop, batch, hello.SerializeToString())

    def answer(self, answers: Answers) -> "Questions":
        """Applies the answers, and returns the decisions that are still unanswered."""
        encoded = answers.SerializeToString()
        return self.part(self.arena.answer(self.entrant, self.start, self.stop, encoded))

    def fault(self, cause: str, detail: str) -> None:
        self.arena.fault(self.entrant, self.start, self.stop, cause, detail)


class Link(Protocol):
    """The connection to an entrant that is not built in. Several threads use it at once."""

    def put(self, questions: Questions) -> Callable[[], None]:
        """Starts asking. Returns a function that waits for every answer or fault."""
