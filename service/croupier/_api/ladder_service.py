"""Implements croupier.v1.LadderService."""

import asyncio
import io
import re
from collections.abc import AsyncGenerator
from functools import partial
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api import fields
from croupier._api.bot_service import AFTER_ALL_GAMES, bot_game, game_query
from croupier._api.caller import Caller
from croupier._api.competition_service import CompetitionService, time_limits
from croupier._competitions.archive import record_of
from croupier._competitions.conditions import GameConditions, require
from croupier._competitions.game_files import write_games
from croupier._competitions.ladders import rulings
from croupier._competitions.ladders.file import SUBMITTED, CodeKind, LadderFile, LadderPlan
from croupier._competitions.ladders.ladder import Ladder
from croupier._competitions.ladders.roster import MOST_BOTS
from croupier._competitions.roster import Entrant, EntrantKind
from croupier._library.game import fewest_players
from croupier.v1 import ladder_service_pb2 as pb
from croupier.v1 import tournament_pb2

_GAMES_PER_EXPORT_MESSAGE = 500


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
        if problem := self._registry.paused(Ladder).get(request.ladder_id):
            paused = pb.Ladder(id=request.ladder_id, problem=problem)
            return pb.GetLadderResponse(ladder=paused).SerializeToString()
        return self._find(request.ladder_id).response

    async def list_ladders(self, _request: object, _: Caller) -> pb.ListLaddersResponse:
        response = pb.ListLaddersResponse()
        ladders = {
            each: pb.Ladder(id=each, problem=why)
            for each, why in self._registry.paused(Ladder).items()
        }
        ladders |= {ladder.id: ladder.message for ladder in self._registry.all(Ladder)}
        for _id, message in sorted(ladders.items()):
            response.ladders.append(message)
            response.ladders[-1].ClearField("standings")
            response.ladders[-1].plan.ClearField("options")
            if message.HasField("final"):
                response.ladders[-1].final.ClearField("standings")
        return response

    async def add_ladder_bots(
        self, request: pb.AddLadderBotsRequest, caller: Caller
    ) -> pb.AddLadderBotsResponse:
        ladder, invitation = self._find(request.ladder_id), request.invitation.strip() or None
        if invitation is None:
            self._owned(request.ladder_id, request.owner_token, caller)
        require(1 <= len(request.entrants) <= MOST_BOTS, f"name 1 to {MOST_BOTS} bots")
        entrants = list(map(self._entrant, request.entrants))
        token_source = self._keys.credentials(request, caller).new_token

        def add() -> dict[str, str]:
            with ladder.changing():
                tokens = ladder.roster.add(entrants, request.replace, token_source, invitation)
            ladder.publish()
            return tokens

        return pb.AddLadderBotsResponse(entrant_tokens=await asyncio.to_thread(add))

    async def remove_ladder_bot(
        self, request: pb.RemoveLadderBotRequest, caller: Caller
    ) -> pb.RemoveLadderBotResponse:
        ladder = self._owned(request.ladder_id, request.owner_token, caller)
        await asyncio.to_thread(rulings.remove, ladder, request.name)
        return pb.RemoveLadderBotResponse()

    async def get_rating_history(
        self, request: pb.GetRatingHistoryRequest, _: Caller
    ) -> pb.GetRatingHistoryResponse:
        return await asyncio.to_thread(self._find(request.ladder_id).history, request.name)

    async def update_ladder(
        self, request: pb.UpdateLadderRequest, caller: Caller
    ) -> pb.UpdateLadderResponse:
        ladder = self._owned(request.ladder_id, request.owner_token, caller)
        await asyncio.to_thread(rulings.update, ladder, request)
        return pb.UpdateLadderResponse(ladder=ladder.message)

    async def create_ladder_codes(
        self, request: pb.CreateLadderCodesRequest, caller: Caller
    ) -> pb.CreateLadderCodesResponse:
        ladder = self._owned(request.ladder_id, request.owner_token, caller)
        require(request.single_use <= MOST_BOTS, f"ask for at most {MOST_BOTS} codes")
        require(not (request.for_runners and request.single_use), "runners share one token")
        kind = CodeKind.SINGLE_INVITATION if request.single_use else CodeKind.SHARED_INVITATION
        kind = CodeKind.RUNNER if request.for_runners else kind
        codes = await asyncio.to_thread(ladder.file.new_codes, kind, request.single_use or 1)
        if request.for_runners:
            ladder.play.runners.disconnect(for_good=False)
        return pb.CreateLadderCodesResponse(codes=codes)

    async def list_ladder_games(
        self, request: pb.ListLadderGamesRequest, _: Caller
    ) -> pb.ListLadderGamesResponse:
        ladder = self._find(request.ladder_id)
        name = ladder.roster.find(request.name).name
        query = game_query(request.page_token, request.page_size, faults_only=False)
        page = await asyncio.to_thread(ladder.games.page, name, query)
        games = [bot_game(seats, name) for seats in page.games]
        for game in games:
            game.result.ClearField("fault_detail")
        return pb.ListLadderGamesResponse(games=games, next_page_token=str(page.next_before or ""))

    async def get_ladder_game(
        self, request: pb.GetLadderGameRequest, _: Caller
    ) -> pb.GetLadderGameResponse:
        return pb.GetLadderGameResponse(record=await self.record(request.ladder_id, request.game))

    async def record(self, ladder_id: str, game: int) -> str:
        """The record of one game, without the details of its faults."""
        ladder = self._find(ladder_id)
        seats = await asyncio.to_thread(ladder.games.seats, min(game, AFTER_ALL_GAMES))
        return record_of(ladder.file.plan.conditions, seats, details_of=())

    async def export_ladder_games(
        self, request: pb.ExportLadderGamesRequest, caller: Caller
    ) -> AsyncGenerator[pb.ExportLadderGamesResponse]:
        ladder = self._owned(request.ladder_id, request.owner_token, caller)
        tables = ladder.games.tables(_GAMES_PER_EXPORT_MESSAGE)

        def next_file() -> bytes:
            file = io.BytesIO()
            if (table := next(tables, None)) is not None:
                write_games(file, table)
            return file.getvalue()

        while parquet := await asyncio.to_thread(next_file):
            yield pb.ExportLadderGamesResponse(parquet=parquet)

    async def delete_ladder(
        self, request: pb.DeleteLadderRequest, caller: Caller
    ) -> pb.DeleteLadderResponse:
        ladder = self._owned(request.ladder_id, request.owner_token, caller)
        await asyncio.to_thread(self._registry.delete, ladder)
        return pb.DeleteLadderResponse()

    def _entrant(self, message: tournament_pb2.Entrant) -> Entrant:
        if Entrant(message.bot or "remote").kind is EntrantKind.REMOTE or message.bot == SUBMITTED:
            return Entrant("remote", message.name.strip())
        return Entrant(self._checked_bot(message), (message.name or message.bot).strip())


def _plan(message: pb.LadderPlan) -> LadderPlan:
    limits, players = time_limits(message), message.players or fewest_players(message.game)
    conditions = GameConditions(
        message.game, players, fields.json_object(message.options), **limits
    )
    require(message.submissions or not message.memory_mb, "memory_mb is for submitted bots")
    memory = message.memory_mb or 512 * message.submissions
    require(not memory or 16 <= memory <= 1 << 20, "memory_mb takes a number from 16 to 1,048,576")
    pace = message.games_per_hour or 1000
    return LadderPlan(conditions.checked(), pace, message.keep_games, message.submissions, memory)
