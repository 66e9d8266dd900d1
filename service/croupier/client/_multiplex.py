"""The multiplexed stream: one gRPC stream for many sessions, which reconnects by itself."""

import asyncio
import itertools
import threading
import time
from collections import deque
from collections.abc import AsyncGenerator, Collection, Iterator
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from croupier.client._batches import USUAL_NEEDS, check_size, move_request, omitted
from croupier.client._connection import Connection, DuplexStream
from croupier.client._errors import ServiceError, refusal_error
from croupier.client._outbox import Outbox, OutboxItem, PendingMove
from croupier.client._turn import SessionTurn, Turn, decision_of, options_text
from croupier.client._values import AnyMove
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.multiplex_pb2 import Follow, FollowEnd, FollowUpdate, MoveResult
from croupier.v1.session_pb2 import Update

_SECONDS_BEFORE_ANOTHER_REPLICA = 2.0


@dataclass(frozen=True, slots=True)
class News:
    """One item from a multiplexed stream: a session's `update`, or an `error`."""

    session_id: str
    token: str = field(repr=False)
    update: Update | None = field(default=None, repr=False)
    error: ServiceError | None = None
    """Why the move was refused, or why following the session stopped before the game's end."""
    move: AnyMove | None = None
    """The move that this item is the result of; None for an update of a followed session."""
    turn: Turn | None = None
    """The turn to answer, if a followed seat must move. Each decision is given only once."""
    tag: object = None
    """In a move's result, the `tag` that the caller passed to `play` or `answer`."""
    _decision: int | None = field(default=None, repr=False)


@dataclass(slots=True)
class _Subscription:
    """The client's state for one session that a multiplexed stream follows."""

    request: Follow
    """The request to send after a reconnection, which resumes after the last update. Its `stamps`
    let the server detect lost log entries. They identify the last update and the seat's last move,
    because with `turns_only` that move brings no update."""
    offered: int = -1
    """The number of the latest decision that the caller was given as a `Turn`."""
    failing_since: float | None = None
    options: str = ""
    """The game's options as JSON, which `Turn.sample` needs."""


class AsyncMultiplex:
    """One stream that watches seats and makes moves in any number of sessions. The stream runs
    only while it is iterated."""

    def __init__(self, connection: Connection, keep_open: bool) -> None:
        self._connection = connection
        self._keep_open = keep_open
        self._lock = threading.Lock()
        self._ids = itertools.count()
        self._follow_ids: dict[tuple[str, str], int] = {}
        self._follows: dict[int, _Subscription] = {}
        self._moves: dict[str, deque[PendingMove]] = {}
        """Unanswered moves by session id. Only a session's first move is in flight, so a retry
        never reorders its moves."""
        self._outbox: Outbox | None = None
        self._stream: DuplexStream | None = None
        self._served_at = 0.0
        self._readings = 0
        """How many iterations of this object have begun. A new iteration ends the previous one."""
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
        """Subscribes to a session's updates, as the token's seat or as a spectator. They start with
        a snapshot, or with every update since the sequence number `after`."""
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
            self._follows[request.id] = _Subscription(request)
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
        """Plays a move for the decision in `news`, which is a turn or a refused answer to a turn.
        The server refuses the move if the seat has gone on to a later decision."""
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

    def _send(self, item: OutboxItem, delay: float = 0) -> None:
        if self._outbox:
            self._outbox.put(item, delay)

    async def _news(self) -> AsyncGenerator[News]:
        self._readings += 1
        attempt = partial(self._read_streams, self._readings)
        async with aclosing(self._connection.retries.run(attempt)) as items:
            async for news in items:
                if news:
                    yield news

    async def _read_streams(self, reading: int) -> AsyncGenerator[News | None]:
        """Yields news until the stream breaks, and None for each response, to report progress."""

        def is_stopped() -> bool:
            return self._closed or reading != self._readings

        while not (self._is_done or is_stopped()):
            outbox, stream = self._reopen()
            try:
                async with aclosing(stream.responses()) as responses:
                    async for response in responses:
                        yield None
                        for news in self._read(response, outbox):
                            yield news
                            if is_stopped():
                                return
                        if self._is_done:
                            return
            except asyncio.CancelledError:
                # gRPC also raises this in the reader of a call that we have cancelled.
                if not is_stopped() or ((task := asyncio.current_task()) and task.cancelling()):
                    raise
            except ServiceError:
                if not is_stopped():
                    raise
            finally:
                stream.cancel()
                outbox.close()

    def _reopen(self) -> tuple[Outbox, DuplexStream]:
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
        """Converts a response lazily, so that the resume position moves only past the items that
        the caller has taken. The next stream delivers the others again."""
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
            # Unsubscribe again: a retried subscription may have arrived after `unfollow`.
            self._send(message.follow_id)
            return None
        request, update, turn = followed.request, message.update, None
        request.after_sequence, followed.failing_since = update.sequence, None
        request.stamps[0] = message.stamp
        if update.HasField("session"):
            followed.options = options_text(update.session.options)
        if (update.legal_moves or update.action_ids) and decision_of(update) > followed.offered:
            followed.offered = decision_of(update)
            if update.view.seat not in update.view.conceded:
                turn = SessionTurn(update, request.token, followed.options)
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

    def _retries(
        self, tried: PendingMove | _Subscription, item: OutboxItem, error: ServiceError
    ) -> bool:
        """Schedules a refused item to be sent again, and returns False if retrying is over."""
        now = time.monotonic()
        tried.failing_since = tried.failing_since or now
        pause = self._connection.retries.pause_after(error, now - tried.failing_since)
        if pause is None:
            return False
        is_cut_off = now - self._served_at > _SECONDS_BEFORE_ANOTHER_REPLICA
        if error.reason == "STORE_UNAVAILABLE" and is_cut_off and self._connection.move_on():
            raise error
        self._send(item, pause)
        return True
