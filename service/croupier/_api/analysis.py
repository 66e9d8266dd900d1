"""GameService's searches. They see only what the caller sends, and never a session."""

from functools import partial

from croupier import _core
from croupier._api.access import Caller
from croupier._api.fields import bad_request, optional
from croupier._api.positions import deciding_seat
from croupier._core import Table
from croupier._library.analysis import reviewed
from croupier._sessions.pool import LargeJobs
from croupier._sessions.searches import Searches
from croupier.v1 import analysis_pb2 as pb

_MOST_MOVES = 1000


class Analyses:
    def __init__(self, large_jobs: LargeJobs, searches: Searches) -> None:
        self._large_jobs = large_jobs
        self._searches = searches

    async def of_position(
        self, request: pb.AnalysePositionRequest, caller: Caller
    ) -> pb.AnalysePositionResponse:
        bot, seed = self._bot(request.bot), optional(request, "seed")

        def analyse() -> pb.AnalysePositionResponse:
            table = Table.from_position(request.position, seed)
            response = pb.AnalysePositionResponse(seat=deciding_seat(request, table))
            for _, candidate in table.analyse(response.seat, bot, seed):
                response.candidates.add().ParseFromString(candidate)
            return response

        [response] = await self._searches.analyse(caller.address(), [analyse])
        return response

    async def of_record(
        self, request: pb.AnalyseRecordRequest, caller: Caller
    ) -> pb.AnalyseRecordResponse:
        bot, seed = self._bot(request.bot), optional(request, "seed")
        replay = partial(Table.replay, request.record)
        table = await self._large_jobs.in_turn(caller.address(), replay)
        if (moves := table.move_count) > _MOST_MOVES:
            raise bad_request(f"a record to analyse has at most {_MOST_MOVES} moves, not {moves}")
        searches = [partial(reviewed, table, number, bot, seed) for number in range(1, moves + 1)]
        reviews = await self._searches.analyse(caller.address(), searches)
        return pb.AnalyseRecordResponse(moves=[review for some in reviews for review in some])

    def _bot(self, asked: str) -> str:
        return _core.bot_name(asked or "mcts", self._searches.bot_ms)
