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
from croupier._api.multiplex import Multiplex
from croupier._api.new_table import new_table, starts_midway
from croupier._api.site_seats import needs_key, new_salt, seat_players
from croupier._api.status import StatusError
from croupier._api.terms import read_terms
from croupier._api.watch import watch
from croupier._core import Change, Recipient, Session, read_move
from croupier._hosting.refusal import Refusal
from croupier._hosting.tokens import token_hash
from croupier._library.game import games
from croupier._sessions.host import Draft, Host
from croupier._sessions.opening import now_ms, opening_entry
from croupier.v1 import session_service_pb2 as pb


class SessionService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["SessionService"]

    UNPARSED = frozenset({"MakeMove", "BatchMakeMoves", "Multiplex"})

    def __init__(self, host: Host, keys: Keys, rate_limit: RateLimit | None) -> None:
        self._host = host
        self._keys = keys
        self._rate_limit = rate_limit
        self._games = [game.name for game in games()]
        self.admit_create_session = keys.check_creator

    async def create_session(self, request: pb.CreateSessionRequest, caller: Caller) -> bytes:
        key = self._keys.required(caller) if needs_key(request) else self._keys.known(caller)
        sent = self._keys.attempt(request, caller)

        def draft() -> tuple[Draft, str]:
            table, terms = new_table(request), read_terms(request)
            seats, token = self._host.seats(table.players, request.bots), sent.token()
            site = key and seat_players(request, key, seats)
            first = opening_entry(table, terms, token_hash(token), seats, sent.digest(), site)
            return Draft.of(first), token

        jobs = self._host.large_jobs
        if starts_midway(request):  # Even a short position can take milliseconds to check.
            drafted, token = await jobs.in_turn(caller.origin, draft)
        else:
            drafted, token = await jobs.finish(caller.origin, request.ByteSize(), draft)
        session, rest = (
            await self._host.create(drafted),
            pb.CreateSessionResponse(owner_token=token),
        )
        for seat, player_id in (*request.player_ids.items(), *request.reserved_for.items()):
            # A repeat of the request may come with another key than the first copy did.
            reaching = self._keys.reaching(caller, session.site)
            rest.seat_tokens[seat] = (await self._host.seat_token(session, player_id, reaching))[1]
        return self._info(session, caller) + rest.SerializeToString()

    async def get_session(self, request: pb.GetSessionRequest, caller: Caller) -> bytes:
        session, rest = await self._read(request.session_id), pb.GetSessionResponse()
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

    async def join_session(
        self, request: pb.JoinSessionRequest, caller: Caller
    ) -> pb.JoinSessionResponse:
        seat, name = optional(request, "seat"), fields.name(request.name)
        is_for_site = request.HasField("player_id")
        if request.token and is_for_site:
            raise bad_request("give a token or a player_id, not both")
        token = await self._join_player(request, caller) if is_for_site else request.token
        if token:
            change = Change.arrive(fields.session_id(request.session_id), token, name)
        else:
            token = self._keys.attempt(request, caller).token()
            change = Change.join(*self._addressed(request, caller), token, seat, name, None)
        session = await self._host.change(change)
        response = pb.JoinSessionResponse(seat=session.seat_of(token), token=token)
        response.update.CopyFrom(_snapshot(session, response.seat).update)
        return response

    async def leave_session(
        self, request: pb.LeaveSessionRequest, caller: Caller
    ) -> pb.LeaveSessionResponse:
        await self._host.change(Change.leave(*self._addressed(request, caller), request.token))
        return pb.LeaveSessionResponse()

    async def start_session(self, request: pb.StartSessionRequest, caller: Caller) -> bytes:
        owner, bot = self._keys.owner(request.owner_token, caller), self._host.bot(request.bot)
        session = await self._host.change(
            Change.start(*self._addressed(request, caller), owner, bot)
        )
        return self._info(session, caller)

    async def free_seat(self, request: pb.FreeSeatRequest, caller: Caller) -> bytes:
        owner, bot = self._keys.owner(request.owner_token, caller), self._host.bot(request.bot)
        change = Change.free(
            *self._addressed(request, caller), owner, request.seat, bot, request.only_if_open
        )
        return self._info(await self._host.change(change), caller)

    async def reissue_token(
        self, request: pb.ReissueTokenRequest, caller: Caller
    ) -> pb.ReissueTokenResponse:
        owner = self._keys.owner(request.owner_token, caller)
        token = self._keys.attempt(request, caller).token()
        await self._host.change(
            Change.reissue(*self._addressed(request, caller), owner, request.seat, token)
        )
        return pb.ReissueTokenResponse(token=token)

    async def rematch(self, request: pb.RematchRequest, caller: Caller) -> bytes:
        asker = self._keys.owner(request.token, caller)
        session = await self._host.rematch(fields.session_id(request.session_id), asker)
        return self._info(session, caller)

    async def propose(self, request: pb.ProposeRequest, caller: Caller) -> bytes:
        asker = self._keys.owner(request.token, caller)
        change = Change.propose(
            *self._addressed(request, caller), asker, request.proposal.SerializeToString()
        )
        return self._info(await self._host.change(change), caller)

    async def answer_offer(self, request: pb.AnswerOfferRequest, caller: Caller) -> bytes:
        change = Change.answer_offer(
            *self._addressed(request, caller), request.token, request.number, request.agree
        )
        return self._info(await self._host.change(change), caller)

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
        update = _snapshot(session, seat := session.seat_of(request.token)).update
        legal = pb.ListLegalMovesResponse(
            legal_moves=update.legal_moves, decision=update.view.decision
        )
        wants_blocked = request.with_blocked and update.legal_moves
        return legal.SerializeToString() + (session.blocked(seat) if wants_blocked else b"")

    async def check_move(self, request: pb.CheckMoveRequest, _: Caller) -> bytes:
        session = await self._read(request.session_id)
        session.seat_of(request.token)  # A wrong token fails the call, and not the move.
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
        return Multiplex(self._host, self._rate_limit, caller).serve(requests)

    def watch_session(self, request: pb.WatchSessionRequest, _: Caller) -> AsyncGenerator[bytes]:
        return watch(self._host, request)

    async def get_record(self, request: pb.GetRecordRequest, _: Caller) -> pb.GetRecordResponse:
        session_id = fields.session_id(request.session_id)
        return pb.GetRecordResponse(record=await self._host.record(session_id, request.with_notes))

    async def _read(self, session_id: str) -> Session:
        return await self._host.current(fields.session_id(session_id))

    def _info(self, session: Session, caller: Caller) -> bytes:
        """Any response whose field 1 is the session, with what the caller's key may see."""
        key = self._keys.known(caller)
        site_fields = session.site_fields() if key and key.reaches(session.site) else b""
        return as_first_field(session.info() + site_fields)

    async def _join_player(self, request: pb.JoinSessionRequest, caller: Caller) -> str:
        """Seats a site's player, unless it has that seat already, and gives its token."""
        player_id = fields.opaque(request.player_id, "a player's id")
        session = await self._read(request.session_id)
        key = self._keys.reaching(caller, session.site)
        if not session.is_managed:
            raise bad_request("only a session that was made with ids or labels takes a player_id")
        seat, held = optional(request, "seat"), session.player(player_id)
        if not held or seat not in (None, held[0]):
            name, salt = fields.name(request.name), new_salt()
            token, player = key.seat_token(salt), (player_id, salt)
            change = Change.join(*self._addressed(request, caller), token, seat, name, player)
            session = await self._host.change(change)
        return (await self._host.seat_token(session, player_id, key))[1]

    def _addressed(
        self, request: fields.SessionRequest, caller: Caller
    ) -> tuple[str, bytes | None]:
        """The session that a request changes, and what a repeat of the request is known by."""
        return fields.session_id(request.session_id), self._keys.attempt(request, caller).digest()


def _snapshot(session: Session, seat: int) -> pb.GetViewResponse:
    return pb.GetViewResponse.FromString(session.snapshot(Recipient(seat), now_ms()))
