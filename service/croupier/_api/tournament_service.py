"""croupier.v1.TournamentService"""

import asyncio
from collections.abc import AsyncGenerator
from typing import Any, ClassVar

from google.protobuf.descriptor import ServiceDescriptor
from google.protobuf.json_format import ParseDict

from croupier import _core
from croupier._api import fields
from croupier._api.access import Caller, Keys
from croupier._api.fields import bad_request
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.errors import InvalidSetup
from croupier._sessions.watchers import Watchers
from croupier._tournaments.coordinator import Coordinator, Hosted, Status
from croupier._tournaments.plan import Entrant, Kind, Pairing, Plan, SprtPlan
from croupier._tournaments.results.folder import Folder
from croupier.v1 import tournament_pb2
from croupier.v1 import tournament_service_pb2 as pb

_PAIRINGS = {
    tournament_pb2.TOURNAMENT_FORMAT_UNSPECIFIED: Pairing.ROUND_ROBIN,
    tournament_pb2.TOURNAMENT_FORMAT_ROUND_ROBIN: Pairing.ROUND_ROBIN,
    tournament_pb2.TOURNAMENT_FORMAT_GAUNTLET: Pairing.GAUNTLET,
    tournament_pb2.TOURNAMENT_FORMAT_SWISS: Pairing.SWISS,
}


class TournamentService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["TournamentService"]

    def __init__(
        self, coordinator: Coordinator, keys: Keys, watchers: Watchers, max_bot_ms: int
    ) -> None:
        self._coordinator = coordinator
        self._keys = keys
        self._watchers = watchers
        self._max_bot_ms = max_bot_ms
        self.admit_create_tournament = keys.check_creator

    async def create_tournament(
        self, request: pb.CreateTournamentRequest, _: Caller
    ) -> pb.CreateTournamentResponse:
        plan, attempt = await asyncio.to_thread(self._plan, request.plan), fields.attempt(request)
        hosted, folder, token = await asyncio.to_thread(self._coordinator.create, plan, attempt)
        tokens = {
            entrant.name: folder.secrets.entrant_token(number)
            for number, entrant in enumerate(plan.entrants)
            if entrant.kind is Kind.REMOTE
        }
        return pb.CreateTournamentResponse(
            tournament=await _message(hosted), owner_token=token, entrant_tokens=tokens
        )

    async def get_tournament(
        self, request: pb.GetTournamentRequest, _: Caller
    ) -> pb.GetTournamentResponse:
        return pb.GetTournamentResponse(
            tournament=await _message(self._find(request.tournament_id))
        )

    async def list_tournaments(
        self, request: pb.ListTournamentsRequest, _: Caller
    ) -> pb.ListTournamentsResponse:
        def position(hosted: Hosted) -> str:
            return f"{hosted.state.created_ms:015}-{hosted.id}"

        size, token = min(request.page_size or 20, 100), request.page_token
        newest = sorted(self._coordinator.hosted.copy().values(), key=position, reverse=True)
        rest = [hosted for hosted in newest if not token or position(hosted) < token]
        return pb.ListTournamentsResponse(
            tournaments=[await _message(hosted, brief=True) for hosted in rest[:size]],
            next_page_token=position(rest[size - 1]) if len(rest) > size else "",
        )

    async def watch_tournament(
        self, request: pb.WatchTournamentRequest, _: Caller
    ) -> AsyncGenerator[pb.WatchTournamentResponse]:
        hosted = self._find(request.tournament_id)
        with self._watchers.watching():
            while True:
                self._watchers.check_open()
                tournament = await _message(hosted)
                yield pb.WatchTournamentResponse(tournament=tournament)
                if tournament.status != tournament_pb2.TOURNAMENT_STATUS_RUNNING:
                    return
                await asyncio.sleep(1)

    async def cancel_tournament(
        self, request: pb.CancelTournamentRequest, caller: Caller
    ) -> pb.CancelTournamentResponse:
        hosted = self._find(request.tournament_id)
        self._keys.owner(request.owner_token, caller).check(hosted.state.owner_hash)
        await asyncio.to_thread(self._coordinator.cancel, hosted)
        return pb.CancelTournamentResponse(tournament=await _message(hosted))

    async def get_tournament_game(
        self, request: pb.GetTournamentGameRequest, _: Caller
    ) -> pb.GetTournamentGameResponse:
        hosted = self._find(request.tournament_id)
        if hosted.state.status not in (Status.FINISHED, Status.CANCELLED):
            raise Refusal(Reason.WRONG_STATUS, "games stay secret until the tournament has ended")
        record = await asyncio.to_thread(
            lambda: Folder.read(hosted.path).parts().record(request.game)
        )
        return pb.GetTournamentGameResponse(record=record)

    def _find(self, tournament_id: str) -> Hosted:
        if hosted := self._coordinator.hosted.get(tournament_id):
            return hosted
        raise Refusal(Reason.TOURNAMENT_NOT_FOUND, f"there is no tournament {tournament_id[:40]!r}")

    def _plan(self, message: tournament_pb2.TournamentPlan) -> Plan:
        if message.format not in _PAIRINGS:
            raise bad_request(f"there is no format {message.format}")
        sprt = message.sprt
        timeouts: dict[str, Any] = {
            name: duration.seconds + duration.nanos / 1e9
            for name in ("move_timeout", "connect_timeout")
            if (duration := fields.optional(message, name)) is not None
        }
        return Plan(
            game=message.game,
            players=message.players,
            entrants=tuple(map(self._entrant, message.entrants)),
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

    def _entrant(self, message: tournament_pb2.Entrant) -> Entrant:
        entrant = Entrant(message.bot, message.name or message.bot[:64])
        if entrant.kind is Kind.BUILT_IN:
            return entrant._replace(bot=_core.bot_name(entrant.bot, self._max_bot_ms))
        if entrant.kind is not Kind.REMOTE:
            raise InvalidSetup(
                "a server runs only built-in and remote bots, never a file or command"
            )
        return entrant


async def _message(hosted: Hosted, brief: bool = False) -> tournament_pb2.Tournament:
    def build() -> tournament_pb2.Tournament:
        # Read the status before the report, so that an ended status comes with the final report.
        status = tournament_pb2.TournamentStatus.Value(
            f"TOURNAMENT_STATUS_{hosted.state.status.name}"
        )
        message = tournament_pb2.Tournament(id=hosted.id, status=status)
        message.create_time.FromMilliseconds(hosted.state.created_ms)
        ParseDict(hosted.report() | ({"head_to_head": []} if brief else {}), message.report)
        return message

    return await asyncio.to_thread(build)
