import json
from collections.abc import AsyncGenerator, Collection, Iterable, Mapping, Sequence
from typing import Any, Literal, Self

import grpc

from croupier._library.errors import InvalidSetup
from croupier._library.game import Game, loads
from croupier._library.setup import AnyPosition, position_json, setup_json
from croupier.client._batches import USUAL_NEEDS, BatchedMove, make_moves
from croupier.client._checks import check_by_seat, check_count, check_texts
from croupier.client._connection import Connection
from croupier.client._errors import ServiceError
from croupier.client._manners import Manner, manner_numbers, propose
from croupier.client._multiplex import AsyncMultiplex
from croupier.client._seat import AsyncSeat
from croupier.client._sites import SiteCalls
from croupier.client._values import Clock, CreatedSession, clock_message
from croupier.client._watch import watch
from croupier.v1 import game_pb2, game_service_pb2, session_pb2
from croupier.v1 import session_service_pb2 as pb


class AsyncClient(SiteCalls):
    """A connection to a Croupier server. A failed call raises `ServiceError`."""

    _BLOCKING = False

    def __init__(
        self,
        address: str | Sequence[str] = "localhost:50051",
        *,
        api_key: str | None = None,
        tls: grpc.ChannelCredentials | None = None,
        retry_seconds: float = 60,
    ) -> None:
        """`address` may list replicas of one service. Calls are retried for `retry_seconds`."""
        addresses = [address] if isinstance(address, str) else address
        self._connection = Connection(addresses, api_key, tls, retry_seconds, self._BLOCKING)

    async def list_games(self) -> list[game_pb2.GameInfo]:
        request = game_service_pb2.ListGamesRequest()
        return list(
            (await self._connection.call(request, game_service_pb2.ListGamesResponse)).games
        )

    async def create_session(
        self,
        /,
        game: str = "",
        players: int = 0,
        *,
        seed: int | str | None = None,
        deal: Mapping[str, Any] | None = None,
        position: AnyPosition | None = None,
        record: Game | str | None = None,
        move_count: int | None = None,
        bots: Mapping[int, str] | None = None,
        private: bool = False,
        start: Literal["at_once", "when_full", "by_owner"] | None = None,
        clock: Clock | None = None,
        hints: bool | None = None,
        player_ids: Mapping[int, str] | None = None,
        reserved_for: Mapping[int, str] | None = None,
        names: Mapping[int, str] | None = None,
        labels: Mapping[str, str] | None = None,
        withhold_record: bool = False,
        owner_may: Iterable[Manner] = (),
        players_may: Iterable[Manner] = (),
        options: Mapping[str, Any] | None = None,
        **more_options: Any,
    ) -> CreatedSession:
        """Creates a hosted game, from the arguments of `croupier.new_game`, from a `position`, or
        from a `record` after `move_count` moves. `bots` names built-in bots by seat.

        `player_ids`, `reserved_for`, `names`, `labels` and `withhold_record` need a site's API key.
        By default, hints are off where players have ids, and on elsewhere.
        """
        starts = {"a seed": seed, "a deal": deal, "a position": position, "a record": record}
        if len(given := [name for name, value in starts.items() if value is not None]) > 1:
            raise InvalidSetup(f"give {given[0]} or {given[1]}, not both")
        if move_count is not None and record is None:
            raise InvalidSetup("move_count takes a record")
        for by_seat in filter(None, (bots, player_ids, reserved_for, names)):
            check_by_seat(by_seat)
        check_count(players)
        check_count(move_count or 0)
        check_texts(*(labels or {}).values())
        setup = json.loads(setup_json(players, {**(options or {}), **more_options}, seed, deal))
        request = pb.CreateSessionRequest(
            game=game,
            players=players,
            bots=bots,
            private=private,
            start=session_pb2.StartMode.Value(f"START_MODE_{(start or 'unspecified').upper()}"),
            clock=clock_message(clock),
            hints_enabled=bool(hints),
            hints_disabled=hints is not None and not hints,
            player_ids=player_ids,
            reserved_for=reserved_for,
            names=names,
            labels=labels,
            withhold_record=withhold_record,
            owner_may=manner_numbers(owner_may),
            players_may=manner_numbers(players_may),
        )
        request.options.update(setup["options"])
        if seed is not None:
            request.seed = str(seed)
        if deal is not None:
            request.deal.SetInParent()
            request.deal.update(setup["deal"])
        if position is not None:
            request.position = position_json(position)
        if record is not None:
            request.from_record.record = record if isinstance(record, str) else record.dumps()
        if move_count is not None:
            request.from_record.move_count = move_count
        response = await self._connection.call(request, pb.CreateSessionResponse)
        tokens = dict(sorted(response.seat_tokens.items()))
        return CreatedSession(response.session.id, response.owner_token, response.session, tokens)

    async def get_session(self, session_id: str) -> session_pb2.Session:
        request = pb.GetSessionRequest(session_id=session_id)
        return (await self._connection.call(request, pb.GetSessionResponse)).session

    async def list_sessions(
        self,
        *,
        game: str = "",
        status: session_pb2.SessionStatus.ValueType | None = None,
        own: bool = False,
        player_id: str | None = None,
        to_move: bool = False,
        labels: Mapping[str, str] | None = None,
        by_latest_change: bool = False,
    ) -> AsyncGenerator[session_pb2.Session]:
        """Yields public sessions, newest first, fetching pages as they are needed. With `own` or
        any later argument, yields the sessions of the API key's site, private ones included."""
        check_texts(player_id or "", *(labels or {}).values())
        request = pb.ListSessionsRequest(
            game=game,
            own=own,
            player_id=player_id,
            to_move=to_move,
            labels=labels,
            by_latest_change=by_latest_change,
        )
        if status is not None:
            request.status = status
        while True:
            page = await self._connection.call(request, pb.ListSessionsResponse)
            for session in page.sessions:
                yield session
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    async def grant(
        self,
        session_id: str,
        manner: Manner,
        owner_token: str = "",
        *,
        seat: int | None = None,
        seconds: float | None = None,
    ) -> session_pb2.Session:
        """Pauses, aborts, adds time or takes back a turn as the owner, if `owner_may` allows it.

        `seat` gains the `seconds`, or has its turn taken back. A site's API key needs no token in
        a session with players' ids or labels, and may abort any session of its site.
        """
        return await propose(self._connection, session_id, owner_token, manner, seat, seconds)

    async def delete_session(self, session_id: str, owner_token: str = "") -> None:
        """Deletes a session. A client with an admin key needs no owner token."""
        request = pb.DeleteSessionRequest(session_id=session_id, owner_token=owner_token)
        try:
            await self._connection.call(request, pb.DeleteSessionResponse)
        except ServiceError as error:
            # An earlier attempt may have deleted the session, and only its response was lost.
            if not (error._was_repeated and error.reason == "SESSION_NOT_FOUND"):
                raise

    async def start(
        self, session_id: str, owner_token: str = "", bot: str = ""
    ) -> session_pb2.Session:
        """Starts a game that waits in its lobby. `bot` takes the seats that are still open."""
        request = pb.StartSessionRequest(session_id=session_id, owner_token=owner_token, bot=bot)
        return (await self._connection.call(request, pb.StartSessionResponse)).session

    async def free_seat(
        self,
        session_id: str,
        owner_token: str,
        seat: int,
        bot: str = "",
        *,
        only_if_open: bool = False,
    ) -> session_pb2.Session:
        """Empties a seat, or gives it to `bot`. With `only_if_open`, no player is removed."""
        request = pb.FreeSeatRequest(
            session_id=session_id,
            owner_token=owner_token,
            seat=seat,
            bot=bot,
            only_if_open=only_if_open,
        )
        return (await self._connection.call(request, pb.FreeSeatResponse)).session

    async def reissue_token(self, session_id: str, owner_token: str, seat: int) -> str:
        """Issues a new token for the seat, and revokes the old token."""
        request = pb.ReissueTokenRequest(session_id=session_id, owner_token=owner_token, seat=seat)
        return (await self._connection.call(request, pb.ReissueTokenResponse)).token

    async def join(
        self,
        session_id: str,
        seat: int | None = None,
        name: str = "",
        *,
        token: str = "",
        player_id: str | None = None,
    ) -> AsyncSeat:
        """Takes `seat`, the seat reserved for `token` or `player_id`, or the lowest open seat."""
        check_count(seat or 0)
        check_texts(player_id or "")
        request = pb.JoinSessionRequest(
            session_id=session_id, seat=seat, name=name, token=token, player_id=player_id
        )
        response = await self._connection.call(request, pb.JoinSessionResponse)
        return AsyncSeat(self._connection, session_id, response.seat, response.token)

    async def resume(self, session_id: str, token: str) -> AsyncSeat:
        """Takes up the seat that a token holds."""
        if not token:
            raise ValueError("resuming a seat takes its token")
        request = pb.GetViewRequest(session_id=session_id, token=token)
        response = await self._connection.call(request, pb.GetViewResponse)
        return AsyncSeat(self._connection, session_id, response.seat, token)

    async def view(self, session_id: str, move_count: int | None = None) -> game_pb2.View:
        """What a spectator sees now, or saw after that many moves."""
        request = pb.GetViewRequest(session_id=session_id, move_count=move_count)
        return (await self._connection.call(request, pb.GetViewResponse)).update.view

    def watch(
        self, session_id: str, after: int | None = None, *, until_rematch: bool = False
    ) -> AsyncGenerator[session_pb2.Update]:
        """Yields a spectator's updates until the game ends. They start with a snapshot, or with
        every update since the sequence number `after`."""
        return watch(self._connection, session_id, "", after, until_rematch=until_rematch)

    def multiplex(self, *, keep_open: bool = False) -> AsyncMultiplex:
        """Opens one stream for many sessions. Iteration ends when no session is followed and every
        move has its result; with `keep_open`, only when the stream is closed."""
        return AsyncMultiplex(self._connection, keep_open)

    async def make_moves(
        self, moves: Iterable[BatchedMove], *, needs: Collection[str] = USUAL_NEEDS
    ) -> list[session_pb2.Update | ServiceError]:
        """Makes each `(session_id, token, move)`, which may have a `decision` as a fourth item.
        Gives each one's update or, without raising it, the error that refused it."""
        return await make_moves(self._connection, moves, needs)

    async def record(self, session_id: str, *, with_notes: bool = False) -> Game:
        """A finished game, as the library's object. `with_notes` makes its record carry the names,
        the result, and each move's time and author."""
        request = pb.GetRecordRequest(session_id=session_id, with_notes=with_notes)
        return loads((await self._connection.call(request, pb.GetRecordResponse)).record)

    async def close(self) -> None:
        await self._connection.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self.close()
