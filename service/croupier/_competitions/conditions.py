"""What every game of a tournament or a ladder is played under."""

import json
import math
import unicodedata
from typing import Any, NamedTuple

from croupier import _core
from croupier._library.errors import InvalidSetup
from croupier._library.setup import setup_json

MAX_NAME_LENGTH = 64
_A_DAY = 86_400


class GameConditions(NamedTuple):
    game: str
    players: int
    options: dict[str, Any]
    move_timeout: float
    time_bank: float = 0
    """0 if there is none."""
    time_increment: float = 0
    connect_timeout: float = math.inf
    """With no limit, an absent bot's games are adjourned until it returns."""

    def checked(self) -> "GameConditions":
        """In standard form; else `InvalidSetup`."""
        table = _core.Table(self.game, setup_json(self.players, self.options))
        require(0 < self.move_timeout <= _A_DAY, "move_timeout is above 0 and at most a day")
        for name in ("time_bank", "time_increment"):
            require(0 <= getattr(self, name) <= _A_DAY, f"{name} is from 0 to a day")
        require(bool(self.time_bank) or not self.time_increment, "time_increment needs a time_bank")
        return self._replace(game=table.game, options=json.loads(table.options))

    def arena(self, *, keep_records: bool, is_paced: bool) -> _core.Arena:
        setup = setup_json(self.players, self.options, seed=0)
        return _core.Arena(self.game, setup, self.time_bank, self.time_increment, keep_records, is_paced)


def recorded_options(game: str, players: int, options: dict[str, Any]) -> dict[str, Any]:
    """Stored options in today's standard form. A record's keep the meaning that they had."""
    record = {"format": 1, "game": game, "players": players, "options": options, "seed": 0}
    return dict(json.loads(_core.Table.replay(json.dumps(record)).options))


def default_move_timeout(time_bank: float | None) -> float:
    return _A_DAY if time_bank else 5.0


def require(holds: bool, cause: str) -> None:
    if not holds:
        raise InvalidSetup(cause)


def check_name(name: str, what: str = "name") -> None:
    printable = all(unicodedata.category(char) not in ("Cc", "Cs", "Zl", "Zp") for char in name)
    require(
        printable and len(name) <= MAX_NAME_LENGTH,
        f"a bot's {what} is one line of at most {MAX_NAME_LENGTH} characters",
    )
