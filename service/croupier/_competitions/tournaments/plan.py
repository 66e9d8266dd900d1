"""A tournament's settings, and their validation."""

import dataclasses
import math
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from croupier import _core
from croupier._competitions.conditions import GameConditions, require
from croupier._competitions.roster import MAX_NAME_LENGTH, Entrant, EntrantKind, check_name
from croupier.client._loading import split_spec

MAX_GAMES = 1_000_000_000
MAX_ROUNDS = 1000
MAX_ENTRANTS = 256


class PairingFormat(StrEnum):
    """How a tournament decides which entrants meet."""

    ROUND_ROBIN = "round-robin"
    GAUNTLET = "gauntlet"
    SWISS = "swiss"


class SprtPlan(NamedTuple):
    """The hypotheses in Elo, and the error rates, of a sequential probability ratio test."""

    elo0: float
    elo1: float
    alpha: float = 0.05
    beta: float = 0.05


@dataclass(frozen=True)
class TournamentPlan:
    """The settings of a tournament: its game, entrants, format and time limits."""

    game: str
    players: int
    entrants: tuple[Entrant, ...]
    games: int
    options: dict[str, Any] = field(default_factory=dict)
    pairing: PairingFormat = PairingFormat.ROUND_ROBIN
    rounds: int = 0
    sprt: SprtPlan | None = None
    seed: str | None = None
    independent_deals: bool = False
    trust_remote: bool = False
    move_timeout: float = 5.0
    connect_timeout: float = 0
    time_bank: float = 0
    time_increment: float = 0

    @property
    def conditions(self) -> GameConditions:
        return GameConditions(*(getattr(self, name) for name in GameConditions._fields))

    @property
    def is_built_in(self) -> bool:
        return all(entrant.kind is EntrantKind.BUILT_IN for entrant in self.entrants)

    @property
    def has_searching_bots(self) -> bool:
        return any(
            e.kind is EntrantKind.BUILT_IN and _core.bot_searches(e.bot) for e in self.entrants
        )

    @property
    def has_untrusted_bots(self) -> bool:
        """Whether a remote bot plays that might exploit a deal that it has seen before."""
        return not self.trust_remote and any(e.kind is EntrantKind.REMOTE for e in self.entrants)

    @property
    def fillers(self) -> list[int]:
        """The entrants that may hold several seats of a game. An untrusted bot may not, as it would
        see the hidden cards of each."""
        return [
            number
            for number, entrant in enumerate(self.entrants)
            if self.trust_remote or entrant.kind is not EntrantKind.REMOTE
        ]

    @property
    def is_timed(self) -> bool:
        """Whether results include thinking times. They are left out when a tournament is
        reproducible, so that two runs write identical files."""
        return bool(self.time_bank) or (self.seed is None and not self.is_built_in)

    def checked(self) -> "TournamentPlan":
        """Returns the plan in standard form with defaults filled in, or raises `InvalidSetup`."""
        conditions = self.conditions.checked()
        count = len(self.entrants)
        require(
            2 <= count <= MAX_ENTRANTS, f"a tournament takes 2 to {MAX_ENTRANTS} bots, not {count}"
        )
        require(1 <= self.games <= MAX_GAMES, f"games takes a number from 1 to {MAX_GAMES:,}")
        require(0 <= self.connect_timeout <= 86_400, "connect_timeout is from 0 to a day")
        require(
            self.seed is None or not self.has_untrusted_bots,
            "a remote bot could guess the seed and know the cards; drop it, or set trust_remote",
        )
        entrants = self.entrants
        if self._lacks_a_filler():
            require(
                not self.sprt, "a remote bot holds one seat, so two need a table of 2 to be tested"
            )
            entrants += (Entrant("anchor"),)
        if self.sprt:
            _check_sprt(self.sprt, count)
        return dataclasses.replace(
            self,
            game=conditions.game,
            options=conditions.options,
            entrants=_named(entrants),
            rounds=self._rounds(),
            seed=None if self.seed is None else _core.seed_key(self.seed).hex(),
            independent_deals=self.independent_deals or self.has_untrusted_bots,
        )

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self) | {
            "entrants": [entrant._asdict() for entrant in self.entrants],
            "sprt": self.sprt and self.sprt._asdict(),
        }

    @staticmethod
    def from_json(fields: dict[str, Any]) -> "TournamentPlan":
        typed: dict[str, Any] = {
            "entrants": tuple(Entrant(**entrant) for entrant in fields["entrants"]),
            "sprt": fields["sprt"] and SprtPlan(**fields["sprt"]),
            "pairing": PairingFormat(fields["pairing"]),
        }
        return TournamentPlan(**fields | typed)

    def _lacks_a_filler(self) -> bool:
        """Whether a table has spare seats that no entrant may take. A gauntlet's first entrant is
        the one on trial, and takes none."""
        is_short = len(self.entrants) < self.players and self.pairing is not PairingFormat.SWISS
        first = int(self.pairing is PairingFormat.GAUNTLET)
        return is_short and not any(number >= first for number in self.fillers)

    def _rounds(self) -> int:
        if self.pairing is not PairingFormat.SWISS:
            require(not self.rounds, "only a Swiss tournament has rounds")
            return 0
        count = len(self.entrants)
        require(count >= self.players, f"Swiss tables of {self.players} need as many bots")
        require(0 <= self.rounds <= MAX_ROUNDS, f"rounds takes a number up to {MAX_ROUNDS}")
        rounds = self.rounds or math.ceil(math.log2(count)) + 2
        least = rounds * (count // self.players) * self.players
        require(self.games >= least, f"{rounds} Swiss rounds need at least {least} games")
        return rounds


def _check_sprt(sprt: SprtPlan, entrants: int) -> None:
    require(entrants == 2, "a sequential test compares exactly 2 bots")
    require(-1000 <= sprt.elo0 < sprt.elo1 <= 1000, "the test needs -1000 <= elo0 < elo1 <= 1000")
    require(0 < sprt.alpha < 0.5 and 0 < sprt.beta < 0.5, "alpha and beta lie between 0 and 0.5")


def _named(entrants: tuple[Entrant, ...]) -> tuple[Entrant, ...]:
    """The entrants with their bots in standard form, and with names made unique."""
    named: dict[str, Entrant] = {}
    for entrant in entrants:
        bot = _core.bot_name(entrant.bot) if entrant.kind is EntrantKind.BUILT_IN else entrant.bot
        name = entrant.name.strip() or " ".join(entrant.bot.split())[-MAX_NAME_LENGTH:]
        check_name(name)
        if entrant.kind is EntrantKind.PYTHON:
            split_spec(entrant.bot)
        unique, copies = name, 1
        while unique in named:
            copies += 1
            unique = f"{name} #{copies}"
        named[unique] = Entrant(bot, unique)
    return tuple(named.values())
