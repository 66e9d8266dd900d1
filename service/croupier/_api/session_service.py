"""croupier.v1.SessionService"""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor
from google.protobuf.wrappers_pb2 import BytesValue

from croupier._api import fields
from croupier._api.access import Caller, Keys, RateLimit
from croupier._api.batches import make_moves
from croupier._api.fields import attempt, bad_request, optional
from croupier._api.listings import STATUSES, listed
from croupier._api.multiplex import Multiplex
from croupier._api.terms import read_terms
from croupier._api.watch import watch
from croupier._core import Change, Recipient, Session, Table, read_move
from croupier._game import games
from croupier._refusal import Reason, Refusal
from croupier._sessions.host import Draft, Host
from croupier._sessions.opening import now_ms, opening_entry
from croupier._store.base import Filter
from croupier._tokens import Owner, token_hash
from croupier.v1 import session_service_pb2 as pb

_DEFAULT_PAGE_SIZE = 50
_MAX_PAGE_SIZE = 100


class SessionService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["SessionService"]

    UNPARSED = frozenset({"MakeMove", "BatchMakeMoves", "Multiplex"})

    def __init__(self, host: Host, keys: Keys, rate_limit: RateLimit | None) -> None:
        self._host = host
        self._keys = keys
        self._rate_limit = rate_limit
        self._games = [game.name for game in games()]
        self.admit_create_session = keys.check_creator

    async def create_session(
        self, request: pb.CreateSessionRequest, caller: Caller
    ) -> pb.CreateSessionResponse:
        def draft() -> tuple[Draft, str]:
            options, seed = fields.json_text(request.options), json.dumps(optional(request, "seed"))
            deal = fields.json_text(request.deal) if request.HasField("deal") else "null"
            setup = (
                f'{{"players":{request.players},"options":{options},"seed":{seed},"deal":{deal}}}'
            )
            table, terms, sent = Table(request.game, setup), read_terms(request), attempt(request)
            seats, token = self._host.seats(table.players, request.bots), sent.token()
            first = opening_entry(table, terms, token_hash(token), seats, sent.digest())
            return Draft.of(first), token

        size = request.ByteSize()
        drafted, token = await self._host.large_jobs.finish(caller.address(), size, draft)
        response = pb.CreateSessionResponse(owner_token=token)
        response.session.ParseFromString((await self._host.create(drafted)).info())
        return response

    async def get_session(self, request: pb.GetSessionRequest, _: Caller) -> pb.GetSessionResponse:
        session, response = await self._read(request.session_id), pb.GetSessionResponse()
        response.session.ParseFromString(session.info())
        response.catalogue.ParseFromString(session.catalogue())
        return response

    async def list_sessions(self, request: pb.ListSessionsRequest, _: Caller) -> bytes:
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
        sessions = await asyncio.gather(*(listed(log, row) for row in rows[:size]))
        next_page = str(rows[size - 1].position) if len(rows) > size else ""
        rest = pb.ListSessionsResponse(next_page_token=next_page).SerializeToString()
        return b"".join([*map(_first_field, filter(None, sessions)), rest])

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
        session = await self._host.change(Change.join(*_addressed(request), token, seat, name))
        response = pb.JoinSessionResponse(seat=session.seat_of(token), token=token)
        response.update.CopyFrom(_snapshot(session, response.seat).update)
        return response

    async def leave_session(
        self, request: pb.LeaveSessionRequest, _: Caller
    ) -> pb.LeaveSessionResponse:
        await self._host.change(Change.leave(*_addressed(request), request.token))
        return pb.LeaveSessionResponse()

    async def start_session(self, request: pb.StartSessionRequest, caller: Caller) -> bytes:
        owner, bot = self._owner(request.owner_token, caller), self._host.bot(request.bot)
        session = await self._host.change(Change.start(*_addressed(request), owner, bot))
        return _first_field(session.info())

    async def free_seat(self, request: pb.FreeSeatRequest, caller: Caller) -> bytes:
        owner, bot = self._owner(request.owner_token, caller), self._host.bot(request.bot)
        change = Change.free(*_addressed(request), owner, request.seat, bot)
        return _first_field((await self._host.change(change)).info())

    async def reissue_token(
        self, request: pb.ReissueTokenRequest, caller: Caller
    ) -> pb.ReissueTokenResponse:
        owner, token = self._owner(request.owner_token, caller), attempt(request).token()
        await self._host.change(Change.reissue(*_addressed(request), owner, request.seat, token))
        return pb.ReissueTokenResponse(token=token)

    async def rematch(self, request: pb.RematchRequest, caller: Caller) -> bytes:
        asker = self._owner(request.token, caller)
        session = await self._host.rematch(fields.session_id(request.session_id), asker)
        return _first_field(session.info())

    async def get_view(self, request: pb.GetViewRequest, _: Caller) -> bytes:
        session = await self._read(request.session_id)
        viewer = session.viewer_of(request.token)
        if request.HasField("move_count"):
            update = _first_field(session.past_update(request.token, request.move_count))
        else:
            update = session.snapshot(Recipient(viewer, request.with_observation), now_ms())
        return update + pb.GetViewResponse(seat=viewer).SerializeToString()

    async def list_legal_moves(
        self, request: pb.ListLegalMovesRequest, _: Caller
    ) -> pb.ListLegalMovesResponse:
        session = await self._read(request.session_id)
        update = _snapshot(session, session.seat_of(request.token)).update
        return pb.ListLegalMovesResponse(
            legal_moves=update.legal_moves, decision=update.view.decision
        )

    async def get_hint(self, request: pb.GetHintRequest, _: Caller) -> bytes:
        session = await self._read(request.session_id)
        return _first_field(await self._host.searches.hint(session, request.token))

    def make_move(self, request: bytes, _: Caller) -> Awaitable[bytes]:
        return self._host.move(read_move(request, now_ms()))

    def batch_make_moves(self, request: bytes, caller: Caller) -> Awaitable[bytes]:
        return make_moves(self._host, self._rate_limit, request, caller)

    def multiplex(self, requests: AsyncIterator[bytes], caller: Caller) -> AsyncGenerator[bytes]:
        return Multiplex(self._host, self._rate_limit, caller).serve(requests)

    def watch_session(self, request: pb.WatchSessionRequest, _: Caller) -> AsyncGenerator[bytes]:
        return watch(self._host, request)

    async def get_record(self, request: pb.GetRecordRequest, _: Caller) -> pb.GetRecordResponse:
        session = await self._read(request.session_id)
        if not session.is_over:
            cause = "the record shows the hidden cards, so it waits until the game is over"
            raise Refusal(Reason.WRONG_STATUS, cause)
        return pb.GetRecordResponse(record=session.record())

    async def _read(self, session_id: str) -> Session:
        return await self._host.log.current(fields.session_id(session_id))

    def _owner(self, token: str, caller: Caller) -> Owner:
        return Owner(token, self._keys.is_admin(caller))


def _addressed(request: fields.SessionRequest) -> tuple[str, bytes | None]:
    """The session that a request changes, and what a repeat of the request is known by."""
    return fields.session_id(request.session_id), attempt(request).digest()


def _snapshot(session: Session, seat: int) -> pb.GetViewResponse:
    return pb.GetViewResponse.FromString(session.snapshot(Recipient(seat), now_ms()))


def _first_field(message: bytes) -> bytes:
    """Any response whose field 1 is that message. On the wire, a message field is a bytes field."""
    return BytesValue(value=message).SerializeToString()
