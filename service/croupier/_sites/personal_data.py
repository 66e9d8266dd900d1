"""Exports and erases what a site has stored of one player."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from functools import partial

from google.protobuf.wrappers_pb2 import StringValue

from croupier._core import Change, mentions, tags_of_player
from croupier._hosting.refusal import Reason, Refusal
from croupier._library.game import games
from croupier._sessions.host import SessionHost
from croupier._sessions.queues import ChangePriority
from croupier._sites.changes import encoded_change
from croupier._sites.rating_model import rating_message
from croupier._sites.ratings import Rater
from croupier._store import personal_data, queues, ratings
from croupier._store.base import Transaction
from croupier._store.rows import FeedRow, PageBoundary, SiteFilter
from croupier.v1.queues_pb2 import PlayerSeek
from croupier.v1.session_pb2 import Session
from croupier.v1.site_service_pb2 import ExportPlayerResponse, SessionChange

_LISTED_AT_ONCE = 128
_REWRITTEN_AT_ONCE = 16


class PersonalData:
    """The stored data of one of a site's players."""

    def __init__(self, host: SessionHost, rater: Rater, site: str, player_id: str) -> None:
        self._host, self._store, self._rater = host, host.log.store, rater
        self._site, self._player_id = site, player_id
        self._own_tag, self._former_players_tag = tags_of_player(site, player_id)

    async def export(self) -> AsyncIterator[ExportPlayerResponse]:
        """Yields the parts of the export. An empty part only shows that the search goes on."""
        yield await self._of_queues()
        seen = set[str]()
        for pages in (self._tagged(self._own_tag), self._sessions_left()):
            async for page in pages:
                yield ExportPlayerResponse()
                for session_id in page:
                    if session_id not in seen and (played := await self._played(session_id)):
                        seen.add(session_id)
                        yield ExportPlayerResponse(sessions=[played])
        async for rows in self._changes():
            changes = (SessionChange.FromString(encoded_change(row)) for row in rows)
            own = [each for each in changes if self._keep_own_id(each.session)]
            yield ExportPlayerResponse(changes=own)

    async def erase(self) -> None:
        """Each step can be repeated, and leaves what the later steps need to find their work. So
        after a crash the next call finishes the erasure."""
        transact = partial(self._store.transact, self._site)
        forget = partial(queues.forget_player, site=self._site, player_id=self._player_id)
        await transact(forget)  # From here on, no queue seats the player.
        damage = set[str]()
        await self._unseat(damage)
        while True:
            # Rivals get their ratings for the games that have ended, while those still have the id.
            await self._rater.catch_up(self._site)
            async for page in self._sessions_left():
                for start in range(0, len(page), _REWRITTEN_AT_ONCE):
                    some = page[start : start + _REWRITTEN_AT_ONCE]
                    damage |= await transact(partial(self._rewrite_logs, some))
            async for rows in self._changes():
                if rows:
                    await transact(partial(self._rewrite_changes, [row.serial for row in rows]))
            await transact(forget)
            if not await self._unseat(damage):  # A rematch may have been dealt meanwhile.
                break
        if damage:
            cause = (
                "the player is erased except from damaged sessions; delete those, and erase the"
                f" player again: {', '.join(sorted(damage)[:20])}"
            )
            raise Refusal(Reason.SESSION_DAMAGED, cause)

    async def _unseat(self, damage: set[str]) -> bool:
        """Takes the player out of every seat. Returns whether there was one."""
        had_seat = False
        async for page in self._tagged(self._own_tag):
            wanted = [each for each in page if each not in damage]
            changes = (Change.erase(each, self._player_id) for each in wanted)
            writes = (self._host.writer.write(each, ChangePriority.BOTS_ALONE) for each in changes)
            outcomes = await asyncio.gather(*writes, return_exceptions=True)
            for session_id, outcome in zip(wanted, outcomes, strict=True):
                if isinstance(outcome, Refusal) and outcome.reason is Reason.SESSION_DAMAGED:
                    damage.add(session_id)
                elif isinstance(outcome, BaseException) and not _is_deleted(outcome):
                    raise outcome
            had_seat |= bool(wanted)
        return had_seat

    async def _rewrite_logs(self, session_ids: Sequence[str], db: Transaction) -> set[str]:
        """Returns the sessions that cannot be read."""
        damage = set()
        for session_id in session_ids:
            entries = await personal_data.seat_entries(self._store, db, session_id)
            try:
                _, details = mentions(entries, self._player_id)
                await personal_data.rewrite_entries(self._store, db, session_id, details)
            except Refusal:
                damage.add(session_id)
        return damage

    async def _rewrite_changes(self, serials: Sequence[int], db: Transaction) -> None:
        rewritten = []
        # The rows are read again, as another player's erasure may have rewritten them.
        for row in await personal_data.changes(db, self._site, serials):
            change = SessionChange.FromString(row.change or b"")
            for seat in self._seats_in(change.session):
                del change.session.player_ids[seat]
                change.session.seats[seat].name = ""
                rewritten.append(row._replace(change=change.SerializeToString()))
        await personal_data.rewrite_changes(db, self._site, rewritten)

    async def _tagged(self, tag: str) -> AsyncIterator[list[str]]:
        wanted, before = SiteFilter(self._site, [game.name for game in games()], [[tag]]), None
        while rows := await self._store.site_page(wanted, before, _LISTED_AT_ONCE):
            yield [row.id for row in rows]
            before = PageBoundary(0, rows[-1].position)
            await asyncio.sleep(0)

    async def _sessions_left(self) -> AsyncIterator[list[str]]:
        """Pages of the sessions that somebody has left, and whose logs may name the player."""
        # Logs of the first formats have JSON with only ASCII.
        texts = (json.dumps(self._player_id, ensure_ascii=only).encode() for only in (False, True))
        plain, escaped = texts
        async for page in self._tagged(self._former_players_tag):
            yield await personal_data.sessions_with(self._store, page, plain, escaped)

    async def _changes(self) -> AsyncIterator[list[FeedRow]]:
        # In an encoded change, the id follows its length. The first byte here is a field's number.
        text = StringValue(value=self._player_id).SerializeToString()[1:]
        async for rows in personal_data.changes_with(self._store, self._site, text):
            yield rows
            await asyncio.sleep(0)

    async def _of_queues(self) -> ExportPlayerResponse:
        await self._rater.catch_up(self._site)
        part, own = ExportPlayerResponse(player_id=self._player_id), [self._player_id]
        for queue in await queues.queues(self._store, self._site):
            for rating in (await ratings.read(self._store, self._site, queue, own)).values():
                part.ratings.append(rating_message(queue, rating))
            for seek in (await queues.seeks(self._store, self._site, queue, own)).values():
                is_waiting = seek.session_id is None
                shown = PlayerSeek(
                    queue=queue,
                    name=seek.name,
                    waiting=is_waiting,
                    session_id=seek.session_id or "",
                )
                shown.time.FromMilliseconds(seek.since_ms)
                part.seeks.append(shown)
        return part

    async def _played(self, session_id: str) -> ExportPlayerResponse.PlayedSession | None:
        try:
            entries = await personal_data.seat_entries(self._store, self._store, session_id)
            if not (names := mentions(entries, self._player_id)[0]):
                return None
            session = await self._host.log.peek(session_id)
        except Refusal as refusal:
            if _is_deleted(refusal):
                return None
            raise
        played = ExportPlayerResponse.PlayedSession(names=dict.fromkeys(filter(None, names)))
        played.session.ParseFromString(session.info() + session.site_fields())
        played.session.ClearField("options")
        self._keep_own_id(played.session)
        if session.is_over and not session.is_record_withheld:
            played.record = session.record(with_notes=True)
        return played

    def _seats_in(self, session: Session) -> list[int]:
        return [seat for seat, held in session.player_ids.items() if held == self._player_id]

    def _keep_own_id(self, session: Session) -> bool:
        """Removes rivals' ids. Returns whether the player has a seat."""
        seats = self._seats_in(session)
        session.player_ids.clear()
        session.player_ids.update(dict.fromkeys(seats, self._player_id))
        return bool(seats)


def _is_deleted(error: BaseException) -> bool:
    return isinstance(error, Refusal) and error.reason is Reason.SESSION_NOT_FOUND
