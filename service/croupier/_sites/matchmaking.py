"""Gives waiting players their games.

Every replica pairs and deals on its own. One transaction then stores a game and ends its seeks,
but only if those seeks still wait. So nobody is seated twice, and a crash loses no seek.
"""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from croupier._core import NewSession, SiteKey
from croupier._hosting.clock import now_ms
from croupier._sessions.host import SessionHost
from croupier._sites.pairing import Candidate, tables
from croupier._sites.queues import deal
from croupier._sites.rating_model import first_rating
from croupier._store import queues, ratings
from croupier._store.base import Store, Transaction
from croupier._store.queues import Seek
from croupier.v1.queues_pb2 import Queue

_CANDIDATES = 2048
_RATINGS_AT_ONCE = 512
_TABLES_AT_ONCE = 32
_ANY_BOT_MS = 600_000
"""A queue's bot was within the operator's limit when the queue was made, and keeps its time."""


class _Match(NamedTuple):
    seeks: list[Seek]
    new: NewSession


async def match_players(host: SessionHost, key: SiteKey) -> None:
    """One round of pairing in each of the site's queues."""
    store, site = host.log.store, key.site
    known = await queues.queues(store, site)
    for name, count in (await queues.count_waiting(store, site)).items():
        queue = Queue.FromString(known[name].settings if name in known else b"")
        if queue.name and (queue.bot or count >= queue.players):
            await _match_queue(host, key, queue)


async def _match_queue(host: SessionHost, key: SiteKey, queue: Queue) -> None:
    store, site = host.log.store, key.site
    seeks = {
        each.player_id: each for each in await queues.waiting(store, site, queue.name, _CANDIDATES)
    }
    candidates = await _candidates(store, site, queue.name, list(seeks.values()))
    bot_after_ms = queue.bot_after.ToMilliseconds() if queue.bot else None
    groups = [
        [seeks[each.player_id] for each in table]
        for table in tables(candidates, queue.players, bot_after_ms, now_ms())
    ]
    if not (groups and (encoded := await queues.definition(store, site, queue.name))):
        return
    queue = Queue.FromString(encoded)
    most_live = host.quota.limit_to_check(len(groups))
    step = _TABLES_AT_ONCE if most_live is None else 1
    for start in range(0, len(groups), step):
        matches = []
        for people in groups[start : start + step]:
            dealing = partial(deal, queue, people, key, _ANY_BOT_MS)
            matches.append(
                _Match(people, await host.large_jobs.finish(site, len(encoded), dealing))
            )
        stored = await store.transact(site, partial(_seat, site, queue.name, matches, most_live))
        for match in stored:
            host.autoplay.notice(host.log.cache.keep(match.new.session))
        if not stored:
            return  # Another replica is ahead with the same players, or the store is full.
        await asyncio.sleep(0)


async def _candidates(store: Store, site: str, queue: str, seeks: list[Seek]) -> list[Candidate]:
    player_ids, rated = [each.player_id for each in seeks], dict[str, ratings.Rating]()
    for start in range(0, len(seeks), _RATINGS_AT_ONCE):
        rated |= await ratings.read(
            store, site, queue, player_ids[start : start + _RATINGS_AT_ONCE]
        )
    return [
        Candidate(
            (rated.get(player_id) or first_rating(player_id)).rating, seek.since_ms, player_id
        )
        for player_id, seek in zip(player_ids, seeks, strict=True)
    ]


async def _seat(
    site: str, queue: str, matches: Sequence[_Match], most_live: int | None, db: Transaction
) -> list[_Match]:
    """Stores the matches whose seeks are as they were read, and returns those."""
    player_ids = [seek.player_id for match in matches for seek in match.seeks]
    now = await queues.seeks(db, site, queue, player_ids)
    valid = [
        each for each in matches if all(now.get(seek.player_id) == seek for seek in each.seeks)
    ]
    created = await db.create_all([each.new.row for each in valid], most_live) if valid else set()
    stored = [each for each in valid if each.new.row.id in created]
    ended = [
        seek._replace(name="", session_id=each.new.row.id) for each in stored for seek in each.seeks
    ]
    await queues.put_seeks(db, site, ended)
    return stored
