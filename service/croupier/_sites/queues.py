"""Defines a site's queues, and deals their games."""

import random
from collections.abc import Sequence
from functools import partial

from google.protobuf.duration_pb2 import Duration

from croupier._core import Credentials, NewSession, SiteKey, check_texts, create_session
from croupier._hosting.clock import now_ms
from croupier._hosting.refusal import Reason, Refusal
from croupier._sessions.host import SessionHost
from croupier._store import feed_readers, queues
from croupier._store.base import Store, Transaction
from croupier._store.queues import Seek, StoredQueue
from croupier._store.sql import RATINGS_READER
from croupier.v1.queues_pb2 import Queue
from croupier.v1.session_pb2 import EXPIRY_FORFEIT, Clock, Session
from croupier.v1.session_service_pb2 import CreateSessionRequest

MOST_QUEUES = 100
# With no clock, a player who never came, or who was losing, could hold the others for ever.
_DEFAULT_CLOCK = Clock(per_move=Duration(seconds=300))
_DEFAULT_BOT_AFTER_SECONDS = 30
_LONGEST_BOT_AFTER_SECONDS = 30 * 86400
_DELETED_AT_ONCE = 2000
_MOST_SEATS = 16
_seat_order = random.SystemRandom()


def deal(queue: Queue, people: Sequence[Seek], key: SiteKey, max_bot_ms: int) -> NewSession:
    """A game of the queue, with the people in random seats and its bot in the others."""
    request = CreateSessionRequest(
        game=queue.game,
        players=queue.players,
        options=queue.options,
        clock=queue.clock,
        private=True,
        hints_disabled=True,
        labels={"queue": queue.name},
    )
    # The engine refuses a wrong number of seats. The limit only keeps this list short until then.
    seats = list(range(min(queue.players, _MOST_SEATS)))
    _seat_order.shuffle(seats)
    for seat, seek in zip(seats, people, strict=False):
        request.player_ids[seat], request.names[seat] = seek.player_id, seek.name
    request.bots.update(dict.fromkeys(seats[len(people) :], queue.bot))
    encoded = request.SerializeToString()
    return create_session(encoded, Credentials(key), max_bot_ms, now_ms(), queue.name)


async def create_queue(host: SessionHost, key: SiteKey, queue: Queue) -> Queue:
    """Checks the queue by dealing a game of it, fills in its defaults and stores it."""
    check_texts(queue=queue.name)
    if not queue.HasField("clock"):
        queue.clock.CopyFrom(_DEFAULT_CLOCK)
    # If a bot moved for a late player instead, walking away would leave the game unrated.
    queue.clock.on_expiry = queue.clock.on_expiry or EXPIRY_FORFEIT
    if not queue.HasField("bot_after"):
        if queue.bot:
            queue.bot_after.seconds = _DEFAULT_BOT_AFTER_SECONDS
    elif not queue.bot:
        raise Refusal(Reason.BAD_REQUEST, "bot_after takes a bot")
    elif not 0 <= queue.bot_after.ToNanoseconds() <= _LONGEST_BOT_AFTER_SECONDS * 10**9:
        raise Refusal(Reason.BAD_REQUEST, "bot_after is from 0 seconds to 30 days")
    trial = partial(deal, queue, [], key, host.bot_ms)
    dealt = await host.large_jobs.finish(key.site, queue.ByteSize(), trial)
    queue.game, queue.waiting = dealt.session.game, 0
    queue.clock.CopyFrom(Session.FromString(dealt.session.info()).clock)
    if refusal := await host.log.store.transact(key.site, partial(_put, key.site, queue)):
        raise refusal
    return queue


async def _put(site: str, queue: Queue, db: Transaction) -> Refusal | None:
    known = await queues.queues(db, site)
    if queue.name in known:
        old = Queue.FromString(known[queue.name].settings)
        if (old.game, old.players) != (queue.game, queue.players):
            cause = (
                f"the queue {queue.name!r} is for {old.game} with {old.players} players;"
                " choose another name, or delete that queue and its ratings"
            )
            return Refusal(Reason.NAME_TAKEN, cause)
    elif len(known) >= MOST_QUEUES:
        return Refusal(Reason.LIMIT_REACHED, f"a site has at most {MOST_QUEUES} queues")
    settings = Queue()
    settings.CopyFrom(queue)
    settings.ClearField("options")
    stored = StoredQueue(queue.name, now_ms(), settings.SerializeToString())
    await queues.put_queue(db, site, stored, Queue(options=queue.options).SerializeToString())
    await feed_readers.add(db, site, RATINGS_READER)
    return None


async def list_queues(store: Store, site: str) -> list[Queue]:
    waiting = await queues.count_waiting(store, site)
    return [
        Queue.FromString(each.settings + Queue(waiting=waiting.get(name, 0)).SerializeToString())
        for name, each in (await queues.queues(store, site)).items()
    ]


async def delete_queue(store: Store, site: str, name: str) -> None:
    async def delete_some(db: Transaction) -> bool:
        is_gone = await queues.delete_queue(db, site, name, _DELETED_AT_ONCE)
        if not await queues.queues(db, site):
            await feed_readers.remove(db, site, RATINGS_READER)
        return is_gone

    while not await store.transact(site, delete_some):
        pass
