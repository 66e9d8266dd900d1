"""Puts together the work that a server does for sites. Every replica does all of it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from croupier._core import SiteKey
from croupier._hosting.metrics import Metrics
from croupier._sessions.host import SessionHost
from croupier._sessions.sweeper import attempt, repeat
from croupier._sites.matchmaking import match_players
from croupier._sites.personal_data import PersonalData
from croupier._sites.ratings import Rater
from croupier._sites.seeks import Seeks
from croupier._sites.tasks import SharedTasks
from croupier._sites.webhook_settings import Webhook
from croupier._sites.webhooks import WebhookSender
from croupier._store import feed_readers, queues
from croupier._store.errors import StoreUnavailable
from croupier._store.sql import RATINGS_READER

_PAIRING_SECONDS = 0.25
_RATING_SECONDS = 2


class Sites:
    def __init__(
        self,
        host: SessionHost,
        keys: Mapping[str, str],
        webhooks: Sequence[Webhook],
        metrics: Metrics,
    ) -> None:
        """`keys` has a key of each site, from which its paired players' tokens are derived."""
        self._host, self._store, self._keys = host, host.log.store, keys
        self.rater = Rater(self._store)
        self.seeks = Seeks(host.log)
        self._senders = [WebhookSender(each, self._store, metrics) for each in webhooks]
        self._erasures = SharedTasks[tuple[str, str]](lambda key: self.player(*key).erase())
        self._pairings = SharedTasks[str](lambda site: attempt(partial(self._pair, site)))
        self._ratings = SharedTasks[str](lambda site: attempt(partial(self.rater.catch_up, site)))

    def player(self, site: str, player_id: str) -> PersonalData:
        return PersonalData(self._host, self.rater, site, player_id)

    async def erase(self, site: str, player_id: str) -> None:
        """A repeated call, as after a deadline, waits for the erasure that is under way."""
        await asyncio.shield(self._erasures.start((site, player_id)))

    async def prepare(self) -> None:
        """Runs before the first call is served, so that a new webhook misses no change."""
        with suppress(StoreUnavailable):
            for sender in self._senders:
                await sender.register()

    async def run(self) -> None:
        """Pairs, rates and sends webhooks until cancelled. No site waits for another."""
        rated_sites = partial(feed_readers.sites_of, self._store, RATINGS_READER)
        seeking_sites = partial(queues.sites_with_seeks, self._store)
        async with asyncio.TaskGroup() as group:
            if self._keys:
                group.create_task(
                    repeat(_PAIRING_SECONDS, partial(_start, self._pairings, seeking_sites))
                )
            group.create_task(repeat(_RATING_SECONDS, partial(_start, self._ratings, rated_sites)))
            for sender in self._senders:
                group.create_task(sender.run())

    async def close(self) -> None:
        for part in (self._pairings, self._erasures, self._ratings, self.seeks, self.rater):
            await part.close()

    async def _pair(self, site: str) -> None:
        if key := self._keys.get(site):
            await self.rater.catch_up(site)
            await match_players(self._host, SiteKey(key, site, is_admin=False))


async def _start(tasks: SharedTasks[str], sites: Callable[[], Awaitable[list[str]]]) -> None:
    for site in await sites():
        tasks.start(site)
