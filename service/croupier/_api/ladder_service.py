"""croupier.v1.LadderService"""

import asyncio
from typing import Any, ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api import fields
from croupier._api.access import Keys
from croupier._api.caller import Caller
from croupier._api.tournament_service import served_entrant
from croupier._library.game import fewest_players
from croupier._competitions.conditions import GameConditions, default_move_timeout, require
from croupier._competitions.ladders.keeper import Keeper
from croupier._competitions.ladders.ladder import MOST_BOTS, Ladder
from croupier._competitions.ladders.store import LadderPlan
from croupier._competitions.tournaments.plan import Entrant, EntrantKind
from croupier.v1 import ladder_service_pb2 as pb
from croupier.v1 import tournament_pb2


class LadderService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["LadderService"]

    def __init__(self, keeper: Keeper, keys: Keys, max_bot_ms: int) -> None:
        self._keeper = keeper
        self._keys = keys
        self._max_bot_ms = max_bot_ms
        self.admit_create_ladder = keys.check_creator

    async def create_ladder(
        self, request: pb.CreateLadderRequest, caller: Caller
    ) -> pb.CreateLadderResponse:
        plan = await asyncio.to_thread(_plan, request.plan)
        token = self._keys.credentials(request, caller).new_token
        ladder = await asyncio.to_thread(self._keeper.create, request.ladder_id, plan, token)
        return pb.CreateLadderResponse(ladder=ladder.message, owner_token=token)

    async def get_ladder(self, request: pb.GetLadderRequest, _: Caller) -> bytes:
        return self._keeper.find(request.ladder_id).response

    async def list_ladders(self, _request: object, _: Caller) -> pb.ListLaddersResponse:
        response = pb.ListLaddersResponse()
        for _id, ladder in sorted(self._keeper.ladders.copy().items()):
            response.ladders.append(ladder.message)
            response.ladders[-1].ClearField("standings")
            response.ladders[-1].plan.ClearField("options")
        return response

    async def add_ladder_bots(
        self, request: pb.AddLadderBotsRequest, caller: Caller
    ) -> pb.AddLadderBotsResponse:
        ladder = self._owned(request, caller)
        require(1 <= len(request.entrants) <= MOST_BOTS, f"name 1 to {MOST_BOTS} bots")
        adding = ladder.add(list(map(self._entrant, request.entrants)), request.replace)
        return pb.AddLadderBotsResponse(
            entrant_tokens=await asyncio.wrap_future(ladder.arena_loop.start(adding))
        )

    async def remove_ladder_bot(
        self, request: pb.RemoveLadderBotRequest, caller: Caller
    ) -> pb.RemoveLadderBotResponse:
        ladder = self._owned(request, caller)
        await asyncio.wrap_future(ladder.arena_loop.start(ladder.remove(request.name)))
        return pb.RemoveLadderBotResponse()

    async def get_rating_history(
        self, request: pb.GetRatingHistoryRequest, _: Caller
    ) -> pb.GetRatingHistoryResponse:
        ladder = self._keeper.find(request.ladder_id)
        ratings = await asyncio.to_thread(ladder.history, request.name)
        return pb.GetRatingHistoryResponse(ratings=ratings)

    async def delete_ladder(
        self, request: pb.DeleteLadderRequest, caller: Caller
    ) -> pb.DeleteLadderResponse:
        await asyncio.to_thread(self._keeper.delete, self._owned(request, caller))
        return pb.DeleteLadderResponse()

    def _owned(self, request: Any, caller: Caller) -> Ladder:
        ladder = self._keeper.find(request.ladder_id)
        self._keys.owner(request.owner_token, caller).check(ladder.store.owner_hash)
        return ladder

    def _entrant(self, message: tournament_pb2.Entrant) -> Entrant:
        name = (message.name or message.bot).strip()
        if Entrant(message.bot or "remote").kind is EntrantKind.REMOTE:
            return Entrant("remote", message.name.strip())
        return served_entrant(message, self._max_bot_ms)._replace(name=name)


def _plan(message: pb.LadderPlan) -> LadderPlan:
    times = fields.seconds(message, "move_timeout", "time_bank", "time_increment")
    times.setdefault("move_timeout", default_move_timeout(times.get("time_bank")))
    players = message.players or fewest_players(message.game)
    conditions = GameConditions(message.game, players, fields.json_object(message.options), **times)
    pace, kept = message.games_per_hour or 1000, message.keep_games or 200_000
    return LadderPlan(conditions.checked(), pace, kept)
