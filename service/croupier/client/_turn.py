"""A decision as a bot sees it, at a session or in a tournament alike."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, repeat
from typing import TYPE_CHECKING, Any, overload

from google.protobuf.struct_pb2 import Struct

from croupier._core import Table, struct_as_json
from croupier._library.game import Game
from croupier._library.observations import arrays
from croupier.client._values import LegalMove
from croupier.v1 import game_pb2
from croupier.v1.bot_service_pb2 import Decisions
from croupier.v1.session_pb2 import Event, Update

if TYPE_CHECKING:
    from croupier._library.observations import Features, Mask


class Turn:
    """One decision that a seat must make. Its fields are decoded only when they are read."""

    __module__ = "croupier.client"
    __slots__ = ("_batch", "_index")

    def __init__(self, batch: "_DecisionBatch", index: int) -> None:
        self._batch = batch
        self._index = index

    @property
    def seat(self) -> int:
        return self._batch.message.seats[self._index]

    @property
    def game_id(self) -> int:
        """An id that is the same for all of a seat's decisions in one game."""
        return self._batch.message.game_ids[self._index]

    @property
    def action_ids(self) -> list[int]:
        """The action ids of the legal moves, in ascending order."""
        batch, index = self._batch, self._index
        return batch.action_ids[batch.offsets[index] : batch.offsets[index + 1]]

    @property
    def view(self) -> game_pb2.View:
        if not (views := self._batch.message.views):
            raise AttributeError('this bot\'s `needs` leaves out "view"')
        return views[self._index]

    @property
    def legal_moves(self) -> Sequence[LegalMove]:
        if not (lists := self._batch.message.legal_moves):
            raise AttributeError('this bot\'s `needs` leaves out "legal_moves"')
        return _LegalMoves(lists[self._index].moves)

    @property
    def options(self) -> dict[str, Any]:
        """The game's options that are set."""
        _ = self.view  # Raises if views are left out, since the options are sent only with views.
        return dict(json.loads(self._batch.options() or "{}"))

    @property
    def events(self) -> Sequence[Event]:
        """What the seat has seen happen since its last turn, starting with its own move."""
        if not (lists := self._batch.message.events):
            raise AttributeError('ask for them: put "events" in the bot\'s `needs`')
        return lists[self._index].events

    @property
    def seconds_left(self) -> float | None:
        """The time left on the seat's clock, or None if the game has no clock."""
        return left[self._index] if (left := self._batch.message.seconds_left) else None

    @property
    def observation(self) -> "Features":
        """The seat's view as a feature vector, the same as in the training environments."""
        return self._batch.arrays()[0][self._index]  # type: ignore[no-any-return]

    @property
    def action_mask(self) -> "Mask":
        return self._batch.arrays()[1][self._index]  # type: ignore[no-any-return]

    def sample(self, seed: int | str | None = None) -> Game:
        """A determinisation for search: the game, with cards hidden from this seat dealt anew."""
        batch = self._batch
        if (sampled := batch.sampled) and sampled[0] == self._index:
            return Game(sampled[1].sample(self.seat, seed))
        table = Table.from_view(self.view.SerializeToString(), batch.options() or None, seed)
        batch.sampled = self._index, table.copy()
        return Game(table)

    def __repr__(self) -> str:
        return f"<Turn of seat {self.seat}: {len(self.action_ids)} actions>"


class _DecisionBatch:
    """A `Decisions` message, with the decoded data that its turns share."""

    __slots__ = ("_arrays", "_options", "action_ids", "message", "offsets", "sampled")

    def __init__(self, message: Decisions, options: str | None = None) -> None:
        self.message = message
        self._options = options
        self.sampled: tuple[int, Table] | None = None
        """A cache for `Turn.sample`: the index of the turn last sampled, and its rebuilt game."""
        self.action_ids = message.action_ids[:]
        self.offsets = list(accumulate(message.action_counts, initial=0))
        self._arrays: tuple[Features, Mask] | None = None

    def options(self) -> str:
        if self._options is None:
            self._options = options_text(self.message.options)
        return self._options

    def arrays(self) -> "tuple[Features, Mask]":
        if self._arrays is None:
            if not self.message.HasField("observations"):
                raise AttributeError('ask for it: put "observation" in the bot\'s `needs`')
            self._arrays = arrays(self.message.observations, len(self.message.seats))
        return self._arrays


class _LegalMoves(Sequence[LegalMove]):
    __slots__ = ("_messages",)

    def __init__(self, messages: Sequence[game_pb2.LegalMove]) -> None:
        self._messages = messages

    def __len__(self) -> int:
        return len(self._messages)

    @overload
    def __getitem__(self, index: int) -> LegalMove: ...
    @overload
    def __getitem__(self, index: slice) -> list[LegalMove]: ...
    def __getitem__(self, index: int | slice) -> LegalMove | list[LegalMove]:
        if isinstance(index, slice):
            return list(map(LegalMove, self._messages[index]))
        return LegalMove(self._messages[index])

    def __iter__(self) -> Iterator[LegalMove]:
        return map(LegalMove, self._messages)

    def __repr__(self) -> str:
        return repr(list(self))


def turns_of(decisions: Decisions) -> list[Turn]:
    return list(map(Turn, repeat(_DecisionBatch(decisions)), range(len(decisions.seats))))


def decision_message(turn: Turn) -> Decisions:
    """A turn by itself as a message, with its view, legal moves and events."""
    batch, index = turn._batch.message, turn._index
    message = Decisions(
        game_ids=[turn.game_id],
        seats=[turn.seat],
        action_ids=turn.action_ids,
        views=[turn.view],
        legal_moves=[batch.legal_moves[index]],
        events=batch.events[index : index + 1],
        seconds_left=batch.seconds_left[index : index + 1],
    )
    message.options.update(turn.options)
    return message


def options_text(options: Struct) -> str:
    """The game's options as JSON, or an empty string if there are none."""
    return struct_as_json(options.SerializeToString()) if options.fields else ""


def game_id_of(token: str) -> int:
    """Derives `Turn.game_id` for a seat in a session from the seat's token."""
    return int.from_bytes(hashlib.sha256(f"alias:{token}".encode()).digest()[:8])


class SessionTurn(Turn):
    """A turn from a session's update, which may lack its view or its legal moves. Those two are
    read in place, and the update is copied into a batch only if something else is asked for."""

    def __init__(
        self, update: Update, token: str, options: str = "", events: list[Event] | None = None
    ) -> None:
        self._update, self._token, self._options, self._events = update, token, options, events
        self._index = 0

    @property
    def view(self) -> game_pb2.View:
        return self._update.view if self._update.HasField("view") else super().view

    @property
    def legal_moves(self) -> Sequence[LegalMove]:
        return _LegalMoves(moves) if (moves := self._update.legal_moves) else super().legal_moves

    @cached_property
    def _batch(self) -> _DecisionBatch:  # type: ignore[override]
        return _DecisionBatch(_decisions(self._update, self._token, self._events), self._options)


def _decisions(update: Update, token: str, events: list[Event] | None) -> Decisions:
    action_ids = update.action_ids or sorted({move.action_id for move in update.legal_moves})
    has_view = update.HasField("view")
    seat = update.view.seat if has_view else update.seat
    return Decisions(
        game_ids=[game_id_of(token)],
        seats=[seat],
        events=None if events is None else [Decisions.Events(events=events)],
        seconds_left=[update.clocks[seat].remaining.ToMilliseconds() / 1000]
        if update.clocks
        else None,
        action_counts=[len(action_ids)],
        action_ids=action_ids,
        views=[update.view] if has_view else None,
        observations=update.observation if update.HasField("observation") else None,
        legal_moves=[Decisions.LegalMoves(moves=update.legal_moves)]
        if update.legal_moves
        else None,
    )


def decision_of(update: Update) -> int:
    return update.view.decision or update.decision
