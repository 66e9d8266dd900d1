"""The memory store's one kind of index."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator

from croupier._store.base import Mark


class Timeline:
    """Session ids in order of a time, or of position."""

    def __init__(self) -> None:
        self._marks: list[Mark] = []

    def add(self, time_ms: int, session_id: str) -> None:
        insort(self._marks, (time_ms, session_id))

    def remove(self, time_ms: int, session_id: str) -> None:
        del self._marks[bisect_left(self._marks, (time_ms, session_id))]

    def before(self, time_ms: int, limit: int) -> list[str]:
        return [session_id for mark, session_id in self._marks[:limit] if mark < time_ms]

    def between(self, after: Mark, until_ms: int, limit: int) -> list[Mark]:
        start = bisect_right(self._marks, after)
        return [mark for mark in self._marks[start : start + limit] if mark[0] <= until_ms]

    def last(self, below: int | None, limit: int) -> list[Mark]:
        end = len(self._marks) if below is None else bisect_left(self._marks, (below, ""))
        return self._marks[max(end - limit, 0) : end]

    def downward(self, below: int) -> Iterator[Mark]:
        return (self._marks[at] for at in reversed(range(bisect_left(self._marks, (below, "")))))

    def __len__(self) -> int:
        return len(self._marks)
