"""The store for throwaway games: it forgets everything when the process ends."""

import heapq
import itertools
import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from croupier._store.base import (
    Entry,
    FeedRow,
    Filter,
    Heartbeat,
    Listed,
    Mark,
    Outage,
    Place,
    Row,
    SiteFilter,
    Status,
    Store,
    Summary,
    Tail,
)
from croupier._store.memory_sites import Sites
from croupier._store.memory_timeline import Timeline


@dataclass(slots=True)
class _Kept:
    position: int
    summary: Summary
    entries: list[Entry]
    to_move: int
    """Apart from the summary, as every move changes it."""

    def tail(self, after: int, limit: int) -> Tail:
        head = len(self.entries)
        previous_ms = self.entries[after - 1].time_ms if 0 < after <= head else None
        return Tail(head, previous_ms, self.entries[after : after + limit])

    def is_idle(self, before_ms: int) -> bool:
        is_paused = self.summary.status == Status.PLAYING and not self.to_move
        is_timed = self.summary.deadline_ms is not None
        return self.entries[-1].time_ms < before_ms and not (is_paused or is_timed)

    def has_move(self) -> bool:
        return any(entry.kind in ("move", "timeout") for entry in self.entries)


class MemoryStore(Store):
    def __init__(self) -> None:
        super().__init__()
        self._sessions: dict[str, _Kept] = {}
        self._positions = itertools.count(1)
        self._by_request: dict[bytes, str] = {}
        self._live: Counter[str] = Counter()
        self._due = Timeline()
        self._deadlines = Timeline()
        self._finished = Timeline()
        self._unfinished: dict[str, _Kept] = {}
        """Not sorted by age, as every move would have to update the order."""
        self._listings: defaultdict[tuple[str, bool, str], Timeline] = defaultdict(Timeline)
        self._sites = Sites()
        self._secret = secrets.token_hex(32)
        self._alive_ms: int | None = None
        self._outages: list[Outage] = []

    async def create(
        self, session_id: str, first: Entry, summary: Summary, most_live: int | None = None
    ) -> str | None:
        if first.request in self._by_request:
            return self._by_request[first.request]
        if most_live is not None and len(self._unfinished) >= most_live:
            return None
        if session_id in self._sessions:
            raise ValueError(f"the session id {session_id} is taken")
        if first.request is not None:
            self._by_request[first.request] = session_id
        kept = self._sessions[session_id] = _Kept(
            next(self._positions), summary, [first], summary.to_move
        )
        self._index(session_id, kept)
        self._listing(summary).add(kept.position, session_id)
        if summary.site:
            self._sites.note(session_id, summary, (first.time_ms, kept.position), summary.change)
        return session_id

    async def created_by(self, request: bytes) -> str | None:
        return self._by_request.get(request)

    async def _append(self, rows: Sequence[Row]) -> set[str]:
        lost = set()
        for row in rows:
            kept = self._sessions.get(session_id := row[0])
            if kept is None or kept.entries[-1][:2] != (row[1] - 1, row[-1]) or session_id in lost:
                lost.add(session_id)
            elif row[7:11] == (*kept.summary[2:5], None) and row[7] != "finished" and not row[12]:
                kept.entries.append(Entry(*row[1:7]))  # Most moves change no index.
                kept.to_move = row[11]
            else:
                self._reindex(kept, row)
        return lost

    def _reindex(self, kept: _Kept, row: Row) -> None:
        session_id, was = row[0], kept.summary
        self._unindex(session_id, kept)
        kept.entries.append(Entry(*row[1:7]))
        listing, kept.to_move, filing = row[10] or was.listing, row[11], row[13] or was.filing
        kept.summary = Summary(
            was.game, was.private, *row[7:10], listing, row[11], None, filing, was.site
        )
        if was.site:
            self._sites.note(session_id, kept.summary, (row[2], kept.position), row[12])
        if kept.summary.status != was.status:
            self._listing(was).remove(kept.position, session_id)
            self._listing(kept.summary).add(kept.position, session_id)
        self._index(session_id, kept)

    async def summarise(self, session_id: str, head: int, summary: Summary) -> None:
        """No other version has written here, so every summary is up to date."""

    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[Tail | None]:
        found = ((self._sessions.get(session_id), after) for session_id, after in cursors)
        return [kept.tail(after, limit) if kept else None for kept, after in found]

    async def delete(self, session_id: str) -> None:
        if (kept := self._sessions.pop(session_id, None)) is None:
            return
        self._unindex(session_id, kept)
        self._listing(kept.summary).remove(kept.position, session_id)
        if kept.summary.site:
            place = (time.time_ns() // 1_000_000, kept.position)
            self._sites.note(session_id, kept.summary, place, None)
        if (request := kept.entries[0].request) is not None:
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
        return [self._listed(name) for _, name in heapq.nlargest(limit, matches)]

    async def site_page(self, wanted: SiteFilter, before: Place | None, limit: int) -> list[Listed]:
        return list(map(self._listed, self._sites.page(wanted, before, limit)))

    async def feed(self, site: str, first: int, limit: int) -> list[FeedRow]:
        return self._sites.feed(site, first, limit)

    async def next_feed(self, after: str) -> str | None:
        return self._sites.next_feed(after)

    async def trim_feed(self, site: str, before_ms: int, limit: int) -> int:
        return self._sites.trim_feed(site, before_ms, limit)

    async def count_live(self) -> dict[str, int]:
        return dict(+self._live)

    async def due(self, after: Mark, until_ms: int, limit: int) -> list[Mark]:
        return self._due.between(after, until_ms, limit)

    async def deadlines(self, after: Mark, until_ms: int, limit: int) -> list[Mark]:
        return self._deadlines.between(after, until_ms, limit)

    async def expire(self, finished: bool, before_ms: int, limit: int) -> list[str]:
        if finished:
            expired = self._finished.before(before_ms, limit)
        else:
            ages = (
                (kept.entries[-1].time_ms, name)
                for name, kept in self._unfinished.items()
                if kept.is_idle(before_ms) and not kept.has_move()
            )
            expired = [name for _, name in heapq.nsmallest(limit, ages)]
        for session_id in expired:
            await self.delete(session_id)
        return expired

    async def idle_games(self, before_ms: int) -> list[str]:
        unfinished = self._unfinished.items()
        return [name for name, kept in unfinished if kept.is_idle(before_ms) and kept.has_move()]

    async def heartbeat(self, now_ms: int, longest_gap_ms: int, seen: int) -> Heartbeat:
        if self._alive_ms is not None and now_ms - self._alive_ms > longest_gap_ms:
            self._outages.append(Outage(self._alive_ms, now_ms, is_restore=False))
        self._alive_ms = now_ms
        return Heartbeat(seen + 1, len(self._outages), self._secret)

    async def outages(self) -> list[Outage]:
        return self._outages[-1000:]

    async def mark_restored(self) -> None:
        """Memory is never restored."""

    async def check(self) -> None:
        """Memory can always be written."""

    async def close(self) -> None:
        """Nothing is open."""

    def _listed(self, session_id: str) -> Listed:
        kept = self._sessions[session_id]
        game, _, status, _, deadline_ms, listing, _, _, filing, site = kept.summary
        known = (session_id, kept.position, game, status, *kept.entries[-1][:2])
        return Listed(*known, listing, kept.to_move, deadline_ms, site, filing)

    def _listing(self, summary: Summary) -> Timeline:
        return self._listings[summary.game, summary.private, summary.status]

    def _index(self, session_id: str, kept: _Kept) -> None:
        if kept.summary.status == Status.FINISHED:
            self._finished.add(kept.entries[-1].time_ms, session_id)
        else:
            self._live[kept.summary.game] += 1
            self._unfinished[session_id] = kept
        if kept.summary.due_ms is not None:
            self._due.add(kept.summary.due_ms, session_id)
        if kept.summary.deadline_ms is not None:
            self._deadlines.add(kept.summary.deadline_ms, session_id)

    def _unindex(self, session_id: str, kept: _Kept) -> None:
        if kept.summary.status == Status.FINISHED:
            self._finished.remove(kept.entries[-1].time_ms, session_id)
        else:
            self._live[kept.summary.game] -= 1
            del self._unfinished[session_id]
        if kept.summary.due_ms is not None:
            self._due.remove(kept.summary.due_ms, session_id)
        if kept.summary.deadline_ms is not None:
            self._deadlines.remove(kept.summary.deadline_ms, session_id)
