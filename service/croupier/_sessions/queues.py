"""The changes that wait for the writer, and the order in which it takes them."""

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto

from croupier._core import Change, Session
from croupier._hosting.refusal import Reason, Refusal

ChangeResult = bytes | Session | int | Exception
"""The result of a change: a move's encoded answer, the session after any other change, the number
of the log entry that an earlier copy of a retried request made, or the error with which it
failed."""
ReplyCallback = Callable[[Change, ChangeResult], None]
QueuedChange = tuple[Change, ReplyCallback]
"""A queued change, and the callback that gets its result."""

MOST_WAITING = 20_000
"""The most changes that may wait for a commit. Single calls and batched moves are counted
separately."""
# The most changes of each kind in one commit. Each kind has its own share, so that none is starved.
DEADLINES_SHARE = 128
PLAYERS_SHARE = 512
BOTS_SHARE = 64
_MOVES_PER_TURN = 64


class ChangePriority(Enum):
    """The queue in which a change waits. Only calls need a limit, as each session has at most one
    deadline and one bot's move queued."""

    DEADLINE = auto()
    CALL = auto()
    BOT_WITH_PLAYERS = auto()
    BOTS_ALONE = auto()


class ChangeQueues:
    """The changes that wait for a commit, queued by priority and by sender."""

    def __init__(self) -> None:
        self._single: dict[ChangePriority, deque[QueuedChange]] = {
            priority: deque() for priority in ChangePriority
        }
        self._batched: dict[object, deque[QueuedChange]] = {}
        """Batched moves, by the stream or call that sent them. The first key is served next."""
        self._batched_count = 0
        self.count = 0

    @property
    def has_singles(self) -> bool:
        return self.count > self._batched_count

    @property
    def has_a_full_batch(self) -> bool:
        return self._batched_count >= PLAYERS_SHARE

    def add(self, priority: ChangePriority, change: Change, reply: ReplyCallback) -> None:
        jobs = self._single[priority]
        if priority is ChangePriority.CALL and len(jobs) >= MOST_WAITING:
            raise overloaded()
        jobs.append((change, reply))
        self.count += 1

    def add_batch(self, sender: object, changes: Sequence[Change], reply: ReplyCallback) -> None:
        if self._batched_count + len(changes) > MOST_WAITING:
            raise overloaded()
        self._batched.setdefault(sender, deque()).extend([(change, reply) for change in changes])
        self._batched_count += len(changes)
        self.count += len(changes)

    def take(self, with_batches: bool = True) -> list[QueuedChange]:
        """Takes the changes for the next commit: deadlines, single calls, batched moves by sender,
        then bots."""
        single = self._single
        deadlines = _first(single[ChangePriority.DEADLINE], DEADLINES_SHARE)
        players = _first(single[ChangePriority.CALL], PLAYERS_SHARE - _MOVES_PER_TURN)
        while with_batches and self._batched and (room := PLAYERS_SHARE - len(players)):
            jobs = self._batched.pop(sender := next(iter(self._batched)))
            players += (turn := _first(jobs, min(room, _MOVES_PER_TURN)))
            self._batched_count -= len(turn)
            if jobs:
                self._batched[sender] = jobs
        bots = _first(single[ChangePriority.BOT_WITH_PLAYERS], BOTS_SHARE // 2)
        bots += _first(single[ChangePriority.BOTS_ALONE], BOTS_SHARE - len(bots))
        batch = deadlines + players + bots
        self.count -= len(batch)
        return batch


def _first(jobs: deque[QueuedChange], most: int) -> list[QueuedChange]:
    return [jobs.popleft() for _ in range(min(len(jobs), most))]


def overloaded() -> Refusal:
    return Refusal(Reason.OVERLOADED, "too many moves are waiting to be stored; send it again")
