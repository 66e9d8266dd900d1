"""Games in this process, with no server."""

import json
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from croupier import _core
from croupier._core import Move
from croupier._library.analysis import Candidate, candidates
from croupier._library.errors import InvalidRecord
from croupier._library.files import StrPath, read_text, write_text
from croupier._library.setup import AnyPosition, options_json, position_json, setup_json
from croupier.v1 import game_pb2

if TYPE_CHECKING:
    from croupier._library.observations import Features, Mask

# Twice the engine's limit on a record's text, as a file may be UTF-16.
_MAX_FILE_BYTES = 8 << 20


class Game(_core.GameLoop):
    """A game being played. Get one from `new_game`, `from_position` or `load`; `print` draws it."""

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
        """Each seat's rank, or None until the game is over. Rank 1 is best; ties share a rank."""
        return self._table.ranks

    @property
    def ending(self) -> str | None:
        """Why the game ended: "completed", "all_passed", "round_limit" or "conceded"."""
        return self._table.ending

    @property
    def moves(self) -> list[tuple[int, str]]:
        """The seat and notation of each move so far."""
        return self._table.moves_since(0)

    def bot_move(self, seat: int, bot: str = "heuristic", *, seed: int | None = None) -> Move:
        """The move that a built-in bot would make, from what the seat knows."""
        return self._table.choose(seat, bot, seed)

    def analyse(self, seat: int, bot: str = "mcts", *, seed: int | None = None) -> list[Candidate]:
        """Every legal move, best first, from what the seat knows. The first is `bot_move`'s."""
        return candidates(self._table, seat, bot, seed)

    def view(self, seat: int | None = None) -> game_pb2.View:
        """What the seat sees, or with no seat a spectator, as the service would send it."""
        return game_pb2.View.FromString(self._table.view(seat))

    def catalogue(self) -> game_pb2.Catalogue:
        """The cards and other components of this game, with any module's or custom components."""
        return game_pb2.Catalogue.FromString(self._table.catalogue())

    def observation(self, seat: int) -> "Features":
        """What the seat knows as a feature vector, whose entries `croupier.envs.layout` names."""
        return self._table.features(seat)

    def action_mask(self, seat: int) -> "Mask":
        """A boolean array that is true at the action id of each of the seat's legal moves."""
        return self._table.action_mask(seat)

    def copy(self) -> "Game":
        return Game(self._table.copy())

    def position(self, seat: int | None = None) -> str:
        """The position as JSON text: with every hidden card, or with only what `seat` knows."""
        return self._table.position(seat)

    def sample(self, seat: int, *, seed: int | str | None = None) -> "Game":
        """A game that the seat cannot tell from this one, with the hidden cards dealt anew."""
        return Game(self._table.sample(seat, seed))

    def state_hash(self) -> int:
        """A hash of the position, hidden cards included. It may differ between releases."""
        return self._table.state_hash()

    def dumps(self) -> str:
        """The record as JSON text. It shows every hidden card."""
        return self._table.record()

    def save(self, path: StrPath) -> None:
        write_text(path, self.dumps() + "\n")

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


def from_position(position: AnyPosition, seed: int | str | None = None) -> Game:
    """Checks a position, and deals its unknown cards from the seed; else `InvalidSetup`."""
    return Game(_core.Table.from_position(position_json(position), seed))


def from_view(view: game_pb2.View, seed: int | str | None = None, **options: Any) -> Game:
    """A game that the view's seat cannot tell from the real game. The view shows most options, so
    `options` needs only any custom components."""
    if not isinstance(view, game_pb2.View):
        raise TypeError(f"give a croupier.v1.View message, not {type(view).__name__}")
    given = options_json(options) if options else None
    return Game(_core.Table.from_view(view.SerializeToString(), given, seed))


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
    return [game_pb2.GameInfo.FromString(info) for info in _encoded_games()]


_encoded_games = cache(_core.games)


def fewest_players(game: str) -> int:
    """The game's smallest number of players; 0 for an unknown game, which set-up later refuses."""
    return {info.name: info.min_players for info in games()}.get(game.strip().lower(), 0)
