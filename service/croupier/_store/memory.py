"""The store for throwaway games: it forgets everything when the process ends."""

import itertools
from collections import Counter
from dataclasses import dataclass

from croupier._store.base import Entry, Listed, Status, Store, Summary


@dataclass(slots=True)
class _Row:
    position: int
    summary: Summary
    entries: list[Entry]


class MemoryStore(Store):
    def __init__(self) -> None:
        self._rows: dict[str, _Row] = {}
        self._positions = itertools.count(1)

    async def create(self, session_id: str, first: Entry, summary: Summary) -> None:
        self._rows[session_id] = _Row(next(self._positions), summary, [first])

    async def append(self, session_id: str, entry: Entry, summary: Summary) -> bool:
        row = self._rows.get(session_id)
        if row is None or entry.n != len(row.entries) + 1:
            return False
        row.entries.append(entry)
        row.summary = summary
        return True

    async def read(self, session_id: str, after: int) -> list[Entry] | None:
        row = self._rows.get(session_id)
        return None if row is None else row.entries[after:]

    async def delete(self, session_id: str) -> None:
        self._rows.pop(session_id, None)

    async def page(
        self, game: str | None, status: Status | None, before: int | None, limit: int
    ) -> list[Listed]:
        matches = (
            Listed(session_id, row.position)
            for session_id, row in reversed(self._rows.items())
            if (before is None or row.position < before)
            and game in (None, row.summary.game)
            and status in (None, row.summary.status)
        )
        return list(itertools.islice(matches, limit))

    async def count_live(self) -> dict[str, int]:
        summaries = (row.summary for row in self._rows.values())
        return Counter(each.game for each in summaries if each.status is not Status.FINISHED)
