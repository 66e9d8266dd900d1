"""croupier.v1.GameService"""

from functools import partial
from importlib.metadata import version
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api import positions
from croupier._api.access import Keys, RateLimit
from croupier._api.analysis import AnalysisCalls, CompetitionRecords
from croupier._api.caller import Caller
from croupier._api.fields import optional
from croupier._core import Table
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.files import decode
from croupier._library.game import games
from croupier._sessions.host import SessionHost
from croupier.v1 import game_service_pb2 as pb
from croupier.v1 import positions_pb2 as batch


class GameService(AnalysisCalls):
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["GameService"]

    def __init__(
        self,
        host: SessionHost,
        keys: Keys,
        rate_limit: RateLimit | None,
        tournaments: CompetitionRecords | None,
    ) -> None:
        super().__init__(host, keys, tournaments)
        self._batches = positions.PositionBatches(host.large_jobs, rate_limit)
        self._info = pb.GetServerInfoResponse(
            version=version("croupier"),
            needs_create_key=keys.guard_creation,
            hosts_tournaments=tournaments is not None,
        )
        self._games = pb.ListGamesResponse(games=games())

    async def get_server_info(
        self, _request: pb.GetServerInfoRequest, _: Caller
    ) -> pb.GetServerInfoResponse:
        return self._info

    async def list_games(self, _request: pb.ListGamesRequest, _: Caller) -> pb.ListGamesResponse:
        return self._games

    async def decode_file(self, request: pb.DecodeFileRequest, _: Caller) -> pb.DecodeFileResponse:
        try:
            return pb.DecodeFileResponse(text=decode(request.content))
        except ValueError as error:
            raise Refusal(Reason.BAD_REQUEST, str(error)) from None

    async def replay_record(
        self, request: pb.ReplayRecordRequest, caller: Caller
    ) -> pb.ReplayRecordResponse:
        def replay() -> pb.ReplayRecordResponse:
            table = Table.replay(request.record)
            response = pb.ReplayRecordResponse(total_moves=table.move_count)
            response.catalogue.ParseFromString(table.catalogue())
            past = table.past_update(optional(request, "seat"), optional(request, "move_count"))
            response.update.ParseFromString(past)
            return response

        return await self._large_jobs.in_turn(caller.origin, replay)

    async def batch_list_legal_moves(
        self, request: batch.BatchListLegalMovesRequest, caller: Caller
    ) -> batch.BatchListLegalMovesResponse:
        return await self._batches.answer(
            request.items,
            partial(positions.list_legal_moves, request.omit.SerializeToString()),
            batch.BatchListLegalMovesResponse(),
            caller,
        )

    async def batch_play_moves(
        self, request: batch.BatchPlayMovesRequest, caller: Caller
    ) -> batch.BatchPlayMovesResponse:
        return await self._batches.answer(
            request.items, positions.play_moves, batch.BatchPlayMovesResponse(), caller
        )

    async def batch_sample(
        self, request: batch.BatchSampleRequest, caller: Caller
    ) -> batch.BatchSampleResponse:
        return await self._batches.answer(
            request.items, positions.sample, batch.BatchSampleResponse(), caller
        )

    async def batch_score(
        self, request: batch.BatchScoreRequest, caller: Caller
    ) -> batch.BatchScoreResponse:
        return await self._batches.answer(
            request.positions, positions.score, batch.BatchScoreResponse(), caller
        )
