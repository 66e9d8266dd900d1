"""A session as of one entry of its log."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from croupier._core import Table
from croupier._errors import InvalidSetup
from croupier._refusal import Reason, Refusal
from croupier._sessions.clocks import Clock
from croupier._sessions.terms import Start, Terms
from croupier._store.base import Entry, Status, Summary
from croupier._tokens import DIGEST_BYTES, token_hash

LOG_FORMAT = 1
STAND_IN_BOT = "heuristic"
"""Plays for a seat that has given up or run out of time."""
MAX_SIDE_STEPS = 2000
"""How often a session's seats may change hands or withdraw, which could go on for ever."""

_BOT_GRACE_MS = 2000  # The replica that made a bot due has this long before others step in.
_NO_REQUEST = bytes(DIGEST_BYTES)


class Kind(StrEnum):
    """The kinds of log entry, as they are stored, and what their detail is."""

    CREATE = "create"  # JSON: the record with no moves, the terms, the owner and the seats
    JOIN = "join"  # JSON: the occupant, who may replace another
    LEAVE = "leave"
    REISSUE = "reissue"  # the new token's hash
    START = "start"  # the bot for open seats
    MOVE = "move"  # notation, which includes withdrawing and resigning
    TIMEOUT = "timeout"  # notation: a bot's move, or the forfeit
    REMATCH = "rematch"  # its session id


class Occupant(NamedTuple):
    name: str = ""
    token_hash: str = ""
    bot: str = ""


Seats = tuple[Occupant | None, ...]


def now_ms() -> int:
    return time.time_ns() // 1_000_000


@dataclass(slots=True)
class Session:
    """Its facts never change once others can see it: `after` gives a new one."""

    id: str
    created_ms: int
    owner_hash: str
    terms: Terms
    table: Table
    seats: Seats
    latest: Entry
    started_at: int | None = None
    """The number of the entry that ended the lobby."""
    clocks: tuple[Clock, ...] = ()
    rematch_id: str = ""
    side_steps: int = 0
    requests: bytes = _NO_REQUEST
    """Each entry's request digest, end to end."""
    for_spectators: bytes | None = None
    """The latest step as a message, encoded by the first spectator for all."""

    @staticmethod
    def opening_entry(
        table: Table, terms: Terms, owner_hash: str, seats: Seats, request: bytes | None
    ) -> Entry:
        detail = {
            "format": LOG_FORMAT,
            "record": table.record(),
            "terms": terms.to_json(),
            "owner_hash": owner_hash,
            "seats": [occupant and occupant._asdict() for occupant in seats],
        }
        return Entry(1, now_ms(), Kind.CREATE, None, json.dumps(detail), request)

    @staticmethod
    def open(session_id: str, first: Entry) -> "Session":
        detail = json.loads(first.detail)
        if detail["format"] != LOG_FORMAT:
            cause = f"the session has format {detail['format']}; this server reads {LOG_FORMAT}"
            raise Refusal(Reason.STORE_UNAVAILABLE, cause)
        terms, table = Terms.from_json(detail["terms"]), Table.replay(detail["record"])
        seats = tuple(occupant and Occupant(**occupant) for occupant in detail["seats"])
        session = Session(
            session_id, first.time_ms, detail["owner_hash"], terms, table, seats, first
        )
        if terms.clock:
            session.clocks = (Clock(terms.clock.limit_ms),) * table.players
        session._settle()
        return session

    def after(self, entries: Sequence[Entry]) -> "Session":
        later = Session(
            self.id,
            self.created_ms,
            self.owner_hash,
            self.terms,
            self.table.copy(),
            self.seats,
            self.latest,
            self.started_at,
            self.clocks,
            self.rematch_id,
            self.side_steps,
            self.requests + b"".join([entry.request or _NO_REQUEST for entry in entries]),
        )
        for entry in entries:
            later.latest = entry
            later._apply(entry)
            later._settle()
        return later

    def next_entry(self, kind: Kind, seat: int | None, detail: str = "") -> Entry:
        return Entry(self.latest.n + 1, now_ms(), kind, seat, detail)

    @property
    def sequence(self) -> int:
        return self.latest.n

    @property
    def status(self) -> Status:
        if self.started_at is None:
            return Status.LOBBY
        return Status.FINISHED if self.table.is_over else Status.PLAYING

    def summary(self) -> Summary:
        due = [clock.deadline_ms for clock in self.clocks if clock.deadline_ms is not None]
        if self.bot_to_move():
            due.append(self.latest.time_ms + _BOT_GRACE_MS)
        return Summary(self.table.game, self.terms.private, self.status, min(due) if due else None)

    def entry_made_by(self, request: bytes | None) -> int | None:
        """The number of the entry that an earlier copy of a request made."""
        offset = self.requests.find(request) if request else -1
        return None if offset < 0 else offset // DIGEST_BYTES + 1

    def seat_of(self, token: str) -> int:
        if not token:
            raise Refusal(Reason.TOKEN_MISSING, "this call needs a seat's token")
        wanted = token_hash(token)
        for seat, occupant in enumerate(self.seats):
            if occupant and occupant.token_hash == wanted:
                return seat
        raise Refusal(Reason.TOKEN_WRONG, "that token holds no seat in this session")

    def viewer_of(self, token: str) -> int | None:
        """The token's seat, or with no token a spectator."""
        return self.seat_of(token) if token else None

    def check_seat(self, seat: int) -> None:
        if seat >= len(self.seats):
            raise InvalidSetup(f"there is no seat {seat}; the seats are 0 to {len(self.seats) - 1}")

    def check_started(self) -> None:
        if self.started_at is None:
            raise Refusal(Reason.WRONG_STATUS, "the game has not started")

    def check_side_steps(self) -> None:
        if self.side_steps >= MAX_SIDE_STEPS:
            cause = f"a session allows {MAX_SIDE_STEPS} changes of seat and withdrawals"
            raise Refusal(Reason.LIMIT_REACHED, cause)

    def bot_to_move(self) -> tuple[int, str] | None:
        """A seat that a built-in bot has to decide for, with that bot."""
        if self.started_at is not None:
            for seat in self.table.to_move:
                if bot := self._bot_of(seat):
                    return seat, bot
        return None

    def out_of_time(self) -> int | None:
        """The seat whose deadline passed first, if any has."""
        running = [(c.deadline_ms, seat) for seat, c in enumerate(self.clocks) if c.deadline_ms]
        return min(running)[1] if running and min(running)[0] <= now_ms() else None

    def _bot_of(self, seat: int) -> str | None:
        occupant = self.seats[seat]
        if occupant and occupant.bot:
            return occupant.bot
        return STAND_IN_BOT if seat in self.table.conceded else None

    def _apply(self, entry: Entry) -> None:
        seat = entry.seat or 0
        match entry.kind:
            case Kind.MOVE | Kind.TIMEOUT:
                self._play(seat, entry)
            case Kind.JOIN:
                self._seat(seat, Occupant(**json.loads(entry.detail)))
            case Kind.LEAVE:
                self._seat(seat, None)
            case Kind.REISSUE:
                self._seat(seat, (self.seats[seat] or Occupant())._replace(token_hash=entry.detail))
            case Kind.START:
                self.seats = tuple(held or Occupant(bot=entry.detail) for held in self.seats)
                self.started_at = entry.n
            case Kind.REMATCH:
                self.rematch_id = entry.detail
            case unknown:
                cause = f"the session has a {unknown} entry, which only a newer server reads"
                raise Refusal(Reason.STORE_UNAVAILABLE, cause)

    def _play(self, seat: int, entry: Entry) -> None:
        self.table.play(seat, entry.detail)
        withdrew = entry.detail == "withdraw"
        self.side_steps += withdrew
        if rule := self.terms.clock:
            clock = self.clocks[seat]
            clock = clock.withdrawn() if withdrew else clock.decided(rule, entry.time_ms)
            self.clocks = (*self.clocks[:seat], clock, *self.clocks[seat + 1 :])

    def _seat(self, seat: int, occupant: Occupant | None) -> None:
        self.seats = (*self.seats[:seat], occupant, *self.seats[seat + 1 :])
        self.side_steps += 1

    def _settle(self) -> None:
        """Starts the game if it is time, and runs the clocks of the people who must decide."""
        if self.started_at is None:
            start = self.terms.start
            if start is Start.AT_ONCE or (start is Start.WHEN_FULL and all(self.seats)):
                self.started_at = self.latest.n
        if self.clocks and self.started_at is not None:
            deciding, now = self.table.to_move, self.latest.time_ms
            self.clocks = tuple(
                clock.set_running(seat in deciding and not self._bot_of(seat), now)
                for seat, clock in enumerate(self.clocks)
            )
