"""What can be done to a session."""

import json
import secrets
from collections.abc import Mapping

from croupier import _core
from croupier._errors import InvalidSetup
from croupier._metrics import Metrics
from croupier._refusal import Reason, Refusal
from croupier._sessions.autoplay import Autoplay
from croupier._sessions.log import SessionLog
from croupier._sessions.session import Kind, Session
from croupier._sessions.tokens import new_token, token_hash
from croupier._sessions.watchers import Watchers
from croupier._store.base import Entry, Status, Store
from croupier.v1 import game_pb2

_CACHED_SESSIONS = 20_000


class Host:
    def __init__(self, store: Store, metrics: Metrics) -> None:
        self.log = SessionLog(store, _CACHED_SESSIONS)
        self.watchers = Watchers(self.log, metrics)
        self.autoplay = Autoplay(self.log)
        self._metrics = metrics
        self.log.listeners.append(self._count)

    async def create(self, table: _core.Table, bots: Mapping[int, str]) -> tuple[Session, str]:
        """The new session and its owner's token."""
        for seat in bots:
            _check_seat(table, seat)
        named = {seat: _core.bot_name(bot) for seat, bot in bots.items()}
        token = new_token()
        session = Session.open(secrets.token_hex(12), Session.opening_entry(table, token, named))
        await self.log.create(session)
        self.autoplay.notice(session)
        return session, token

    async def delete(self, session_id: str, owner_token: str) -> None:
        (await self.log.current(session_id)).check_owner(owner_token)
        await self.log.delete(session_id)
        self.watchers.wake(session_id)

    async def join(self, session_id: str, seat: int | None, name: str) -> tuple[Session, str]:
        """The session after the join, and the seat's token."""
        token = new_token()
        detail = json.dumps({"name": name, "token_hash": token_hash(token)})

        def decide(session: Session) -> Entry:
            return session.next_entry(Kind.JOIN, _open_seat(session, seat), detail)

        return await self.log.change(session_id, decide), token

    async def move(self, session_id: str, token: str, move: str | int | game_pb2.Move) -> Session:
        def decide(session: Session) -> Entry:
            seat = session.seat_of(token)
            if seat in session.table.conceded:
                raise Refusal(Reason.OUT_OF_TURN, f"seat {seat} has given up")
            trial = session.table.copy()
            trial.play(seat, move)
            played = trial.moves_since(session.table.move_count)
            # Text that stands for several moves is kept as it came, to be one entry.
            text = played[0][1] if len(played) == 1 else str(move)
            return session.next_entry(Kind.MOVE, seat, text)

        return await self.log.change(session_id, decide)

    def _count(self, before: Session, after: Session) -> None:
        game = after.table.game
        self._metrics.moves.labels(game).inc(after.table.move_count - before.table.move_count)
        if after.table.is_over and not before.table.is_over:
            self._metrics.finished_games.labels(game).inc()


def _check_seat(table: _core.Table, seat: int) -> None:
    if seat >= table.players:
        raise InvalidSetup(f"there is no seat {seat}; the seats are 0 to {table.players - 1}")


def _open_seat(session: Session, wanted: int | None) -> int:
    if session.status is Status.FINISHED:
        raise Refusal(Reason.WRONG_STATUS, "the game is over")
    if wanted is None:
        if all(session.seats):
            raise Refusal(Reason.SEAT_TAKEN, "every seat is taken")
        return session.seats.index(None)
    _check_seat(session.table, wanted)
    if session.seats[wanted]:
        raise Refusal(Reason.SEAT_TAKEN, f"seat {wanted} is taken")
    return wanted
