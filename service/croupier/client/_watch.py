from collections.abc import AsyncGenerator
from contextlib import aclosing

from croupier.client._connection import Connection
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_pb2 import Update


async def watch(
    connection: Connection, session_id: str, token: str, after: int | None
) -> AsyncGenerator[Update]:
    request = pb.WatchSessionRequest(session_id=session_id, token=token, after_sequence=after)
    async with aclosing(connection.stream(request, pb.WatchSessionResponse)) as responses:
        async for response in responses:
            if response.HasField("update"):
                yield response.update
