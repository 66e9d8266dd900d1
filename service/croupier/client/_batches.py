"""Sends many moves in one call, and builds the requests that a multiplexed stream also uses."""

import os
from collections.abc import AsyncGenerator, Collection, Iterable

import grpc
from google.protobuf.message import Message

from croupier._core import MAX_BATCH_ITEMS
from croupier._library.errors import InvalidNotation
from croupier.client._connection import Connection
from croupier.client._errors import ServiceError, refusal_error
from croupier.client._values import AnyMove, write_move
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.multiplex_pb2 import Omit, Refusal
from croupier.v1.session_pb2 import Update

USUAL_NEEDS = ("view", "legal_moves", "events")
_ALL_NEEDS = (*USUAL_NEEDS, "observation")
_MOST_ITEM_BYTES = 1000

BatchedMove = tuple[str, str, AnyMove] | tuple[str, str, AnyMove, int | None]
"""A session's id, a seat's token, its move, and perhaps the decision that the move answers."""


def omitted(needs: Collection[str]) -> Omit:
    if isinstance(needs, str) or any(need not in _ALL_NEEDS for need in needs):
        raise ValueError(f"needs is a list of some of {', '.join(_ALL_NEEDS)}, not {needs!r}")
    return Omit(
        view="view" not in needs,
        legal_moves="legal_moves" not in needs,
        events="events" not in needs,
    )


def move_request(
    needs: Collection[str], session_id: str, token: str, move: AnyMove, decision: int | None = None
) -> pb.MakeMoveRequest:
    request = pb.MakeMoveRequest(
        session_id=session_id,
        token=token,
        decision=decision,
        request_id=os.urandom(16).hex(),
        with_observation="observation" in needs,
    )
    write_move(request, move)
    check_size(request)
    return request


def check_size(item: Message) -> None:
    """Refuses a request so large that a full batch of such requests could not be sent."""
    if item.ByteSize() > _MOST_ITEM_BYTES:
        cause = f"a move or follow takes at most {_MOST_ITEM_BYTES} bytes, not {item.ByteSize()}"
        raise _invalid("BAD_REQUEST", cause)


def _invalid(reason: str, cause: str) -> ServiceError:
    code = grpc.StatusCode.INVALID_ARGUMENT.value[0]
    return refusal_error(Refusal(code=code, reason=reason, message=cause))


async def make_moves(
    connection: Connection, moves: Iterable[BatchedMove], needs: Collection[str]
) -> list[Update | ServiceError]:
    omit, requests = omitted(needs), {}
    results: dict[int, Update | ServiceError] = {}
    for at, move in enumerate(moves := list(moves)):
        try:
            requests[at] = move_request(needs, *move)
        except ServiceError as error:
            results[at] = error
        except InvalidNotation as error:
            results[at] = _invalid("INVALID_NOTATION", str(error))
    places = list(requests)
    try:
        for start in range(0, len(places), MAX_BATCH_ITEMS):
            await _make(
                connection, requests, places[start : start + MAX_BATCH_ITEMS], omit, results
            )
    except ServiceError as failure:
        if results.keys().isdisjoint(places):
            raise
        # Raising now would lose the results of the moves that have been made.
        results = dict.fromkeys(places, failure) | results
    return [results[at] for at in range(len(moves))]


async def _make(
    connection: Connection,
    requests: dict[int, pb.MakeMoveRequest],
    unanswered: list[int],
    omit: Omit,
    results: dict[int, Update | ServiceError],
) -> None:
    async def attempt() -> AsyncGenerator[None]:
        nonlocal unanswered
        batch = pb.BatchMakeMovesRequest(moves=[requests[at] for at in unanswered], omit=omit)
        response = await connection.call_once(batch, pb.BatchMakeMovesResponse)
        again: list[int] = []
        stalled: dict[str, ServiceError] = {}
        for at, result in zip(unanswered, response.results, strict=True):
            if result.HasField("update"):
                results[at] = result.update
                continue
            results[at] = error = refusal_error(result.refusal)
            # A move may have been refused only because its session's earlier move failed.
            if error.is_passing or requests[at].session_id in stalled:
                stalled.setdefault(requests[at].session_id, error)
                again.append(at)
        if len(again) < len(unanswered):
            yield  # Some moves have their results, which restarts the time limit on retries.
        if unanswered := again:
            connection.move_on()
            raise next(iter(stalled.values()))

    try:
        async for _ in connection.retries.run(attempt):
            pass
    except ServiceError as failure:
        # The refusal of a single move is that move's result. A failure of the whole call is raised.
        if not any(failure is result for result in results.values()):
            raise
