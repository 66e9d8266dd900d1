"""The changes that wait for the writer, and the order in which it takes them."""

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto

from croupier._core import Change, Session
from croupier._hosting.refusal import Reason, Refusal

Outcome = bytes | Session | int | Exception
"""A move's encoded answer; the session after any other change; the number of the entry that an
earlier copy of the request made; or why the change failed."""
Reply = Callable[[Change, Outcome], None]
Job = tuple[Change, Reply]

MOST_WAITING = 20_000
"""The limit applies separately to single calls and to moves that came in batches."""
# The most of each kind in one commit. Each has a share of its own, so that none is starved.
DEADLINES_SHARE = 128
PLAYERS_SHARE = 512
BOTS_SHARE = 64
_MOVES_PER_TURN = 64


class Priority(Enum):
    """The service queues at most one deadline and one bot's move for each session."""

    DEADLINE = auto()
    CALL = auto()
    BOT_WITH_PLAYERS = auto()
    BOTS_ALONE = auto()


class Queues:
    def __init__(self) -> None:
        self._single: dict[Priority, deque[Job]] = {priority: deque() for priority in Priority}
        self._batched: dict[object, deque[Job]] = {}
        """Batched moves, by the stream or call that sent them. The first key is served next."""
        self._batched_count = 0
        self.count = 0

    @property
    def has_singles(self) -> bool:
        return self.count > self._batched_count

    @property
    def has_a_full_batch(self) -> bool:
        return self._batched_count >= PLAYERS_SHARE

    def add(self, priority: Priority, change: Change, reply: Reply) -> None:
        jobs = self._single[priority]
        if priority is Priority.CALL and len(jobs) >= MOST_WAITING:
            raise overloaded()
        jobs.append((change, reply))
        self.count += 1

    def add_batch(self, sender: object, changes: Sequence[Change], reply: Reply) -> None:
        if self._batched_count + len(changes) > MOST_WAITING:
            raise overloaded()
        self._batched.setdefault(sender, deque()).extend([(change, reply) for change in changes])
        self._batched_count += len(changes)
        self.count += len(changes)

    def take(self, with_batches: bool = True) -> list[Job]:
        """The next commit's jobs: deadlines, single calls, batched moves by sender, then bots."""
        single = self._single
        deadlines = _first(single[Priority.DEADLINE], DEADLINES_SHARE)
        players = _first(single[Priority.CALL], PLAYERS_SHARE - _MOVES_PER_TURN)
        while with_batches and self._batched and (room := PLAYERS_SHARE - len(players)):
            jobs = self._batched.pop(sender := next(iter(self._batched)))
            players += (turn := _first(jobs, min(room, _MOVES_PER_TURN)))
            self._batched_count -= len(turn)
            if jobs:
                self._batched[sender] = jobs
        bots = _first(single[Priority.BOT_WITH_PLAYERS], BOTS_SHARE // 2)
        bots += _first(single[Priority.BOTS_ALONE], BOTS_SHARE - len(bots))
        batch = deadlines + players + bots
        self.count -= len(batch)
        return batch


def _first(jobs: deque[Job], most: int) -> list[Job]:
    return [jobs.popleft() for _ in range(min(len(jobs), most))]


def overloaded() -> Refusal:
    return Refusal(Reason.OVERLOADED, "too many moves are waiting to be stored; send it again")
