"""The blocking client: the asyncio client's own code, on a connection that never suspends."""

import functools
from collections.abc import AsyncGenerator, Callable, Coroutine, Generator, Sequence
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import grpc

from croupier._library.coroutines import finish
from croupier.client._client import AsyncClient
from croupier.client._multiplex import AsyncMultiplex
from croupier.client._seat import AsyncSeat

_P = ParamSpec("_P")
_T = TypeVar("_T")


def blocking_items(items: AsyncGenerator[_T]) -> Generator[_T]:
    """Iterates, with no event loop, over an async generator that never suspends."""
    try:
        while True:
            yield finish(items.asend(None))
    except StopAsyncIteration:
        return
    finally:
        finish(items.aclose())


def _call(
    method: Callable[Concatenate[Any, _P], Coroutine[Any, Any, _T]],
) -> Callable[Concatenate[Any, _P], _T]:
    @functools.wraps(method)
    def call(self: Any, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        return finish(method(self._inner, *args, **kwargs))

    return call


def _pass_on(method: Callable[Concatenate[Any, _P], _T]) -> Callable[Concatenate[Any, _P], _T]:
    @functools.wraps(method)
    def call(self: Any, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        return method(self._inner, *args, **kwargs)

    return call


def _iterate(
    method: Callable[Concatenate[Any, _P], AsyncGenerator[_T]],
) -> Callable[Concatenate[Any, _P], Generator[_T]]:
    @functools.wraps(method)
    def iterate(self: Any, /, *args: _P.args, **kwargs: _P.kwargs) -> Generator[_T]:
        yield from blocking_items(method(self._inner, *args, **kwargs))

    return iterate


class Seat:
    """A seat that this client holds. Keep `session_id` and `token` to take it up again."""

    def __init__(self, inner: AsyncSeat) -> None:
        self._inner = inner
        self.session_id = inner.session_id
        self.number = inner.number
        self.token = inner.token

    view = _call(AsyncSeat.view)
    legal_moves = _call(AsyncSeat.legal_moves)
    blocked_moves = _call(AsyncSeat.blocked_moves)
    check = _call(AsyncSeat.check)
    hint = _call(AsyncSeat.hint)
    play = _call(AsyncSeat.play)
    withdraw = _call(AsyncSeat.withdraw)
    resign = _call(AsyncSeat.resign)
    leave = _call(AsyncSeat.leave)
    propose = _call(AsyncSeat.propose)
    answer = _call(AsyncSeat.answer)
    rematch = _call(AsyncSeat.rematch)
    watch = _iterate(AsyncSeat.watch)
    turns = _iterate(AsyncSeat.turns)

    def __repr__(self) -> str:
        return repr(self._inner)


class Multiplex:
    """One stream that watches seats and makes moves in any number of sessions. The stream runs
    only while it is iterated, and other threads may call its methods meanwhile."""

    def __init__(self, inner: AsyncMultiplex) -> None:
        self._inner = inner

    follow = _pass_on(AsyncMultiplex.follow)
    unfollow = _pass_on(AsyncMultiplex.unfollow)
    play = _pass_on(AsyncMultiplex.play)
    answer = _pass_on(AsyncMultiplex.answer)
    close = _pass_on(AsyncMultiplex.close)
    __iter__ = _iterate(AsyncMultiplex.__aiter__)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()


class _BlockingAsyncClient(AsyncClient):
    """An `AsyncClient` whose coroutines block instead of suspending, so they need no event loop."""

    _BLOCKING = True


class Client:
    """A connection to a Croupier server. A failed call raises `ServiceError`."""

    def __init__(
        self,
        address: str | Sequence[str] = "localhost:50051",
        *,
        api_key: str | None = None,
        tls: grpc.ChannelCredentials | None = None,
        retry_seconds: float = 60,
    ) -> None:
        self._inner = _BlockingAsyncClient(
            address, api_key=api_key, tls=tls, retry_seconds=retry_seconds
        )

    list_games = _call(AsyncClient.list_games)
    create_session = _call(AsyncClient.create_session)
    get_session = _call(AsyncClient.get_session)
    list_sessions = _iterate(AsyncClient.list_sessions)
    feed = _iterate(AsyncClient.feed)
    seat_token = _call(AsyncClient.seat_token)
    release_record = _call(AsyncClient.release_record)
    create_queue = _call(AsyncClient.create_queue)
    list_queues = _call(AsyncClient.list_queues)
    delete_queue = _call(AsyncClient.delete_queue)
    seek = _call(AsyncClient.seek)
    cancel_seek = _call(AsyncClient.cancel_seek)
    rating = _call(AsyncClient.rating)
    leaderboard = _iterate(AsyncClient.leaderboard)
    export_player = _call(AsyncClient.export_player)
    erase_player = _call(AsyncClient.erase_player)
    grant = _call(AsyncClient.grant)
    delete_session = _call(AsyncClient.delete_session)
    start = _call(AsyncClient.start)
    free_seat = _call(AsyncClient.free_seat)
    reissue_token = _call(AsyncClient.reissue_token)
    view = _call(AsyncClient.view)
    watch = _iterate(AsyncClient.watch)
    make_moves = _call(AsyncClient.make_moves)
    record = _call(AsyncClient.record)
    close = _call(AsyncClient.close)

    def multiplex(self, *, keep_open: bool = False) -> Multiplex:
        """Opens one stream for many sessions. Iteration ends when no session is followed and every
        move has its result; with `keep_open`, only when the stream is closed."""
        return Multiplex(self._inner.multiplex(keep_open=keep_open))

    def join(
        self,
        session_id: str,
        seat: int | None = None,
        name: str = "",
        *,
        token: str = "",
        player_id: str | None = None,
    ) -> Seat:
        """Takes `seat`, the seat reserved for `token` or `player_id`, or the lowest open seat."""
        joining = self._inner.join(session_id, seat, name, token=token, player_id=player_id)
        return Seat(finish(joining))

    def resume(self, session_id: str, token: str) -> Seat:
        """Takes up the seat that a token holds."""
        return Seat(finish(self._inner.resume(session_id, token)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()
