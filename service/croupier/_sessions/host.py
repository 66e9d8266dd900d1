"""Puts the parts of the session service together, and creates, changes and deletes sessions."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from croupier._core import Change, NewSession, OwnerClaim, Session, SiteKey
from croupier._hosting.clock import now_ms
from croupier._hosting.metrics import Metrics
from croupier._hosting.refusal import Reason, Refusal
from croupier._sessions.autoplay import Autoplay
from croupier._sessions.cache import SessionCache
from croupier._sessions.creations import SessionQuota
from croupier._sessions.feeds import FeedReader
from croupier._sessions.followers import Followers
from croupier._sessions.log import SessionLog
from croupier._sessions.pool import LargeJobs
from croupier._sessions.queues import ChangePriority
from croupier._sessions.searches import SearchPool
from croupier._sessions.watchers import WatcherLimit
from croupier._sessions.writer import ChangedSessions, SessionWriter
from croupier._store.base import Store
from croupier._store.errors import StoreUnavailable


class HostLimits(NamedTuple):
    """The operator's limits on the sessions, watchers, cache and bots of one server process."""

    sessions: int
    watchers: int
    cached_sessions: int
    cache_bytes: int
    bot_ms: int
    search_threads: int


class SessionHost:
    """Holds the parts of the session service, and offers the operations that RPCs call."""

    def __init__(
        self, store: Store, large_jobs: LargeJobs, metrics: Metrics, limits: HostLimits
    ) -> None:
        cache = SessionCache(limits.cached_sessions, limits.cache_bytes)
        self.large_jobs = large_jobs
        self.log = SessionLog(store, cache, large_jobs, metrics)
        self.uptime = self.log.uptime
        self.writer = SessionWriter(self.log)
        self.quota = SessionQuota(store, self.writer.creations, limits.sessions)
        self.watchers = WatcherLimit(metrics, limits.watchers)
        self.followers = Followers(self.log, self.writer, self.current)
        self.feeds = FeedReader(store)
        self.searches = SearchPool(self.log, limits.search_threads, limits.bot_ms)
        self.autoplay = Autoplay(cache, self.writer, self.searches, self.uptime)
        self.bot_ms = limits.bot_ms
        self._metrics = metrics
        self.writer.listeners.append(self._count)
        self.uptime.on_outage = self._tell_followers_of_outage

    async def close(self) -> None:
        await self.autoplay.close()
        await self.searches.close()
        await self.writer.close()
        await self.uptime.close()

    async def current(self, session_id: str) -> Session:
        """The session's latest state, after compensating it for any server outage."""
        session = await self.log.current(session_id)
        with suppress(StoreUnavailable):  # A session is still shown if the store is read-only.
            if self.uptime.has_lost_steps:
                await self.uptime.beat()
            if session.needs_upkeep(self.uptime.outages):
                return await self.change(Change.upkeep(session_id))
        return session

    async def create(self, new: NewSession) -> Session:
        """Stores a new session. A retried request gets the session that its first copy created."""
        stored_id = await self.quota.create(new.row)
        if stored_id != new.session.id:
            return await self.log.at(stored_id, 1)
        self.autoplay.notice(self.log.cache.keep(new.session))
        return new.session

    async def change(self, change: Change) -> Session:
        """Makes a change other than a player's move, and returns the session just after it."""
        outcome = await self.writer.write(change)
        if isinstance(outcome, int):
            return await self.log.at(change.session_id, outcome)
        assert isinstance(outcome, Session)
        return outcome

    async def move(self, move: Change) -> bytes:
        """Makes a player's move, and returns the encoded `MakeMoveResponse`."""
        if move.decision is None:
            move = move.for_open_decision(await self.log.current(move.session_id))
        outcome = await self.writer.write(move)
        if isinstance(outcome, bytes):
            return outcome
        assert isinstance(outcome, int)
        return await self.answer_again(move, outcome)

    async def answer_again(self, move: Change, sequence: int) -> bytes:
        """Rebuilds the response for a retried move, whose first copy made log entry `sequence`."""
        return move.answer(await self.log.at(move.session_id, sequence))

    async def seat_token(self, session: Session, player_id: str, key: SiteKey) -> tuple[int, str]:
        """A site player's seat and token. Each site key derives its own token, so the first call
        with a new key adds that token to the seat."""
        if (found := session.player(player_id)) is None or not found[1]:
            raise Refusal.of(Reason.PLAYER_NOT_FOUND, "player_not_seated")
        token = key.seat_token(salt := found[1])
        try:
            return session.seat_of(token), token
        except Refusal:
            added = await self.change(Change.add_token(session.id, token, salt))
            return added.seat_of(token), token

    async def hint(self, session_id: str, token: str) -> bytes:
        """Returns an encoded `Hint`. In a game that a site may rate, the hint is logged first."""
        session = await self.current(session_id)
        hint = await self.searches.hint(session, token)
        if session.is_managed:
            await self.change(Change.count_hint(session_id, token))
        return hint

    async def record(self, session_id: str, key: SiteKey | None, with_notes: bool = False) -> str:
        session = await self.log.current(session_id)
        if not session.is_over:
            raise Refusal.of(Reason.WRONG_STATUS, "record_too_soon")
        if session.is_record_withheld and not (key and key.reaches(session.site)):
            raise Refusal.of(Reason.NOT_ALLOWED, "record_withheld")
        return session.record(with_notes)

    async def rematch(self, session_id: str, claim: OwnerClaim) -> Session:
        old = await self.log.current(session_id)
        new = await self.create(
            await self.large_jobs.finish(
                session_id, old.options_bytes, lambda: old.rematch(claim, now_ms())
            )
        )
        try:
            await self.change(Change.note_rematch(session_id, new.id))
        except Refusal as refusal:
            # The rematch exists, so the call has succeeded even if the old session has just gone.
            if refusal.reason is not Reason.SESSION_NOT_FOUND:
                raise
        if not new.has_clock:
            # A player who asks for a rematch has agreed to it. In a timed game the player must
            # still join, so that the clock does not start while they are away.
            with suppress(Refusal):  # The caller is the owner, or has left the rematch.
                await self.change(Change.arrive(new.id, claim.token, ""))
        return await self.current(new.id)

    async def check_owner(self, session_id: str, claim: OwnerClaim) -> None:
        entries = (await self.log.read(session_id, 0)).entries
        claim.check_first_entry(entries[0].detail if entries else "")

    async def delete(self, session_id: str, claim: OwnerClaim) -> None:
        await self.check_owner(session_id, claim)
        await self.log.store.delete(session_id)
        self.forget([session_id])

    def forget(self, deleted: Sequence[str]) -> None:
        for session_id in deleted:
            self.log.cache.forget(session_id)
        self.followers.refresh(deleted)

    def _tell_followers_of_outage(self) -> None:
        """Compensates watched sessions for an outage now. Others are compensated when next used."""
        for session in self.followers.followed():
            if session.needs_upkeep(self.uptime.outages):
                self.writer.submit(
                    ChangePriority.DEADLINE, Change.upkeep(session.id), lambda *_: None
                )

    def _count(self, stored: ChangedSessions) -> None:
        moves: defaultdict[str, int] = defaultdict(int)
        for changed in stored:
            before, after = changed.start, changed.steps[-1]
            moves[after.game] += after.moves_made - before.moves_made
            if after.is_over and not before.is_over:
                self._metrics.finished_games.labels(after.game).inc()
        for game, count in moves.items():
            self._metrics.moves_stored(game, count)
