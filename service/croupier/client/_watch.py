from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from croupier.client._connection import Connection
from croupier.client._errors import ServiceError
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_pb2 import Update


async def watch(
    connection: Connection,
    session_id: str,
    token: str,
    after: int | None,
    observe: bool = False,
    on_restart: Callable[[], None] = lambda: None,
    is_stale: Callable[[], bool] = lambda: False,
    until_rematch: bool = False,
) -> AsyncGenerator[Update]:
    """Yields each update once and in order, reconnecting whenever the stream breaks.

    The watch restarts from a snapshot if the store has lost log entries, as in a failover, or if
    `is_stale()` is true at a heartbeat.
    """
    request = pb.WatchSessionRequest(
        session_id=session_id,
        token=token,
        after_sequence=after,
        with_observation=observe,
        until_rematch=until_rematch,
    )

    def restart() -> None:
        request.ClearField("after_sequence")
        request.ClearField("stamps")
        on_restart()

    def on_retry(failure: ServiceError) -> None:
        if failure.reason == "HISTORY_LOST":
            restart()

    while True:
        responses = connection.stream(request, pb.WatchSessionResponse, on_retry)
        async with aclosing(responses):
            async for response in responses:
                if response.HasField("update"):
                    request.after_sequence = response.update.sequence
                    request.stamps[:] = [response.stamp]
                    yield response.update
                elif is_stale():
                    break
            else:
                return
        restart()
