"""A session as of one entry of its log."""

import json
import time
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from croupier._core import Table
from croupier._refusal import Reason, Refusal
from croupier._sessions.tokens import token_hash
from croupier._store.base import Entry, Status, Summary


class Kind(StrEnum):
    """The kinds of log entry, as they are stored."""

    CREATE = "create"
    JOIN = "join"
    MOVE = "move"


class Occupant(NamedTuple):
    name: str = ""
    token_hash: str = ""
    bot: str = ""


def now_ms() -> int:
    return time.time_ns() // 1_000_000


@dataclass(slots=True)
class Session:
    """Never changed once others can see it: `after` gives a new one."""

    id: str
    created_ms: int
    owner_hash: str
    table: Table
    seats: tuple[Occupant | None, ...]
    latest: Entry

    @staticmethod
    def opening_entry(table: Table, owner_token: str, bots: dict[int, str]) -> Entry:
        detail = {
            "record": table.record(),
            "owner_hash": token_hash(owner_token),
            "bots": [bots.get(seat) for seat in range(table.players)],
        }
        return Entry(1, now_ms(), Kind.CREATE, None, json.dumps(detail))

    @staticmethod
    def open(session_id: str, first: Entry) -> "Session":
        detail = json.loads(first.detail)
        seats = tuple(Occupant(bot=bot) if bot else None for bot in detail["bots"])
        table = Table.replay(detail["record"])
        return Session(session_id, first.time_ms, detail["owner_hash"], table, seats, first)

    def after(self, entries: Iterable[Entry]) -> "Session":
        later = Session(
            self.id, self.created_ms, self.owner_hash, self.table.copy(), self.seats, self.latest
        )
        for entry in entries:
            later._apply(entry)
        return later

    def next_entry(self, kind: Kind, seat: int | None, detail: str) -> Entry:
        return Entry(self.sequence + 1, now_ms(), kind, seat, detail)

    @property
    def sequence(self) -> int:
        return self.latest.n

    @property
    def status(self) -> Status:
        return Status.FINISHED if self.table.is_over else Status.PLAYING

    def summary(self) -> Summary:
        return Summary(self.table.game, self.status)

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

    def check_owner(self, token: str) -> None:
        if not token:
            raise Refusal(Reason.TOKEN_MISSING, "this call needs the owner's token")
        if token_hash(token) != self.owner_hash:
            raise Refusal(Reason.TOKEN_WRONG, "that is not the owner's token of this session")

    def bot_to_move(self) -> tuple[int, str] | None:
        """A seat that a built-in bot has to decide for, with that bot."""
        for seat in self.table.to_move:
            occupant = self.seats[seat]
            if occupant and occupant.bot:
                return seat, occupant.bot
            if seat in self.table.conceded:
                return seat, "heuristic"
        return None

    def _apply(self, entry: Entry) -> None:
        assert entry.seat is not None
        if entry.kind == Kind.MOVE:
            self.table.play(entry.seat, entry.detail)
        else:
            occupant = Occupant(**json.loads(entry.detail))
            self.seats = (*self.seats[: entry.seat], occupant, *self.seats[entry.seat + 1 :])
        self.latest = entry
