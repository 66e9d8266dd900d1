"""Implements croupier.v1.LadderService."""

import asyncio
import re
from functools import partial
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api import fields
from croupier._api.caller import Caller
from croupier._api.competition_service import CompetitionService, time_limits
from croupier._competitions.conditions import GameConditions, require
from croupier._competitions.ladders.file import LadderFile, LadderPlan
from croupier._competitions.ladders.ladder import MOST_BOTS, Ladder
from croupier._competitions.roster import Entrant, EntrantKind
from croupier._library.game import fewest_players
from croupier.v1 import ladder_service_pb2 as pb
from croupier.v1 import tournament_pb2


class LadderService(CompetitionService[Ladder]):
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["LadderService"]
    KIND = Ladder

    async def create_ladder(
        self, request: pb.CreateLadderRequest, caller: Caller
    ) -> pb.CreateLadderResponse:
        write = partial(LadderFile.create, await asyncio.to_thread(_plan, request.plan))
        is_plain = bool(re.fullmatch("[a-z0-9-]{1,40}", request.ladder_id))
        require(is_plain, "a ladder's id is 1 to 40 lower-case letters, digits and hyphens")
        token, create = self._keys.credentials(request, caller).new_token, self._registry.create
        ladder = await asyncio.to_thread(create, Ladder, request.ladder_id, token, write)
        return pb.CreateLadderResponse(ladder=ladder.message, owner_token=token)

    async def get_ladder(self, request: pb.GetLadderRequest, _: Caller) -> bytes:
        return self._find(request.ladder_id).response

    async def list_ladders(self, _request: object, _: Caller) -> pb.ListLaddersResponse:
        response = pb.ListLaddersResponse()
        for ladder in sorted(self._registry.all(Ladder), key=lambda ladder: ladder.id):
            response.ladders.append(ladder.message)
            response.ladders[-1].ClearField("standings")
            response.ladders[-1].plan.ClearField("options")
        return response

    async def add_ladder_bots(
        self, request: pb.AddLadderBotsRequest, caller: Caller
    ) -> pb.AddLadderBotsResponse:
        ladder = self._owned(request.ladder_id, request.owner_token, caller)
        require(1 <= len(request.entrants) <= MOST_BOTS, f"name 1 to {MOST_BOTS} bots")
        entrants = list(map(self._entrant, request.entrants))
        tokens = await asyncio.to_thread(ladder.add, entrants, request.replace)
        return pb.AddLadderBotsResponse(entrant_tokens=tokens)

    async def remove_ladder_bot(
        self, request: pb.RemoveLadderBotRequest, caller: Caller
    ) -> pb.RemoveLadderBotResponse:
        ladder = self._owned(request.ladder_id, request.owner_token, caller)
        await asyncio.to_thread(ladder.remove, request.name)
        return pb.RemoveLadderBotResponse()

    async def get_rating_history(
        self, request: pb.GetRatingHistoryRequest, _: Caller
    ) -> pb.GetRatingHistoryResponse:
        ratings = await asyncio.to_thread(self._find(request.ladder_id).history, request.name)
        return pb.GetRatingHistoryResponse(ratings=ratings)

    async def delete_ladder(
        self, request: pb.DeleteLadderRequest, caller: Caller
    ) -> pb.DeleteLadderResponse:
        ladder = self._owned(request.ladder_id, request.owner_token, caller)
        await asyncio.to_thread(self._registry.delete, ladder)
        return pb.DeleteLadderResponse()

    def _entrant(self, message: tournament_pb2.Entrant) -> Entrant:
        if Entrant(message.bot or "remote").kind is EntrantKind.REMOTE:
            return Entrant("remote", message.name.strip())
        return Entrant(self._checked_bot(message), (message.name or message.bot).strip())


def _plan(message: pb.LadderPlan) -> LadderPlan:
    limits, players = time_limits(message), message.players or fewest_players(message.game)
    conditions = GameConditions(
        message.game, players, fields.json_object(message.options), **limits
    )
    pace, kept = message.games_per_hour or 1000, message.keep_games or 200_000
    return LadderPlan(conditions.checked(), pace, kept)
