"""croupier.v1.SessionService"""

from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api import fields
from croupier._api.access import Caller, Keys
from croupier._api.fields import attempt, bad_request, optional
from croupier._api.messages import (
    STATUSES,
    encode_step,
    response_with,
    session_message,
    write_past,
    write_snapshot,
)
from croupier._api.terms import read_terms
from croupier._core import Table
from croupier._game import games
from croupier._refusal import Reason, Refusal
from croupier._sessions import seating
from croupier._sessions.host import Host
from croupier._sessions.log import Decide
from croupier._sessions.session import Session
from croupier._setup import setup_json
from croupier._store.base import Filter
from croupier._tokens import Owner
from croupier.v1 import session_pb2
from croupier.v1 import session_service_pb2 as pb

_DEFAULT_PAGE_SIZE = 50
_MAX_PAGE_SIZE = 100


class SessionService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["SessionService"]

    def __init__(self, host: Host, keys: Keys) -> None:
        self._host = host
        self._keys = keys
        self._games = [game.name for game in games()]

    async def create_session(
        self, request: pb.CreateSessionRequest, caller: Caller
    ) -> pb.CreateSessionResponse:
        self._keys.check_creator(caller)
        setup = setup_json(
            request.players,
            fields.json_object(request.options),
            optional(request, "seed"),
            fields.json_object(request.deal) if request.HasField("deal") else None,
        )
        table, terms = Table(request.game, setup), read_terms(request)
        session, token = await self._host.create(table, terms, request.bots, attempt(request))
        return pb.CreateSessionResponse(session=session_message(session), owner_token=token)

    async def get_session(self, request: pb.GetSessionRequest, _: Caller) -> pb.GetSessionResponse:
        session = await self._read(request.session_id)
        response = pb.GetSessionResponse(session=session_message(session))
        response.catalogue.ParseFromString(session.table.catalogue())
        return response

    async def list_sessions(
        self, request: pb.ListSessionsRequest, _: Caller
    ) -> pb.ListSessionsResponse:
        game, token = request.game.lower(), request.page_token
        if game and game not in self._games:
            raise bad_request(f"unknown game {game[:40]!r}; the games are {', '.join(self._games)}")
        status = next((key for key, value in STATUSES.items() if value == request.status), None)
        if request.status and not status:
            raise bad_request(f"there is no status {request.status}")
        if token and not (token.isascii() and token.isdigit() and len(token) < 19):
            raise bad_request("page_token is not one that this server gave")
        size = min(request.page_size or _DEFAULT_PAGE_SIZE, _MAX_PAGE_SIZE)

        log, before = self._host.log, int(token) if token else None
        rows = await log.store.page(Filter(game or None, status), before, size + 1)
        response = pb.ListSessionsResponse()
        for row in rows[:size]:
            with suppress(Refusal):  # It was deleted since the page was read.
                response.sessions.append(session_message(await log.peek(row.session_id)))
        if len(rows) > size:
            response.next_page_token = str(rows[size - 1].position)
        return response

    async def delete_session(
        self, request: pb.DeleteSessionRequest, caller: Caller
    ) -> pb.DeleteSessionResponse:
        owner = self._owner(request.owner_token, caller)
        await self._host.delete(fields.session_id(request.session_id), owner)
        return pb.DeleteSessionResponse()

    async def join_session(
        self, request: pb.JoinSessionRequest, _: Caller
    ) -> pb.JoinSessionResponse:
        seat, name = optional(request, "seat"), fields.name(request.name)
        token = attempt(request).token()
        session = await self._change(request, lambda s: seating.join(s, seat, name, token), token)
        response = pb.JoinSessionResponse(seat=session.seat_of(token), token=token)
        write_snapshot(response.update, session, response.seat)
        return response

    async def leave_session(
        self, request: pb.LeaveSessionRequest, _: Caller
    ) -> pb.LeaveSessionResponse:
        await self._change(request, lambda session: seating.leave(session, request.token))
        return pb.LeaveSessionResponse()

    async def start_session(
        self, request: pb.StartSessionRequest, caller: Caller
    ) -> pb.StartSessionResponse:
        owner, bot = self._owner(request.owner_token, caller), self._host.bot(request.bot)
        session = await self._change(request, lambda s: seating.start(s, owner, bot))
        return pb.StartSessionResponse(session=session_message(session))

    async def free_seat(self, request: pb.FreeSeatRequest, caller: Caller) -> pb.FreeSeatResponse:
        owner, bot = self._owner(request.owner_token, caller), self._host.bot(request.bot)
        session = await self._change(request, lambda s: seating.free(s, owner, request.seat, bot))
        return pb.FreeSeatResponse(session=session_message(session))

    async def reissue_token(
        self, request: pb.ReissueTokenRequest, caller: Caller
    ) -> pb.ReissueTokenResponse:
        owner, token = self._owner(request.owner_token, caller), attempt(request).token()
        await self._change(request, lambda s: seating.reissue(s, owner, request.seat, token), token)
        return pb.ReissueTokenResponse(token=token)

    async def rematch(self, request: pb.RematchRequest, caller: Caller) -> pb.RematchResponse:
        asker = self._owner(request.token, caller)
        session = await self._host.rematch(fields.session_id(request.session_id), asker)
        return pb.RematchResponse(session=session_message(session))

    async def get_view(self, request: pb.GetViewRequest, _: Caller) -> pb.GetViewResponse:
        session = await self._read(request.session_id)
        viewer = session.viewer_of(request.token)
        response = pb.GetViewResponse(seat=viewer)
        if request.HasField("move_count"):
            session.check_started()
            write_past(response.update, session.table, request.move_count, viewer)
        else:
            write_snapshot(response.update, session, viewer, request.with_observation)
        return response

    async def list_legal_moves(
        self, request: pb.ListLegalMovesRequest, _: Caller
    ) -> pb.ListLegalMovesResponse:
        session = await self._read(request.session_id)
        update = session_pb2.Update()
        write_snapshot(update, session, session.seat_of(request.token))
        return pb.ListLegalMovesResponse(
            legal_moves=update.legal_moves, decision=update.view.decision
        )

    async def get_hint(self, request: pb.GetHintRequest, _: Caller) -> pb.GetHintResponse:
        session = await self._read(request.session_id)
        return pb.GetHintResponse(hint=await self._host.hint(session, request.token))

    async def make_move(self, request: pb.MakeMoveRequest, _: Caller) -> bytes:
        session_id, form = fields.session_id(request.session_id), request.WhichOneof("form")
        if form is None:
            raise bad_request("the move is missing: give move, action_id or text")
        move, decision = getattr(request, form), optional(request, "decision")
        session = await self._host.move(session_id, request.token, move, decision, attempt(request))
        return response_with(encode_step(session, session.latest.seat, request.with_observation))

    async def watch_session(
        self, request: pb.WatchSessionRequest, _: Caller
    ) -> AsyncGenerator[pb.WatchSessionResponse | bytes]:
        head = session = await self._read(request.session_id)
        viewer, after = head.viewer_of(request.token), optional(request, "after_sequence")
        if after is not None and after > head.sequence:
            raise bad_request(f"after_sequence is {after}, but the session is at {head.sequence}")

        def message(step: Session) -> bytes:
            if viewer is not None:
                return response_with(encode_step(step, viewer, request.with_observation))
            if step.for_spectators is None:
                step.for_spectators = response_with(encode_step(step, None, False))
            return step.for_spectators

        with self._host.watchers.watching(head.id) as bell:
            if after is None:
                snapshot = pb.WatchSessionResponse()
                write_snapshot(snapshot.update, head, viewer, request.with_observation)
                yield snapshot
            elif after < head.sequence:
                session = await self._host.log.at(head.id, max(after, 1))
                if after == 0:
                    yield message(session)
            async with aclosing(self._host.watchers.follow(session, bell)) as steps:
                async for step in steps:
                    if step and step.sequence > head.sequence:
                        step.viewer_of(request.token)  # Refuses a token that has since died.
                    yield message(step) if step else pb.WatchSessionResponse()

    async def get_record(self, request: pb.GetRecordRequest, _: Caller) -> pb.GetRecordResponse:
        session = await self._read(request.session_id)
        if not session.table.is_over:
            cause = "the record shows the hidden cards, so it waits until the game is over"
            raise Refusal(Reason.WRONG_STATUS, cause)
        return pb.GetRecordResponse(record=session.table.record())

    async def _read(self, session_id: str) -> Session:
        return await self._host.log.current(fields.session_id(session_id))

    async def _change(
        self, request: fields.SessionRequest, decide: Decide, token: str = ""
    ) -> Session:
        session_id = fields.session_id(request.session_id)
        return await self._host.log.change(session_id, decide, attempt(request).digest(), token)

    def _owner(self, token: str, caller: Caller) -> Owner:
        return Owner(token, self._keys.is_admin(caller))
