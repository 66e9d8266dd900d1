"""One stream that follows seats and makes moves in any number of sessions."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from functools import partial

from google.protobuf.message import DecodeError

from croupier._api import fields
from croupier._api.access import RateLimit
from croupier._api.batches import MoveBatches
from croupier._api.caller import Caller
from croupier._api.status import StatusError
from croupier._core import Recipient, pack, read_batch
from croupier._hosting.clock import now_ms
from croupier._hosting.refusal import Refusal
from croupier._sessions.followers import Follow, FollowRequest
from croupier._sessions.host import SessionHost
from croupier._sessions.send_queue import SendQueue
from croupier._sessions.watchers import Watcher
from croupier.v1 import multiplex_pb2
from croupier.v1 import session_service_pb2 as pb

MOST_UNANSWERED = 4096
"""The stream stops reading requests while this many results and updates are still to be sent."""
_STEPS_PER_FOLLOW = 8
_FOLLOWS_PER_TURN = 16
_PARTS_PER_RESPONSE = 1024
_ENOUGH_BYTES = 1 << 20
"""A response takes no more parts once it passes this size, well below gRPC's limit of 4 MiB."""


class MultiplexStream:
    """One `Multiplex` stream, on which a client makes moves in many sessions and watches them."""

    def __init__(self, host: SessionHost, rate_limit: RateLimit | None, caller: Caller) -> None:
        self._host = host
        self._rate_limit = rate_limit
        self._caller = caller
        self._send_queue = SendQueue(2 * MOST_UNANSWERED)
        self._moves = MoveBatches(host, "Multiplex", self._note_result)
        self._results = 0
        self._follows: dict[int, Follow] = {}
        self._further_watchers: list[Watcher] = []
        """The stream counts as a watcher, which covers its first follow. These cover the rest."""

    async def serve(self, requests: AsyncIterator[bytes]) -> AsyncGenerator[bytes]:
        send_queue, watchers = self._send_queue, self._host.watchers
        with watchers.watching(self._caller.origin, send_queue.wake) as check_open:
            listening = asyncio.create_task(self._listen(requests))
            listening.add_done_callback(lambda _task: send_queue.wake())
            try:
                while not (listening.done() and self._has_ended(listening)):
                    is_woken = await send_queue.wait()
                    check_open()
                    if send_queue.parts or not is_woken:
                        response, count = pack(
                            send_queue.parts[:_PARTS_PER_RESPONSE], _ENOUGH_BYTES
                        )
                        send_queue.remove_first(count)
                        yield response
            finally:
                listening.cancel()
                listening.add_done_callback(lambda ended: ended.cancelled() or ended.exception())
                self._moves.close()
                send_queue.close()
                for follow_id in list(self._follows):
                    self._unfollow(follow_id)

    def _has_ended(self, listening: asyncio.Task[None]) -> bool:
        """Whether the stream may end. Even after an error, it first answers the moves that it has
        accepted."""
        if self._results < self._moves.count:
            return False
        if listening.exception():
            for follow_id in list(self._follows):
                self._unfollow(follow_id)
        if self._send_queue.parts or self._follows:
            return False
        listening.result()
        return True

    async def _listen(self, requests: AsyncIterator[bytes]) -> None:
        async for request in requests:
            await self._hear(request)
            while (
                self._moves.count - self._results + len(self._send_queue.parts) >= MOST_UNANSWERED
            ):
                await self._send_queue.drained()

    async def _hear(self, request: bytes) -> None:
        moves, follows, unfollows = read_batch(request, self._moves.count, now_ms())
        allowed, excess = len(moves) + len(follows), None
        if self._rate_limit:
            allowed, excess = self._rate_limit.take(self._caller, max(allowed, 1))
        if excess and not (moves or follows):
            # With no move or follow to refuse, enforce the rate limit by waiting.
            await asyncio.sleep(excess.retry_seconds or 0)
        for follow_id in unfollows:
            self._unfollow(follow_id)
        self._moves.submit(moves, min(allowed, len(moves)), excess)
        for place, encoded in enumerate(follows, len(moves)):
            try:
                asked = multiplex_pb2.Follow.FromString(encoded)
            except DecodeError:
                raise fields.bad_request("the request holds a Follow that is not valid") from None
            self._unfollow(asked.id)
            if place >= allowed:
                self._report_end(asked.id, excess)
            else:
                self._follow(asked)
            if (place + 1 - len(moves)) % _FOLLOWS_PER_TURN == 0:
                await asyncio.sleep(0)  # Each follow starts a task, and other callers must run too.

    def _note_result(self, _number: int, result: bytes) -> None:
        self._results += 1
        self._send_queue.put(result)

    def _follow(self, asked: multiplex_pb2.Follow) -> None:
        try:
            session_id = fields.session_id(asked.session_id)
            if self._follows:
                self._host.watchers.add(watcher := Watcher(self._caller.origin, self._evict))
                self._further_watchers.append(watcher)
        except Refusal as refusal:
            self._report_end(asked.id, refusal)
            return
        omit = (asked.omit.view, asked.omit.legal_moves, asked.omit.events)
        recipient = partial(
            Recipient, with_observation=asked.with_observation, omit=omit, follow_id=asked.id
        )
        after = fields.optional(asked, "after_sequence")
        request = FollowRequest(
            session_id,
            asked.token,
            after,
            asked.stamps,
            asked.turns_only,
            recipient,
            asked.until_rematch,
        )
        follow = self._follows[asked.id] = Follow(
            request, self._send_queue, partial(self._ended, asked.id)
        )
        self._send_queue.capacity += _STEPS_PER_FOLLOW
        self._host.followers.start(follow)

    def _unfollow(self, follow_id: int) -> None:
        if follow := self._follows.pop(follow_id, None):
            self._host.followers.stop(follow)
            if self._follows:
                self._host.watchers.remove(self._further_watchers.pop())
            self._send_queue.capacity -= _STEPS_PER_FOLLOW

    def _evict(self, refusal: Refusal) -> None:
        self._ended(next(reversed(self._follows)), refusal)

    def _ended(self, follow_id: int, error: Exception | None) -> None:
        self._unfollow(follow_id)
        self._report_end(follow_id, error)

    def _report_end(self, follow_id: int, error: Exception | None) -> None:
        refusal = StatusError.of(error, "Multiplex").refusal() if error else None
        end = multiplex_pb2.FollowEnd(follow_id=follow_id, refusal=refusal)
        self._send_queue.put(pb.MultiplexResponse(ends=[end]).SerializeToString())
