import json
from collections.abc import AsyncGenerator, Mapping
from typing import Any, Self

from croupier._errors import InvalidSetup
from croupier._game import Game, loads
from croupier._setup import setup_json
from croupier.client._connection import Connection
from croupier.client._seat import AsyncSeat
from croupier.client._values import CreatedSession
from croupier.client._watch import watch
from croupier.v1 import game_pb2, game_service_pb2, session_pb2
from croupier.v1 import session_service_pb2 as pb


class AsyncClient:
    """A connection to a Croupier server. A failed call raises `ServiceError`."""

    _BLOCKING = False

    def __init__(self, address: str = "localhost:50051") -> None:
        self._connection = Connection(address, self._BLOCKING)

    async def list_games(self) -> list[game_pb2.GameInfo]:
        request = game_service_pb2.ListGamesRequest()
        return list(
            (await self._connection.call(request, game_service_pb2.ListGamesResponse)).games
        )

    async def create_session(
        self,
        /,
        game: str,
        players: int,
        *,
        seed: int | str | None = None,
        deal: Mapping[str, Any] | None = None,
        bots: Mapping[int, str] | None = None,
        options: Mapping[str, Any] | None = None,
        **more_options: Any,
    ) -> CreatedSession:
        """Takes the arguments of `croupier.new_game`, and built-in bots by seat."""
        if seed is not None and deal is not None:
            raise InvalidSetup("give a seed or a deal, not both")
        for number in (players, *(bots or ())):
            _check_count(number)
        setup = json.loads(setup_json(players, {**(options or {}), **more_options}, seed, deal))
        request = pb.CreateSessionRequest(game=game, players=players, bots=bots)
        request.options.update(setup["options"])
        if seed is not None:
            request.seed = str(seed)
        if deal is not None:
            request.deal.SetInParent()
            request.deal.update(setup["deal"])
        response = await self._connection.call(request, pb.CreateSessionResponse)
        return CreatedSession(response.session.id, response.owner_token, response.session)

    async def get_session(self, session_id: str) -> session_pb2.Session:
        request = pb.GetSessionRequest(session_id=session_id)
        return (await self._connection.call(request, pb.GetSessionResponse)).session

    async def list_sessions(
        self, *, game: str = "", status: session_pb2.SessionStatus.ValueType | None = None
    ) -> AsyncGenerator[session_pb2.Session]:
        """Newest first, fetching pages as they are needed."""
        request = pb.ListSessionsRequest(game=game)
        if status is not None:
            request.status = status
        while True:
            page = await self._connection.call(request, pb.ListSessionsResponse)
            for session in page.sessions:
                yield session
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    async def delete_session(self, session_id: str, owner_token: str) -> None:
        request = pb.DeleteSessionRequest(session_id=session_id, owner_token=owner_token)
        await self._connection.call(request, pb.DeleteSessionResponse)

    async def join(self, session_id: str, seat: int | None = None, name: str = "") -> AsyncSeat:
        """Takes that seat, or the lowest open one."""
        _check_count(seat or 0)
        request = pb.JoinSessionRequest(session_id=session_id, seat=seat, name=name)
        response = await self._connection.call(request, pb.JoinSessionResponse)
        return AsyncSeat(self._connection, session_id, response.seat, response.token)

    async def resume(self, session_id: str, token: str) -> AsyncSeat:
        """Takes up the seat that a token holds."""
        if not token:
            raise ValueError("resuming a seat takes its token")
        request = pb.GetViewRequest(session_id=session_id, token=token)
        view = (await self._connection.call(request, pb.GetViewResponse)).update.view
        return AsyncSeat(self._connection, session_id, view.seat, token)

    async def view(self, session_id: str) -> game_pb2.View:
        """What a spectator sees."""
        request = pb.GetViewRequest(session_id=session_id)
        return (await self._connection.call(request, pb.GetViewResponse)).update.view

    def watch(
        self, session_id: str, after: int | None = None
    ) -> AsyncGenerator[session_pb2.Update]:
        """A spectator's updates: a snapshot, or all since `after`; then each to the end."""
        return watch(self._connection, session_id, "", after)

    async def record(self, session_id: str) -> Game:
        """A finished game, as the library's object."""
        request = pb.GetRecordRequest(session_id=session_id)
        return loads((await self._connection.call(request, pb.GetRecordResponse)).record)

    async def close(self) -> None:
        await self._connection.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self.close()


def _check_count(number: int) -> None:
    """The server checks the range; this catches what the request could not even hold."""
    if not 0 <= number < 2**32:
        raise InvalidSetup(f"{number} is neither a seat nor a number of players")
