from collections.abc import AsyncGenerator
from contextlib import aclosing

from croupier.client._connection import Connection
from croupier.v1 import site_service_pb2 as pb


async def follow_feed(connection: Connection, after: str) -> AsyncGenerator[pb.SessionChange]:
    """Yields each change once and in order, reconnecting whenever the stream breaks."""
    request = pb.WatchChangesRequest(after=after)
    while True:
        async with aclosing(connection.stream(request, pb.WatchChangesResponse)) as responses:
            async for response in responses:
                for change in response.changes:
                    request.after = change.cursor
                    yield change


async def page_feed(connection: Connection, after: str) -> AsyncGenerator[pb.SessionChange]:
    """Yields the changes that the feed holds already, without waiting for more."""
    request = pb.ListChangesRequest(after=after, page_size=200)
    while changes := (await connection.call(request, pb.ListChangesResponse)).changes:
        request.after = changes[-1].cursor
        for change in changes:
            yield change
