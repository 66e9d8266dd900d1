"""One stream for many sessions, which resumes by itself."""

import asyncio
import itertools
import threading
import time
from collections import deque
from collections.abc import AsyncGenerator, Collection, Iterator
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Self

from croupier.client._batches import USUAL_NEEDS, check_size, move_request, omitted
from croupier.client._connection import Connection, Duplex
from croupier.client._errors import ServiceError, refusal_error
from croupier.client._outbox import Item, Outbox, PendingMove
from croupier.client._turn import Turn, decision_of, options_text, turn_of
from croupier.client._values import AnyMove
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.multiplex_pb2 import Follow, FollowEnd, FollowUpdate, MoveResult
from croupier.v1.session_pb2 import Update

_SECONDS_BEFORE_ANOTHER_REPLICA = 2.0


@dataclass(frozen=True, slots=True)
class News:
    """One thing that a multiplexed stream has brought. It has an `update` or an `error`."""

    session_id: str
    token: str = field(repr=False)
    update: Update | None = field(default=None, repr=False)
    error: ServiceError | None = None
    """Why the move was refused, or why the follow has ended before its game."""
    move: AnyMove | None = None
    """The move whose result this is; None if it comes from a follow."""
    turn: Turn | None = None
    """Set once for each decision of a seat that is followed."""
    tag: object = None
    """In a move's result, whatever was given with the move."""
    _decision: int | None = field(default=None, repr=False)


@dataclass(slots=True)
class _Followed:
    request: Follow
    """Kept up to date, so that it resumes after the last update. Its two stamps are that
    update's and that of the seat's last move, which `turns_only` does not bring."""
    offered: int = -1
    """The latest decision that was given as a turn."""
    failing_since: float | None = None
    options: str = ""
    """The session's, as JSON, for `Turn.sample`."""


class AsyncMultiplex:
    """Follows seats and makes moves in any number of sessions. It works while it is iterated."""

    def __init__(self, connection: Connection, keep_open: bool) -> None:
        self._connection = connection
        self._keep_open = keep_open
        self._lock = threading.Lock()
        self._ids = itertools.count()
        self._follow_ids: dict[tuple[str, str], int] = {}
        self._follows: dict[int, _Followed] = {}
        self._moves: dict[str, deque[PendingMove]] = {}
        """By session. Only the first of each is sent, so a retry never changes their order."""
        self._outbox: Outbox | None = None
        self._stream: Duplex | None = None
        self._served_at = 0.0
        self._readings = 0
        """Counts the loops over the stream. A new one takes over from the one before."""
        self._closed = False

    def follow(
        self,
        session_id: str,
        token: str = "",
        *,
        after: int | None = None,
        turns_only: bool = False,
        needs: Collection[str] = USUAL_NEEDS,
        until_rematch: bool = False,
    ) -> None:
        """Brings a snapshot, or all since `after`; then each update of the seat or a spectator."""
        request = Follow(
            id=next(self._ids),
            session_id=session_id,
            token=token,
            after_sequence=after,
            stamps=[0, 0],
            turns_only=turns_only,
            omit=omitted(needs),
            with_observation="observation" in needs,
            until_rematch=until_rematch,
        )
        self._check_open()
        check_size(request)
        self.unfollow(session_id, token)
        with self._lock:
            self._follow_ids[session_id, token] = request.id
            self._follows[request.id] = _Followed(request)
            self._send(request)

    def unfollow(self, session_id: str, token: str = "") -> None:
        with self._lock:
            if (follow_id := self._follow_ids.pop((session_id, token), None)) is not None:
                del self._follows[follow_id]
                self._send(follow_id)

    def play(
        self,
        session_id: str,
        token: str,
        move: AnyMove,
        *,
        decision: int | None = None,
        needs: Collection[str] = (),
        tag: object = None,
    ) -> None:
        """Queues a move. Its result comes as `News`, once the move is stored or refused."""
        self._check_open()
        request = move_request(needs, session_id, token, move, decision)
        pending = PendingMove(move, request, omitted(needs), tag)
        with self._lock:
            (queue := self._moves.setdefault(session_id, deque())).append(pending)
            if len(queue) == 1:
                self._send(pending)

    def answer(
        self, news: News, move: AnyMove, *, needs: Collection[str] = (), tag: object = None
    ) -> None:
        """Plays for the turn that `news` brought, or whose answer it refused; for no later one."""
        if (decision := news._decision) is None:
            raise ValueError("only a turn, or the refusal of an answer to one, can be answered")
        self.play(news.session_id, news.token, move, decision=decision, needs=needs, tag=tag)

    def close(self) -> None:
        """Ends the iteration. A move whose result has not come may or may not have been made."""
        self._closed = True
        if stream := self._stream:
            stream.cancel()

    def __aiter__(self) -> AsyncGenerator[News]:
        return self._news()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_exception: object) -> None:
        self.close()

    @property
    def _is_done(self) -> bool:
        return self._closed or not (self._keep_open or self._follows or self._moves)

    def _check_open(self) -> None:
        if self._closed:
            raise ValueError("the stream is closed")

    def _send(self, item: Item, delay: float = 0) -> None:
        if self._outbox:
            self._outbox.put(item, delay)

    async def _news(self) -> AsyncGenerator[News]:
        self._readings += 1
        reading, failing_since = self._readings, None
        while not self._is_done:
            outbox, stream = self._reopen()
            try:
                async with aclosing(stream.responses()) as responses:
                    async for response in responses:
                        failing_since = None
                        for news in self._read(response, outbox):
                            yield news
                            if self._closed or reading != self._readings:
                                return
                        if self._is_done:
                            return
            except asyncio.CancelledError:
                # gRPC also raises this in the reader of a call that we have cancelled.
                is_ours = self._closed or reading != self._readings
                if not is_ours or ((task := asyncio.current_task()) and task.cancelling()):
                    raise
            except ServiceError as failure:
                if not self._closed and reading == self._readings:
                    failing_since = await self._connection.back_off(failure, failing_since)
            finally:
                stream.cancel()
                outbox.close()
            if reading != self._readings:
                return

    def _reopen(self) -> tuple[Outbox, Duplex]:
        """A new stream starts with every follow, and with the moves that have no result yet."""
        if self._stream:
            self._stream.cancel()
        with self._lock:
            self._outbox = outbox = Outbox(self._connection.is_blocking)
            for queue in self._moves.values():
                outbox.put(queue[0])
            for followed in self._follows.values():
                outbox.put(followed.request)
        self._served_at = time.monotonic()
        self._stream = stream = self._connection.duplex(outbox.requests())
        if self._closed:
            stream.cancel()
        return outbox, stream

    def _read(self, response: pb.MultiplexResponse, outbox: Outbox) -> Iterator[News]:
        """One at a time: what the caller has not taken is brought again by the next stream."""
        if response.updates:
            self._served_at = time.monotonic()
        return filter(
            None,
            itertools.chain(
                (self._result(outbox.sent.pop(each.number), each) for each in response.results),
                map(self._update, response.updates),
                map(self._end, response.ends),
            ),
        )

    def _result(self, pending: PendingMove, result: MoveResult) -> News | None:
        update = error = None
        if result.HasField("update"):
            update, self._served_at = result.update, time.monotonic()
        elif self._retries(pending, pending, error := refusal_error(result.refusal)):
            return None
        session_id = pending.request.session_id
        with self._lock:
            follow_id = self._follow_ids.get((session_id, pending.request.token))
            if follow_id is not None and error is None:
                self._follows[follow_id].request.stamps[1] = result.stamp
            (queue := self._moves[session_id]).popleft()
            if queue:
                self._send(queue[0])
            else:
                del self._moves[session_id]
        request = pending.request
        decision = request.decision if error and request.HasField("decision") else None
        return News(
            session_id, request.token, update, error, pending.move, None, pending.tag, decision
        )

    def _update(self, message: FollowUpdate) -> News | None:
        if (followed := self._follows.get(message.follow_id)) is None:
            self._send(message.follow_id)  # A retry of the follow may have come after its unfollow.
            return None
        request, update, turn = followed.request, message.update, None
        request.after_sequence, followed.failing_since = update.sequence, None
        request.stamps[0] = message.stamp
        if update.HasField("session"):
            followed.options = options_text(update.session.options)
        if (update.legal_moves or update.action_ids) and decision_of(update) > followed.offered:
            followed.offered = decision_of(update)
            if update.view.seat not in update.view.conceded:
                turn = turn_of(update, request.token, followed.options)
        return News(
            request.session_id,
            request.token,
            update,
            turn=turn,
            _decision=followed.offered if turn else None,
        )

    def _end(self, end: FollowEnd) -> News | None:
        if (followed := self._follows.get(end.follow_id)) is None:
            return None
        request, error = followed.request, None
        if end.HasField("refusal"):
            error = refusal_error(end.refusal)
            if error.reason == "HISTORY_LOST":
                request.ClearField("after_sequence")
                request.stamps[:], followed.offered = [0, 0], -1
            if self._retries(followed, request, error):
                return None
        with self._lock:
            if self._follows.pop(end.follow_id, None):
                del self._follow_ids[request.session_id, request.token]
        return News(request.session_id, request.token, error=error) if error else None

    def _retries(self, tried: PendingMove | _Followed, item: Item, error: ServiceError) -> bool:
        """Sends the item again after a pause, if that may help and there is still patience."""
        now = time.monotonic()
        tried.failing_since = tried.failing_since or now
        if (pause := self._connection.pause_after(error, now - tried.failing_since)) is None:
            return False
        is_cut_off = now - self._served_at > _SECONDS_BEFORE_ANOTHER_REPLICA
        if error.reason == "STORE_UNAVAILABLE" and is_cut_off and self._connection.move_on():
            raise error
        self._send(item, pause)
        return True
