from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from typing import Literal, get_args

from croupier.client._connection import Connection
from croupier.v1 import site_service_pb2 as pb

Kind = Literal["created", "started", "turn", "deadline", "ended", "deleted", "details"]


def kind_numbers(kinds: Iterable[Kind | int]) -> list[pb.ChangeKind.ValueType]:
    """Kinds of change by name or by the protocol's constants."""
    numbers = []
    for kind in [kinds] if isinstance(kinds, str) else kinds:
        if isinstance(kind, int):
            numbers.append(pb.ChangeKind.ValueType(kind))
        elif kind in get_args(Kind):
            numbers.append(pb.ChangeKind.Value(f"CHANGE_KIND_{kind.upper()}"))
        else:
            raise ValueError(f"the kinds of change are {', '.join(get_args(Kind))}, not {kind!r}")
    return numbers


async def follow_feed(
    connection: Connection, request: pb.WatchChangesRequest
) -> AsyncGenerator[pb.SessionChange]:
    """Yields each change once and in order, reconnecting whenever the stream breaks."""
    while True:
        async with aclosing(connection.stream(request, pb.WatchChangesResponse)) as responses:
            async for response in responses:
                for change in response.changes:
                    request.after = change.cursor
                    yield change
                request.after = response.cursor or request.after


async def page_feed(
    connection: Connection, request: pb.ListChangesRequest
) -> AsyncGenerator[pb.SessionChange]:
    """Yields the changes that the feed holds already, without waiting for more."""
    request.page_size = 200
    while True:
        page = await connection.call(request, pb.ListChangesResponse)
        if not (page.cursor or page.changes):
            return
        request.after = page.cursor or page.changes[-1].cursor
        for change in page.changes:
            yield change
