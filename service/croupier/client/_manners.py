"""Requests to pause, resume, abort, add time or take back, which the API calls manners."""

from collections.abc import Iterable
from typing import Literal, get_args

from croupier._library.errors import InvalidSetup
from croupier.client._checks import milliseconds
from croupier.client._connection import Connection
from croupier.v1 import manners_pb2
from croupier.v1.session_pb2 import Session
from croupier.v1.session_service_pb2 import ProposeRequest, ProposeResponse

Manner = Literal["abort", "pause", "resume", "add_time", "take_back"]


def manner_numbers(names: Iterable[Manner]) -> list[manners_pb2.Manner.ValueType]:
    listed = [names] if isinstance(names, str) else list(names)
    if unknown := [name for name in listed if name not in get_args(Manner)]:
        raise InvalidSetup(f"the manners are {', '.join(get_args(Manner))}, not {unknown[0]!r}")
    return [manners_pb2.Manner.Value(f"MANNER_{name.upper()}") for name in listed]


async def propose(
    connection: Connection,
    session_id: str,
    token: str,
    manner: Manner,
    seat: int | None,
    seconds: float | None,
) -> Session:
    proposal = manners_pb2.Proposal(manner=manner_numbers([manner])[0], seat=seat)
    if seconds is not None:
        proposal.time.FromMilliseconds(milliseconds("seconds", seconds))
    request = ProposeRequest(session_id=session_id, token=token, proposal=proposal)
    return (await connection.call(request, ProposeResponse)).session
