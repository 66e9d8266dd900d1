"""The store for throwaway games: it forgets everything when the process ends."""

import heapq
import itertools
from bisect import bisect_left, insort
from collections import Counter, defaultdict
from dataclasses import dataclass

from croupier._store.base import Entry, Filter, Listed, Status, Store, Summary


@dataclass(slots=True)
class _Row:
    position: int
    summary: Summary
    entries: list[Entry]


class _Timeline:
    """Session ids in order of a time, or of position."""

    def __init__(self) -> None:
        self._marks: list[tuple[int, str]] = []

    def add(self, time_ms: int, session_id: str) -> None:
        insort(self._marks, (time_ms, session_id))

    def remove(self, time_ms: int, session_id: str) -> None:
        del self._marks[bisect_left(self._marks, (time_ms, session_id))]

    def before(self, time_ms: int, limit: int) -> list[str]:
        return [session_id for mark, session_id in self._marks[:limit] if mark < time_ms]

    def last(self, below: int | None, limit: int) -> list[tuple[int, str]]:
        end = len(self._marks) if below is None else bisect_left(self._marks, (below, ""))
        return self._marks[max(end - limit, 0) : end]


class MemoryStore(Store):
    def __init__(self) -> None:
        super().__init__()
        self._rows: dict[str, _Row] = {}
        self._positions = itertools.count(1)
        self._by_request: dict[bytes, str] = {}
        self._live: Counter[str] = Counter()
        self._due = _Timeline()
        self._finished = _Timeline()
        self._unfinished: dict[str, _Row] = {}
        """Not in order of age, which every move would have to rewrite."""
        self._listings: defaultdict[tuple[str, bool, Status], _Timeline] = defaultdict(_Timeline)

    async def create(self, session_id: str, first: Entry, summary: Summary) -> str:
        if first.request in self._by_request:
            return self._by_request[first.request]
        if session_id in self._rows:
            raise ValueError(f"the session id {session_id} is taken")
        if first.request is not None:
            self._by_request[first.request] = session_id
        row = self._rows[session_id] = _Row(next(self._positions), summary, [first])
        self._index(session_id, row)
        self._listing(summary).add(row.position, session_id)
        return session_id

    async def append(self, session_id: str, entry: Entry, summary: Summary) -> bool:
        row = self._rows.get(session_id)
        if row is None or entry.n != len(row.entries) + 1:
            return False
        was = row.summary
        if summary == was and was.status is not Status.FINISHED:
            row.entries.append(entry)
            return True
        self._unindex(session_id, row)
        row.entries.append(entry)
        row.summary = Summary(was.game, was.private, summary.status, summary.due_ms)
        if summary.status != was.status:
            self._listing(was).remove(row.position, session_id)
            self._listing(row.summary).add(row.position, session_id)
        self._index(session_id, row)
        return True

    async def read(self, session_id: str, after: int) -> list[Entry] | None:
        row = self._rows.get(session_id)
        return None if row is None else row.entries[after:]

    async def delete(self, session_id: str) -> None:
        if (row := self._rows.pop(session_id, None)) is None:
            return
        self._unindex(session_id, row)
        self._listing(row.summary).remove(row.position, session_id)
        if (request := row.entries[0].request) is not None:
            del self._by_request[request]

    async def page(self, wanted: Filter, before: int | None, limit: int) -> list[Listed]:
        matches = (
            mark
            for (game, private, status), listing in self._listings.items()
            if wanted.game in (None, game)
            and wanted.status in (None, status)
            and (wanted.with_private or not private)
            for mark in listing.last(before, limit)
        )
        return [Listed(name, position) for position, name in heapq.nlargest(limit, matches)]

    async def count_live(self) -> dict[str, int]:
        return dict(+self._live)

    async def due(self, now_ms: int, limit: int) -> list[str]:
        return self._due.before(now_ms + 1, limit)

    async def expire(self, finished: bool, before_ms: int, limit: int) -> list[str]:
        if finished:
            expired = self._finished.before(before_ms, limit)
        else:
            ages = ((row.entries[-1].time_ms, name) for name, row in self._unfinished.items())
            expired = [
                name for time_ms, name in heapq.nsmallest(limit, ages) if time_ms < before_ms
            ]
        for session_id in expired:
            await self.delete(session_id)
        return expired

    async def check(self) -> None:
        """Memory can always be written."""

    async def close(self) -> None:
        """Nothing is open."""

    def _listing(self, summary: Summary) -> _Timeline:
        return self._listings[summary.game, summary.private, summary.status]

    def _index(self, session_id: str, row: _Row) -> None:
        if row.summary.status is Status.FINISHED:
            self._finished.add(row.entries[-1].time_ms, session_id)
        else:
            self._live[row.summary.game] += 1
            self._unfinished[session_id] = row
        if row.summary.due_ms is not None:
            self._due.add(row.summary.due_ms, session_id)

    def _unindex(self, session_id: str, row: _Row) -> None:
        if row.summary.status is Status.FINISHED:
            self._finished.remove(row.entries[-1].time_ms, session_id)
        else:
            self._live[row.summary.game] -= 1
            del self._unfinished[session_id]
        if row.summary.due_ms is not None:
            self._due.remove(row.summary.due_ms, session_id)
