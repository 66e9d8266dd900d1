"""A stream of one session's updates, one to a message."""

from collections.abc import AsyncGenerator
from functools import partial

from croupier._api import fields
from croupier._core import Recipient
from croupier._sessions.followers import Follow, Wish
from croupier._sessions.host import Host
from croupier._sessions.inbox import Inbox
from croupier.v1 import session_service_pb2 as pb

_MOST_STEPS_QUEUED = 16
_HEARTBEAT = b""


async def watch(host: Host, request: pb.WatchSessionRequest) -> AsyncGenerator[bytes]:
    session_id = fields.session_id(request.session_id)
    recipient = partial(Recipient, with_observation=request.with_observation)
    after = fields.optional(request, "after_sequence")
    inbox, endings = Inbox(_MOST_STEPS_QUEUED), list[Exception | None]()

    def end(error: Exception | None) -> None:
        endings.append(error)
        inbox.wake()

    wish = Wish(
        session_id, request.token, after, request.stamps, False, recipient, request.until_rematch
    )
    follow = Follow(wish, inbox, end)
    with host.watchers.watching(inbox.wake):
        host.watchers.check_open()
        host.followers.start(follow)
        try:
            while inbox.parts or not endings:
                is_woken = await inbox.wait()
                host.watchers.check_open()
                if inbox.parts:
                    part = inbox.parts[0]
                    inbox.remove_first(1)
                    yield part if isinstance(part, bytes) else part[1].response(part[0])
                elif not is_woken:
                    yield _HEARTBEAT
        finally:
            host.followers.stop(follow)
    if error := endings[0]:
        raise error.with_traceback(None)
