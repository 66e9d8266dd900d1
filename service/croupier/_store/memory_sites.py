"""The memory store's indexes of sites' sessions, and their feeds."""

import heapq
import itertools
import json
from collections import defaultdict
from collections.abc import Iterator

from croupier._store.base import FeedRow, Place, SiteFilter, Status, Summary
from croupier._store.memory_timeline import Timeline


class Sites:
    def __init__(self) -> None:
        self._indexes: defaultdict[tuple[str, str, bool], Timeline] = defaultdict(Timeline)
        """By a tag or a site's name, a status, and whether they go by the latest change."""
        self._filed: dict[str, tuple[Summary, Place, dict[str, int]]] = {}
        self._feeds: dict[str, list[FeedRow]] = {}

    def note(self, session_id: str, summary: Summary, place: Place, change: bytes | None) -> None:
        """Files a session again after a change, which is None for its deletion."""
        assert summary.site
        feed = self._feeds.setdefault(summary.site, [])
        feed.append(FeedRow(feed[-1].serial + 1 if feed else 1, place[0], session_id, change))
        for key, mark in self._marks(session_id):
            self._indexes[key].remove(mark, session_id)
            if not self._indexes[key]:
                del self._indexes[key]
        if change is None:
            del self._filed[session_id]
            return
        tags = json.loads(summary.filing)["tags"] if summary.filing else {}
        self._filed[session_id] = summary, place, tags
        for key, mark in self._marks(session_id):
            self._indexes[key].add(mark, session_id)

    def page(self, wanted: SiteFilter, before: Place | None, limit: int) -> list[str]:
        name, by_change = (
            wanted.tags[0] if wanted.tags else f"@{wanted.site}",
            wanted.by_latest_change,
        )
        statuses = (
            [Status.PLAYING] if wanted.to_move else [wanted.status] if wanted.status else Status
        )
        indexes = filter(None, (self._indexes.get((name, each, by_change)) for each in statuses))
        below = _mark(before, by_change) if before else 1 << 128
        marks = heapq.merge(*(index.downward(below) for index in indexes), reverse=True)
        matches = (session_id for _, session_id in marks if self._matches(session_id, wanted))
        return list(itertools.islice(matches, limit))

    def feed(self, site: str, first: int, limit: int) -> list[FeedRow]:
        feed = self._feeds.get(site, [])
        start = max(first - feed[0].serial, 0) if feed else 0
        return feed[start : start + limit]

    def next_feed(self, after: str) -> str | None:
        return min((site for site in self._feeds if site > after), default=None)

    def trim_feed(self, site: str, before_ms: int, limit: int) -> int:
        feed = self._feeds.get(site, [])
        old = itertools.takewhile(lambda row: row.time_ms < before_ms, feed[: limit + 1])
        count = max(sum(1 for _ in old) - 1, 0)
        del feed[:count]
        return count

    def _matches(self, session_id: str, wanted: SiteFilter) -> bool:
        summary, _, tags = self._filed[session_id]
        is_turn = not wanted.to_move or bool(summary.to_move & tags[wanted.tags[0]])
        return is_turn and wanted.game in (None, summary.game) and tags.keys() >= set(wanted.tags)

    def _marks(self, session_id: str) -> Iterator[tuple[tuple[str, str, bool], int]]:
        if filed := self._filed.get(session_id):
            summary, place, tags = filed
            for name, by_change in itertools.product([f"@{summary.site}", *tags], (False, True)):
                yield (name, summary.status, by_change), _mark(place, by_change)


def _mark(place: Place, by_change: bool) -> int:
    return place[0] << 64 | place[1] if by_change else place[1]
