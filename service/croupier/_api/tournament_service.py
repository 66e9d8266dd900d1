"""croupier.v1.TournamentService"""

import asyncio
from collections.abc import AsyncGenerator
from typing import Any, ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier import _core
from croupier._api import fields
from croupier._api.access import Keys
from croupier._api.caller import Caller
from croupier._api.fields import bad_request
from croupier._core import OwnerClaim, token_hash
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.errors import InvalidSetup
from croupier._sessions.watchers import WatcherLimit
from croupier._competitions.conditions import default_move_timeout
from croupier._competitions.coordinator import Coordinator
from croupier._competitions.tournaments.hosted import HEAD_TO_HEAD_ROWS, HostedTournament, RunStatus, TournamentMessages
from croupier._competitions.tournaments.plan import Entrant, EntrantKind, PairingFormat, TournamentPlan, SprtPlan
from croupier._competitions.tournaments.folder import ResultsFolder
from croupier._competitions.archive import record_of
from croupier.v1 import tournament_pb2
from croupier.v1 import tournament_service_pb2 as pb

_BYTES_PER_PAGE = 3_000_000
_PAIRINGS = {
    tournament_pb2.TOURNAMENT_FORMAT_UNSPECIFIED: PairingFormat.ROUND_ROBIN,
    tournament_pb2.TOURNAMENT_FORMAT_ROUND_ROBIN: PairingFormat.ROUND_ROBIN,
    tournament_pb2.TOURNAMENT_FORMAT_GAUNTLET: PairingFormat.GAUNTLET,
    tournament_pb2.TOURNAMENT_FORMAT_SWISS: PairingFormat.SWISS,
}


class TournamentService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["TournamentService"]

    def __init__(
        self, coordinator: Coordinator, keys: Keys, watchers: WatcherLimit, max_bot_ms: int
    ) -> None:
        self._coordinator = coordinator
        self._keys = keys
        self._watchers = watchers
        self._max_bot_ms = max_bot_ms
        self.admit_create_tournament = keys.check_creator

    async def create_tournament(
        self, request: pb.CreateTournamentRequest, caller: Caller
    ) -> pb.CreateTournamentResponse:
        plan = await asyncio.to_thread(self._plan, request.plan)
        credentials = self._keys.credentials(request, caller)
        hosted, folder, token = await asyncio.to_thread(self._coordinator.create, plan, credentials)
        tokens = {
            entrant.name: folder.secrets.entrant_token(number)
            for number, entrant in enumerate(plan.entrants)
            if entrant.kind is EntrantKind.REMOTE
        }
        return pb.CreateTournamentResponse(
            tournament=(await _summary(hosted)).message, owner_token=token, entrant_tokens=tokens
        )

    async def get_tournament(self, request: pb.GetTournamentRequest, _: Caller) -> bytes:
        return (await _summary(self._find(request.tournament_id))).response

    async def list_tournaments(
        self, request: pb.ListTournamentsRequest, _: Caller
    ) -> pb.ListTournamentsResponse:
        def position(hosted: HostedTournament) -> str:
            return f"{hosted.state.created_ms:015}-{hosted.id}"

        size, token = min(request.page_size or 20, 100), request.page_token
        newest = sorted(self._coordinator.hosted.copy().values(), key=position, reverse=True)
        rest = [hosted for hosted in newest if not token or position(hosted) < token]
        page, room = pb.ListTournamentsResponse(), _BYTES_PER_PAGE
        for hosted in rest:
            if len(page.tournaments) == size or room < 0:
                page.next_page_token = position(rest[len(page.tournaments) - 1])
                break
            page.tournaments.append((await _summary(hosted)).brief)
            room -= page.tournaments[-1].ByteSize()
        return page

    async def watch_tournament(
        self, request: pb.WatchTournamentRequest, _: Caller
    ) -> AsyncGenerator[bytes]:
        hosted = self._find(request.tournament_id)
        with self._watchers.watching():
            while True:
                self._watchers.check_open()
                summary = await _summary(hosted)
                yield summary.response
                if summary.message.status != tournament_pb2.TOURNAMENT_STATUS_RUNNING:
                    return
                await asyncio.sleep(1)

    async def cancel_tournament(
        self, request: pb.CancelTournamentRequest, caller: Caller
    ) -> pb.CancelTournamentResponse:
        hosted = self._find(request.tournament_id)
        self._keys.owner(request.owner_token, caller).check(hosted.state.owner_hash)
        await asyncio.to_thread(self._coordinator.cancel, hosted)
        return pb.CancelTournamentResponse(tournament=(await _summary(hosted)).message)

    async def delete_tournament(
        self, request: pb.DeleteTournamentRequest, caller: Caller
    ) -> pb.DeleteTournamentResponse:
        hosted = self._find(request.tournament_id)
        self._keys.owner(request.owner_token, caller).check(hosted.state.owner_hash)
        await asyncio.to_thread(self._coordinator.delete, hosted)
        return pb.DeleteTournamentResponse()

    async def list_head_to_head(
        self, request: pb.ListHeadToHeadRequest, _: Caller
    ) -> pb.ListHeadToHeadResponse:
        hosted, start = (
            self._find(request.tournament_id),
            fields.page_position(request.page_token, 0),
        )
        size = min(request.page_size or HEAD_TO_HEAD_ROWS, HEAD_TO_HEAD_ROWS)
        return await asyncio.to_thread(_head_to_head, hosted, request.name, start, size)

    async def get_tournament_game(
        self, request: pb.GetTournamentGameRequest, caller: Caller
    ) -> pb.GetTournamentGameResponse:
        claim = self._keys.owner(request.token, caller)
        record = await self.record(request.tournament_id, request.game, claim)
        return pb.GetTournamentGameResponse(record=record)

    async def record(self, tournament_id: str, game: int, claim: OwnerClaim | None = None) -> str:
        """With no `claim`, as anyone may read it."""
        hosted = self._find(tournament_id)
        if hosted.state.status not in (RunStatus.FINISHED, RunStatus.CANCELLED):
            raise Refusal(Reason.WRONG_STATUS, "games stay secret until the tournament has ended")
        folder = await asyncio.to_thread(ResultsFolder.read, hosted.path)
        own = _own_entrants(claim, hosted, folder) if claim else []
        seats = await asyncio.to_thread(folder.parts().seats, game)
        return record_of(folder.plan.conditions, seats, details_of=own)

    def _find(self, tournament_id: str) -> HostedTournament:
        if hosted := self._coordinator.hosted.get(tournament_id):
            return hosted
        raise Refusal(Reason.TOURNAMENT_NOT_FOUND, f"there is no tournament {tournament_id[:40]!r}")

    def _plan(self, message: tournament_pb2.TournamentPlan) -> TournamentPlan:
        if message.format not in _PAIRINGS:
            raise bad_request(f"there is no format {message.format}")
        sprt = message.sprt
        timeouts: dict[str, Any] = fields.seconds(
            message, "move_timeout", "connect_timeout", "time_bank", "time_increment"
        )
        timeouts.setdefault("move_timeout", default_move_timeout(timeouts.get("time_bank")))
        return TournamentPlan(
            game=message.game,
            players=message.players,
            entrants=tuple(served_entrant(each, self._max_bot_ms) for each in message.entrants),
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
            **timeouts,
        ).checked()


def served_entrant(message: tournament_pb2.Entrant, max_bot_ms: int) -> Entrant:
    entrant = Entrant(message.bot, message.name or message.bot[:64])
    if entrant.kind is EntrantKind.BUILT_IN:
        return entrant._replace(bot=_core.bot_name(entrant.bot, max_bot_ms))
    if entrant.kind is not EntrantKind.REMOTE:
        raise InvalidSetup("a server runs only built-in and remote bots, never a file or command")
    return entrant


def _own_entrants(claim: OwnerClaim, hosted: HostedTournament, folder: ResultsFolder) -> list[str]:
    """The names of the entrants whose faults the caller may read in full."""
    hashed = token_hash(claim.token)
    if claim.is_admin or hashed == hosted.state.owner_hash:
        return [entrant.name for entrant in folder.plan.entrants]
    if archive := folder.archives(folder.parts()).get(hashed):
        return [archive.name]
    if claim.token:
        cause = "that token is neither the owner's nor an entrant's in this tournament"
        raise Refusal(Reason.TOKEN_WRONG, cause)
    return []


async def _summary(hosted: HostedTournament) -> TournamentMessages:
    return hosted.summary or await asyncio.to_thread(hosted.summarise)


def _head_to_head(hosted: HostedTournament, name: str, start: int, size: int) -> pb.ListHeadToHeadResponse:
    rows = hosted.head_to_head()
    if name:
        rows = [row for row in rows if name in (row["name"], row["rival"])]
    return pb.ListHeadToHeadResponse(
        head_to_head=rows[start : start + size],
        next_page_token=str(start + size) if start + size < len(rows) else "",
    )
