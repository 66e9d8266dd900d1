"""croupier.v1.SessionService"""

from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api import fields
from croupier._api.fields import bad_request
from croupier._api.messages import STATUSES, session_message, write_snapshot, write_step
from croupier._core import Table
from croupier._game import games
from croupier._refusal import Reason, Refusal
from croupier._sessions.host import Host
from croupier._sessions.session import Session
from croupier._setup import setup_json
from croupier.v1 import session_pb2
from croupier.v1 import session_service_pb2 as pb

_DEFAULT_PAGE_SIZE = 50
_MAX_PAGE_SIZE = 100


class SessionService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["SessionService"]

    def __init__(self, host: Host) -> None:
        self._host = host
        self._games = [game.name for game in games()]

    async def create_session(self, request: pb.CreateSessionRequest) -> pb.CreateSessionResponse:
        setup = setup_json(
            request.players,
            fields.json_object(request.options),
            request.seed if request.HasField("seed") else None,
            fields.json_object(request.deal) if request.HasField("deal") else None,
        )
        session, token = await self._host.create(Table(request.game, setup), request.bots)
        return pb.CreateSessionResponse(session=session_message(session), owner_token=token)

    async def get_session(self, request: pb.GetSessionRequest) -> pb.GetSessionResponse:
        return pb.GetSessionResponse(session=session_message(await self._read(request.session_id)))

    async def list_sessions(self, request: pb.ListSessionsRequest) -> pb.ListSessionsResponse:
        game, token = request.game.lower(), request.page_token
        if game and game not in self._games:
            raise bad_request(f"unknown game {game[:40]!r}; the games are {', '.join(self._games)}")
        status = next((key for key, value in STATUSES.items() if value == request.status), None)
        if request.status and not status:
            raise bad_request(f"there is no status {request.status}")
        if token and not (token.isascii() and token.isdigit() and len(token) < 19):
            raise bad_request("page_token is not one that this server gave")
        size = min(request.page_size or _DEFAULT_PAGE_SIZE, _MAX_PAGE_SIZE)

        log = self._host.log
        rows = await log.store.page(game or None, status, int(token) if token else None, size + 1)
        response = pb.ListSessionsResponse()
        for row in rows[:size]:
            with suppress(Refusal):  # It was deleted since the page was read.
                response.sessions.append(session_message(await log.peek(row.session_id)))
        if len(rows) > size:
            response.next_page_token = str(rows[size - 1].position)
        return response

    async def delete_session(self, request: pb.DeleteSessionRequest) -> pb.DeleteSessionResponse:
        await self._host.delete(fields.session_id(request.session_id), request.owner_token)
        return pb.DeleteSessionResponse()

    async def join_session(self, request: pb.JoinSessionRequest) -> pb.JoinSessionResponse:
        session, token = await self._host.join(
            fields.session_id(request.session_id),
            request.seat if request.HasField("seat") else None,
            fields.name(request.name),
        )
        response = pb.JoinSessionResponse(seat=session.seat_of(token), token=token)
        write_snapshot(response.update, session, response.seat)
        return response

    async def get_view(self, request: pb.GetViewRequest) -> pb.GetViewResponse:
        session = await self._read(request.session_id)
        response = pb.GetViewResponse()
        write_snapshot(response.update, session, session.viewer_of(request.token))
        return response

    async def list_legal_moves(
        self, request: pb.ListLegalMovesRequest
    ) -> pb.ListLegalMovesResponse:
        session = await self._read(request.session_id)
        update = session_pb2.Update()
        write_snapshot(update, session, session.seat_of(request.token))
        return pb.ListLegalMovesResponse(
            legal_moves=update.legal_moves, decision=update.view.decision
        )

    async def make_move(self, request: pb.MakeMoveRequest) -> pb.MakeMoveResponse:
        session_id, form = fields.session_id(request.session_id), request.WhichOneof("form")
        if form is None:
            raise bad_request("the move is missing: give move, action_id or text")
        session = await self._host.move(session_id, request.token, getattr(request, form))
        response = pb.MakeMoveResponse()
        write_step(response.update, session, session.latest.seat)
        return response

    async def watch_session(
        self, request: pb.WatchSessionRequest
    ) -> AsyncGenerator[pb.WatchSessionResponse]:
        head = session = await self._read(request.session_id)
        viewer = head.viewer_of(request.token)
        after = request.after_sequence
        if after > head.sequence:
            raise bad_request(f"after_sequence is {after}, but the session is at {head.sequence}")
        if not request.HasField("after_sequence"):
            response = pb.WatchSessionResponse()
            write_snapshot(response.update, head, viewer)
            yield response
        elif after < head.sequence:
            session = await self._host.log.at(head.id, max(after, 1))
            if after == 0:
                yield _step(session, viewer)
        async with aclosing(self._host.watchers.follow(session)) as steps:
            async for step in steps:
                yield _step(step, viewer) if step else pb.WatchSessionResponse()

    async def get_record(self, request: pb.GetRecordRequest) -> pb.GetRecordResponse:
        session = await self._read(request.session_id)
        if not session.table.is_over:
            cause = "the record shows the hidden cards, so it waits until the game is over"
            raise Refusal(Reason.WRONG_STATUS, cause)
        return pb.GetRecordResponse(record=session.table.record())

    async def _read(self, session_id: str) -> Session:
        return await self._host.log.current(fields.session_id(session_id))


def _step(session: Session, viewer: int | None) -> pb.WatchSessionResponse:
    response = pb.WatchSessionResponse()
    write_step(response.update, session, viewer)
    return response
