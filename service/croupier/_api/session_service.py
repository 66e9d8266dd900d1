"""croupier.v1.SessionService"""

from collections.abc import AsyncGenerator, AsyncIterator, Awaitable
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api import fields
from croupier._api.access import Keys, RateLimit
from croupier._api.batches import make_moves
from croupier._api.caller import Caller
from croupier._api.fields import as_first_field, bad_request, optional
from croupier._api.listings import list_sessions
from croupier._api.multiplex import MultiplexStream
from croupier._api.status import StatusError
from croupier._api.watch import watch
from croupier._core import (
    Change,
    Credentials,
    NewSession,
    OwnerClaim,
    Recipient,
    Session,
    create_session,
    read_change,
    read_move,
)
from croupier._hosting.clock import now_ms
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.game import games
from croupier._sessions.host import SessionHost
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_pb2 import Update

_JOIN_UPDATE_KEY = pb.JoinSessionResponse(update=Update()).SerializeToString()[:1]
"""Replaces the first byte of an update that is encoded as field 1, to give it its number here."""


class SessionService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["SessionService"]

    UNPARSED = frozenset({"MakeMove", "BatchMakeMoves", "Multiplex"})

    def __init__(self, host: SessionHost, keys: Keys, rate_limit: RateLimit | None) -> None:
        self._host = host
        self._keys = keys
        self._rate_limit = rate_limit
        self._games = [game.name for game in games()]
        self.admit_create_session = keys.check_creator

    async def create_session(self, request: pb.CreateSessionRequest, caller: Caller) -> bytes:
        credentials, encoded = self._keys.credentials(request, caller), request.SerializeToString()

        def deal() -> NewSession:
            return create_session(encoded, credentials, self._host.bot_ms, now_ms())

        jobs = self._host.large_jobs
        try:
            # Even a short position or record can take milliseconds to check, so it gets a thread.
            if request.WhichOneof("chance") in ("position", "from_record"):
                new = await jobs.in_turn(caller.origin, deal)
            else:
                new = await jobs.finish(caller.origin, len(encoded), deal)
        except Refusal as refusal:
            if refusal.reason is Reason.KEY_MISSING:
                self._keys.required(caller)  # Its refusal says which kind of key is needed.
            raise
        session = await self._host.create(new)
        rest = pb.CreateSessionResponse(owner_token=credentials.new_token)
        for seat, player_id in (*request.player_ids.items(), *request.reserved_for.items()):
            # A retry may come with another of the site's keys, so the token is derived for this
            # key.
            reaching = self._keys.reaching(caller, session.site)
            rest.seat_tokens[seat] = (await self._host.seat_token(session, player_id, reaching))[1]
        return self._info(session, caller) + rest.SerializeToString()

    async def get_session(self, request: pb.GetSessionRequest, caller: Caller) -> bytes:
        session, rest = await self._read(request.session_id), pb.GetSessionResponse()
        if request.owner_token:
            await self._host.check_owner(session.id, OwnerClaim(request.owner_token))
        rest.catalogue.ParseFromString(session.catalogue())
        return self._info(session, caller) + rest.SerializeToString()

    async def list_sessions(self, request: pb.ListSessionsRequest, caller: Caller) -> bytes:
        return await list_sessions(self._host.log, self._games, request, self._keys, caller)

    async def delete_session(
        self, request: pb.DeleteSessionRequest, caller: Caller
    ) -> pb.DeleteSessionResponse:
        owner = self._keys.owner(request.owner_token, caller)
        await self._host.delete(fields.session_id(request.session_id), owner)
        return pb.DeleteSessionResponse()

    async def join_session(self, request: pb.JoinSessionRequest, caller: Caller) -> bytes:
        credentials = self._keys.credentials(request, caller)
        if request.HasField("player_id") and not request.token:
            token = await self._join_player(request, caller)
            change = Change.arrive(request.session_id, token, request.name)
            session = await self._host.change(change)
        else:
            token = request.token or credentials.new_token
            session = await self._change(request, credentials)
        response = pb.JoinSessionResponse(seat=session.seat_of(token), token=token)
        update = session.snapshot(Recipient(response.seat), now_ms())
        return response.SerializeToString() + _JOIN_UPDATE_KEY + update[1:]

    async def leave_session(
        self, request: pb.LeaveSessionRequest, caller: Caller
    ) -> pb.LeaveSessionResponse:
        await self._change(request, self._keys.credentials(request, caller))
        return pb.LeaveSessionResponse()

    async def reissue_token(
        self, request: pb.ReissueTokenRequest, caller: Caller
    ) -> pb.ReissueTokenResponse:
        await self._change(request, credentials := self._keys.credentials(request, caller))
        return pb.ReissueTokenResponse(token=credentials.new_token)

    async def _change_and_show(self, request: fields.RepeatableRequest, caller: Caller) -> bytes:
        session = await self._change(request, self._keys.credentials(request, caller))
        return self._info(session, caller)

    start_session = free_seat = propose = answer_offer = _change_and_show

    async def rematch(self, request: pb.RematchRequest, caller: Caller) -> bytes:
        claim = self._keys.owner(request.token, caller)
        session = await self._host.rematch(fields.session_id(request.session_id), claim)
        return self._info(session, caller)

    async def get_view(self, request: pb.GetViewRequest, _: Caller) -> bytes:
        session = await self._read(request.session_id)
        viewer = session.viewer_of(request.token)
        if request.HasField("move_count"):
            update = as_first_field(session.past_update(request.token, request.move_count))
        else:
            update = session.snapshot(Recipient(viewer, request.with_observation), now_ms())
        return update + pb.GetViewResponse(seat=viewer).SerializeToString()

    async def list_legal_moves(self, request: pb.ListLegalMovesRequest, _: Caller) -> bytes:
        session = await self._read(request.session_id)
        seat = session.seat_of(request.token)
        update = pb.GetViewResponse.FromString(session.snapshot(Recipient(seat), now_ms())).update
        legal = pb.ListLegalMovesResponse(
            legal_moves=update.legal_moves, decision=update.view.decision
        )
        wants_blocked = request.with_blocked and update.legal_moves
        return legal.SerializeToString() + (session.blocked(seat) if wants_blocked else b"")

    async def check_move(self, request: pb.CheckMoveRequest, _: Caller) -> bytes:
        session = await self._read(request.session_id)
        session.seat_of(request.token)  # A wrong token is an error, not a verdict on the move.
        try:
            return session.check_move(request.SerializeToString(), now_ms())
        except Refusal as refusal:
            verdict = StatusError.of(refusal, "CheckMove").refusal()
            return pb.CheckMoveResponse(refusal=verdict).SerializeToString()

    async def get_hint(self, request: pb.GetHintRequest, _: Caller) -> bytes:
        session_id = fields.session_id(request.session_id)
        return as_first_field(await self._host.hint(session_id, request.token))

    def make_move(self, request: bytes, _: Caller) -> Awaitable[bytes]:
        return self._host.move(read_move(request, now_ms()))

    def batch_make_moves(self, request: bytes, caller: Caller) -> Awaitable[bytes]:
        return make_moves(self._host, self._rate_limit, request, caller)

    def multiplex(self, requests: AsyncIterator[bytes], caller: Caller) -> AsyncGenerator[bytes]:
        return MultiplexStream(self._host, self._rate_limit, caller).serve(requests)

    def watch_session(
        self, request: pb.WatchSessionRequest, caller: Caller
    ) -> AsyncGenerator[bytes]:
        return watch(self._host, request, caller.origin)

    async def get_record(
        self, request: pb.GetRecordRequest, caller: Caller
    ) -> pb.GetRecordResponse:
        session_id, key = fields.session_id(request.session_id), self._keys.known(caller)
        return pb.GetRecordResponse(
            record=await self._host.record(session_id, key, request.with_notes)
        )

    async def _read(self, session_id: str) -> Session:
        return await self._host.current(fields.session_id(session_id))

    def _info(self, session: Session, caller: Caller) -> bytes:
        """A response with the `Session` message as field 1. A site's key also sees ids and
        labels."""
        key = self._keys.known(caller)
        site_fields = session.site_fields() if key and key.reaches(session.site) else b""
        return as_first_field(session.info() + site_fields)

    async def _join_player(self, request: pb.JoinSessionRequest, caller: Caller) -> str:
        """Seats a site's player, unless the player already has that seat. Returns the seat's
        token."""
        session = await self._read(request.session_id)
        key = self._keys.reaching(caller, session.site)
        if not session.is_managed:
            raise bad_request("only a session that was made with ids or labels takes a player_id")
        held = session.player(request.player_id)
        if not held or optional(request, "seat") not in (None, held[0]):
            session = await self._change(request, self._keys.credentials(request, caller))
        return (await self._host.seat_token(session, request.player_id, key))[1]

    async def _change(self, request: fields.RepeatableRequest, credentials: Credentials) -> Session:
        name, encoded = type(request).__name__, request.SerializeToString()
        return await self._host.change(read_change(name, encoded, credentials, self._host.bot_ms))
