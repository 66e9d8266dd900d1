"""What the tournament and ladder services share: access checks, entrants and time limits."""

import asyncio
from typing import Any, Generic

from google.protobuf.message import Message

from croupier import _core
from croupier._api import fields
from croupier._api.access import Keys
from croupier._api.caller import Caller
from croupier._competitions.conditions import TIME_LIMITS, default_move_timeout
from croupier._competitions.registry import CompetitionRegistry, Hosted
from croupier._competitions.roster import Entrant, EntrantKind
from croupier._library.errors import InvalidSetup
from croupier.v1 import tournament_pb2


class CompetitionService(Generic[Hosted]):
    """The base of a gRPC service for one kind of hosted competition."""

    KIND: type[Hosted]

    def __init__(self, registry: CompetitionRegistry, keys: Keys, max_bot_ms: int) -> None:
        self.is_ready = asyncio.Event()
        """Set once the stored competitions are loaded."""
        self._registry = registry
        self._keys = keys
        self._max_bot_ms = max_bot_ms
        self.admit_create_tournament = self.admit_create_ladder = keys.check_creator

    def _find(self, competition_id: str) -> Hosted:
        return self._registry.find(self.KIND, competition_id)

    def _owned(self, competition_id: str, owner_token: str, caller: Caller) -> Hosted:
        """Finds a competition, and refuses a caller that is neither its owner nor an admin."""
        competition = self._find(competition_id)
        self._keys.owner(owner_token, caller).check(competition.owner_hash)
        return competition

    def _checked_bot(self, message: tournament_pb2.Entrant) -> str:
        """An entrant's bot in standard form. Refuses a bot that the server does not run."""
        if (kind := Entrant(message.bot).kind) is EntrantKind.BUILT_IN:
            return _core.bot_name(message.bot, self._max_bot_ms)
        if kind is EntrantKind.REMOTE:
            return message.bot
        raise InvalidSetup("a server runs only built-in and remote bots, never a file or command")


def time_limits(plan: Message, *more_fields: str) -> dict[str, Any]:
    """The time limits that a plan sets, in seconds, with the default move timeout filled in."""
    limits = fields.seconds(plan, *TIME_LIMITS, *more_fields)
    return {"move_timeout": default_move_timeout(limits.get("time_bank"))} | limits
