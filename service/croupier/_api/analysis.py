"""GameService's analysis calls. They analyse a position or record that is sent, or a finished
game."""

from collections.abc import Awaitable, Callable
from functools import partial

from croupier import _core
from croupier._api.access import Keys
from croupier._api.caller import Caller
from croupier._api.fields import bad_request, optional, session_id
from croupier._api.positions import deciding_seat
from croupier._core import Table
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.analysis import reviewed
from croupier._sessions.host import SessionHost
from croupier.v1 import analysis_pb2 as pb

CompetitionRecords = Callable[[pb.AnalyseRecordRequest], Awaitable[str]]
"""Returns the record of a ladder's game, or of a tournament's once that tournament has ended."""

_MOST_MOVES = 1000


class AnalysisCalls:
    """Serves the analysis calls. Sending a position takes an API key, or a player could have a
    running game analysed while hints are off."""

    def __init__(
        self, host: SessionHost, keys: Keys, tournaments: CompetitionRecords | None
    ) -> None:
        self._host = host
        self._keys = keys
        self._tournaments = tournaments
        self._large_jobs = host.large_jobs
        self._searches = host.searches
        self.admit_analyse_position = keys.check_any

    async def analyse_position(
        self, request: pb.AnalysePositionRequest, caller: Caller
    ) -> pb.AnalysePositionResponse:
        bot, seed = self._bot(request.bot), optional(request, "seed")

        def analyse() -> pb.AnalysePositionResponse:
            table = Table.from_position(request.position, seed)
            response = pb.AnalysePositionResponse(seat=deciding_seat(request, table))
            for _, candidate in table.analyse(response.seat, bot, seed):
                response.candidates.add().ParseFromString(candidate)
            return response

        [response] = await self._searches.analyse(caller.origin, [analyse])
        return response

    async def analyse_record(
        self, request: pb.AnalyseRecordRequest, caller: Caller
    ) -> pb.AnalyseRecordResponse:
        bot, seed = self._bot(request.bot), optional(request, "seed")
        replay = partial(Table.replay, await self._record(request, caller))
        table = await self._large_jobs.in_turn(caller.origin, replay)
        if (moves := table.move_count) > _MOST_MOVES:
            raise bad_request(f"a record to analyse has at most {_MOST_MOVES} moves, not {moves}")
        searches = [partial(reviewed, table, number, bot, seed) for number in range(1, moves + 1)]
        reviews = await self._searches.analyse(caller.origin, searches)
        return pb.AnalyseRecordResponse(moves=[review for some in reviews for review in some])

    async def _record(self, request: pb.AnalyseRecordRequest, caller: Caller) -> str:
        sources = (request.record, request.session_id, request.tournament_id, request.ladder_id)
        if sum(map(bool, sources)) > 1:
            raise bad_request("give only one of record, session_id, tournament_id and ladder_id")
        if request.session_id:
            return await self._host.record(session_id(request.session_id), self._keys.known(caller))
        if request.tournament_id or request.ladder_id:
            if self._tournaments is None:
                raise Refusal(Reason.TOURNAMENT_NOT_FOUND, "this server hosts no tournaments")
            return await self._tournaments(request)
        self._keys.check_any(caller)
        return request.record

    def _bot(self, asked: str) -> str:
        return _core.bot_name(asked or "mcts", self._searches.bot_ms)
