"""A session's terms, from a request."""

from collections.abc import Sequence

from google.protobuf.duration_pb2 import Duration

from croupier._api.fields import bad_request
from croupier._hosting.refusal import Reason, Refusal
from croupier._sessions.opening import ClockRule, Start, Terms
from croupier.v1 import session_pb2 as pb
from croupier.v1.manners_pb2 import MANNER_PAUSE, MANNER_RESUME, Manner
from croupier.v1.session_service_pb2 import CreateSessionRequest

_SHORTEST_MS = 100
_LONGEST_MS = 30 * 24 * 3600 * 1000
_STARTS = {
    Start.AT_ONCE: pb.START_MODE_AT_ONCE,
    Start.WHEN_FULL: pb.START_MODE_WHEN_FULL,
    Start.BY_OWNER: pb.START_MODE_BY_OWNER,
}


def read_terms(request: CreateSessionRequest) -> Terms:
    clock = _read_clock(request.clock) if request.HasField("clock") else None
    start = next((key for key, value in _STARTS.items() if value == request.start), None)
    if request.start and not start:
        raise bad_request(f"there is no start mode {request.start}")
    start = start or (Start.WHEN_FULL if clock or request.reserved_for else Start.AT_ONCE)
    manners = _read_manners(request.owner_may), _read_manners(request.players_may)
    if request.hints_disabled and request.hints_enabled:
        raise bad_request("give hints_disabled or hints_enabled, not both")
    terms = Terms(request.private, start, clock, not request.hints_disabled, *manners)
    return terms._replace(no_hints_with_ids=not request.hints_enabled)


def _read_manners(numbers: Sequence[int]) -> list[str]:
    if unknown := set(numbers) - set(Manner.values()[1:]):
        raise bad_request(f"there is no manner {unknown.pop()}")
    allowed = {MANNER_PAUSE if number == MANNER_RESUME else number for number in numbers}
    return [
        name.removeprefix("MANNER_").lower() for name, each in Manner.items() if each in allowed
    ]


def _read_clock(clock: pb.Clock) -> ClockRule:
    limit = clock.WhichOneof("limit")
    if limit is None:
        raise bad_request("a clock needs per_move or bank")
    increment_ms = _milliseconds(clock.increment, "increment", 0)
    if increment_ms and limit != "bank":
        raise bad_request("only a bank has an increment")
    if clock.on_expiry not in pb.Expiry.values():
        raise bad_request(f"there is no expiry {clock.on_expiry}")
    limit_ms = _milliseconds(getattr(clock, limit), limit, _SHORTEST_MS)
    return ClockRule(limit_ms, limit == "bank", increment_ms, clock.on_expiry == pb.EXPIRY_FORFEIT)


def _milliseconds(duration: Duration, name: str, least: int) -> int:
    milliseconds = duration.seconds * 1000 + duration.nanos // 1_000_000
    if not least <= milliseconds <= _LONGEST_MS:
        raise Refusal.of(Reason.BAD_REQUEST, "time_out_of_range", field=name, least=least)
    return milliseconds
