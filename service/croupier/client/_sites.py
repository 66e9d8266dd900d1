"""The client's calls for the backend of a games site. Each needs a site's API key."""

import json
from collections.abc import AsyncGenerator, Iterable, Mapping
from contextlib import aclosing
from typing import Any

from croupier._library.setup import setup_json
from croupier.client._checks import check_count, check_texts, milliseconds
from croupier.client._connection import Connection
from croupier.client._feed import Kind, follow_feed, kind_numbers, page_feed
from croupier.client._values import Clock, clock_message
from croupier.v1 import site_service_pb2 as pb
from croupier.v1.queues_pb2 import PlayerRating, Queue


class SiteCalls:
    _connection: Connection

    def feed(
        self,
        after: str | None = None,
        *,
        wait: bool = True,
        kinds: Iterable[Kind | int] = (),
        labels: Mapping[str, str] | None = None,
    ) -> AsyncGenerator[pb.SessionChange]:
        """Yields the changes to the site's sessions after the cursor `after`, or from the oldest
        change that is kept. The feed then waits for new changes, unless `wait` is false.

        `kinds` keeps the changes that have any of them, and `labels` the sessions that have all.
        """
        check_texts(*(labels or {}).values())
        asked: dict[str, Any] = {"after": after, "kinds": kind_numbers(kinds), "labels": labels}
        if wait:
            return follow_feed(self._connection, pb.WatchChangesRequest(**asked))
        return page_feed(self._connection, pb.ListChangesRequest(**asked))

    async def seat_token(self, session_id: str, player_id: str) -> str:
        """Gets a seat token for one of the site's players. Earlier tokens stay valid."""
        check_texts(player_id)
        request = pb.GetSeatTokenRequest(session_id=session_id, player_id=player_id)
        return (await self._connection.call(request, pb.GetSeatTokenResponse)).token

    async def release_record(self, session_id: str) -> None:
        """Lets everyone read the record of a session that was made with `withhold_record`."""
        request = pb.ReleaseRecordRequest(session_id=session_id)
        await self._connection.call(request, pb.ReleaseRecordResponse)

    async def create_queue(
        self,
        /,
        name: str,
        game: str,
        players: int,
        *,
        clock: Clock | None = None,
        bot: str = "",
        bot_after: float | None = None,
        options: Mapping[str, Any] | None = None,
        **more_options: Any,
    ) -> Queue:
        """Defines a queue, or changes the settings of one with the same name, game and size.
        `bot` takes the open seats of a player who has waited for `bot_after` seconds."""
        check_texts(name, bot)
        check_count(players)
        queue = Queue(
            name=name,
            game=game,
            players=players,
            clock=clock_message(clock),
            bot=bot,
        )
        setup = json.loads(setup_json(players, {**(options or {}), **more_options}, None, None))
        queue.options.update(setup["options"])
        if bot_after is not None:
            queue.bot_after.FromMilliseconds(milliseconds("bot_after", bot_after))
        request = pb.CreateQueueRequest(queue=queue)
        return (await self._connection.call(request, pb.CreateQueueResponse)).queue

    async def list_queues(self) -> list[Queue]:
        """The site's queues, each with the number of players who are `waiting`."""
        request = pb.ListQueuesRequest()
        return list((await self._connection.call(request, pb.ListQueuesResponse)).queues)

    async def delete_queue(self, queue: str) -> None:
        """Deletes a queue with its seeks and ratings."""
        await self._connection.call(pb.DeleteQueueRequest(queue=queue), pb.DeleteQueueResponse)

    async def seek(self, queue: str, player_id: str, name: str = "") -> str | None:
        """Puts a player in a queue, and returns at once; the game then appears in lists and the
        feed. If the player already has a game in this queue, returns that game's id instead."""
        check_texts(queue, player_id, name)
        request = pb.SeekRequest(queue=queue, player_id=player_id, name=name)
        return (await self._connection.call(request, pb.SeekResponse)).session_id or None

    async def cancel_seek(self, queue: str, player_id: str) -> str | None:
        """Takes a player out of a queue. If that is too late, returns the player's game's id."""
        check_texts(queue, player_id)
        request = pb.CancelSeekRequest(queue=queue, player_id=player_id)
        return (await self._connection.call(request, pb.CancelSeekResponse)).session_id or None

    async def rating(self, queue: str, player_id: str) -> PlayerRating:
        """A player's rating and totals in a queue."""
        check_texts(queue, player_id)
        request = pb.GetRatingRequest(queue=queue, player_id=player_id)
        return (await self._connection.call(request, pb.GetRatingResponse)).rating

    async def leaderboard(self, queue: str) -> AsyncGenerator[PlayerRating]:
        """Yields a queue's ratings, highest first and provisional ones last, fetching pages as they
        are needed."""
        request = pb.ListRatingsRequest(queue=queue)
        while True:
            page = await self._connection.call(request, pb.ListRatingsResponse)
            for rating in page.ratings:
                yield rating
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    async def export_player(self, player_id: str) -> pb.ExportPlayerResponse:
        """All that is kept of a player, as one message."""
        check_texts(player_id)
        whole, request = pb.ExportPlayerResponse(), pb.ExportPlayerRequest(player_id=player_id)
        async with aclosing(self._connection.stream(request, pb.ExportPlayerResponse)) as parts:
            async for part in parts:
                if part.player_id:  # A stream that broke starts again with its first part.
                    whole.Clear()
                whole.MergeFrom(part)
        return whole

    async def erase_player(self, player_id: str) -> None:
        """Removes a player's id and names from all that the site has stored."""
        check_texts(player_id)
        request = pb.ErasePlayerRequest(player_id=player_id)
        await self._connection.call(request, pb.ErasePlayerResponse)
