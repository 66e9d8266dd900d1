"""Rates the games of a site's queues, in the order in which the site's feed has their ends.

The new ratings and the reader's place in the feed are committed together, and only if that place
has not moved since it was read. So a game counts once, on any number of replicas that may crash.
"""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from croupier._hosting.clock import now_ms
from croupier._sites.rating_model import after_game, counts
from croupier._sites.tasks import SharedTasks
from croupier._store import feed_readers, queues, ratings
from croupier._store.base import Store, Transaction
from croupier._store.rows import FeedRow
from croupier._store.sql import RATINGS_READER
from croupier.v1.session_pb2 import Session
from croupier.v1.site_service_pb2 import CHANGE_KIND_ENDED, SessionChange

_CHANGES_AT_ONCE = 500
_GAMES_AT_ONCE = 32
_MOST_MS_UNSAVED = 1000


class Rater:
    def __init__(self, store: Store) -> None:
        self._store = store
        tasks = SharedTasks(self._read_to_the_end)
        self.catch_up, self.close = tasks.run, tasks.close
        """`catch_up(site)` returns once every game that had ended before the call is rated."""

    async def _read_to_the_end(self, site: str) -> None:
        store = self._store
        while (place := await feed_readers.place(store, site, RATINGS_READER)) is not None:
            if not (rows := await store.feed(site, place + 1, _CHANGES_AT_ONCE)):
                return
            games, last = _rated_games(rows)
            is_recent = now_ms() - rows[0].time_ms < _MOST_MS_UNSAVED
            if not games and is_recent and len(rows) < _CHANGES_AT_ONCE:
                return  # Reading these again costs less than a commit for each call.
            is_stored = await store.transact(site, partial(_rate, site, place, games, last))
            if is_stored and last is rows[-1] and len(rows) < _CHANGES_AT_ONCE:
                return
            await asyncio.sleep(0)


def _rated_games(rows: Sequence[FeedRow]) -> tuple[list[Session], FeedRow]:
    """The first games to count, and the last row that was looked at."""
    games = []
    for row in rows:
        change = SessionChange.FromString(row.change or b"")
        if CHANGE_KIND_ENDED in change.kinds and change.session.queue and counts(change.session):
            games.append(change.session)
            if len(games) == _GAMES_AT_ONCE:
                break
    return games, row


async def _rate(
    site: str, place: int, games: Sequence[Session], last: FeedRow, db: Transaction
) -> bool:
    if await feed_readers.place(db, site, RATINGS_READER) != place:
        return False
    await feed_readers.move(db, site, RATINGS_READER, last)
    if await feed_readers.place(db, site, RATINGS_READER) != last.serial:
        return False  # A failover has lost these changes.
    known, by_queue = await queues.queues(db, site) if games else {}, defaultdict(list)
    for game in games:
        # A queue that was deleted and made again does not rate the games of the one before.
        if (
            game.queue in known
            and game.create_time.ToMilliseconds() >= known[game.queue].created_ms
        ):
            by_queue[game.queue].append(game)
    for queue, its_games in by_queue.items():
        player_ids = [each for game in its_games for each in game.player_ids.values()]
        latest = await ratings.read(db, site, queue, player_ids)
        for game in its_games:
            latest |= {each.player_id: each for each in after_game(game, latest)}
        await ratings.put(db, site, queue, latest.values())
    return True
