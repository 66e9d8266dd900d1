"""Games in this process, with no server."""

import json
import secrets
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Self

from croupier import _core
from croupier._core import Move
from croupier._errors import InvalidRecord
from croupier._files import StrPath, read_text, write_text
from croupier._observations import arrays
from croupier._setup import setup_json
from croupier.v1 import game_pb2

if TYPE_CHECKING:
    from croupier._observations import Features, Mask

# Twice the engine's limit on a record's text, as a file may be UTF-16.
_MAX_FILE_BYTES = 8 << 20


class Game(_core.GameLoop):
    """One game being played. Get one from `new_game` or `load`; `print` draws its table."""

    __module__ = "croupier"
    __slots__ = ()

    @property
    def name(self) -> str:
        """Which game this is, such as "splendor"."""
        return self._table.game

    @property
    def players(self) -> int:
        return self._table.players

    @property
    def options(self) -> dict[str, Any]:
        """The options that were set."""
        return dict(json.loads(self._table.options))

    @property
    def scores(self) -> list[int]:
        """Each seat's points as they stand."""
        return self._table.scores

    @property
    def ranks(self) -> list[int] | None:
        """By seat once the game is over. Rank 1 is best, and ties share a rank."""
        return self._table.ranks

    @property
    def ending(self) -> str | None:
        """Why it is over: "completed", "all_passed", "round_limit" or "conceded"."""
        return self._table.ending

    @property
    def moves(self) -> list[tuple[int, str]]:
        """The seat and notation of each move so far."""
        return self._table.moves_since(0)

    def bot_move(self, seat: int, bot: str = "heuristic", *, seed: int | None = None) -> Move:
        """The move that a built-in bot would make, from what the seat knows."""
        return self._table.choose(seat, bot, seed)

    def view(self, seat: int | None = None) -> game_pb2.View:
        """What the seat sees, or with no seat a spectator, as the service would send it."""
        return game_pb2.View.FromString(self._table.view(seat))

    def observation(self, seat: int) -> "Features":
        """What the seat knows as numbers, which `croupier.envs.layout` names."""
        return self._arrays(seat)[0][0]  # type: ignore[no-any-return]

    def action_mask(self, seat: int) -> "Mask":
        """True at the action id of each legal move."""
        return self._arrays(seat)[1][0]  # type: ignore[no-any-return]

    def copy(self) -> "Game":
        return Game(self._table.copy())

    def sample(self, seat: int, *, seed: int | None = None) -> "Game":
        """A game that the seat cannot tell from this one, with all else drawn at random."""
        return _Sample._drawn(self.copy(), seat, secrets.randbits(64) if seed is None else seed)

    def state_hash(self) -> int:
        """Equal for equal positions, hidden cards included. It may differ between releases."""
        return self._table.state_hash()

    def dumps(self) -> str:
        """The record as JSON text. It holds the deal, so it shows every hidden card."""
        return self._table.record()

    def save(self, path: StrPath) -> None:
        write_text(path, self.dumps() + "\n")

    def _arrays(self, seat: int) -> "tuple[Features, Mask]":
        return arrays(game_pb2.Observation.FromString(self._table.observation(seat)), 1)

    def __reduce__(self) -> tuple[Any, ...]:
        return loads, (self.dumps(),)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, _memo: object) -> "Game":
        return self.copy()

    def __str__(self) -> str:
        return _core.draw(self._table.view(None), [], False)

    def __repr__(self) -> str:
        state = f"ranks {self.ranks}" if self.is_over else f"to move {self.to_move}"
        return f"<Game {self.name}: {self._table.move_count} moves, scores {self.scores}, {state}>"


class _Sample(Game):
    """No deal is known that leads to it, so it is kept as the way it was drawn."""

    __slots__ = ("_origin",)

    _origin: tuple[Game, int, int]

    @classmethod
    def _drawn(
        cls, origin: Game, seat: int, seed: int, moves: Iterable[tuple[int, str]] = ()
    ) -> Self:
        sample = cls(origin._table.resampled(seat, seed))
        sample._origin = origin, seat, seed
        for move in moves:
            sample.play(*move)
        return sample

    @property
    def moves(self) -> list[tuple[int, str]]:
        """Only those since it was drawn, as the ones before may be secret."""
        return self._table.moves_since(self._origin[0]._table.move_count)

    def copy(self) -> Game:
        twin = _Sample(self._table.copy())
        twin._origin = self._origin
        return twin

    def dumps(self) -> str:
        raise InvalidRecord("a sampled game has no record; it can be pickled")

    def __reduce__(self) -> tuple[Any, ...]:
        return _Sample._drawn, (*self._origin, self.moves)


def new_game(
    game: str,
    players: int,
    *,
    seed: int | str | None = None,
    deal: Mapping[str, Any] | None = None,
    **options: Any,
) -> Game:
    """Deals a game. With no seed and no deal, the shuffle comes from the operating system."""
    return Game(_core.Table(game, setup_json(players, options, seed, deal)))


def loads(record: str) -> Game:
    """Replays a record's JSON text, checking each move; else `InvalidRecord`."""
    return Game(_core.Table.replay(record))


def load(path: StrPath) -> Game:
    """Replays a record file, checking each move; else `InvalidRecord`."""
    try:
        text = read_text(path, _MAX_FILE_BYTES)
    except ValueError as error:
        raise InvalidRecord(f"not a game record: {error}") from None
    return loads(text)


def games() -> list[game_pb2.GameInfo]:
    """Every game, with its options and components."""
    return [game_pb2.GameInfo.FromString(info) for info in _core.games()]
