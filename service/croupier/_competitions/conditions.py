"""The game, options and time limits that all games of one competition share."""

import json
from typing import Any, NamedTuple

from croupier import _core
from croupier._library.errors import InvalidSetup
from croupier._library.setup import setup_json

TIME_LIMITS = ("move_timeout", "time_bank", "time_increment")
_A_DAY = 86_400


class GameConditions(NamedTuple):
    """The game, table size, options and time limits of a competition."""

    game: str
    players: int
    options: dict[str, Any]
    move_timeout: float
    time_bank: float = 0
    """The seconds that a bot may think in one game, or 0 for no such limit."""
    time_increment: float = 0
    connect_timeout: float = 0
    """How long to wait for a bot to start or connect, or 0 for the defaults below."""

    @property
    def start_seconds(self) -> float:
        return self.connect_timeout or 60

    @property
    def absence_seconds(self) -> float:
        return self.connect_timeout or _A_DAY

    def checked(self) -> "GameConditions":
        """Returns these conditions in standard form, or raises `InvalidSetup`."""
        table = _core.Table(self.game, setup_json(self.players, self.options))
        require(0 < self.move_timeout <= _A_DAY, "move_timeout is above 0 and at most a day")
        for name in ("time_bank", "time_increment"):
            require(0 <= getattr(self, name) <= _A_DAY, f"{name} is from 0 to a day")
        require(bool(self.time_bank) or not self.time_increment, "time_increment needs a time_bank")
        return self._replace(game=table.game, options=json.loads(table.options))

    def arena(self, *, keep_records: bool, is_paced: bool) -> _core.Arena:
        setup = setup_json(self.players, self.options, seed=0)
        return _core.Arena(
            self.game, setup, self.time_bank, self.time_increment, keep_records, is_paced
        )


def recorded_options(game: str, players: int, options: dict[str, Any]) -> dict[str, Any]:
    """Puts stored options in standard form. They are read as a game record's options are, so that
    options from an earlier release keep the meaning that they had then."""
    record = {"format": 1, "game": game, "players": players, "options": options, "seed": 0}
    return dict(json.loads(_core.Table.replay(json.dumps(record)).options))


def default_move_timeout(time_bank: float | None) -> float:
    return _A_DAY if time_bank else 5.0


def require(holds: bool, cause: str) -> None:
    if not holds:
        raise InvalidSetup(cause)
