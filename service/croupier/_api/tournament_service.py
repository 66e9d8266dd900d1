"""Implements croupier.v1.TournamentService."""

import asyncio
import secrets
from collections.abc import AsyncGenerator
from functools import partial
from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._api import fields
from croupier._api.access import Keys
from croupier._api.caller import Caller
from croupier._api.competition_service import CompetitionService, time_limits
from croupier._competitions.archive import record_of
from croupier._competitions.registry import CompetitionRegistry
from croupier._competitions.roster import MAX_NAME_LENGTH, Entrant, check_name
from croupier._competitions.tournaments.folder import ResultsFolder
from croupier._competitions.tournaments.hosted import (
    HEAD_TO_HEAD_ROWS,
    HostedTournament,
    RunStatus,
    TournamentMessages,
)
from croupier._competitions.tournaments.plan import PairingFormat, SprtPlan, TournamentPlan
from croupier._core import OwnerClaim, token_hash
from croupier._hosting.refusal import Reason, Refusal
from croupier._sessions.watchers import WatcherLimit
from croupier.v1 import tournament_pb2
from croupier.v1 import tournament_service_pb2 as pb

_BYTES_PER_PAGE = 3_000_000
_PAIRINGS = {tournament_pb2.TOURNAMENT_FORMAT_UNSPECIFIED: PairingFormat.ROUND_ROBIN} | {
    tournament_pb2.TournamentFormat.Value(f"TOURNAMENT_FORMAT_{each.name}"): each
    for each in PairingFormat
}


class TournamentService(CompetitionService[HostedTournament]):
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["TournamentService"]
    KIND = HostedTournament

    def __init__(
        self, registry: CompetitionRegistry, keys: Keys, max_bot_ms: int, watchers: WatcherLimit
    ) -> None:
        super().__init__(registry, keys, max_bot_ms)
        self._watchers = watchers

    async def create_tournament(
        self, request: pb.CreateTournamentRequest, caller: Caller
    ) -> pb.CreateTournamentResponse:
        plan = await asyncio.to_thread(self._plan, request.plan)
        credentials = self._keys.credentials(request, caller)
        # A repeated request derives the same id, and so finds the tournament that it created.
        new_id = (credentials.digest or secrets.token_bytes(12)).hex()[:24]
        token = credentials.new_token
        check_name(name := request.plan.name.strip(), whose="tournament")
        write = partial(HostedTournament.write_new, plan, name)
        hosted = await asyncio.to_thread(self._registry.create, self.KIND, new_id, token, write)
        folder = await asyncio.to_thread(ResultsFolder.read, hosted.path)
        tokens = folder.secrets.remote_tokens(plan).items()
        return pb.CreateTournamentResponse(
            tournament=(await _messages(hosted)).whole,
            owner_token=token,
            entrant_tokens={plan.entrants[number].name: each for number, each in tokens},
        )

    async def get_tournament(self, request: pb.GetTournamentRequest, _: Caller) -> bytes:
        return (await _messages(self._find(request.tournament_id))).response

    async def list_tournaments(
        self, request: pb.ListTournamentsRequest, _: Caller
    ) -> pb.ListTournamentsResponse:
        def position(hosted: HostedTournament) -> str:
            return f"{hosted.created_ms:015}-{hosted.id}"

        size, token = min(request.page_size or 20, 100), request.page_token
        newest = sorted(self._registry.all(self.KIND), key=position, reverse=True)
        rest = [hosted for hosted in newest if not token or position(hosted) < token]
        page, room = pb.ListTournamentsResponse(), _BYTES_PER_PAGE
        for hosted in rest:
            if len(page.tournaments) == size or room < 0:
                page.next_page_token = position(rest[len(page.tournaments) - 1])
                break
            page.tournaments.append((await _messages(hosted)).brief)
            room -= page.tournaments[-1].ByteSize()
        return page

    async def watch_tournament(
        self, request: pb.WatchTournamentRequest, caller: Caller
    ) -> AsyncGenerator[bytes]:
        hosted = self._find(request.tournament_id)
        with self._watchers.watching(caller.origin) as check_open:
            while True:
                check_open()
                messages = await _messages(hosted)
                yield messages.response
                if messages.whole.status != tournament_pb2.TOURNAMENT_STATUS_RUNNING:
                    return
                await asyncio.sleep(1)

    async def cancel_tournament(
        self, request: pb.CancelTournamentRequest, caller: Caller
    ) -> pb.CancelTournamentResponse:
        hosted = self._owned(request.tournament_id, request.owner_token, caller)
        await asyncio.to_thread(hosted.cancel)
        return pb.CancelTournamentResponse(tournament=(await _messages(hosted)).whole)

    async def delete_tournament(
        self, request: pb.DeleteTournamentRequest, caller: Caller
    ) -> pb.DeleteTournamentResponse:
        hosted = self._owned(request.tournament_id, request.owner_token, caller)
        await asyncio.to_thread(self._registry.delete, hosted)
        return pb.DeleteTournamentResponse()

    async def list_head_to_head(
        self, request: pb.ListHeadToHeadRequest, _: Caller
    ) -> pb.ListHeadToHeadResponse:
        hosted = self._find(request.tournament_id)
        start = fields.page_position(request.page_token, 0)
        size = min(request.page_size or HEAD_TO_HEAD_ROWS, HEAD_TO_HEAD_ROWS)
        return await asyncio.to_thread(_head_to_head, hosted, request.name, start, size)

    async def get_tournament_game(
        self, request: pb.GetTournamentGameRequest, caller: Caller
    ) -> pb.GetTournamentGameResponse:
        claim = self._keys.owner(request.token, caller)
        record = await self.record(request.tournament_id, request.game, claim)
        return pb.GetTournamentGameResponse(record=record)

    async def record(self, tournament_id: str, game: int, claim: OwnerClaim | None = None) -> str:
        """The record of one game. With no `claim`, the details of all faults are left out."""
        hosted = self._find(tournament_id)
        if hosted.status not in (RunStatus.FINISHED, RunStatus.CANCELLED):
            raise Refusal(Reason.WRONG_STATUS, "games stay secret until the tournament has ended")
        folder = await asyncio.to_thread(ResultsFolder.read, hosted.path)
        own = _own_entrants(claim, hosted, folder) if claim else []
        seats = await asyncio.to_thread(folder.parts().seats, game)
        return record_of(folder.plan.conditions, seats, details_of=own)

    def _plan(self, message: tournament_pb2.TournamentPlan) -> TournamentPlan:
        if message.format not in _PAIRINGS:
            raise fields.bad_request(f"there is no format {message.format}")
        sprt = message.sprt
        entrants = (
            Entrant(self._checked_bot(each), each.name or each.bot[:MAX_NAME_LENGTH])
            for each in message.entrants
        )
        return TournamentPlan(
            game=message.game,
            players=message.players,
            entrants=tuple(entrants),
            games=message.games,
            options=fields.json_object(message.options),
            pairing=_PAIRINGS[message.format],
            rounds=message.rounds,
            sprt=SprtPlan(sprt.elo0, sprt.elo1, sprt.alpha or 0.05, sprt.beta or 0.05)
            if message.HasField("sprt")
            else None,
            seed=message.seed or None,
            independent_deals=message.independent_deals,
            trust_remote=message.trust_remote,
            **time_limits(message, "connect_timeout"),
        ).checked()


def _own_entrants(claim: OwnerClaim, hosted: HostedTournament, folder: ResultsFolder) -> list[str]:
    """The names of the entrants whose faults the caller may read in full."""
    hashed = token_hash(claim.token)
    if claim.is_admin or hashed == hosted.owner_hash:
        return [entrant.name for entrant in folder.plan.entrants]
    if archive := folder.archives(folder.parts()).get(hashed):
        return [archive.name]
    if claim.token:
        cause = "that token is neither the owner's nor an entrant's in this tournament"
        raise Refusal(Reason.TOKEN_WRONG, cause)
    return []


async def _messages(hosted: HostedTournament) -> TournamentMessages:
    return hosted.messages or await asyncio.to_thread(hosted.load_messages)


def _head_to_head(
    hosted: HostedTournament, name: str, start: int, size: int
) -> pb.ListHeadToHeadResponse:
    rows = hosted.head_to_head()
    if name:
        rows = [row for row in rows if name in (row["name"], row["rival"])]
    return pb.ListHeadToHeadResponse(
        head_to_head=rows[start : start + size],
        next_page_token=str(start + size) if start + size < len(rows) else "",
    )
