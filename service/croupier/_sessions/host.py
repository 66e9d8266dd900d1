"""Creates, plays and deletes sessions."""

import json
import secrets
from collections.abc import Mapping
from typing import NamedTuple

from croupier import _core
from croupier._errors import InvalidSetup
from croupier._metrics import Metrics
from croupier._refusal import Reason, Refusal
from croupier._sessions.autoplay import Autoplay
from croupier._sessions.log import SessionLog
from croupier._sessions.session import Kind, Occupant, Seats, Session
from croupier._sessions.terms import Start, Terms
from croupier._sessions.watchers import Watchers
from croupier._setup import setup_json
from croupier._store.base import Entry, Status, Store
from croupier._tokens import Attempt, Owner, token_hash
from croupier.v1 import game_pb2

_HINT_MS = 50


class Limits(NamedTuple):
    sessions: int
    watchers: int
    cached_sessions: int
    bot_ms: int


class Host:
    def __init__(self, store: Store, metrics: Metrics, limits: Limits) -> None:
        self.log = SessionLog(store, limits.cached_sessions)
        self.watchers = Watchers(self.log, metrics, limits.watchers)
        self.autoplay = Autoplay(self.log, limits.bot_ms)
        self.live_sessions = 0
        """Counted by the sweeper, and kept up in between from what this process does."""
        self._limits = limits
        self._metrics = metrics
        self.log.listeners.append(self._count)

    def bot(self, name: str) -> str:
        """A bot's name in standard form, if it may play here. No name stays no name."""
        if name:
            _core.bot_name(name, self._limits.bot_ms)
        return name and _core.bot_name(name)

    async def create(
        self, table: _core.Table, terms: Terms, bots: Mapping[int, str], attempt: Attempt
    ) -> tuple[Session, str]:
        """The session and its owner's token."""
        seats: list[Occupant | None] = [None] * table.players
        for seat, bot in bots.items():
            if seat >= table.players:
                raise InvalidSetup(f"there is no seat {seat} for a bot")
            seats[seat] = Occupant(bot=self.bot(bot)) if bot else None
        token = attempt.token()
        return await self._open(table, terms, token_hash(token), tuple(seats), attempt), token

    async def rematch(self, session_id: str, owner: Owner) -> Session:
        old = await self.log.current(session_id)
        if not owner.is_admin and token_hash(owner.token) != old.owner_hash:
            old.seat_of(owner.token)
        if old.status is not Status.FINISHED:
            raise Refusal(Reason.WRONG_STATUS, "a rematch waits until the game is over")
        setup = setup_json(old.table.players, json.loads(old.table.options))
        # A clock must not run against players who have not come back yet.
        terms = old.terms._replace(start=Start.BY_OWNER if old.terms.clock else Start.WHEN_FULL)
        new = await self._open(
            _core.Table(old.table.game, setup),
            terms,
            old.owner_hash,
            (old.seats[-1], *old.seats[:-1]),
            Attempt(f"rematch of {old.id}".encode()),
        )

        def decide(session: Session) -> Entry | None:
            noted = session.rematch_id == new.id
            return None if noted else session.next_entry(Kind.REMATCH, None, new.id)

        await self.log.change(session_id, decide)
        return new

    async def delete(self, session_id: str, owner: Owner) -> None:
        session = await self.log.current(session_id)
        owner.check(session.owner_hash)
        await self.log.delete(session_id)
        self.live_sessions -= session.status is not Status.FINISHED
        self.watchers.wake(session_id)

    async def move(
        self,
        session_id: str,
        token: str,
        move: str | int | game_pb2.Move,
        decision: int | None,
        attempt: Attempt,
    ) -> Session:
        """The session just after the move."""
        if decision is None:
            # The move answers the decision that is open now, and no later one.
            head = await self.log.current(session_id)
            decision = head.table.decision(head.seat_of(token))

        def decide(session: Session) -> Entry:
            seat, table = session.seat_of(token), session.table
            session.check_started()
            if (current := table.decision(seat)) != decision:
                cause = f"the move answers decision {decision}, but seat {seat} is at {current}"
                raise Refusal(Reason.STALE_DECISION, cause)
            if seat in table.conceded:
                raise Refusal(Reason.OUT_OF_TURN, f"seat {seat} has given up")
            text = table.notation(seat, move)
            if text == "withdraw":
                session.check_side_steps()
            return session.next_entry(Kind.MOVE, seat, text)

        return await self.log.change(session_id, decide, attempt.digest(), token)

    async def hint(self, session: Session, token: str) -> game_pb2.Hint:
        seat = session.seat_of(token)
        session.check_started()
        if not session.terms.hints:
            raise Refusal(Reason.HINTS_DISABLED, "the creator of this session turned hints off")
        bot = f"mcts:ms={min(_HINT_MS, self._limits.bot_ms)}"
        advice = await self.autoplay.think(lambda: session.table.hint(seat, bot))
        return game_pb2.Hint.FromString(advice)

    async def _open(
        self, table: _core.Table, terms: Terms, owner_hash: str, seats: Seats, attempt: Attempt
    ) -> Session:
        if self.live_sessions >= self._limits.sessions:
            cause = f"this server allows {self._limits.sessions} unfinished sessions"
            raise Refusal(Reason.LIMIT_REACHED, cause)
        first = Session.opening_entry(table, terms, owner_hash, seats, attempt.digest())
        draft = Session.open(secrets.token_hex(12), first)
        # Counted before the wait, so that a burst cannot slip past the limit.
        self.live_sessions += 1
        session = await self.log.create(draft)
        self.live_sessions -= session is not draft
        self.autoplay.notice(session)
        return session

    def _count(self, before: Session, after: Session) -> None:
        table = after.table
        self._metrics.moves_stored(table.game, table.move_count - before.table.move_count)
        if table.is_over and not before.table.is_over:
            self._metrics.finished_games.labels(table.game).inc()
            self.live_sessions -= 1
