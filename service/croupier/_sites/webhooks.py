"""Sends a site's feed to a URL, as the Standard Webhooks specification says.

One process at a time has a webhook's lease, and sends the changes one by one. It stores its place
in the feed whenever it renews the lease, so after a crash the last second's changes are sent again.
"""

import asyncio
import logging
import math
import random
import secrets
import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

import aiohttp
import standardwebhooks

from croupier._hosting.clock import now_ms
from croupier._hosting.metrics import Metrics
from croupier._library.json_form import json_form
from croupier._sessions.feeds import POLL_SECONDS, FeedCursor
from croupier._sessions.sweeper import repeat
from croupier._sites.changes import encoded_change
from croupier._sites.webhook_settings import Webhook
from croupier._store import feed_readers
from croupier._store.base import Store, Transaction
from croupier._store.errors import StoreUnavailable
from croupier._store.rows import FeedRow
from croupier.v1.site_service_pb2 import SessionChange

_RENEWAL_SECONDS = 1
_SECONDS_TO_RENEW = 3
_LEASE_MS = 5000
"""Longer than the two times above together, so that a process stops before another can start."""
_ANSWER_SECONDS = 15
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.05, 300
_CHANGES_AT_ONCE = 200
_FRESH_SECONDS = 1
"""Changes that were read longer ago are read again, as a player may have been erased since."""
_GONE = "status 410"
_logger = logging.getLogger(__name__)


class WebhookSender:
    def __init__(self, webhook: Webhook, store: Store, metrics: Metrics) -> None:
        self._webhook, self._store, self._metrics = webhook, store, metrics
        self._site, self._reader = webhook.site, f"webhook {webhook.name}"
        self._holder = secrets.token_hex(8)
        self._signers = [standardwebhooks.Webhook(secret) for secret in webhook.secrets]
        self._lag = metrics.webhook_lag.labels(webhook.site, webhook.name)
        self._done: FeedRow | None = None
        """The last change that was delivered or left out under the present lease."""
        self._pause = 0.0
        self._retry_at = 0.0

    async def register(self) -> None:
        """A new webhook gets the changes from now on, and none of the feed's past."""
        await feed_readers.number_changes(self._store, self._site)
        adding = partial(feed_readers.add, site=self._site, reader=self._reader)
        await self._store.transact(self._site, adding)

    async def run(self) -> None:
        timeout = aiohttp.ClientTimeout(total=_ANSWER_SECONDS)
        async with aiohttp.ClientSession(
            timeout=timeout, cookie_jar=aiohttp.DummyCookieJar()
        ) as http:
            await repeat(_RENEWAL_SECONDS, lambda: self._send_while_leased(http))

    async def _send_while_leased(self, http: aiohttp.ClientSession) -> None:
        self._done = None
        if not await self._is_free(self._store) or (place := await self._renew(_LEASE_MS)) is None:
            return
        sending = asyncio.create_task(self._send_after(place, http))
        try:
            while not (await asyncio.wait([sending], timeout=_RENEWAL_SECONDS))[0]:
                if await self._renew(_LEASE_MS) is None:
                    return
            sending.result()
        finally:
            sending.cancel()
            self._lag.set(0)
            with suppress(StoreUnavailable):
                await self._renew(0)

    async def _is_free(self, db: Store | Transaction) -> bool:
        return await feed_readers.is_free_for(db, self._site, self._reader, self._holder, now_ms())

    async def _renew(self, lease_ms: int) -> int | None:
        """Stores the place and extends the lease. Returns the place, or None without the lease."""
        own, done = (self._site, self._reader), self._done

        async def renew(db: Transaction) -> int | None:
            await feed_readers.add(db, *own)  # A restore may have lost the reader.
            if not await self._is_free(db):
                return None
            await feed_readers.lease(db, *own, self._holder, now_ms() + lease_ms)
            if done:
                await feed_readers.move(db, *own, done)
            return await feed_readers.place(db, *own)

        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_RENEW):
                return await self._store.transact(self._site, renew)
        return None

    async def _send_after(self, place: int, http: aiohttp.ClientSession) -> None:
        """Sends the changes after `place`. Returns if a failover has lost the one sent last."""
        while True:
            done = self._done
            place = done.serial if done else place
            rows = await self._store.feed(self._site, place, _CHANGES_AT_ONCE)
            is_trimmed = bool(rows) and rows[0].serial > place
            if done and not is_trimmed and not (rows and rows[0].time_ms == done.time_ms):
                return
            if is_trimmed and (count := rows[0].serial - place - 1):
                self._log(logging.ERROR, "changes expired before a webhook took them", count=count)
                self._done, place = None, place + count
            if not (new := [row for row in rows if row.serial > place]):
                self._lag.set(0)
                await asyncio.sleep(POLL_SECONDS)
            elif await self._send(new, http):
                await asyncio.sleep(0)
            else:
                await self._back_off()

    async def _send(self, rows: list[FeedRow], http: aiohttp.ClientSession) -> bool:
        """Sends the rows while they are fresh. Returns False after a failure."""
        fresh_until = time.monotonic() + _FRESH_SECONDS
        for row in rows:
            if time.monotonic() > fresh_until:
                break
            if self._webhook.wanted.passes(row):
                self._lag.set(max(now_ms() - row.time_ms, 0) / 1000)
                if time.monotonic() < self._retry_at or not await self._deliver(row, http):
                    return False
            self._done = row
        return True

    async def _back_off(self) -> None:
        """Waits for the next attempt, but wakes up often enough to keep the lag's metric true."""
        await asyncio.sleep(min(self._retry_at - time.monotonic(), 5))

    async def _deliver(self, row: FeedRow, http: aiohttp.ClientSession) -> bool:
        body = _payload(row)
        message_id, now = f"msg_{FeedCursor.at(row)}", datetime.now(UTC)
        headers = {
            "content-type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": " ".join(
                each.sign(message_id, now, body) for each in self._signers
            ),
        }
        asked_seconds = 0
        try:
            async with http.post(
                self._webhook.url, data=body.encode(), headers=headers, allow_redirects=False
            ) as answer:
                failure = "" if 200 <= answer.status < 300 else f"status {answer.status}"
                with suppress(ValueError):
                    asked_seconds = int(answer.headers.get("retry-after", ""))
        except (aiohttp.ClientError, TimeoutError) as error:
            failure = type(error).__name__  # The error's own text quotes the URL.
        self._metrics.webhook_attempts.labels(
            self._site, "failed" if failure else "delivered"
        ).inc()
        if not failure:
            self._pause = 0
            return True
        self._pause = min(2 * self._pause or _FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS)
        pause = max(
            self._pause * random.uniform(1, 1.25), min(asked_seconds, _LONGEST_PAUSE_SECONDS)
        )
        self._retry_at = time.monotonic() + pause
        if failure == _GONE:
            self._retry_at = math.inf
            self._log(logging.ERROR, "a webhook answered 410, and gets nothing until a restart")
        elif pause > 1:
            self._log(logging.WARNING, "a webhook keeps failing", cause=failure, pause=round(pause))
        return False

    def _log(self, level: int, message: str, **details: object) -> None:
        _logger.log(
            level, message, extra={"site": self._site, "webhook": self._webhook.name, **details}
        )


def _payload(row: FeedRow) -> str:
    change = json_form(SessionChange.DESCRIPTOR).write(encoded_change(row)).decode()
    when = datetime.fromtimestamp(row.time_ms / 1000, UTC).isoformat(timespec="milliseconds")
    return f'{{"type":"session.changed","timestamp":"{when[:-6]}Z","data":{change}}}'
