"""Serves `WatchSession`: a stream of one session's updates, one in each message."""

from collections.abc import AsyncGenerator
from functools import partial

from croupier._api import fields
from croupier._core import Recipient
from croupier._sessions.followers import Follow, FollowRequest
from croupier._sessions.host import SessionHost
from croupier._sessions.send_queue import SendQueue
from croupier.v1 import session_service_pb2 as pb

_MOST_STEPS_QUEUED = 16
_HEARTBEAT = b""


async def watch(
    host: SessionHost, request: pb.WatchSessionRequest, origin: str
) -> AsyncGenerator[bytes]:
    session_id = fields.session_id(request.session_id)
    recipient = partial(Recipient, with_observation=request.with_observation)
    after = fields.optional(request, "after_sequence")
    send_queue, endings = SendQueue(_MOST_STEPS_QUEUED), list[Exception | None]()

    def end(error: Exception | None) -> None:
        endings.append(error)
        send_queue.wake()

    asked = FollowRequest(
        session_id, request.token, after, request.stamps, False, recipient, request.until_rematch
    )
    follow = Follow(asked, send_queue, end)
    with host.watchers.watching(origin, send_queue.wake) as check_open:
        check_open()
        host.followers.start(follow)
        try:
            while send_queue.parts or not endings:
                is_woken = await send_queue.wait()
                check_open()
                if send_queue.parts:
                    part = send_queue.parts[0]
                    send_queue.remove_first(1)
                    yield part if isinstance(part, bytes) else part[1].response(part[0])
                elif not is_woken:
                    yield _HEARTBEAT
        finally:
            host.followers.stop(follow)
            send_queue.close()
    if error := endings[0]:
        raise error.with_traceback(None)
