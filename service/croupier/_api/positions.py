"""The stateless calls of GameService, which give any language the rules."""

import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from google.protobuf.message import Message

from croupier import _core
from croupier._api.access import RateLimit
from croupier._api.caller import Caller
from croupier._api.fields import bad_request, json_text, optional
from croupier._api.status import StatusError
from croupier._core import MAX_BATCH_ITEMS, Table
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.errors import IllegalMove, InvalidNotation
from croupier._sessions.pool import LargeJobs
from croupier.v1 import positions_pb2 as pb
from croupier.v1.game_pb2 import View

_Item = TypeVar("_Item")
_Response = TypeVar(
    "_Response",
    pb.BatchListLegalMovesResponse,
    pb.BatchPlayMovesResponse,
    pb.BatchSampleResponse,
    pb.BatchScoreResponse,
)

_MOST_MOVES = 1000
_MOST_SAMPLES = 100
_MOST_RESPONSE_BYTES = 3 << 20
"""A batch's response stops growing at this size. That leaves room for the remaining items' refusals
within the 4 MiB that gRPC clients accept by default."""
_TURN_SECONDS = 0.005
"""After working for this long, a batch gives up the worker thread so that other callers get a
turn."""


class PositionBatches:
    """Serves the stateless calls that work on a batch of positions, such as `BatchPlayMoves`."""

    def __init__(self, jobs: LargeJobs, rate_limit: RateLimit | None) -> None:
        self._jobs = jobs
        self._rate_limit = rate_limit

    async def answer(
        self,
        items: Sequence[_Item],
        fill: Callable[[_Item, Any], None],
        response: _Response,
        caller: Caller,
    ) -> _Response:
        """Adds an answer to the response for each item: what `fill` puts there, or a refusal."""
        if len(items) > MAX_BATCH_ITEMS:
            raise bad_request(f"a batch has at most {MAX_BATCH_ITEMS} items, not {len(items)}")
        allowed, excess = self._allowance(len(items), caller)
        method, answers = type(response).__name__.removesuffix("Response"), response.answers
        room = _MOST_RESPONSE_BYTES

        def take_turn() -> None:
            nonlocal allowed, excess, room
            until = time.monotonic() + _TURN_SECONDS
            while len(answers) < allowed and time.monotonic() < until:
                item, answer = items[len(answers)], answers.add()
                try:
                    fill(item, answer)
                except Exception as error:
                    answer.refusal.CopyFrom(StatusError.of(error, method).refusal())
                if (room := room - answer.ByteSize()) < 0:
                    del answers[-1]
                    cause = "the response is full; ask for this item in another call"
                    allowed, excess = len(answers), Refusal(Reason.LIMIT_REACHED, cause)

        while len(answers) < allowed:
            await self._jobs.in_turn(caller.origin, take_turn)
        if excess:
            refusal = StatusError.of(excess, method).refusal()
            for _ in range(len(answers), len(items)):
                answers.add(refusal=refusal)
        return response

    def _allowance(self, items: int, caller: Caller) -> tuple[int, Refusal | None]:
        if not (self._rate_limit and items):
            return items, None
        # Admitting the call already counted its first item against the rate limit.
        allowed, excess = self._rate_limit.take(caller, items - 1)
        return allowed + 1, excess


def list_legal_moves(
    omit: bytes,
    item: pb.BatchListLegalMovesRequest.Item,
    answer: pb.BatchListLegalMovesResponse.Answer,
) -> None:
    table = Table.from_position(item.position, optional(item, "seed"))
    seat = optional(item, "seat") if table.is_over else deciding_seat(item, table)
    answer.update.ParseFromString(table.update(seat, omit))


def play_moves(
    item: pb.BatchPlayMovesRequest.Item, answer: pb.BatchPlayMovesResponse.Answer
) -> None:
    if len(item.moves) > _MOST_MOVES:
        raise bad_request(f"an item has at most {_MOST_MOVES} moves, not {len(item.moves)}")
    table = Table.from_position(item.position, optional(item, "seed"))
    for number, move in enumerate(item.moves, 1):
        try:
            if not (form := move.WhichOneof("form")):
                raise InvalidNotation("give its text, its action id or its typed form")
            table.play(deciding_seat(move, table), getattr(move, form))
        except IllegalMove as error:
            raise error._at(f"move {number}") from None
    reached = answer.reached
    reached.position = table.position(None)
    reached.to_move.extend(table.to_move)
    reached.scores.extend(table.scores)
    if table.is_over:
        reached.result.CopyFrom(View.FromString(table.view(None)).result)


def sample(item: pb.BatchSampleRequest.Item, answer: pb.BatchSampleResponse.Answer) -> None:
    if item.count > _MOST_SAMPLES:
        raise bad_request(f"an item has at most {_MOST_SAMPLES} samples, not {item.count}")
    if not item.WhichOneof("known"):
        raise bad_request("an item needs a view or a position")
    view, options = item.view.SerializeToString(), json_text(item.options)
    for number in range(item.count or 1):
        seed = (item.seed + number) % 2**64 if item.HasField("seed") else None
        if item.HasField("view"):
            table = Table.from_view(view, options, seed)
        else:
            table = Table.from_position(item.position, seed)
        answer.samples.positions.append(table.position(None))


def score(position: str, answer: pb.BatchScoreResponse.Answer) -> None:
    answer.sheet.ParseFromString(_core.score(position))


def deciding_seat(asker: Message, table: Table) -> int:
    """The seat that the request's item names or, if it names none, the only seat that is to
    move."""
    seat: int | None = optional(asker, "seat")
    if seat is None and len(table.to_move) > 1:
        raise bad_request(f"name the seat, as {table.to_move} are all to move")
    return next(iter(table.to_move), 0) if seat is None else seat
